#pragma once

#include <vector>

#include "maze/fitted/floor_edge.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {

/// Enough tiles to cover the floor's edge wherever they are moved, in corridor widths.
Grid covering_lattice(Shape shape, const Rect& bounds);

/// Where to move the tiles: first where most of their centres are well inside the floor.
std::vector<Point> promising_offsets(const Grid& tiles, const FloorEdge& floor_edge);

}  // namespace mazebook::maze
