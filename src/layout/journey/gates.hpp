#pragma once

#include "layout/figure/terrain_art.hpp"

namespace mazebook::layout {

Rect gate_box(const Maze& maze, const Trails& trails, const PathPainter& painter, const Sign& door);

/// Each door as a locked gate across its path, and each key large. A pair shares a colour as well as its letter.
void draw_gates_and_keys(const Maze& maze, const Trails& trails, const PathPainter& painter, const Template& look);

}  // namespace mazebook::layout
