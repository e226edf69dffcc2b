#include "book/format2/terrain_sizes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "maze/terrain/carve.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// A route takes more of a small maze than of a large one, which is as if it had so many cells more.
constexpr double kCellsForEnds = 8;
constexpr double kFewestTerrainCells = 12;
constexpr double kLeastTerrainPitch = millimetres(6);
// Sizes count on paths this wide. On a tight page they are drawn wider still, up to kWidestPath.
constexpr double kUsualPath = 0.45;
// A sign on a path has this share of the pitch.
constexpr double kSignShare = 0.62;

/// The forks on the route at the start of each level, from 0.
constexpr std::array<double, 12> kForksAtLevel{0, 3, 4, 5, 8, 12, 17, 23, 30, 38, 46, 54};

int forks_at(double height) {
  const int level = std::clamp(static_cast<int>(height + 1), 0, static_cast<int>(kForksAtLevel.size()) - 2);
  return static_cast<int>(std::lerp(kForksAtLevel[level], kForksAtLevel[level + 1], height + 1 - level));
}

}  // namespace

Recipe on_terrain(Recipe recipe, std::shared_ptr<const Terrain> terrain, const Book& book, const Section& section,
                  const Section& variant) {
  const std::string_view own = kind_of(recipe).own_terrain;
  recipe.terrain = own.empty() || (terrain && terrain->bridges > 0) ? std::move(terrain) : built_in_terrain(own);
  if (!recipe.terrain) return recipe;
  const Extent field = usual_field(book.made_for, section.per_page, !is_classic(recipe));
  // To two decimals, so that a manifest records it exactly.
  recipe.aspect =
      std::round(100 * std::clamp(aspect_of(variant).value_or(field.width / field.height), 0.25, 4.0)) / 100;
  return recipe;
}

TerrainSizer::TerrainSizer(Recipe look, Extent field, double passage) : look_(std::move(look)), passage_(passage) {
  const double height = scale_to_fit({look_.aspect, 1}, field);
  field_ = {look_.aspect * height, height};
}

Recipe TerrainSizer::settled_at(double height) const {
  Recipe recipe = look_;
  recipe.settings.aim = static_cast<int>(in_steps(score_at(kLevelEdges, height)));
  kind_of(recipe).settle(recipe, recipe.aspect);
  recipe.settings.aim = 0;
  return recipe;
}

Size TerrainSizer::largest_for(const Recipe& recipe) const {
  const Limits limits = kind_of(recipe).limits(recipe);
  const double most = std::min(limits.most_cells, kMostTerrainCells);
  const double pitch = std::max({kLeastTerrainPitch, passage_ / kUsualPath, limits.cell / kSignShare,
                                 std::sqrt(field_.width * field_.height / most)});
  return {static_cast<int>(field_.width / pitch), static_cast<int>(field_.height / pitch)};
}

Stretch TerrainSizer::reach() const {
  const Kind& kind = kind_of(look_);
  const auto height_with = [&](double cells) {
    return height_of(kLevelEdges, whole_steps((cells + kCellsForEnds) * kind.steps_on_terrain));
  };
  const Recipe easiest = settled_at(0);
  const Limits limits = kind.limits(easiest);
  const Size largest = largest_for(easiest);
  const int cells = largest.columns * largest.rows;
  if (std::min(largest.columns, largest.rows) < kShortestTerrainSide || cells < limits.least_cells) return {};
  const double from = is_classic(look_) ? -1 : std::max(limits.lowest_level - 1.0, height_with(limits.least_cells));
  return {from,
          std::min({std::max(height_with(cells), from + 1), 1.0 * limits.highest_level, 1.0 * kHighestNaturalLevel})};
}

Recipe TerrainSizer::sized(Stretch share) const {
  const double height = (share.from + share.to) / 2;
  Recipe recipe = settled_at(height);
  const Kind& kind = kind_of(recipe);
  const Size largest = largest_for(recipe);
  if (kind.limits(recipe).least_cells > largest.columns * largest.rows) recipe = settled_at(0);
  const double least = std::max(kFewestTerrainCells, 1.0 * kind.limits(recipe).least_cells);
  const double cells = std::max(in_steps(score_at(kLevelEdges, height)) / kind.steps_on_terrain - kCellsForEnds, least);

  Size& size = recipe.size;
  size.columns = std::clamp(static_cast<int>(std::lround(std::sqrt(cells * recipe.aspect))), kShortestTerrainSide,
                            largest.columns);
  size.rows = std::clamp(static_cast<int>(std::lround(cells / size.columns)), kShortestTerrainSide, largest.rows);
  while (size.columns * size.rows < least && size != largest) ++(size.rows < largest.rows ? size.rows : size.columns);
  // A single first maze is the one with no fork. A task that lets wrong turns back in has a fork at each of their ends.
  const int forks = forks_at(height < 0 ? share.from + 1e-9 : height);
  if (!recipe.forks && kind.own_terrain.empty())
    recipe.forks = kind.search != nullptr ? std::max(forks * 3 / 4, 2) : forks;
  return recipe;
}

}  // namespace mazebook::book::format2
