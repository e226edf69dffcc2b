#pragma once

#include "book/plan.hpp"

namespace mazebook::book::format2 {

/// A look at a place in its section.
struct Turn {
  int index = 0;
  int look = 0;  ///< The index at which it comes if none is passed over.
};

/// As the spec's own keys give it.
Recipe look_at(const Book& book, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics);
/// With the outline or the cells of that place's scene, if it can take them.
Recipe in_scene(const Recipe& asked, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics);

/// Every maze of the book with its recipe and outline, but no grid, and no size if difficulty is to choose one.
/// Throws an InputError with all of `diagnostics` if they hold an error, old or new.
MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics);

}  // namespace mazebook::book::format2
