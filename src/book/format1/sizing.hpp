#pragma once

#include <map>
#include <vector>

#include "book/format1/score.hpp"

namespace mazebook::book::format1 {

/// Finds the size at which a recipe's mazes typically have a given score.
///
/// Keys such as twistiness, braid and masks move the score too much for any table. So it scores a fixed sample at a
/// ladder of sizes and interpolates, and the answer still follows from the keys alone.
class Sizer {
 public:
  /// `aspect` is width over height on paper. A mask's own proportions take its place.
  Sizer(Recipe recipe, double aspect);

  /// Nothing if no size within the limit reaches the score.
  std::optional<Size> size_for(Score target);

  /// The highest that `size_for` can give, once it has failed.
  [[nodiscard]] Score highest_score() const { return static_cast<Score>(rungs_.back().high); }

 private:
  struct Rung {
    double cells = 0;    // Before any mask.
    double typical = 0;  // The sample's mean.
    double high = 0;     // A standard deviation above it.
  };

  [[nodiscard]] Size size_of(double cells) const;
  const Rung& sample_at(Size size);
  void climb();
  /// Climbs no further than `most_cells`.
  std::optional<double> cells_for(double target, double Rung::*score, double most_cells);

  Recipe recipe_;
  double aspect_;
  std::vector<Rung> rungs_;
  std::map<Size, Rung> samples_;
};

}  // namespace mazebook::book::format1
