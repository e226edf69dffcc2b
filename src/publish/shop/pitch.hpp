#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::publish {

constexpr std::size_t kLongestDescription = 4000;  ///< In characters, with the tags.
constexpr std::size_t kKeywordCount = 7;
constexpr std::size_t kLongestKeyword = 50;

/// The words that sell a book. All that they claim is found in the book itself.
struct Pitch {
  std::string description;  ///< In the few HTML tags that KDP takes.
  std::vector<std::string> keywords;
  std::vector<std::string> categories;
  std::optional<std::pair<int, int>> ages;  ///< Of a children's book.
  bool in_english = false;                  ///< For want of words in the book's own language.
};

/// `credited` adds the credit that the listing's pictures owe.
Pitch pitch_for(const Contents& contents, bool credited, Diagnostics& diagnostics);

/// The text without each sentence that has a web or e-mail address, of which it warns.
std::string without_addresses(const std::string& text, const Place& place, Diagnostics& diagnostics);

}  // namespace mazebook::publish
