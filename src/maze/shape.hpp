#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <string_view>

#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

enum class Shape : std::uint8_t { square, hex, triangle, circle, organic, isometric, flow, ornament, count };

/// All that the program knows of one shape of cell. Lengths are in cell widths. Mazes depend on all but the last, so a
/// released row never changes.
struct ShapeTraits {
  std::string_view name;
  void (*tile)(Size, const TileSink&) = nullptr;  ///< Null where cells have no lattice, and follow an outline.
  bool rings = false;                             ///< Its size is one number, and it is its own outline.
  bool right_angles = false;  ///< Rows and columns, which bridges, wall tiles and drawing in characters need.
  bool zigzags = false;       ///< Cells point up and down in turn, so a straight row zigzags and its edge is notched.
  bool raised = false;        ///< Its cells are the landings of a building, which is seen from above and aside.
  bool drawn = false;         ///< Its walls draw something, and each seed has a grid of its own: see maze/drawn.
  double step = 1;            ///< Between neighbours' centres, which is also the width of the corridor through a cell.
  double row_height = 1;      ///< Over a column's width.
  int least_neighbours = 0;   ///< Of a cell that is not at the edge.
  int rotations = 0;          ///< That bring the lattice back onto itself.
  double least_facing = 0.7;  ///< The cosine at which an outer wall still counts as facing a side.
  double tube_width = 0;      ///< Of a corridor drawn as a tube.
};

/// In the order of `Shape`.
constexpr std::array kShapes{
    ShapeTraits{.name = "square",
                .tile = tile_squares,
                .right_angles = true,
                .least_neighbours = 4,
                .rotations = 4,
                .tube_width = 0.66},
    ShapeTraits{.name = "hex",
                .tile = tile_hexagons,
                .row_height = std::numbers::sqrt3 / 2,
                .least_neighbours = 6,
                .rotations = 6,
                .tube_width = 0.62},
    // A row may show nothing but slopes, which face the side at 60 degrees, and corridors pass close to each other.
    ShapeTraits{.name = "triangle",
                .tile = tile_triangles,
                .zigzags = true,
                .step = std::numbers::inv_sqrt3,
                .row_height = std::numbers::sqrt3,
                .least_neighbours = 3,
                .rotations = 6,
                .least_facing = 0.45,
                .tube_width = 0.36},
    // Rings' cells are as little as three quarters wide.
    ShapeTraits{
        .name = "circle", .tile = tile_circle, .rings = true, .least_neighbours = 4, .rotations = 6, .tube_width = 0.5},
    ShapeTraits{.name = "organic", .least_neighbours = 5, .rotations = 1},
    // Its corridors are walkways, with wider gaps between them.
    ShapeTraits{.name = "isometric", .raised = true, .step = 0.42, .least_neighbours = 3, .rotations = 1},
    ShapeTraits{.name = "flow", .drawn = true, .rotations = 1},
    ShapeTraits{.name = "ornament", .drawn = true, .rotations = 1},
};
static_assert(kShapes.size() == static_cast<std::size_t>(Shape::count), "every shape needs a row of traits");

constexpr const ShapeTraits& traits_of(Shape shape) { return kShapes[static_cast<int>(shape)]; }

constexpr auto kShapeNames = [] {
  std::array<std::string_view, kShapes.size()> names;
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = kShapes[i].name;
  return names;
}();

}  // namespace mazebook::maze
