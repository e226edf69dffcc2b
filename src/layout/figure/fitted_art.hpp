#pragma once

#include "layout/figure/maze_art.hpp"

namespace mazebook::layout {

/// `trace_maze` for a maze whose grid is fitted to an outline.
MazeArt trace_fitted_maze(const Maze& maze, const std::vector<int>& route, const Template& look);

}  // namespace mazebook::layout
