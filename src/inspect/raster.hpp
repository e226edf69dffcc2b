#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "printing/printer.hpp"

namespace mazebook::inspect {

constexpr int kRasterDpi = 100;
/// Larger pages are cropped to this many inches, to bound the memory used.
constexpr int kLargestRasterInches = 30;

/// A page's MediaBox, turned by /Rotate, in rows from the top. 0 is black and 255 white.
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

/// Draws the pages with poppler's `pdftoppm`, and hands them over one at a time, numbered from 1.
/// Poppler is run and not linked, because its licence is the GPL. Throws a std::runtime_error if it fails.
void rasterise(const std::filesystem::path& pdf, PageRange pages, const std::function<void(int, const Raster&)>& take);

}  // namespace mazebook::inspect
