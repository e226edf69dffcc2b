#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

// All text is UTF-8.

/// How many bytes at the start of `bytes` are UTF-8 with no zero byte.
std::size_t valid_utf8_length(std::string_view bytes);

/// Normalisation form C, in which an accent is one character with its letter.
std::string composed(std::string_view text);

/// In lower case, with look-alikes such as no-break spaces and full-width letters made plain (normalisation form KC).
std::string plain_lowercase(std::string_view text);

/// Capitals, in normalisation form D, whatever the locale.
std::u32string decomposed_capitals(std::string_view text);

std::string capitals(std::string_view text);

/// With a capital for its first character.
std::string capitalised(std::string_view text);

/// Whether the first letter is of a script that runs from right to left.
bool starts_right_to_left(std::string_view text);

/// `name` as it must be put into `sentence` so that, if their scripts run opposite ways, neither turns the other round.
std::string in_direction_of(std::string_view sentence, const std::string& name);

std::u32string characters_of(std::string_view text);
std::string utf8(char32_t character);

/// Without the white space at either end.
std::string trimmed(std::string_view text);

std::string ascii_lowercase(std::string_view text);

/// Safe for a terminal: a tab becomes a space, a line break is spelt as in JSON, and other control characters and
/// stray bytes become U+FFFD.
std::string printable(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");
std::vector<std::string> split(std::string_view text, char separator);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// As in "1 maze" and "2 mazes".
std::string counted(long long count, std::string_view noun);

/// In lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace mazebook::base
