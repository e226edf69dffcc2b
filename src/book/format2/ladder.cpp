#include "book/format2/ladder.hpp"

#include <algorithm>

#include "base/recent.hpp"
#include "book/format2/sizes.hpp"
#include "maze/drawn/drawn.hpp"

namespace mazebook::book::format2 {
namespace {

constexpr double kLowestRungCells = 24;
// Fewer would leave much of a page empty, since cells are never drawn larger than a child needs.
constexpr double kFewestChosenCells = 30;
constexpr double kRungRatio = 2.9;
constexpr double kRungAspect = 0.75;

int rung_sample_size(double cells) { return std::clamp(static_cast<int>(100'000 / cells), 12, 96); }

/// Each edit in the studio plans its book again, and each book of a catalogue is much like the last.
Ladder::Rung sampled_rung(const Recipe& recipe) {
  static Recent<Ladder::Rung, Recipe, 256> rungs;
  return *rungs.find_or(recipe, [&] {
    const std::shared_ptr<const Grid> grid = make_grid(recipe);
    const double cells = grid->cell_count();
    const Sample sample = sample_of(recipe, grid, rung_sample_size(cells));
    return std::make_shared<const Ladder::Rung>(Ladder::Rung{cells, sample.typical, sample.balance});
  });
}

}  // namespace

const Ladder::Rung& Ladder::rung(std::size_t number) {
  while (rungs_.size() <= number) {
    const Rung below = rungs_.empty() ? Rung{kLowestRungCells / kRungRatio} : rungs_.back();
    recipe_.size = size_with(recipe_, below.cells * kRungRatio, kRungAspect);
    Rung sampled = sampled_rung(recipe_);
    sampled.typical = std::max(sampled.typical, below.typical + 1);
    rungs_.push_back(sampled);
  }
  return rungs_[number];
}

Ladder::Rung Ladder::at(double cells) {
  std::size_t number = 1;
  while (rung(number).cells < cells) ++number;
  const Rung& above = rungs_[number];
  const Rung& below = rungs_[number - 1];
  const double share = (cells - below.cells) / (above.cells - below.cells);
  return {cells, below.typical + (above.typical - below.typical) * share,
          balance_between(below.balance, above.balance, std::max(share, 0.0))};
}

double Ladder::cells_for(double steps, double most) {
  std::size_t number = 1;
  while (rung(number).typical < steps && rung(number).cells < most) ++number;
  const Rung& above = rungs_[number];
  const Rung& below = rungs_[number - 1];
  const double share = (steps - below.typical) / (above.typical - below.typical);
  return std::min(std::max(below.cells + (above.cells - below.cells) * share, kFewestChosenCells), most);
}

Ladder& Ladders::of(Recipe recipe) {
  recipe = drawn::stand_in_recipe(std::move(recipe));
  recipe.size = {};
  recipe.mask = nullptr;
  return ladders_.try_emplace(recipe, recipe).first->second;
}

}  // namespace mazebook::book::format2
