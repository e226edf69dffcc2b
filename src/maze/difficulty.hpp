#pragma once

#include <cstdint>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// The work of solving a maze with a pencil, in thousandths of a step. docs/difficulty.md explains the model.
using Score = std::int64_t;
constexpr Score kScorePerStep = 1000;
constexpr double in_steps(Score score) { return static_cast<double>(score) / kScorePerStep; }

struct Assessment {
  Score score = 0;
  std::vector<int> route;  ///< As `solve` gives it.
  int decisions = 0;       ///< The wrong turns that leave the route.
  /// 0 if the model's two kinds of solver agree about the maze; more, the easier one of them finds it than the other.
  double imbalance = 0;
};

/// Scores decide which mazes a book holds, so no number in the model may change within a `format`.
Assessment assess(const Maze& maze);

/// Whether the route is nearly straight, or hugs an edge. Under 5x5, where every route does, no maze is a dud.
bool is_dud(const Maze& maze, const std::vector<int>& route);

/// What tells one algorithm's mazes from another's.
struct Texture {
  double dead_end_share = 0;   ///< Of the cells that can be walked on.
  double corridor_length = 0;  ///< The mean number of moves between forks or dead ends.
};

Texture texture_of(const Maze& maze);

}  // namespace mazebook::maze
