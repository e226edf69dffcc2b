#pragma once

#include <vector>

#include "maze/drawn/floor_plan.hpp"

namespace mazebook::maze::drawn {

/// The middle of a passage, in short, even steps.
using Lane = std::vector<Point>;

/// Fills every zone with lanes along its grain, never so close that a wall and a clear passage would not fit.
std::vector<Lane> lay_lanes(const FloorPlan& plan);

/// Cuts them into the lanes of rooms. None turns back on itself, since no wall would part its two arms.
std::vector<Lane> cut_into_rooms(const std::vector<Lane>& lanes, Random& random);

}  // namespace mazebook::maze::drawn
