#pragma once

#include <vector>

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

/// Sets the start and the finish, in two different cells, from the grid and the seed alone.
void place_openings(Maze& maze, Openings openings, Random random);

/// Moves both to the pair of edge cells with the longest route between them (with loops, nearly the longest).
void move_openings_farthest_apart(Maze& maze);

/// The sides on which an opening can fall, whatever the seed.
std::vector<Side> opening_sides(const Grid& grid, Openings openings);

}  // namespace mazebook::maze
