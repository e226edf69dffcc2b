#include <array>
#include <numbers>

#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

// Triangles have sides of one unit, and point up and down in turn, so a row of them is half as wide as its count.
void tile_triangles(Size size, const TileSink& add) {
  constexpr double kHeight = std::numbers::sqrt3 / 2;
  const auto corner = [&](int x, int y) { return TileCorner{y * (size.columns + 2) + x, {x * 0.5, y * kHeight}}; };
  for (int y = 0; y < size.rows; ++y) {
    for (int x = 0; x < size.columns; ++x) {
      const bool points_down = (x + y) % 2 == 0;
      const Point centre{(x + 1) * 0.5, (y + (points_down ? 1.0 : 2.0) / 3) * kHeight};
      add({x, y}, centre,
          points_down ? std::array{corner(x, y), corner(x + 2, y), corner(x + 1, y + 1)}
                      : std::array{corner(x + 1, y), corner(x + 2, y + 1), corner(x, y + 1)});
    }
  }
}

}  // namespace mazebook::maze
