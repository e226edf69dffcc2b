#pragma once

#include <memory>
#include <vector>

#include "puzzle/grading/steering.hpp"

namespace mazebook::book::format2 {

/// Mazes of a recipe as they come. Their seeds are fixed, so it follows from the recipe alone.
struct Sample {
  std::vector<Score> scores;  ///< Lowest first. Duds are left out, unless nearly all are duds.
  double typical = 0;         ///< Their mean, in steps.
  Balance balance{};
};

Sample sample_of(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, int count);

/// `wanted`, if steering can bring a recipe's mazes up to it with a little to spare. Otherwise the most that it can.
Score reach_up_to(Score wanted, const Recipe& recipe, const std::shared_ptr<const Grid>& grid);
/// Likewise downward.
Score reach_down_to(Score wanted, const Recipe& recipe, const std::shared_ptr<const Grid>& grid);

/// A score that a search for `aim` will often reach with a kind other than classic: the second best of a few.
Score high_score_of_kind(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, Score aim);

/// What lies a `share` of the way from one balance to another.
Balance balance_between(const Balance& from, const Balance& to, double share);

}  // namespace mazebook::book::format2
