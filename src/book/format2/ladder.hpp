#pragma once

#include <map>
#include <vector>

#include "book/format2/sample.hpp"

namespace mazebook::book::format2 {

/// How a recipe's typical score grows with its number of cells.
///
/// Keys such as twistiness and braid move the score too much for any table, so it samples a ladder of sizes and
/// interpolates. It need not be exact, since each maze is then steered.
class Ladder {
 public:
  /// `plain` has no size and no mask.
  explicit Ladder(Recipe plain) : recipe_(std::move(plain)) {}

  struct Rung {
    double cells = 0;
    double typical = 0;  ///< In steps.
    Balance balance{};
  };

  Rung at(double cells);
  /// The number of cells at which `steps` is typical, or `most` if that is fewer.
  double cells_for(double steps, double most);

 private:
  const Rung& rung(std::size_t number);

  Recipe recipe_;
  std::vector<Rung> rungs_;
};

/// A book's ladders. One serves every outline: a themed book has a new one on nearly every page.
class Ladders {
 public:
  Ladder& of(Recipe recipe);

 private:
  std::map<Recipe, Ladder> ladders_;
};

}  // namespace mazebook::book::format2
