#pragma once

#include <compare>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::maze {

/// For a circle, both are the number of rings.
struct Size {
  int columns = 0;
  int rows = 0;

  auto operator<=>(const Size&) const = default;
};

/// As in "20x25".
std::string to_string(Size size);

/// A cell's place in the unmasked grid. In a circle, the row is the ring.
struct Site {
  int column = 0;
  int row = 0;
};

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
