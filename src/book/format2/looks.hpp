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
/// What may stand at that place, the best first: `asked` as its scene or its journey has it, and then plainer ones.
std::vector<Recipe> looks_in_scene(const Recipe& asked, const Book& book, const Section& section, Turn turn,
                                   MaskLibrary& masks, Diagnostics& diagnostics);

/// Whether a look is the theme's idea, and may be passed over in silence.
inline bool is_of_scene(const Recipe& look, const Section& variant) {
  return (look.mask && variant.masks.empty()) || look.kind != variant.common.kind ||
         (traits_of(look.shape).raised && look.shape != variant.common.shape);
}

/// Whether the section has something that only PassingOver can plan.
bool is_planned_by_place(const Section& section);

/// Every maze of the book with its recipe and outline, but no grid, and no size if difficulty is to choose one.
/// Throws an InputError with all of `diagnostics` if they hold an error, old or new.
MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics);

}  // namespace mazebook::book::format2
