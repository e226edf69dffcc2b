#include "maze/grid.hpp"

#include <limits>
#include <numeric>

#include "base/diagnostic.hpp"
#include "maze/drawn/drawn.hpp"
#include "maze/fitted/fit.hpp"
#include "maze/floors.hpp"
#include "maze/isometric/terraces.hpp"
#include "maze/mask.hpp"
#include "maze/terrain/carve.hpp"

namespace mazebook::maze {
namespace {

/// Turns separate tiles into cells that share their corners and walls.
class GridBuilder {
 public:
  GridBuilder(Shape shape, Size size) : grid_{shape, size} {
    const auto cells = static_cast<std::size_t>(cell_count(shape, size));
    grid_.sites.reserve(cells);
    grid_.centres.reserve(cells);
    grid_.walls.reserve(3 * cells);
  }

  void add(Site site, Point centre, std::span<const TileCorner> outline) {
    const int cell = grid_.cell_count();
    grid_.sites.push_back(site);
    grid_.centres.push_back(centre);
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const int from = corner_index(outline[i]);
      const int to = corner_index(outline[i + 1 == outline.size() ? 0 : i + 1]);
      // A neighbour, also going clockwise, has met this wall from its other end.
      int wall = latest_wall_from_[to];
      while (wall != kNone && grid_.walls[wall].to != from) wall = earlier_wall_[wall];
      if (wall != kNone) {
        grid_.walls[wall].b = cell;
        continue;
      }
      earlier_wall_.push_back(latest_wall_from_[from]);
      latest_wall_from_[from] = grid_.wall_count();
      grid_.walls.push_back({cell, kNone, from, to, outline[i].arc_follows});
    }
  }

  Grid finish() && {
    link_neighbours(grid_);
    measure_bounds();
    return std::move(grid_);
  }

 private:
  int corner_index(const TileCorner& corner) {
    if (corner.id >= std::ssize(index_of_corner_)) index_of_corner_.resize(2 * std::size_t(corner.id) + 1, kNone);
    int& index = index_of_corner_[corner.id];
    if (index == kNone) {
      index = static_cast<int>(grid_.corners.size());
      grid_.corners.push_back(corner.position);
      latest_wall_from_.push_back(kNone);
    }
    return index;
  }

  void measure_bounds() {
    const double across = 2.0 * grid_.size.rows;
    grid_.bounds = grid_.traits().rings ? Rect{0, 0, across, across} : Rect::holding(grid_.corners);
  }

  Grid grid_;
  std::vector<int> index_of_corner_;
  std::vector<int> latest_wall_from_;
  std::vector<int> earlier_wall_;  // With latest_wall_from_, a list of the walls that start at each corner.
};

/// With `kept` empty, every cell is kept.
Grid build(Shape shape, Size size, const std::vector<bool>& kept) {
  GridBuilder builder(shape, size);
  std::size_t cell = 0;
  traits_of(shape).tile(size, [&](Site site, Point centre, std::span<const TileCorner> outline) {
    if (kept.empty() || kept[cell++]) builder.add(site, centre, outline);
  });
  return std::move(builder).finish();
}

/// The outer walls that light from `side` would fall on squarely.
std::vector<int> find_exposed(const Grid& grid, const std::vector<int>& outer_walls, Side side) {
  constexpr double kStripsPerCell = 4;
  const Point out = outward(side);
  const auto strip_position = [&](Point point) { return (out.x == 0 ? point.x : point.y) * kStripsPerCell; };
  const auto height_of = [&](int wall) { return dot(grid.middle_of(wall), out); };

  const auto strips = static_cast<std::size_t>(strip_position({grid.bounds.right(), grid.bounds.bottom()})) + 2;
  std::vector<double> skyline(strips, std::numeric_limits<double>::lowest());
  for (const int wall : outer_walls) {
    const double from = strip_position(grid.corners[grid.walls[wall].from]);
    const double to = strip_position(grid.corners[grid.walls[wall].to]);
    for (long strip = std::lround(std::min(from, to)); strip < std::lround(std::max(from, to)); ++strip) {
      skyline[strip] = std::max(skyline[strip], height_of(wall));
    }
  }

  const double least_facing = grid.traits().least_facing;
  std::vector<int> exposed;
  for (const int wall : outer_walls) {
    const auto strip = static_cast<std::size_t>(strip_position(grid.middle_of(wall)));
    if (dot(grid.normal_of(wall), out) >= least_facing && height_of(wall) >= skyline[strip]) exposed.push_back(wall);
  }
  return exposed;
}

}  // namespace

Point Grid::middle_of(int wall) const {
  const Point from = corners[walls[wall].from];
  const Point chord_middle = midpoint(from, corners[walls[wall].to]);
  if (!walls[wall].arc) return chord_middle;
  return bounds.centre() + unit(chord_middle - bounds.centre()) * distance(from, bounds.centre());
}

Point Grid::normal_of(int wall) const {
  return unit(perpendicular(corners[walls[wall].from] - corners[walls[wall].to]));
}

int Grid::nearest_cell(Point point) const {
  const auto nearer = [&](Point a, Point b) { return dot(a - point, a - point) < dot(b - point, b - point); };
  return static_cast<int>(std::min_element(centres.begin(), centres.end(), nearer) - centres.begin());
}

int Grid::wall_between(int cell, int other) const {
  for (const Link link : neighbours(cell)) {
    if (link.cell == other) return link.wall;
  }
  return kNone;
}

void link_neighbours(Grid& grid) {
  std::vector<int>& first = grid.first_link;
  first.assign(grid.cell_count() + 1, 0);
  for (const Wall& wall : grid.walls) {
    if (wall.outer()) continue;
    ++first[wall.a + 1];
    ++first[wall.b + 1];
  }
  std::partial_sum(first.begin(), first.end(), first.begin());
  grid.links.resize(first.back());
  std::vector<int> next = first;
  for (int index = 0; index < grid.wall_count(); ++index) {
    const Wall& wall = grid.walls[index];
    if (wall.outer()) continue;
    grid.links[next[wall.a]++] = {wall.b, index};
    grid.links[next[wall.b]++] = {wall.a, index};
  }
}

Grid grid_of_tiles(Shape shape, Size size, const std::function<void(const TileSink&)>& tile) {
  GridBuilder builder(shape, size);
  tile([&](Site site, Point centre, std::span<const TileCorner> outline) { builder.add(site, centre, outline); });
  return std::move(builder).finish();
}

std::shared_ptr<const Grid> make_grid(const Recipe& recipe) {
  if (recipe.settings.floors_across > 0) {
    const Recipe one = recipe.outline();
    return stack_floors(make_grid(one), recipe.settings.count, recipe.settings.floors_across);
  }
  if (traits_of(recipe.shape).raised) return raise_building(recipe, "");
  if (traits_of(recipe.shape).drawn) return std::make_shared<const Grid>(drawn::stand_in_grid(recipe));
  if (is_fitted(recipe)) return std::make_shared<const Grid>(fitted_grid(recipe));
  Grid grid = build(recipe.shape, recipe.size, {});
  if (recipe.aspect > 0) return std::make_shared<const Grid>(stretched(std::move(grid), recipe.aspect));
  if (recipe.mask) {
    grid = build(recipe.shape, recipe.size, cells_inside(*recipe.mask, grid));
    if (grid.cell_count() < 2) {
      throw InputError(phrase("maze.mask_leaves_too_few", {{"size", to_string(recipe.size)}}),
                       phrase("maze.choose_larger_size"));
    }
  }
  std::vector<int> outer_walls;
  for (int wall = 0; wall < grid.wall_count(); ++wall) {
    if (grid.walls[wall].outer()) outer_walls.push_back(wall);
  }
  for (const Side side : kSides) grid.exposed[static_cast<int>(side)] = find_exposed(grid, outer_walls, side);
  return std::make_shared<const Grid>(std::move(grid));
}

}  // namespace mazebook::maze
