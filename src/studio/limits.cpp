#include "studio/limits.hpp"

#include <fmt/format.h>

#include "book/manifest.hpp"

namespace mazebook::studio {
namespace {

// A book's mazes stay in memory between edits, and one maze's carving cannot be interrupted.
constexpr std::int64_t kMostCellsInDraft = 3'000'000;
constexpr std::int64_t kMostCellsInDraftMaze = 250'000;

[[noreturn]] void refuse(std::string_view what, std::int64_t limit, const Place& place) {
  throw InputError(fmt::format("{} has more than the studio's limit of {} cells", what, limit),
                   "use fewer or smaller mazes, or save it and run `mazebook build`.", place);
}

/// Adds a maze's cells to the book's.
void count_cells(const Section& section, const Recipe& recipe, std::int64_t& total) {
  const std::int64_t cells = cell_count(recipe.shape, recipe.size);
  total += cells;
  if (cells > kMostCellsInDraftMaze) refuse("a maze", kMostCellsInDraftMaze, section.place_of(&Section::sizes));
  if (total > kMostCellsInDraft) refuse("the book", kMostCellsInDraft, section.place_of(&Section::pages));
}

/// Before any grid is made, for the sizes that the spec gives.
void limit_given_sizes(const Json& spec, const Files& folder) {
  Diagnostics diagnostics;
  const Book book = read_book(spec, folder, diagnostics);
  if (diagnostics.failed()) return;
  std::int64_t total = 0;
  for (const Section& section : book.sections) {
    if (section.sizes.empty()) continue;
    for (int i = 0; i < section.maze_count(); ++i) count_cells(section, section.recipe_at(i), total);
  }
}

std::int64_t limit_planned_sizes(const Project& project) {
  std::int64_t total = 0;
  for (const PlannedMaze& maze : project.plan) count_cells(project.book.sections[maze.section], maze.recipe, total);
  return total;
}

}  // namespace

Project open_confined(const Json& spec, const Files& folder, const Tick& tick) {
  if (is_manifest(spec)) throw InputError("this is a manifest, and not a spec");
  limit_given_sizes(spec, folder);
  Project project = open_project(spec, folder, {}, [&](double /*share*/) { tick(); });
  limit_planned_sizes(project);
  return project;
}

void limit_scaling(const Project& project, int pages) {
  int pages_now = 0;
  for (const Section& section : project.book.sections) pages_now += section.pages;
  if (limit_planned_sizes(project) * pages > kMostCellsInDraft * pages_now) refuse("that book", kMostCellsInDraft, {});
}

}  // namespace mazebook::studio
