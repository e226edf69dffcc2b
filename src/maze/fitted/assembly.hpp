#pragma once

#include <optional>

#include "maze/fitted/rooms.hpp"

namespace mazebook::maze {

/// The grid of a floor plan, unless it is too small for a maze or has no two places for openings.
/// `fitting` has only its subject and scale so far.
std::optional<Grid> assemble_grid(Shape shape, const FloorPlan& plan, const FloorEdge& floor_edge, Fitting fitting);

}  // namespace mazebook::maze
