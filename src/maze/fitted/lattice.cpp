#include "maze/fitted/lattice.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "maze/fitted/fit.hpp"

namespace mazebook::maze {
namespace {

constexpr int kLatticePhases = 6;
// So that no corner of a tile lies exactly on a straight stretch of the floor's edge.
constexpr Point kLatticeNudge{0.000317, 0.000211};

}  // namespace

Grid covering_lattice(Shape shape, const Rect& bounds) {
  const Extent pitch = box_of(shape, {1, 1});
  const double step = traits_of(shape).step;
  const Size size{static_cast<int>((bounds.width * step + 4) / pitch.width) + 1,
                  static_cast<int>((bounds.height * step + 4) / pitch.height) + 1};
  Grid tiles = grid_of_tiles(shape, size, [&](const TileSink& add) { traits_of(shape).tile(size, add); });
  for (std::vector<Point>* points : {&tiles.centres, &tiles.corners}) {
    for (Point& point : *points) point = point * (1 / step);
  }
  tiles.bounds = Rect::between(tiles.bounds.origin() * (1 / step), tiles.bounds.far_corner() * (1 / step));
  return tiles;
}

std::vector<Point> promising_offsets(const Grid& tiles, const FloorEdge& floor_edge) {
  const Depths depths(floor_edge, kLatticePhases);
  const Point centred = floor_edge.bounds().centre() - tiles.centres[tiles.nearest_cell(tiles.bounds.centre())];
  const double period = 1 / tiles.step();
  // The outer tiles lie off the floor however they are moved.
  std::vector<Point> centres;
  std::ranges::copy_if(tiles.centres, std::back_inserter(centres),
                       [&, near = floor_edge.bounds().inset(-period / 2 - 0.01)](Point centre) {
                         return near.contains(centre + centred);
                       });
  std::vector<std::pair<double, Point>> offsets;
  for (int down = -kLatticePhases / 2; down < kLatticePhases / 2; ++down) {
    for (int across = -kLatticePhases / 2; across < kLatticePhases / 2; ++across) {
      const Point offset = centred + Point{1.0 * across, 1.0 * down} * (period / kLatticePhases) + kLatticeNudge;
      double merit = 0;
      for (const Point centre : centres) {
        const double depth = depths.at(depths.column_of(centre.x + offset.x), depths.row_of(centre.y + offset.y));
        if (depth > 0.2) merit += std::min(depth, 0.45) - 0.1;
      }
      offsets.emplace_back(merit, offset);
    }
  }
  std::stable_sort(offsets.begin(), offsets.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
  // Offsets that are next to each other give much the same maze.
  std::vector<Point> distinct;
  for (const auto& entry : offsets) {
    const auto near = [&](Point other) { return distance(other, entry.second) < 0.25 * period; };
    if (std::none_of(distinct.begin(), distinct.end(), near)) distinct.push_back(entry.second);
  }
  return distinct;
}

}  // namespace mazebook::maze
