#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

// For telling what the words that people type stand for.

namespace mazebook::base {

/// The runs of letters and digits, in capitals and without accents: "Élève n°2" has ELEVE, N and 2.
std::vector<std::string> bare_words(std::string_view text);

bool has_letter(std::string_view text);
bool has_digit(std::string_view text);

/// Trimmed, with one plain space for each run of blanks, and without the characters that only a program can see.
std::string as_it_looks(std::string_view text);

/// Words and phrases to know again, whatever their case, accents and punctuation.
class Vocabulary {
 public:
  /// Entries are parted by spaces, so a phrase is written with hyphens.
  explicit Vocabulary(std::string_view entries);

  [[nodiscard]] bool has(std::string_view text) const;

 private:
  std::set<std::vector<std::string>> entries_;
};

}  // namespace mazebook::base
