#pragma once

#include "maze/maze.hpp"

namespace mazebook::maze {

/// What tells one algorithm's mazes from another's.
struct Texture {
  double dead_end_share = 0;   ///< Of the cells that can be walked on.
  double corridor_length = 0;  ///< The mean number of moves between forks or dead ends.
};

Texture texture_of(const Maze& maze);

}  // namespace mazebook::maze
