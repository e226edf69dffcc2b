#pragma once

#include <optional>
#include <span>
#include <vector>

#include "book/format1/bands.hpp"
#include "book/plan.hpp"

namespace mazebook::book::format1 {

/// What difficulty asks of one maze.
struct Target {
  Band band;
  Band range;     ///< Of all the bands of its section.
  int rank = 0;   ///< Of its band.
  int curve = 0;  ///< Mazes on one curve have scores in the order of their ranks.
  int expected_tries = 1;
};

/// Throws an InputError if finding a section's mazes would take too long. They need no grids yet.
void refuse_long_search(const Section& section, std::span<const PlannedMaze> mazes);

/// One for each maze of the plan; nothing where there is a size and no difficulty.
/// Throws an InputError if a ramp cannot rise across its mazes.
std::vector<std::optional<Target>> find_targets(const Book& book, const MazePlan& plan);

}  // namespace mazebook::book::format1
