#include "base/text.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include <array>
#include <memory>

namespace mazebook::base {
namespace {

std::string take(gchar* text) {
  const std::unique_ptr<gchar, decltype(&g_free)> owner(text, g_free);
  return text == nullptr ? "" : text;
}

std::string made_valid(std::string_view text) {
  return take(g_utf8_make_valid(std::string(text).c_str(), std::ssize(text)));
}

std::string normalised(std::string_view text, GNormalizeMode mode) {
  return take(g_utf8_normalize(made_valid(text).c_str(), -1, mode));
}

}  // namespace

std::size_t valid_utf8_length(std::string_view bytes) {
  const gchar* end = bytes.data();
  g_utf8_validate_len(bytes.data(), bytes.size(), &end);
  return end - bytes.data();
}

std::string composed(std::string_view text) { return normalised(text, G_NORMALIZE_NFC); }

std::string plain_lowercase(std::string_view text) { return ascii_lowercase(normalised(text, G_NORMALIZE_NFKC)); }

std::u32string decomposed_capitals(std::string_view text) {
  std::u32string characters = characters_of(normalised(text, G_NORMALIZE_NFD));
  // g_utf8_strup would follow the locale's rules for Turkish and Lithuanian.
  for (char32_t& character : characters) character = g_unichar_toupper(character);
  return characters;
}

std::u32string characters_of(std::string_view text) {
  const std::string valid = made_valid(text);
  std::u32string characters;
  for (const char* at = valid.c_str(); *at != '\0'; at = g_utf8_next_char(at))
    characters.push_back(g_utf8_get_char(at));
  return characters;
}

std::string utf8(char32_t character) {
  std::array<char, 6> bytes{};
  const auto count = static_cast<std::size_t>(g_unichar_to_utf8(character, bytes.data()));
  return {bytes.data(), count};
}

std::string capitals(std::string_view text) {
  std::string result;
  for (const char32_t character : decomposed_capitals(text)) result += utf8(character);
  return composed(result);
}

std::string capitalised(std::string_view text) {
  if (text.empty()) return {};
  const std::string first = utf8(characters_of(text).front());
  return capitals(first).append(text.substr(first.size()));
}

bool starts_right_to_left(std::string_view text) {
  for (const char32_t character : decomposed_capitals(text)) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (within(0x590, 0x8FF) || within(0xFB1D, 0xFDFF) || within(0xFE70, 0xFEFC)) return true;
    if (within('A', 'Z') || within(0xC0, 0x1FFF) || within(0x3040, 0xD7FF)) return false;
  }
  return false;
}

std::string in_direction_of(std::string_view sentence, const std::string& name) {
  std::string own_words;
  for (const std::string& part : split(sentence, '{')) own_words += part.substr(part.find('}') + 1);
  const auto is_letter = [](char32_t character) { return g_unichar_isalpha(character) != 0; };
  if (std::ranges::none_of(characters_of(own_words), is_letter)) return name;
  if (starts_right_to_left(own_words) == starts_right_to_left(name)) return name;
  const std::string mark = starts_right_to_left(own_words) ? "\u200F" : "\u200E";
  return mark + name + mark;
}

std::string trimmed(std::string_view text) {
  const std::string valid = made_valid(text);
  const char* first = valid.c_str();
  const char* end = first + valid.size();
  const auto is_space = [](const char* at) { return g_unichar_isspace(g_utf8_get_char(at)) != 0; };
  while (first < end && is_space(first)) first = g_utf8_next_char(first);
  while (end > first && is_space(g_utf8_prev_char(end))) end = g_utf8_prev_char(end);
  return {first, end};
}

std::string ascii_lowercase(std::string_view text) {
  std::string result(text);
  for (char& byte : result) byte = g_ascii_tolower(byte);
  return result;
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t character : characters_of(text)) {
    if (character == '\t') {
      result += ' ';
    } else if (character == '\n' || character == '\r') {
      result += character == '\n' ? "\\n" : "\\r";
    } else {
      result += utf8(g_unichar_iscntrl(character) != 0 ? U'\uFFFD' : character);
    }
  }
  return result;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) result.append(i == 0 ? "" : separator).append(parts[i]);
  return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char byte : text) {
    if (byte == separator) {
      parts.emplace_back();
    } else {
      parts.back() += byte;
    }
  }
  return parts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string sha256(std::string_view bytes) {
  return take(g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes.data(), std::ssize(bytes)));
}

}  // namespace mazebook::base
