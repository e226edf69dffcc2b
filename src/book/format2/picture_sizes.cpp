#include "book/format2/picture_sizes.hpp"

#include <map>
#include <vector>

#include "base/platform/parallel.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// With more, cells are fine enough to pass any neck that matters.
constexpr double kMostCrampedCells = 210;

}  // namespace

bool may_be_cramped(const Recipe& recipe) {
  if (!recipe.mask || recipe.mask->kind == MaskKind::text || !is_fitted(recipe) || !is_classic(recipe)) return false;
  return recipe.mask->cell_share * static_cast<double>(cell_count(recipe.shape, recipe.size)) < kMostCrampedCells &&
         !find_conflict(recipe);
}

void enlarge_cramped_pictures(const Section& section, std::span<PlannedMaze> mazes) {
  std::map<Recipe, std::size_t> group_of;
  std::vector<std::vector<PlannedMaze*>> groups;
  for (PlannedMaze& maze : mazes) {
    const Recipe& recipe = maze.recipe;
    if (!section.variant_at(maze.index).sizes.empty() || !may_be_cramped(recipe)) continue;
    if (maze.grid && maze.grid->size == recipe.size) continue;  // It was found roomy before the ramp was moved.
    const auto entry = group_of.try_emplace(recipe.outline(), groups.size());
    if (entry.second) groups.emplace_back();
    groups[entry.first->second].push_back(&maze);
  }
  parallel_for(groups.size(), [&](std::size_t i) {
    const std::shared_ptr<const Grid> grid = make_roomy_grid(groups[i].front()->recipe);
    for (PlannedMaze* maze : groups[i]) {
      maze->grid = grid;
      maze->recipe.size = grid->size;
    }
  });
}

}  // namespace mazebook::book::format2
