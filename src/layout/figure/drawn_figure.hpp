#pragma once

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// `trace_maze` for a maze whose walls draw something.
MazeArt trace_drawn_maze(const Maze& maze, const std::vector<int>& route);

/// On white, in the template's colour. Its weights of line are the picture, so no style of wall applies. Under an
/// answer it is paler, so that the route shows against the darkest parts.
void paint_drawn_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                      bool with_answer);

}  // namespace mazebook::layout
