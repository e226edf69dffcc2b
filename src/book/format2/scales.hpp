#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "book/format2/ladder.hpp"
#include "book/plan.hpp"
#include "puzzle/grading/levels.hpp"

namespace mazebook::book::format2 {

/// What levels mean to one maze.
struct Scale {
  Levels levels = kLevelEdges;
  Balance balance{};
  Band sure{0, INT64_MAX};  ///< The scores that it can reach without doubt.
};

/// Without `size`, for a classic maze on `grid`.
Scale absolute_scale(const Recipe& recipe, const Grid& grid, Ladder& ladder);

/// Scores rise within each kind. `classic` is 0.
int curve_of_kind(const Recipe& recipe);

/// With `size`, levels 1 to 10 span the 5th to the 95th percentile of such mazes. `curve` is a section's mazes of one
/// size, or of a ramp of sizes, in order and with their grids. If `shared`, they get scales on which a ramp can rise
/// whatever their other keys.
std::vector<Scale> relative_scales(std::span<const PlannedMaze* const> curve, bool shared, bool sizes_ramp);

/// How many mazes are sampled for one such scale.
int scale_sample_size(const Recipe& recipe);

}  // namespace mazebook::book::format2
