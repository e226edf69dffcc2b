#pragma once

#include <cstdint>

#include "layout/interior/composer.hpp"
#include "spec/theme.hpp"

namespace mazebook::layout {

enum class Audience : std::uint8_t { toddlers, children, adults, large_print, experts };

/// What a cover has to say and show, whatever its design.
struct Brief {
  const Contents& contents;
  Audience audience = Audience::adults;
  std::vector<std::string> badges;  ///< The first matters most.
  std::string volume;               ///< As in "Book 2". Empty outside a series.
  /// Places in the plan: first a typical maze, and then those that differ most from the ones before. Never empty.
  std::vector<int> mazes;
  bool mazes_named = false;  ///< The user chose them, and their order.

  [[nodiscard]] const Book& book() const { return contents.book; }
  /// The maze that a design rates highest, or the user's first.
  [[nodiscard]] int best_maze(const std::function<double(const PlannedMaze&, const Puzzle&)>& rate) const;
  /// Up to `count` of `mazes`: the user's first, or else some from the easiest to the hardest.
  [[nodiscard]] std::vector<int> some_mazes(int count) const;
};

Brief brief_of(const Contents& contents);

/// From the spec and the plan alone, so that it is the same for every volume of a series.
Audience audience_of(const Book& book, const MazePlan& plan);

/// The book's theme; or else the built-in one that its title suggests, for a design that cannot do without pictures.
std::shared_ptr<const Theme> cover_theme(const Book& book);

/// The places in the plan of the mazes that this very PDF has.
std::vector<int> mazes_in(const Contents& contents);
std::vector<int> easiest_first(const Contents& contents);

/// The ages that the spec states, or else that its levels suit. Nothing unless they are all children's.
std::optional<std::pair<int, int>> ages_for(const Contents& contents);

/// As printed beside it.
std::string level_name(const Contents& contents, int maze);

/// True statements about the PDF, one to a line of a list.
std::vector<std::string> facts_of(const Contents& contents);

}  // namespace mazebook::layout
