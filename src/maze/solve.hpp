#pragma once

#include <vector>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// The tree of shortest routes from one cell, or from one state of a puzzle.
struct Exploration {
  std::vector<int> order;   ///< The cells reached, nearest first.
  std::vector<int> parent;  ///< For each cell. The origin is its own parent; a cell not reached has kNone.

  /// For each cell, the moves from the origin, or kNone.
  [[nodiscard]] std::vector<int> moves() const;
  /// From the origin to `cell`, both included.
  [[nodiscard]] std::vector<int> route_to(int cell) const;
};

/// Breadth first, among `count` states. `moves(state, visit)` calls `visit(next)` for each state one move away.
template <typename Moves>
Exploration explore(std::size_t count, int origin, Moves moves) {
  std::vector<int> order(count);
  std::vector<int> parent(count, kNone);
  std::size_t reached = 0;
  order[reached++] = origin;
  parent[origin] = origin;
  for (std::size_t i = 0; i < reached; ++i) {
    const int state = order[i];
    moves(state, [&](int next) {
      if (parent[next] != kNone) return;
      parent[next] = state;
      order[reached++] = next;
    });
  }
  order.resize(reached);
  return {std::move(order), std::move(parent)};
}

/// Along the passages, heeding no sign.
Exploration explore(const Maze& maze, int origin);

/// The cells of a shortest route from start to finish; without loops, the only route.
std::vector<int> solve(const Maze& maze);

}  // namespace mazebook::maze
