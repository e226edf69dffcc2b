#pragma once

#include <optional>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

struct LeadingDecimal {
  double value;
  std::string_view rest;
};

/// The decimal number that `text` starts with, whatever the locale, if a double can hold it.
/// This stands in for std::from_chars, which reads no doubles before libc++ 20.
std::optional<LeadingDecimal> leading_decimal(std::string_view text);

}  // namespace mazebook::base
