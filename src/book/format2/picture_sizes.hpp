#pragma once

#include <span>

#include "book/plan.hpp"

namespace mazebook::book::format2 {

/// Gives a grid to each small maze in a picture whose size was chosen, at a larger size if that one cramps it.
void enlarge_cramped_pictures(const Section& section, std::span<PlannedMaze> mazes);

}  // namespace mazebook::book::format2
