#pragma once

#include <functional>
#include <span>

#include "inspect/document.hpp"

namespace mazebook::inspect {

/// How a picture or a sampled function packs its numbers.
struct SampleLayout {
  int bits = 8;
  int components = 1;
  std::int64_t row_length = 0;  ///< In pixels. Each row starts on a byte; 0 for no rows.
  /// For each component, the values that the least and the greatest sample stand for. 0 and 1 where it is short.
  std::vector<double> ranges;
};

/// Hands over one pixel at a time, so that the whole is never in memory. False if qpdf cannot decode the stream.
bool read_samples(Object stream, SampleLayout layout, const std::function<void(std::span<const double>)>& take);

}  // namespace mazebook::inspect
