#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "maze/recipe.hpp"

namespace mazebook::maze {

/// In place of a cell or a wall: the outside, or nothing.
constexpr int kNone = -1;

/// The border between two cells, from corner `from` to corner `to`, clockwise about cell `a`.
struct Wall {
  int a = kNone;
  int b = kNone;  ///< kNone in an outer wall.
  int from = 0;
  int to = 0;
  bool arc = false;  ///< About the centre of the grid's bounds.

  [[nodiscard]] bool outer() const { return b == kNone; }
};

/// The way from a cell to a neighbour.
struct Link {
  int cell = kNone;
  int wall = kNone;
};

struct Fitting;
struct Floors;
struct Terraces;
namespace drawn {
struct Artwork;
}

enum class Side : std::uint8_t { top, right, bottom, left };
constexpr std::array<Side, 4> kSides{Side::top, Side::right, Side::bottom, Side::left};

/// The unit vector that leaves the grid by `side`.
constexpr Point outward(Side side) {
  return std::array<Point, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[static_cast<int>(side)];
}

/// Cells, neighbours and walls, for any shape and outline. It is always connected. Lengths are in cell widths.
/// The order of cells, walls and links decides what a seed gives, so it may not change.
struct Grid {
  Shape shape = Shape::square;
  Size size;
  Rect bounds;  ///< Of the outer wall's centre line.
  std::vector<Site> sites;
  std::vector<Point> centres;
  std::vector<Point> corners;
  std::vector<Wall> walls;
  std::vector<Link> links;
  std::vector<int> first_link;  ///< For each cell, and one past the last.
  /// For each side, the outer walls that face it with nothing in the way: never those of a hole.
  std::array<std::vector<int>, 4> exposed;
  std::shared_ptr<const Floors> floors;    ///< With several, the grid is connected only by a maze's stairs.
  std::shared_ptr<const Fitting> fitting;  ///< Where cells are fitted to an outline's curves. They then have no sites.
  /// Of a building, whose cells have no sites either. Each of its mazes has a grid of its own, in the same bounds.
  std::shared_ptr<const Terraces> terraces;
  std::shared_ptr<const drawn::Artwork> artwork;  ///< Where walls draw something. A plan's stand-in has none.

  [[nodiscard]] int cell_count() const { return static_cast<int>(centres.size()); }
  [[nodiscard]] int wall_count() const { return static_cast<int>(walls.size()); }
  [[nodiscard]] std::span<const Link> neighbours(int cell) const {
    return {links.data() + first_link[cell], links.data() + first_link[cell + 1]};
  }
  [[nodiscard]] const std::vector<int>& exposed_to(Side side) const { return exposed[static_cast<int>(side)]; }

  [[nodiscard]] const ShapeTraits& traits() const { return traits_of(shape); }
  [[nodiscard]] double step() const { return traits().step; }
  /// The point half way along a wall.
  [[nodiscard]] Point middle_of(int wall) const;
  /// The unit vector through a wall, away from its cell `a`.
  [[nodiscard]] Point normal_of(int wall) const;
  [[nodiscard]] int nearest_cell(Point point) const;
  /// kNone unless they are neighbours.
  [[nodiscard]] int wall_between(int cell, int other) const;
};

/// Makes cells that share their corners and walls of the tiles that `tile` lists. No walls are exposed yet.
Grid grid_of_tiles(Shape shape, Size size, const std::function<void(const TileSink&)>& tile);

/// Fills in the links from the walls.
void link_neighbours(Grid& grid);

/// The grid of a recipe that has no conflict. Throws an InputError if its mask leaves fewer than two cells.
std::shared_ptr<const Grid> make_grid(const Recipe& recipe);

}  // namespace mazebook::maze
