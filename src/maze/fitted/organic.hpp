#pragma once

#include "maze/fitted/floor_edge.hpp"
#include "maze/tilings/tiling.hpp"

namespace mazebook::maze {

/// The floor that an organic cell takes, on average. Rows of them are then a corridor's width apart.
constexpr double kOrganicCellArea = 1.2;

/// Irregular tiles of about one size that cover the floor and follow its edge: those of a relaxed Voronoi diagram.
/// Each `attempt` gives others.
void tile_organically(const FloorEdge& floor_edge, const Depths& depths, int attempt, const TileSink& add);

/// The outline of an organic maze with no picture: a pebble that fills `extent`.
Subject pebble(Extent extent);

}  // namespace mazebook::maze
