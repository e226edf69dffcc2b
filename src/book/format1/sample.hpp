#pragma once

#include <vector>

#include "book/format1/score.hpp"

namespace mazebook::book::format1 {

/// The scores, lowest first, of about `count` mazes of a recipe. Their seeds are fixed, so the result follows from the
/// recipe alone. Duds are left out, unless nearly all are duds.
std::vector<Score> sample_scores(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, int count);

}  // namespace mazebook::book::format1
