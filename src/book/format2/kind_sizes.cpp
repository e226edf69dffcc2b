#include "book/format2/kind_sizes.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "book/format2/sample.hpp"
#include "book/format2/sizes.hpp"
#include "maze/fitted/fit.hpp"
#include "maze/mask.hpp"
#include "printing/printer.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// Scores are sampled at sizes this far apart, and taken to grow with the cells between them.
constexpr double kKindRungRatio = 1.4;
constexpr double kLowestKindRung = 10;
// A search finds puzzles from this far below the typical score of their size to this far above it.
constexpr double kEasiestShare = 0.85;
constexpr double kHardestShare = 1.12;
// The depths of a line of instructions, and of boxes to write in, in the usual type.
constexpr double kTaskDepth = 30;
constexpr double kBlanksDepth = 44;
// The tightest page, with arrows alone for marks, has this share of the usual room. Signs there may be as small as in
// an answer.
constexpr double kTightestShare = 0.75;

/// How many floors stand across the page, and down it.
Extent panes_of(const KindSettings& settings) {
  if (settings.floors_across == 0) return {1, 1};
  const int down = (settings.count + settings.floors_across - 1) / settings.floors_across;
  return {1.0 * settings.floors_across, 1.0 * down};
}

/// The proportions of what a task leaves of the slot.
double aspect_for_task(const Recipe& recipe, const SlotRoom& room) {
  const double aspect = room.aspect(recipe.openings, false);
  const double height = std::max(room.usual_scale({aspect * 100, 100}, recipe.openings) * 100, 1.0);
  const double taken = kTaskDepth + (kind_of(recipe).limits(recipe).blanks ? kBlanksDepth : 0);
  const double left = aspect * height / std::max(height - taken, height / 2);
  // Much wider, and its ends would move to the sides.
  return aspect < 1.3 ? std::min(left, 1.2) : left;
}

Recipe aimed(Recipe recipe, Score score, double aspect) {
  recipe.settings.aim = static_cast<int>(score / kScorePerStep);
  kind_of(recipe).settle(recipe, aspect);
  return recipe;
}

}  // namespace

Recipe settled(const Recipe& recipe, const SlotRoom& room) { return aimed(recipe, 0, aspect_for_task(recipe, room)); }

Size KindSizer::size_for(const Recipe& recipe, double cells, std::optional<double> aspect) const {
  const Limits limits = kind_of(recipe).limits(recipe);
  const Extent panes = panes_of(recipe.settings);
  const double whole = aspect.value_or(limits.aspect > 0 ? limits.aspect : aspect_for_task(recipe, room_));
  const double own =
      recipe.settings.floors_across > 0 ? std::clamp(whole * panes.height / panes.width, 0.7, 2.4) : whole;
  Size size = size_with(recipe, cells = std::clamp(cells, 1.0 * limits.least_cells, 0.9 * limits.most_cells), own);
  while (cell_count(recipe.shape, size) < limits.least_cells ||
         (!traits_of(recipe.shape).rings && std::min(size.columns, size.rows) < 3))
    size = size_with(recipe, cells *= 1.05, own);
  return size;
}

bool KindSizer::is_legible(const Recipe& recipe) const {
  const Limits limits = kind_of(recipe).limits(recipe);
  const Extent panes = panes_of(recipe.settings);
  const double across = 2.0 * recipe.size.rows;
  const Extent one = traits_of(recipe.shape).rings ? Extent{across, across} : box_of(recipe.shape, recipe.size);
  const double gap = 1 + std::sqrt(one.width * one.height * panes.width * panes.height) / 24;
  const double share = recipe.settings.tight ? 1 : kTightestShare;
  const double least = std::max(limits.cell, std::max(limits.answer_cell, room_.least_cell(recipe)) / share);
  const double scale = least / traits_of(recipe.shape).step;
  const double words = kTaskDepth + (limits.blanks ? kBlanksDepth : 0);
  const Extent bounds{(one.width + gap) * panes.width - gap + 2 * limits.margin / scale,
                      (one.height + gap) * panes.height - gap + (2 * limits.margin + words) / scale};
  return room_.usual_scale(bounds, recipe.openings) >= scale;
}

double KindSizer::typical_steps(Recipe recipe) {
  const Kind& kind = kind_of(recipe);
  recipe.settings.aim = 0;
  // A word changes the score little, and each maze has its own.
  if (!recipe.settings.word.empty()) recipe.settings.word = "WORD";
  const auto [entry, is_new] = typical_.try_emplace(recipe, 0);
  if (!is_new) return entry->second;
  try {
    const std::shared_ptr<const Grid> grid = make_grid(recipe);
    entry->second =
        kind.steers ? kind.steps_per_cell * grid->cell_count() : sample_of(recipe, grid, kind.samples).typical;
  } catch (const InputError&) {
    entry->second = 0;  // It has no room at this size.
  }
  return entry->second;
}

Recipe KindSizer::sized(Recipe recipe, Score score, std::optional<double> aspect) {
  if (recipe.size != Size{}) return recipe;
  recipe = aimed(recipe, score, aspect.value_or(aspect_for_task(recipe, room_)));
  const Kind& kind = kind_of(recipe);
  const auto at = [&](double cells) {
    Recipe tried = recipe;
    tried.size = size_for(recipe, cells, aspect);
    return tried;
  };
  const auto lattice_cells = [](const Recipe& of) { return static_cast<double>(cell_count(of.shape, of.size)); };

  // From the rung nearest a guess, and then the one nearest what that gives.
  const int floors = recipe.settings.floors_across > 0 ? recipe.settings.count : 1;
  double cells = in_steps(score) / kind.steps_per_cell / floors;
  double least = 0;
  constexpr double kMany = 100'000;
  const double real_share = kMany / static_cast<double>(cell_count(recipe.shape, size_with(recipe, kMany, 1)));
  for (int round = 0, failures = 0; round < 2 && failures < 8;) {
    double rung = kLowestKindRung;
    while (rung * std::sqrt(kKindRungRatio) < cells) rung *= kKindRungRatio;
    const Recipe sample = at(rung);
    if (const double typical = typical_steps(sample); typical > 0) {
      cells = std::max(lattice_cells(sample) * real_share * in_steps(score) / typical, least);
      ++round;
    } else {
      cells = least = rung * kKindRungRatio;
      ++failures;
    }
  }
  while (cells > kLowestKindRung && !is_legible(at(cells))) cells *= 0.97;
  recipe = at(cells);
  recipe.settings.aim = 0;
  return recipe;
}

Stretch KindSizer::natural_reach(const Recipe& recipe) {
  const auto limits_at = [&](int level) {
    const Recipe tried = aimed(recipe, kLevelEdges[level - 1], 1);
    return kind_of(tried).limits(tried);
  };
  int lowest = 1;
  while (lowest < kHighestNaturalLevel && limits_at(lowest).lowest_level > lowest) ++lowest;
  return {lowest - 1.0, 1.0 * limits_at(kHighestNaturalLevel).highest_level};
}

Stretch KindSizer::reach(const Recipe& recipe, std::optional<double> aspect, Stretch asked) {
  Stretch reach = natural_reach(recipe);
  const auto height_near = [&](double height, double share) {
    const Recipe tried = sized(recipe, score_at(kLevelEdges, height), aspect);
    const bool fits = recipe.size != Size{} || is_legible(tried);
    return height_of(kLevelEdges, whole_steps(fits ? share * typical_steps(tried) : 0));
  };
  // Sizes come in steps, so only a miss by over half a level is a limit, unless the page is full.
  const double easiest = std::clamp(asked.from, reach.from, reach.to);
  if (const double found = height_near(easiest, kind_of(recipe).steers ? kEasiestShare / 2 : kEasiestShare);
      found > easiest + 0.5)
    reach.from = found;
  const double hardest = std::clamp(asked.to, reach.from + 1, std::max(reach.to, reach.from + 1));
  if (height_near(hardest, kHardestShare) < hardest) {
    // A slot may hold the least size of level 1, and of no other.
    const double surely = height_near(reach.from, kHardestShare) > reach.from ? 1 : 0;
    reach.to = std::min(reach.to, std::max(height_near(reach.to + 0.5, kHardestShare), surely));
  }
  return reach;
}

void suit_to_kind(Band& band, Band& range, const Levels& levels) {
  const LevelScale scale{levels};
  const Score first = levels[scale.level_of(band.low) - 1];
  const Score end = levels[scale.level_of(band.high - kScorePerStep)];
  range = {std::max(range.low, first), std::max(std::min(range.high, end), band.high)};
  if (const Score mark = rounded_for_kind(band.high - kScorePerStep); mark < band.low)
    band = {mark, mark + kScorePerStep};
  range.low = std::min(range.low, band.low);
}

}  // namespace mazebook::book::format2
