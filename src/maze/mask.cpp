#include "maze/mask.hpp"

#include <algorithm>
#include <tuple>

#include "base/regions.hpp"

namespace mazebook::maze {
namespace {

/// The bitmap's size on the grid, in whole cells so that a symmetric picture gives a symmetric maze.
Extent fitted(const Bitmap& bitmap, const Grid& grid) {
  const double scale = scale_to_fit({1.0 * bitmap.width, 1.0 * bitmap.height}, grid.bounds.extent());
  const auto whole = [](double wanted, double most) {
    return wanted > most - 1e-6 ? most : std::min(std::max(std::round(wanted), 1.0), most);
  };
  return {whole(bitmap.width * scale, grid.bounds.width), whole(bitmap.height * scale, grid.bounds.height)};
}

bool mostly_inside(const Bitmap& bitmap, Point pixel, Point spread) {
  int samples_inside = 0;
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      const auto x = static_cast<int>(std::floor(pixel.x + across * spread.x));
      const auto y = static_cast<int>(std::floor(pixel.y + down * spread.y));
      if (bitmap.inside(x, y)) ++samples_inside;
    }
  }
  return samples_inside >= 4;
}

/// The middle one of the ink pixels along one edge of the bitmap.
Point tip(const Bitmap& bitmap, Side side) {
  const bool across = side == Side::top || side == Side::bottom;
  std::vector<Point> ink;
  for (int i = 0; i < (across ? bitmap.width : bitmap.height); ++i) {
    const int x = across ? i : (side == Side::left ? 0 : bitmap.width - 1);
    const int y = across ? (side == Side::top ? 0 : bitmap.height - 1) : i;
    if (bitmap.inside(x, y)) ink.push_back({x + 0.5, y + 0.5});
  }
  return ink[ink.size() / 2];
}

/// Grows all islands at once, and builds a corridor where two that are still apart meet, shortest first.
void join_islands(const Grid& grid, std::vector<bool>& inside) {
  std::vector<int> queue;
  std::vector<int> nearest(grid.cell_count(), kNone);  // The nearest cell of an island.
  std::vector<int> previous(grid.cell_count(), kNone);
  std::vector<int> steps(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (!inside[cell]) continue;
    nearest[cell] = cell;
    queue.push_back(cell);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (const Link link : grid.neighbours(cell)) {
      if (nearest[link.cell] != kNone) continue;
      nearest[link.cell] = nearest[cell];
      previous[link.cell] = cell;
      steps[link.cell] = steps[cell] + 1;
      queue.push_back(link.cell);
    }
  }

  Regions islands(grid.cell_count());
  // A corridor's length, how far it is off centre, and the wall in its middle. One along the top or the bottom would
  // make two letters look like a third.
  std::vector<std::tuple<int, double, int>> meetings;
  for (int index = 0; index < grid.wall_count(); ++index) {
    const Wall& wall = grid.walls[index];
    if (wall.outer() || nearest[wall.a] == nearest[wall.b]) continue;
    if (inside[wall.a] && inside[wall.b]) {
      islands.join(wall.a, wall.b);
    } else {
      meetings.emplace_back(steps[wall.a] + steps[wall.b], distance(grid.middle_of(index), grid.bounds.centre()),
                            index);
    }
  }
  std::sort(meetings.begin(), meetings.end());
  for (const auto& meeting : meetings) {
    const Wall& wall = grid.walls[std::get<2>(meeting)];
    if (!islands.join(nearest[wall.a], nearest[wall.b])) continue;
    for (const int end : {wall.a, wall.b}) {
      for (int cell = end; cell != kNone; cell = previous[cell]) inside[cell] = true;
    }
  }
}

}  // namespace

std::vector<bool> cells_inside(const Mask& mask, const Grid& grid) {
  const Bitmap& bitmap = mask.bitmap;
  const Extent size = fitted(bitmap, grid);
  const Point pixels_per_cell{bitmap.width / size.width, bitmap.height / size.height};

  std::vector<bool> inside(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const Point pixel{grid.centres[cell].x * pixels_per_cell.x, grid.centres[cell].y * pixels_per_cell.y};
    inside[cell] = mostly_inside(bitmap, pixel, pixels_per_cell * (0.3 * grid.step()));
  }
  // A star's points fill little of their cells, but without them the picture would lose its outer rows.
  for (const Side side : kSides) {
    const Point pixel = tip(bitmap, side);
    const Point point{pixel.x / pixels_per_cell.x, pixel.y / pixels_per_cell.y};
    inside[grid.nearest_cell(point - outward(side) * (0.25 * grid.step()))] = true;
  }
  join_islands(grid, inside);
  return inside;
}

}  // namespace mazebook::maze
