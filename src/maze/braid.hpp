#pragma once

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

/// Opens each dead end into a loop with the chance `amount`.
void braid(Maze& maze, double amount, Random random);

}  // namespace mazebook::maze
