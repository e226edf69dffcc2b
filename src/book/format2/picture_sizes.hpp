#pragma once

#include <span>

#include "book/plan.hpp"

namespace mazebook::book::format2 {

/// Whether it is a maze in a picture, with so few cells that its size may close a neck.
bool may_be_cramped(const Recipe& recipe);

/// Gives a grid to each small maze in a picture whose size was chosen, at a larger size if that one cramps it.
void enlarge_cramped_pictures(const Section& section, std::span<PlannedMaze> mazes);

}  // namespace mazebook::book::format2
