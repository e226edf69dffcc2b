#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/json.hpp"

namespace mazebook::spec {

/// Whom and what a line of story may name, by field. Each is a noun with its article, as in "die Kuh", or a name. After
/// a bar comes the form that it takes in other cases, if that differs: "der Löwe|Löwen".
using Cast = std::map<std::string, std::string, std::less<>>;

/// One of the files in templates/stories: frames for titles and lines, and the nouns that fill them.
class Stories {
 public:
  /// One with nothing in it, for a language that has no file.
  static const Stories& in(std::string_view language);

  /// A built-in theme's title and other words, or null.
  [[nodiscard]] const Json& of_theme(std::string_view name) const { return file_["themes"][name]; }
  /// Empty if the language has none for that built-in picture.
  [[nodiscard]] std::string noun_for(std::string_view picture) const { return file_["nouns"][picture].text; }

  /// The frames of one `topic` in a `part`, such as "titles" and "river", filled in. Those are left out that name
  /// somebody who is not in the cast.
  [[nodiscard]] std::vector<std::string> tell(std::string_view part, std::string_view topic, const Cast& cast) const;

 private:
  [[nodiscard]] std::optional<std::string> fill(std::string frame, const Cast& cast) const;
  [[nodiscard]] std::string inflected(const std::string& noun, std::string_view form) const;

  Json file_;
};

}  // namespace mazebook::spec
