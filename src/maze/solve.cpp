#include "maze/solve.hpp"

#include <algorithm>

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
  return explore(maze.cells.size(), origin, [&](int cell, auto visit) { maze.for_each_passage(cell, visit); });
}

std::vector<int> solve(const Maze& maze) { return explore(maze, maze.start.cell).route_to(maze.finish.cell); }

}  // namespace mazebook::maze
