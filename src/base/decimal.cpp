#include "base/decimal.hpp"

#include <glib.h>

#include <cerrno>
#include <string>

namespace mazebook::base {

std::optional<LeadingDecimal> leading_decimal(std::string_view text) {
  // strtod would also take leading spaces, a plus sign, hexadecimal and "inf".
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
  char* end = nullptr;
  const double value = g_ascii_strtod(digits.c_str(), &end);
  if (errno == ERANGE || end == digits.c_str() || digits.starts_with('+')) return std::nullopt;
  return LeadingDecimal{value, text.substr(end - digits.c_str())};
}

}  // namespace mazebook::base
