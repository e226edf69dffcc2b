#pragma once

#include "layout/figure/maze_art.hpp"

namespace mazebook::layout {

/// How far the outline bows out past the straight line across a mouth, in cell widths.
double bulge_at(const Grid& grid, int mouth);

/// `trace_maze` for a maze whose grid is fitted to an outline.
MazeArt trace_fitted_maze(const Maze& maze, const std::vector<int>& route, const Template& look);

}  // namespace mazebook::layout
