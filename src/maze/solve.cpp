#include "maze/solve.hpp"

#include <algorithm>
#include <cstring>

namespace mazebook::maze {

std::vector<int> Exploration::moves() const {
  std::vector<int> counts(parent.size(), kNone);
  for (const int cell : order) counts[cell] = counts[parent[cell]] + 1;
  return counts;
}

std::vector<int> Exploration::route_to(int cell) const {
  std::vector<int> route{cell};
  while (parent[route.back()] != route.back()) route.push_back(parent[route.back()]);
  std::reverse(route.begin(), route.end());
  return route;
}

Exploration explore(const Maze& maze, int origin) {
  if (!maze.stairs.empty() ||
      std::memchr(maze.walls.data(), static_cast<int>(WallState::tunnel), maze.walls.size()) != nullptr)
    return explore(maze.cells.size(), origin, [&](int cell, auto visit) { maze.for_each_passage(cell, visit); });

  // The same search, written without a branch on each wall, which a processor guesses wrongly half of the time. Grading
  // spends more time here than anywhere else.
  Exploration tree{std::vector<int>(maze.cells.size() + 1, origin), std::vector<int>(maze.cells.size(), kNone)};
  int* const parent = tree.parent.data();
  int* last = tree.order.data();
  parent[origin] = origin;
  for (const int* cell = last; cell <= last; ++cell) {
    const int from = *cell;
    for (const Link link : maze.grid->neighbours(from)) {
      const int is_new =
          static_cast<int>(maze.walls[link.wall] == WallState::open) & static_cast<int>(parent[link.cell] == kNone);
      parent[link.cell] += is_new * (from - kNone);
      last[1] = link.cell;
      last += is_new;
    }
  }
  tree.order.resize(last + 1 - tree.order.data());
  return tree;
}

std::vector<int> solve(const Maze& maze) { return explore(maze, maze.start.cell).route_to(maze.finish.cell); }

}  // namespace mazebook::maze
