#include "studio/drafts.hpp"

#include <fmt/format.h>

#include <set>

#include "publish/inserts.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

/// At the top and in every section.
Json without(Json keys, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    keys.erase(name);
    for (Json& section : keys.member("sections").items) section.erase(name);
  }
  return keys;
}

// These two leave out what is known not to matter, so that a new key is safe by default.

Json keys_of_mazes(const Book& book) {
  return without(book.keys,
                 {"title", "subtitle", "author", "trim", "printer", "paper", "bleed", "one_sided", "solutions",
                  "total_pages", "front_matter", "back_matter", "labels", "cover", "template", "captions"});
}

Json keys_of_plan(const Book& book) { return without(keys_of_mazes(book), {"seed", "reroll", "volume"}); }

/// Finding the sizes for a difficulty is most of the cost of opening a project.
Project with_plan_of(Project project, const Json& spec, Book book, Diagnostics& diagnostics) {
  project.typed = spec;
  project.book = std::move(book);
  project.inserts = load_inserts(project.book, diagnostics);
  diagnostics.stop_if_failed();
  project.warnings = diagnostics.all();
  return project;
}

}  // namespace

std::string stamp_of(const std::vector<fs::path>& files) {
  std::string stamp;
  for (const fs::path& file : std::set(files.begin(), files.end())) {
    std::error_code missing;
    stamp += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, missing),
                         fs::last_write_time(file, missing).time_since_epoch().count());
  }
  return stamp;
}

std::shared_ptr<const Draft> Drafts::of(const Json& spec, const Folder& folder, const Tick& tick) {
  const std::string stamp = stamp_of(folder.files_of(spec));
  const std::string spec_key = stamp + to_compact_text(spec);
  if (auto same = by_spec_.find(spec_key)) return same;

  Diagnostics diagnostics;
  Book book = read_book(spec, folder.path(), diagnostics);
  const std::size_t reading_warnings = diagnostics.all().size();
  const std::string plan_key = stamp + to_compact_text(keys_of_plan(book));
  const auto alike = diagnostics.failed() ? nullptr : by_plan_.find(plan_key);

  std::string maze_keys = stamp + to_compact_text(keys_of_mazes(book));
  const auto draft = std::make_shared<Draft>(Draft{
      stamp, std::move(maze_keys),
      alike ? with_plan_of(alike->project, spec, std::move(book), diagnostics) : open_confined(spec, folder, tick)});
  draft->warnings = draft->project.warnings;
  draft->pagination = checked_pagination(draft->project, {}, draft->warnings);
  // A plan that came with warnings is made again, so that they come again too.
  if (!alike && draft->project.warnings.size() == reading_warnings) by_plan_.add(plan_key, draft);
  return by_spec_.add(spec_key, draft);
}

std::shared_ptr<const Puzzles> Drafts::carved(const Draft& draft) const { return puzzles_.find(draft.maze_keys); }

std::shared_ptr<const Puzzles> Drafts::puzzles(const Draft& draft, const Tick& tick) {
  if (auto found = carved(draft)) return found;
  return puzzles_.add(draft.maze_keys, std::make_shared<const Puzzles>(carve(draft.project, tick)));
}

std::shared_ptr<const Puzzles> Drafts::sketch(const Draft& draft, int number, const Tick& tick) {
  if (auto found = carved(draft)) return found;
  const Book& book = draft.project.book;
  const MazePlan& plan = draft.project.plan;
  const std::vector<int>& wanted = draft.pagination.pages[number - 1].mazes;
  if (wanted.empty()) return std::make_shared<const Puzzles>(plan.size());
  std::optional<Puzzles> some = model_of(book.format).sketch(book, plan, wanted, tick);
  return some ? std::make_shared<const Puzzles>(std::move(*some)) : puzzles(draft, tick);
}

}  // namespace mazebook::studio
