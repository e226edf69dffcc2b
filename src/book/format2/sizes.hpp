#pragma once

#include <optional>

#include "book/format2/ladder.hpp"
#include "book/format2/slot.hpp"

namespace mazebook::book::format2 {

/// The size at which a recipe has about so many cells. `aspect` is width over height on paper; a mask or a circle has
/// its own.
Size size_with(const Recipe& recipe, double cells, double aspect);

/// What a maze's size must suit.
struct Setting {
  const SlotRoom& room;
  std::optional<double> aspect;  ///< If the user gave one.
  bool with_heroes = false;
};

/// The size for a maze of about `score`, which prints legally if any does. No grid is made to find it.
Size size_for_score(Recipe recipe, Score score, const Setting& setting, Ladder& ladder);

}  // namespace mazebook::book::format2
