#pragma once

#include <memory>
#include <string_view>

#include "maze/maze.hpp"

namespace mazebook::maze {

constexpr int kShortestTerrainSide = 3;
constexpr int kMostTerrainCells = 2500;

/// One route from a hero to a goal, with as near to the recipe's `forks` as there is room for.
Maze carve_terrain(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, std::string_view seed);

/// A grid of squares, made taller or wider so that the whole has about those proportions.
Grid stretched(Grid grid, double aspect);

}  // namespace mazebook::maze
