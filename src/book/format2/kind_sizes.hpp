#pragma once

#include <map>
#include <optional>

#include "book/format2/course.hpp"
#include "book/format2/slot.hpp"

namespace mazebook::book::format2 {

/// Sizes the kinds other than classic, for one slot: to suit a score, with signs that can be read.
class KindSizer {
 public:
  explicit KindSizer(const SlotRoom& room) : room_(room) {}

  /// With every setting chosen, and a size if it had none. `aspect` is the user's, if they gave one.
  Recipe sized(Recipe recipe, Score score, std::optional<double> aspect);

  /// The part of the absolute scale that such mazes reach: by their kind's nature, and in this slot.
  static Stretch natural_reach(const Recipe& recipe);
  Stretch reach(const Recipe& recipe, std::optional<double> aspect, Stretch asked);

  [[nodiscard]] bool is_legible(const Recipe& recipe) const;

 private:
  [[nodiscard]] Size size_for(const Recipe& recipe, double cells, std::optional<double> aspect) const;
  double typical_steps(Recipe recipe);

  SlotRoom room_;
  std::map<Recipe, double> typical_;
};

/// For a recipe that has its size: chooses the settings that were left open.
Recipe settled(const Recipe& recipe, const SlotRoom& room);

/// Holds a kind's target to scores that it can have, and to the levels of its band.
void suit_to_kind(Band& band, Band& range, const Levels& levels);

}  // namespace mazebook::book::format2
