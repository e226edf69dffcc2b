#pragma once

#include <functional>

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// Draws the picture that a maze is fitted to: its floor, then whatever `draw_walls` does, then its art and outline.
/// `wall` is the width of an inner wall, in points.
void draw_subject(Pen& pen, const Grid& grid, const MazeArt& art, const Template& look, const MazeFit& fit, double wall,
                  const std::function<void()>& draw_walls);

/// Whether anything in `box`, on the page, would touch the maze: its picture, or if it has none, its bounds.
bool touches_maze(const Grid& grid, const MazeFit& fit, const Rect& box);

}  // namespace mazebook::layout
