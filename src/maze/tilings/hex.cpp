#include <array>
#include <numbers>

#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

// Hexagons stand on a point, one unit across their flat sides. Odd rows are moved half a cell to the right.
void tile_hexagons(Size size, const TileSink& add) {
  constexpr double kHalfSide = std::numbers::sqrt3 / 6;
  // Corners lie on a lattice of half cells by half sides, and zigzag along the line between two rows.
  const auto corner = [&](int x, int y) {
    return TileCorner{y / 3 * (2 * size.columns + 2) + x, {x * 0.5, y * kHalfSide}};
  };
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      const int x = 2 * column + 1 + row % 2;
      const int y = 3 * row + 2;
      add({column, row}, {x * 0.5, y * kHalfSide},
          std::array{corner(x - 1, y - 1), corner(x, y - 2), corner(x + 1, y - 1), corner(x + 1, y + 1),
                     corner(x, y + 2), corner(x - 1, y + 1)});
    }
  }
}

}  // namespace mazebook::maze
