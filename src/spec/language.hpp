#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/form.hpp"

namespace mazebook::spec {

/// One of the files in templates/languages.
struct Language {
  std::string code;  ///< As in "pt".
  std::string name;  ///< In English.
  std::string own_name;
  std::string plurals;  ///< The name of its rule.
  Json labels;          ///< Each a text, or an object with a text for each plural form.
  std::string words;    ///< The secret words that are usual in it, parted by spaces. Mazes depend on them.
  /// What format 3 prints instead: better "labels", and the language's own signs and units.
  Json revised;

  /// Unicode's name for the form that goes with a whole number: "one" or "few". Any other is "other".
  [[nodiscard]] std::string_view plural_form(int count) const;
};

std::vector<std::string> language_codes();

/// By the first part of a BCP 47 tag. Null if it is not built in.
const Language* find_language(std::string_view tag);

const Language& english();

/// A BCP 47 tag, or a built-in language's name.
Form language_form();

/// Whether the language of a tag is written from right to left.
bool reads_right_to_left(std::string_view tag);

}  // namespace mazebook::spec
