#include "book/plan.hpp"

#include <fmt/format.h>

#include <map>

#include "base/platform/parallel.hpp"
#include "book/bands.hpp"
#include "book/sizing.hpp"
#include "book/targets.hpp"
#include "spec/keys.hpp"

namespace mazebook::book {
namespace {

// Fewer, and the holes of A, B and 8 close up.
constexpr double kLeastLetterHeight = 9;

// A grid takes about 130 bytes a cell, and is kept until the book is printed.
constexpr std::int64_t kMostGridCells = 12'000'000;

using Sizers = std::map<std::pair<Recipe, double>, Sizer>;

Size size_for_difficulty(const Section& section, int index, const Recipe& recipe, Sizers& sizers) {
  Sizer& sizer = sizers.try_emplace({recipe, section.aspect}, recipe, section.aspect).first->second;
  const Score target = band_of(section, band_rank(section, index), kAbsoluteLevels).middle();
  if (const std::optional<Size> size = sizer.size_for(target)) return *size;
  throw InputError(
      fmt::format("mazes of these keys are too easy for level {}, at any size that can be printed", level_of(target)),
      fmt::format("they span levels 1 to {}. Ask for those, or for fewer loops.", level_of(sizer.highest_score()) - 1),
      section.place_of("difficulty"));
}

/// Mazes of one shape, size and mask share a grid.
void make_grids(const Book& book, MazePlan& plan) {
  std::map<Recipe, std::size_t> first_with_outline;
  std::vector<std::size_t> owners;
  std::vector<std::size_t> owner_of;
  std::int64_t cells = 0;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Recipe& recipe = plan[i].recipe;
    const auto entry =
        first_with_outline.try_emplace({.shape = recipe.shape, .size = recipe.size, .mask = recipe.mask}, i);
    owner_of.push_back(entry.first->second);
    if (!entry.second) continue;
    owners.push_back(i);
    cells += cell_count(recipe.shape, recipe.size);
    if (cells > kMostGridCells) {
      throw InputError(
          fmt::format("the book's different sizes add up to more than the limit of {} cells", kMostGridCells),
          "use fewer different sizes, or smaller ones.", book.sections[plan[i].section].place_of("size"));
    }
  }
  parallel_for(owners.size(), [&](std::size_t i) {
    PlannedMaze& maze = plan[owners[i]];
    try {
      maze.grid = make_grid(maze.recipe);
    } catch (const InputError& error) {
      throw InputError(error.what(), error.diagnostics()[0].hint, book.sections[maze.section].place_of("size"));
    }
  });
  for (std::size_t i = 0; i < plan.size(); ++i) plan[i].grid = plan[owner_of[i]].grid;
}

void warn_of_small_letters(const Book& book, const MazePlan& plan, Diagnostics& diagnostics) {
  for (const PlannedMaze& maze : plan) {
    const Mask* mask = maze.recipe.mask.get();
    if (mask == nullptr || mask->kind != MaskKind::text ||
        letter_height_in_cells(*mask, *maze.grid) >= kLeastLetterHeight)
      continue;
    diagnostics.warn(book.sections[maze.section].place_of("mask"),
                     fmt::format("the letters of {} are under {} cells high, and may be hard to read",
                                 in_quotes(mask->source), kLeastLetterHeight),
                     R"(give a size with more columns, or break the text into lines with \n.)");
  }
}

}  // namespace

MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) {
  std::vector<std::vector<std::shared_ptr<const Mask>>> section_masks;
  for (const Section& section : book.sections) {
    section_masks.emplace_back();
    for (const Json& key : section.keys["mask"].each()) section_masks.back().push_back(masks.find(key, diagnostics));
  }
  diagnostics.stop_if_failed();

  MazePlan plan;
  Sizers sizers;
  std::int64_t cells = 0;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    const Section& section = book.sections[position];
    const auto& outlines = section_masks[position];
    for (int index = 0; index < section.maze_count(); ++index) {
      Recipe recipe = section.recipe_at(index);
      if (!outlines.empty()) recipe.mask = outlines[index % outlines.size()];
      if (section.sizes.empty()) recipe.size = size_for_difficulty(section, index, recipe, sizers);
      // A ramp from tall to wide is largest in its middle.
      if (const auto conflict = find_conflict(recipe))
        throw InputError(conflict->message, conflict->hint, section.place_of("size"));
      cells += cell_count(recipe.shape, recipe.size);
      if (cells > kMostCellsInBook) {
        throw InputError(fmt::format("the book has more than the limit of {} cells", kMostCellsInBook),
                         "use fewer or smaller mazes.", section.place_of("size"));
      }
      plan.push_back({book.first_number + static_cast<int>(plan.size()), position, index, std::move(recipe)});
      if (tick) tick();
    }
    refuse_long_search(section, std::span(plan).last(section.maze_count()));
  }
  make_grids(book, plan);
  warn_of_small_letters(book, plan, diagnostics);
  return plan;
}

}  // namespace mazebook::book
