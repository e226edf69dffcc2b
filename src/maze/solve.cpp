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
  std::vector<int> order(maze.cells.size());
  std::vector<int> parent(maze.cells.size(), kNone);
  std::size_t reached = 0;
  order[reached++] = origin;
  parent[origin] = origin;
  for (std::size_t next = 0; next < reached; ++next) {
    const int cell = order[next];
    maze.for_each_passage(cell, [&](int neighbour) {
      if (parent[neighbour] != kNone) return;
      parent[neighbour] = cell;
      order[reached++] = neighbour;
    });
  }
  order.resize(reached);
  return {std::move(order), std::move(parent)};
}

std::vector<int> solve(const Maze& maze) { return explore(maze, maze.start.cell).route_to(maze.finish.cell); }

}  // namespace mazebook::maze
