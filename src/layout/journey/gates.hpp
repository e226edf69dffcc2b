#pragma once

#include "layout/figure/terrain_art.hpp"

namespace mazebook::layout {

/// Where a door stands on its path, in cell widths.
struct Gate {
  Point middle;
  Point across;  ///< A unit vector.
};

Gate gate_of(const Maze& maze, const Trails& trails, const Sign& door);

/// Each door as a locked gate across its path, and each key large. A pair shares a colour as well as its letter.
void draw_gates_and_keys(const Maze& maze, const Trails& trails, const PathPainter& painter, const Template& look);

}  // namespace mazebook::layout
