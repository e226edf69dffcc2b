#pragma once

// Private to this layer.

#include <array>
#include <charconv>
#include <initializer_list>
#include <string>

namespace mazebook::render {

/// Adds each operand, with a space after it. An illustrated book has a million, which fmt would print at a third of
/// the speed.
inline std::string& add_operands(std::string& content, std::initializer_list<double> operands, int decimals) {
  std::array<char, 330> digits;  // Enough for the largest double.
  for (const double operand : operands) {
    char* const first = digits.data();
    const char* end = std::to_chars(first, first + digits.size(), operand, std::chars_format::fixed, decimals).ptr;
    content.append(first, end - first) += ' ';
  }
  return content;
}

}  // namespace mazebook::render
