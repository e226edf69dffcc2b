#pragma once

#include "book/format2/course.hpp"
#include "book/format2/ladder.hpp"
#include "book/format2/slot.hpp"

namespace mazebook::book::format2 {

/// The size at which a recipe has about so many cells. `aspect` is width over height on paper; a mask or a circle has
/// its own.
Size size_with(const Recipe& recipe, double cells, double aspect);

/// Whether its cells are wide enough for a pencil on the tightest page.
bool is_legal(const Recipe& recipe, const SlotRoom& room);
/// Likewise on the usual page.
bool is_usually_legal(const Recipe& recipe, const SlotRoom& room);

/// The size for a classic maze of `variant` that is to give `share`. It prints legally if any does, and no grid is made
/// to find it.
Size size_for_share(Recipe recipe, Stretch share, const Section& section, const Section& variant, const SlotRoom& room,
                    Ladder& ladder);

}  // namespace mazebook::book::format2
