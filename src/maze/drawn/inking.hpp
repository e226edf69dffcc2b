#pragma once

#include <vector>

#include "maze/drawn/drawn.hpp"

namespace mazebook::maze::drawn {

/// Lines for a round pen of one width.
struct PenLines {
  double width = 0;
  Path path;
};

/// The maze's walls, the lightest first. Each is as heavy as it wants to be, or as leaves every passage clear.
std::vector<PenLines> ink_walls(const Maze& maze);

/// The middles of the open passages that cut through features.
Path trace_tunnels(const Maze& maze);

/// The line that a solver draws along `route`, which may stop short of the finish.
Path trace_route(const Maze& maze, const std::vector<int>& route);

}  // namespace mazebook::maze::drawn
