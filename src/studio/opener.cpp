#include "studio/opener.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "book/manifest.hpp"
#include "book/manifest_source.hpp"
#include "studio/browser_spec.hpp"
#include "studio/pupils.hpp"

namespace mazebook::studio {
namespace {

// A book's mazes stay in memory between edits, and one maze's carving cannot be interrupted.
constexpr std::int64_t kMostCellsInDraft = 3'000'000;
constexpr std::int64_t kMostCellsInDraftMaze = 250'000;

[[noreturn]] void refuse(std::string_view id, std::int64_t limit, const Place& place) {
  throw InputError(phrase(id, {{"limit", limit}}), phrase("book.use_fewer_mazes"), place);
}

/// Adds a maze's cells to the book's.
void count_cells(const Section& section, const Recipe& recipe, std::int64_t& total) {
  const std::int64_t cells = cell_count(recipe.shape, recipe.size);
  total += cells;
  if (cells > kMostCellsInDraftMaze)
    refuse("studio.maze_too_large", kMostCellsInDraftMaze, section.place_of(&Section::sizes));
  if (total > kMostCellsInDraft) refuse("studio.book_too_large", kMostCellsInDraft, section.place_of(&Section::pages));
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

/// Whatever the order of keys and the spelling of numbers, which JavaScript changes.
bool same_value(const Json& a, const Json& b) {
  if (a.kind != b.kind || a.items.size() != b.items.size()) return false;
  if (a.is(Json::Kind::list)) return std::ranges::equal(a.items, b.items, same_value);
  if (a.is(Json::Kind::object))
    return std::ranges::all_of(a.items, [&](const Json& member) { return same_value(member, b[member.key]); });
  return a.is(Json::Kind::number) ? a.number == b.number : a.text == b.text && a.flag == b.flag;
}

unsigned next_serial() {
  static std::atomic<unsigned> last = 0;
  return ++last;
}

}  // namespace

Opener::Opener(std::shared_ptr<const Workspace> workspace, Files files, Json manifest)
    : workspace_(std::move(workspace)),
      files_(std::move(files)),
      manifest_(std::move(manifest)),
      source_(std::make_shared<const ManifestSource>(manifest_, files_->folder(), files_)),
      recorded_(manifest_.is_null() ? Order() : Order{for_browser(spec_in(manifest_)).spec, list_in(manifest_)}),
      serial_(next_serial()) {}

std::string Opener::stamp_of(const std::vector<std::filesystem::path>& files) const {
  return fmt::format("{}\n{}", serial_, workspace_->stamp_of(files));
}

bool Opener::is_recorded(const Order& order) const {
  return order.names == recorded_.names && same_value(order.spec, recorded_.spec);
}

Project Opener::open(const Order& order, const Advance& advance) const {
  if (is_manifest(order.spec)) throw InputError(phrase("studio.manifest_for_spec"));
  limit_given_sizes(order.spec, source_);
  Json manifest = manifest_;
  const bool recorded = is_recorded(order);
  if (!recorded && manifest.has("rows")) forget_pupils(manifest);
  Diagnostics of_list;
  Roster roster = recorded ? Roster() : roster_for(order, of_list);
  Project project = manifest.is_null() ? open_project(order.spec, files_, {}, advance, std::move(roster))
                                       : open_edited(manifest, order.spec, files_, advance, std::move(roster));
  if (!recorded) project.extract = {};
  project.warnings.insert(project.warnings.end(), of_list.all().begin(), of_list.all().end());
  const std::int64_t copies = std::max<std::int64_t>(std::ssize(project.roster.pupils), 1);
  if (limit_planned_sizes(project) * copies > kMostCellsInDraft)
    refuse("studio.class_too_large", kMostCellsInDraft, {});
  return project;
}

void limit_scaling(const Project& project, int pages) {
  int pages_now = 0;
  for (const Section& section : project.book.sections) pages_now += section.pages;
  if (limit_planned_sizes(project) * pages > kMostCellsInDraft * pages_now)
    refuse("studio.fitted_book_too_large", kMostCellsInDraft, {});
}

}  // namespace mazebook::studio
