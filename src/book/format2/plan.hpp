#pragma once

#include "book/plan.hpp"

namespace mazebook::book::format2 {

/// See `Model::plan`. Each maze that has a difficulty gets its target too, so choosing it needs no other.
MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick);

}  // namespace mazebook::book::format2
