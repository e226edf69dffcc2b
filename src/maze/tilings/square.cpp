#include <array>

#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

void tile_squares(Size size, const TileSink& add) {
  const auto corner = [&](int x, int y) { return TileCorner{y * (size.columns + 1) + x, {1.0 * x, 1.0 * y}}; };
  for (int y = 0; y < size.rows; ++y) {
    for (int x = 0; x < size.columns; ++x) {
      add({x, y}, {x + 0.5, y + 0.5},
          std::array{corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)});
    }
  }
}

}  // namespace mazebook::maze
