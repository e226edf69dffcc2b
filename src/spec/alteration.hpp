#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/key_table.hpp"
#include "spec/theme.hpp"

namespace mazebook::spec {

struct Book;

/// One entry of `changes`: how one maze differs from what its section gives.
struct Alteration : Keyed<Alteration> {
  static const KeyTable<Alteration>& table();

  int place = 0;  ///< In the section, from 1.
  std::optional<std::string> title;
  std::optional<std::string> story;
  Json hero;
  Json goal;
  std::optional<int> level;  ///< On the absolute scale.
  /// Each is the spec of a book of that one maze, with the members below. A class has one for each pupil.
  std::vector<Json> kept;

  std::optional<Scene> scene;  ///< The theme's, with that hero and goal.

  /// The one that was kept for that book's pupil, or for nobody if it has none. Null if none was.
  [[nodiscard]] const Json& kept_for(const Book& book) const;
};

constexpr std::string_view kKeptDigest = "digest";
constexpr std::string_view kKeptPupil = "pupil";

/// What stands for the book's pupil in a kept maze, since every pupil's manifest has the whole spec. Empty for nobody.
std::string pupil_tag(const Book& book);

/// Puts the stories and pictures of `changes` into their sections, which must have their themes.
void apply_alterations(Book& book, Diagnostics& diagnostics);

}  // namespace mazebook::spec
