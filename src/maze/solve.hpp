#pragma once

#include <vector>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// The tree of shortest routes from one cell.
struct Exploration {
  std::vector<int> order;   ///< The cells reached, nearest first.
  std::vector<int> parent;  ///< For each cell. The origin is its own parent; a cell not reached has kNone.

  /// For each cell, the moves from the origin, or kNone.
  [[nodiscard]] std::vector<int> moves() const;
  /// From the origin to `cell`, both included.
  [[nodiscard]] std::vector<int> route_to(int cell) const;
};

Exploration explore(const Maze& maze, int origin);

/// The cells of a shortest route from start to finish; without loops, the only route.
std::vector<int> solve(const Maze& maze);

}  // namespace mazebook::maze
