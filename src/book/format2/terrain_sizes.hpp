#pragma once

#include <memory>

#include "book/format2/course.hpp"
#include "book/usual_page.hpp"
#include "spec/book.hpp"

namespace mazebook::book::format2 {

/// The recipe on that terrain, or on its kind's own if it needs one, with the proportions of its page.
Recipe on_terrain(Recipe recipe, std::shared_ptr<const Terrain> terrain, const Book& book, const Section& section,
                  const Section& variant);

/// Gives a maze on a terrain the size and the forks that suit a part of the scale. It makes no maze to find them, since
/// a terrain's route is as long as it is asked to be.
class TerrainSizer {
 public:
  TerrainSizer(Recipe look, Extent field, double passage);

  /// Empty if it has no room.
  [[nodiscard]] Stretch reach() const;
  [[nodiscard]] Recipe sized(Stretch share) const;

 private:
  [[nodiscard]] Recipe settled_at(double height) const;
  [[nodiscard]] Size largest_for(const Recipe& recipe) const;

  Recipe look_;
  Extent field_;
  double passage_;
};

}  // namespace mazebook::book::format2
