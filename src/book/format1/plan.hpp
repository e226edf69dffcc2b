#pragma once

#include "book/plan.hpp"

namespace mazebook::book::format1 {

/// See `Model::plan`.
MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick);

}  // namespace mazebook::book::format1
