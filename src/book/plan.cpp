#include "book/plan.hpp"

#include <map>

#include "base/platform/parallel.hpp"

namespace mazebook::book {
namespace {

// A grid takes about 130 bytes a cell, and is kept until the book is printed.
constexpr std::int64_t kMostGridCells = 12'000'000;

void share_grids(const Book& book, MazePlan& plan, bool must) {
  std::map<Recipe, std::size_t> first_with_outline;
  std::vector<std::size_t> owners;
  std::vector<std::size_t> owner_of;
  std::int64_t cells = 0;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Recipe& recipe = plan[i].recipe;
    Recipe outline = recipe.outline();
    if (recipe.settings.floors_across > 0) outline.settings = recipe.settings;
    const auto entry = first_with_outline.try_emplace(outline, i);
    owner_of.push_back(entry.first->second);
    if (!entry.second) continue;
    owners.push_back(i);
    cells += cell_count(recipe.shape, recipe.size);
    if (cells > kMostGridCells) {
      throw InputError(phrase("book.sizes_too_large", {{"limit", kMostGridCells}}), phrase("book.use_fewer_sizes"),
                       book.sections[plan[i].section].place_of(&Section::sizes));
    }
  }
  parallel_for(owners.size(), [&](std::size_t i) {
    PlannedMaze& maze = plan[owners[i]];
    try {
      const bool fitted_already = maze.grid && maze.grid->fitting && maze.grid->size == maze.recipe.size;
      if (!fitted_already && (must || maze.recipe.size != Size{})) maze.grid = make_grid(maze.recipe);
    } catch (const InputError& error) {
      maze.grid = nullptr;
      if (!must) return;
      throw InputError(error.first().message, error.first().hint,
                       book.sections[maze.section].place_of(&Section::sizes));
    }
  });
  for (std::size_t i = 0; i < plan.size(); ++i) plan[i].grid = plan[owner_of[i]].grid;
}

}  // namespace

void make_grids(const Book& book, MazePlan& plan) { share_grids(book, plan, true); }

void make_possible_grids(const Book& book, MazePlan& plan) { share_grids(book, plan, false); }

}  // namespace mazebook::book
