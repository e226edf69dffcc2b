#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {

struct TileCorner {
  int id = 0;  ///< Small, and the same in every tile that meets there.
  Point position;
  bool arc_follows = false;  ///< The wall to the next corner is an arc about the grid's centre.
};

/// Takes one cell: its place, its centre, and its corners clockwise.
using TileSink = std::function<void(Site, Point, std::span<const TileCorner>)>;

// Each lists its cells row by row, or ring by ring from the centre.
void tile_squares(Size size, const TileSink& add);
void tile_hexagons(Size size, const TileSink& add);
void tile_triangles(Size size, const TileSink& add);
void tile_circle(Size size, const TileSink& add);

/// The first ring is the single cell at the centre.
std::vector<int> cells_in_rings(int rings);

}  // namespace mazebook::maze
