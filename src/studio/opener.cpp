#include "studio/opener.hpp"

#include <fmt/format.h>

#include "book/manifest.hpp"
#include "book/manifest_source.hpp"

namespace mazebook::studio {
namespace {

// A book's mazes stay in memory between edits, and one maze's carving cannot be interrupted.
constexpr std::int64_t kMostCellsInDraft = 3'000'000;
constexpr std::int64_t kMostCellsInDraftMaze = 250'000;

[[noreturn]] void refuse(std::string_view what, std::int64_t limit, const Place& place) {
  throw InputError(fmt::format("{} has more than the studio's limit of {} cells", what, limit),
                   "use fewer or smaller mazes.", place);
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

Roster roster_of(const Order& order) {
  if (order.names.empty()) return {};
  Diagnostics diagnostics;
  try {
    Roster roster = read_roster(std::string(kClassListName), order.names, order.spec, diagnostics);
    roster.merged = true;
    return roster;
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) fault.place = {.key = std::string(kNamesKey)};
    throw InputError(std::move(faults));
  }
}

}  // namespace

Opener::Opener(std::shared_ptr<const Folder> folder, Json manifest)
    : folder_(std::move(folder)),
      manifest_(std::move(manifest)),
      source_(std::make_shared<const ManifestSource>(manifest_, folder_->folder(), folder_)) {}

Project Opener::open(const Order& order, const Tick& tick) const {
  if (is_manifest(order.spec)) throw InputError("this is a manifest, and not a spec");
  limit_given_sizes(order.spec, source_);
  const Advance advance = [&](double /*share*/) { tick(); };
  Project project = manifest_.is_null() ? open_project(order.spec, folder_, {}, advance, roster_of(order))
                                        : open_edited(manifest_, order.spec, folder_, advance, roster_of(order));
  const std::int64_t copies = std::max<std::int64_t>(std::ssize(project.roster.pupils), 1);
  if (limit_planned_sizes(project) * copies > kMostCellsInDraft) refuse("the whole class's set", kMostCellsInDraft, {});
  return project;
}

void limit_scaling(const Project& project, int pages) {
  int pages_now = 0;
  for (const Section& section : project.book.sections) pages_now += section.pages;
  if (limit_planned_sizes(project) * pages > kMostCellsInDraft * pages_now) refuse("that book", kMostCellsInDraft, {});
}

}  // namespace mazebook::studio
