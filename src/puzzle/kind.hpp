#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/assessment.hpp"

namespace mazebook::puzzle {

/// Where a solver stands, and all else that the rules let matter, such as the keys held.
struct State {
  int cell = kNone;
  int held = 0;  ///< From 0, which is how a solver starts.
};

/// One sort of task. Each is a file in kinds/ and a row of the table, and nothing above this layer names one.
struct Kind {
  std::string_view name;
  /// The puzzle of a recipe and a seed, with its signs. `grid` is `make_grid(recipe)`.
  Maze (*make)(const Recipe& recipe, std::shared_ptr<const Grid> grid, std::string_view seed) = nullptr;
  /// How many values `State::held` can take.
  int (*holdings)(const Maze& maze) = [](const Maze& /*maze*/) { return 1; };
  /// Adds each state that the rules allow one move after `from`.
  void (*moves)(const Maze& maze, State from, std::vector<State>& next) = nullptr;
  Assessment (*grade)(const Maze& maze, Scorer score_walls) = nullptr;
};

std::span<const Kind> all_kinds();
const Kind& kind_of(const Recipe& recipe);

/// The cells of a shortest walk from start to finish that obeys the kind's rules, or none if there is no such walk.
std::vector<int> solve(const Kind& kind, const Maze& maze);

}  // namespace mazebook::puzzle
