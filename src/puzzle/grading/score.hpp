#pragma once

#include <array>
#include <vector>

#include "maze/solve.hpp"
#include "puzzle/assessment.hpp"

namespace mazebook::puzzle {

/// Steps taken: first by the score's reckoning, and then by each of its solvers alone, setting out from the start. They
/// are the wanderer, and the hopeful solver who judges as the crow flies or by rows and columns.
template <typename Number>
using Efforts = std::array<Number, 4>;

/// Format 2's model of a solver, cell by cell. docs/difficulty.md explains it. Scores decide which mazes a book holds,
/// so no number in it may change.
struct Survey {
  Exploration tree;  ///< From the start.
  std::vector<int> route;
  /// For each cell that is reached, the place on the route at which the way to it branches off.
  std::vector<int> fork;
  /// For each cell that is reached, the steps that each wrong way onward from it adds.
  std::vector<Efforts<float>> lure;
  Efforts<double> effort{};
  double route_steps = 0;  ///< The share of the route's length and turns.
  int decisions = 0;
  Score score = 0;  ///< In whole steps: finer ones would mean nothing, and would make long ramps slow to find.

  [[nodiscard]] bool on_route(int cell) const { return route[fork[cell]] == cell; }
  [[nodiscard]] Assessment assessment() const { return {score, route, decisions}; }
};

/// The finish must be within reach. Other cells need not be.
Survey survey_of(const Maze& maze);

/// Format 2's `Scorer`.
Assessment assess_effort(const Maze& maze);

/// How often a route changes its direction. The slow bend of a ring is no turn.
int turns_along(const Grid& grid, const std::vector<int>& route);

}  // namespace mazebook::puzzle
