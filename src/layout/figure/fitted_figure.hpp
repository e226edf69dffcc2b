#pragma once

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// A maze and the picture that it is fitted to: the floor, then the walls, then the art and the outline.
void draw_subject(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit);

/// Whether anything in `box`, on the page, would touch the maze: its picture, or if it has none, its bounds.
bool touches_maze(const Grid& grid, const MazeFit& fit, const Rect& box);

}  // namespace mazebook::layout
