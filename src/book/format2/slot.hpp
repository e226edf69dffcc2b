#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "maze/recipe.hpp"

namespace mazebook::book::format2 {

/// The room that a maze has on a page of one trim. Mazes may not depend on the printer or the template, and layouts
/// may change, so this is a frozen picture of the usual page, and of the tightest that any printer and built-in
/// template make together. A test holds the real layouts to it.
class SlotRoom {
 public:
  SlotRoom(Extent trim, int per_page);

  /// As it is once the words and pictures at a maze's ends have given way to its cells.
  [[nodiscard]] SlotRoom with_arrows_alone() const;

  /// For mazes whose passages must be that wide.
  [[nodiscard]] SlotRoom with_passage(double passage) const;
  /// The smallest pitch of the recipe's cells that leaves room for a pencil, and for that passage.
  [[nodiscard]] double least_cell(const Recipe& recipe) const;

  /// Width over height of a maze that fills the usual slot. `with_heroes` leaves an inch at each end.
  [[nodiscard]] double aspect(Openings openings, bool with_heroes) const;

  /// The size in points of one unit of a maze's `bounds`: in the usual slot, and in the tightest.
  [[nodiscard]] double usual_scale(Extent bounds, Openings openings) const;
  [[nodiscard]] double least_scale(Extent bounds, Openings openings) const;

 private:
  struct Area {
    Extent size;
    double marks_above = 0;  ///< The depth of an arrow with its word or picture, above or below the maze,
    double marks_beside = 0;

    [[nodiscard]] double scale_for(Extent bounds, Openings openings) const;
  };

  double passage_ = 0;
  Area usual_;
  std::vector<Area> tightest_;
};

}  // namespace mazebook::book::format2
