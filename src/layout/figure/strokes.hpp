#pragma once

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// Before the printer's least.
double wall_thickness(const Template& look, double cell);

/// The widths, in points, that a style's strokes are measured in.
struct WallMeasures {
  WallMeasures(const Pen& pen, const MazeArt& art, const Template& look, const MazeFit& fit);

  double cell;
  double wall;
  double floor;  ///< What is clear between two walls.
};

/// Paints the template's strokes along a maze's walls or paths. A maze that its style cannot show, as one with bridges
/// is not shown by walls, gets the built-in style that can.
void paint_strokes(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit);

}  // namespace mazebook::layout
