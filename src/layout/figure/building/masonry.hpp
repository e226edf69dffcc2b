#pragma once

#include "layout/figure/building/finish.hpp"

namespace mazebook::layout::building {

/// The walls that carry the walkways, and the floors between them.
void draw_masonry(const Easel& easel, const Maze& maze);

}  // namespace mazebook::layout::building
