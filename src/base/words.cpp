#include "base/words.hpp"

#include <glib.h>

#include <algorithm>

#include "base/text.hpp"

namespace mazebook::base {

std::vector<std::string> bare_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char32_t character : decomposed_capitals(text)) {
    if (g_unichar_isalnum(character) != 0) {
      words.back() += utf8(character);
    } else if (g_unichar_ismark(character) == 0 && !words.back().empty()) {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

bool has_letter(std::string_view text) { return std::ranges::any_of(characters_of(text), g_unichar_isalpha); }

bool has_digit(std::string_view text) { return std::ranges::any_of(characters_of(text), g_unichar_isdigit); }

std::string as_it_looks(std::string_view text) {
  // The joiners stay, since they shape Persian and emoji. So does the ideographic space, which is plainly wider.
  constexpr std::u32string_view kUnseen = U"\u00AD\u200B\u200E\u200F\u202A\u202B\u202C\u2060\uFEFF";
  std::string seen;
  for (const char32_t character : characters_of(text)) {
    if (g_unichar_isspace(character) != 0 && character != U'\u3000') {
      if (!seen.ends_with(' ')) seen += ' ';
    } else if (kUnseen.find(character) == std::u32string_view::npos) {
      seen += utf8(character);
    }
  }
  return trimmed(seen);
}

Vocabulary::Vocabulary(std::string_view entries) {
  for (const std::string& entry : split(entries, ' ')) entries_.insert(bare_words(entry));
}

bool Vocabulary::has(std::string_view text) const { return entries_.contains(bare_words(text)); }

}  // namespace mazebook::base
