#pragma once

#include "book/plan.hpp"

namespace mazebook::book::format2 {

/// Every maze of the book with its recipe and outline, but no grid, and no size if difficulty is to choose one.
/// Throws an InputError with all of `diagnostics` if they hold an error, old or new.
MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics);

}  // namespace mazebook::book::format2
