#include "book/format2/scales.hpp"

#include <algorithm>
#include <map>

#include "base/platform/parallel.hpp"
#include "book/format2/sample.hpp"
#include "puzzle/kind.hpp"
#include "spec/limits.hpp"

namespace mazebook::book::format2 {
namespace {

// Along a ramp of sizes, so many neighbours' scales are blended.
constexpr std::ptrdiff_t kNeighboursBlended = 12;
// Steering surely takes a maze to these multiples of its typical score. Beyond them it is tried first.
constexpr double kSureEasing = 0.55;
constexpr double kSureStrain = 1.5;
constexpr double kSureStrainWithLoops = 1.15;
// Below this, an outline's limbs may force a longer route than its number of cells suggests.
constexpr Score kOutlinesMatterBelow = kLevelEdges[4];

Scale sampled_scale(const PlannedMaze& maze) {
  const Sample sample = sample_of(maze.recipe, maze.grid, scale_sample_size(maze.recipe));
  Scale scale{.balance = sample.balance};
  Levels& levels = scale.levels;
  for (std::size_t i = 0; i <= kHighestNaturalLevel; ++i)
    levels[i] = sample.scores[sample.scores.size() * (5 + 9 * i) / 100];
  levels[11] = whole_steps(std::max(sample.typical * kExtremeStrain, in_steps(levels[10]) * 1.1));
  levels[12] = whole_steps(in_steps(levels[11]) * 1.07);
  return scale;
}

double lattice_cells(const PlannedMaze& maze) {
  return static_cast<double>(cell_count(maze.recipe.shape, maze.recipe.size));
}

/// Of mazes that differ in size alone. They are sampled at each doubling, and interpolated between.
std::vector<Scale> scales_by_size(const std::vector<const PlannedMaze*>& mazes) {
  std::map<double, const PlannedMaze*> by_cells;
  for (const PlannedMaze* maze : mazes) by_cells.try_emplace(lattice_cells(*maze), maze);
  std::map<double, Scale> sampled;
  for (const auto& [cells, maze] : by_cells) {
    if (sampled.empty() || cells >= 2 * sampled.rbegin()->first || cells == by_cells.rbegin()->first)
      sampled[cells] = sampled_scale(*maze);
  }

  std::vector<Scale> scales;
  for (const PlannedMaze* maze : mazes) {
    const double cells = lattice_cells(*maze);
    const auto above = sampled.lower_bound(cells);
    Scale& scale = scales.emplace_back(above->second);
    if (above->first == cells) continue;
    const auto below = std::prev(above);
    const double share = (above->first - cells) / (above->first - below->first);
    for (std::size_t i = 0; i < scale.levels.size(); ++i)
      scale.levels[i] += whole_steps(in_steps(below->second.levels[i] - scale.levels[i]) * share);
    scale.balance = balance_between(scale.balance, below->second.balance, share);
  }
  return scales;
}

/// The easiest and the hardest must be steered equally far to meet it.
Levels middle_of(std::span<const Scale> scales) {
  Levels middle{};
  for (std::size_t i = 0; i < middle.size(); ++i) {
    const auto lower = [&](const Scale& a, const Scale& b) { return a.levels[i] < b.levels[i]; };
    const auto ends = std::minmax_element(scales.begin(), scales.end(), lower);
    middle[i] = whole_steps(std::sqrt(in_steps(ends.first->levels[i]) * in_steps(ends.second->levels[i])));
  }
  return middle;
}

}  // namespace

Scale absolute_scale(const Recipe& recipe, const Grid& grid, Ladder& ladder) {
  const Ladder::Rung rung = ladder.at(grid.cell_count());
  const double strain = recipe.braid > 0 ? kSureStrainWithLoops : kSureStrain;
  const Band sure{std::max(whole_steps(rung.typical * kSureEasing), recipe.mask ? kOutlinesMatterBelow : 0),
                  whole_steps(rung.typical * strain)};
  return {kLevelEdges, rung.balance, sure};
}

int curve_of_kind(const Recipe& recipe) {
  return static_cast<int>(&kind_of(recipe) - all_kinds().data()) * kMostMazesInBook;
}

// A themed section has a new outline for nearly every maze.
int scale_sample_size(const Recipe& recipe) {
  const std::int64_t count = 500'000 / cell_count(recipe.shape, recipe.size);
  return static_cast<int>(std::clamp<std::int64_t>(count, 24, recipe.mask || !is_steered(recipe) ? 32 : 400));
}

std::vector<Scale> relative_scales(std::span<const PlannedMaze* const> curve, bool shared, bool sizes_ramp) {
  std::map<Recipe, std::size_t> look_numbers;
  std::vector<std::vector<std::size_t>> looks;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    Recipe look = curve[i]->recipe;
    look.size = {};
    const auto entry = look_numbers.try_emplace(look, looks.size());
    if (entry.second) looks.emplace_back();
    looks[entry.first->second].push_back(i);
  }
  std::vector<Scale> own(curve.size());
  parallel_for(looks.size(), [&](std::size_t look) {
    std::vector<const PlannedMaze*> mazes;
    for (const std::size_t i : looks[look]) mazes.push_back(curve[i]);
    std::vector<Scale> scales = scales_by_size(mazes);
    for (std::size_t i = 0; i < scales.size(); ++i) {
      scales[i].sure = {scales[i].levels.front(), scales[i].levels[kHighestNaturalLevel] + kScorePerStep};
      own[looks[look][i]] = scales[i];
    }
  });
  if (!shared) return own;

  std::vector<Scale> scales = own;
  const std::ptrdiff_t span = sizes_ramp ? std::min(std::ssize(looks), kNeighboursBlended) : std::ssize(own);
  for (std::ptrdiff_t i = 0; i < std::ssize(scales); ++i) {
    Levels& levels = scales[i].levels;
    const std::ptrdiff_t first = std::clamp(i - span / 2, std::ptrdiff_t{0}, std::ssize(own) - span);
    levels = !sizes_ramp && i > 0 ? scales[0].levels : middle_of(std::span(own).subspan(first, span));
    for (std::size_t edge = 0; i > 0 && edge < levels.size(); ++edge)
      levels[edge] = std::max(levels[edge], scales[i - 1].levels[edge]);
  }
  return scales;
}

}  // namespace mazebook::book::format2
