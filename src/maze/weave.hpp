#pragma once

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

/// Adds bridges to a perfect maze of square cells, and leaves it perfect. `amount` is from 0 to 1.
void weave(Maze& maze, double amount, Random random);

}  // namespace mazebook::maze
