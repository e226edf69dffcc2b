#include <numbers>

#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

std::vector<int> cells_in_rings(int rings) {
  // A ring splits as soon as the halves would be three quarters of a unit wide at their inner wall.
  constexpr double kWidestCell = 1.5;
  std::vector<int> counts{1};
  int count = 6;
  for (int ring = 1; ring < rings; ++ring) {
    if (2 * std::numbers::pi * ring >= kWidestCell * count) count *= 2;
    counts.push_back(count);
  }
  return counts;
}

void tile_circle(Size size, const TileSink& add) {
  const int rings = size.rows;
  const std::vector<int> counts = cells_in_rings(rings);
  const Point middle{1.0 * rings, 1.0 * rings};

  // The circle of each radius has a corner for every cell of the ring outside it.
  const auto corners_on = [&](int radius) { return counts[std::min(radius, rings - 1)]; };
  std::vector<int> first_id(rings + 1);
  for (int radius = 1; radius < rings; ++radius) first_id[radius + 1] = first_id[radius] + corners_on(radius);
  const auto corner = [&](int radius, int step, bool arc_follows) {
    const int count = corners_on(radius);
    step %= count;
    return TileCorner{first_id[radius] + step, middle + heading(1.0 * step / count) * radius, arc_follows};
  };

  std::vector<TileCorner> corners;
  corners.reserve(corners_on(1));
  for (int step = 0; step < corners_on(1); ++step) corners.push_back(corner(1, step, true));
  add({0, 0}, middle, corners);

  for (int ring = 1; ring < rings; ++ring) {
    const int split = corners_on(ring + 1) / counts[ring];
    for (int cell = 0; cell < counts[ring]; ++cell) {
      corners.clear();
      for (int part = 0; part <= split; ++part) corners.push_back(corner(ring + 1, cell * split + part, part < split));
      corners.push_back(corner(ring, cell + 1, true));
      corners.push_back(corner(ring, cell, false));
      add({cell, ring}, middle + heading((cell + 0.5) / counts[ring]) * (ring + 0.5), corners);
    }
  }
}

}  // namespace mazebook::maze
