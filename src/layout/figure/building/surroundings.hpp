#pragma once

#include "layout/figure/building/finish.hpp"

namespace mazebook::layout::building {

// All of it is drawn before the maze, and so can hide none of it. It keeps inside the grid's `bounds`.

/// The land or water with what is on it, and perhaps the sun and clouds. The page shows round them.
void draw_grounds(const Easel& easel, const Rect& bounds, bool with_sky);

/// Those behind a castle or a temple.
void draw_towers(const Easel& easel, const Rect& bounds);

/// Its masts, deck and hull.
void draw_ship(const Easel& easel, const Rect& bounds);

/// A pennant on a pole that stands on `foot`.
void draw_flag(const Easel& easel, Point foot, double height, Colour colour);

}  // namespace mazebook::layout::building
