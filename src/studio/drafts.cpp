#include "studio/drafts.hpp"

#include "publish/inserts.hpp"
#include "publish/own_files.hpp"

namespace mazebook::studio {
namespace {

/// Of a change to a maze's words or pictures, only its place is left among the deciding keys.
void drop_idle_changes(Json& keys) {
  for (Json& item : keys.items) drop_idle_changes(item);
  const std::string& name = Section::name_of(&Section::alterations);
  if (!keys.has(name)) return;
  std::erase_if(keys.member(name).items, [](const Json& change) { return change.items.size() < 2; });
  if (keys[name].items.empty()) keys.erase(name);
}

std::string keys_with(unsigned traits, const Book& book) {
  Json keys = Book::table().only(traits, book.keys);
  drop_idle_changes(keys);
  return to_compact_text(keys);
}

/// Finding the sizes for a difficulty is most of the cost of opening a project.
Project with_plan_of(Project project, const Json& spec, Book book, Diagnostics& diagnostics) {
  project.typed = spec;
  project.book = std::move(book);
  check_own_files(project.book, diagnostics);
  project.inserts = load_inserts(project.book, diagnostics);
  diagnostics.stop_if_failed();
  project.warnings = diagnostics.all();
  return project;
}

}  // namespace

std::shared_ptr<const Draft> Drafts::of(const Order& order, const Opener& opener, const Advance& advance) {
  Diagnostics diagnostics;
  Book book = read_book(order.spec, opener.source(), diagnostics);
  const std::string stamp = opener.stamp_of(book.files());
  const std::string spec_key = stamp + to_compact_text(order.spec) + order.name_column + '\n' + order.names;
  // A pupil's name may be in any text, and is in the seed.
  const bool for_pupils = !order.names.empty();
  if (auto same = by_spec_.find(spec_key); same && (for_pupils || !diagnostics.failed())) return same;

  const std::size_t reading_warnings = diagnostics.all().size();
  const std::string plan_key = stamp + keys_with(kDecidesPlan, book);
  const auto alike = diagnostics.failed() || for_pupils ? nullptr : by_plan_.find(plan_key);

  std::string maze_keys = for_pupils ? spec_key : stamp + keys_with(kDecidesPlan | kDecidesChoice, book);
  const auto draft = std::make_shared<Draft>(Draft{
      stamp, std::move(maze_keys),
      alike ? with_plan_of(alike->project, order.spec, std::move(book), diagnostics) : opener.open(order, advance)});
  draft->warnings = draft->project.warnings;
  draft->pagination = checked_pagination(draft->project, {}, draft->warnings);
  if (const Project& project = draft->project; project.roster.merged)
    draft->of_pupil = paginate(project.book, project.plan, {Part::puzzles}, project.inserts);
  // A plan that came with warnings is made again, so that they come again too.
  if (!alike && !for_pupils && draft->project.warnings.size() == reading_warnings) by_plan_.add(plan_key, draft);
  return by_spec_.add(spec_key, draft);
}

std::shared_ptr<const Puzzles> Drafts::carved(const Draft& draft) const { return puzzles_.find(draft.maze_keys); }

std::shared_ptr<const Puzzles> Drafts::puzzles(const Draft& draft, const Advance& advance) {
  if (auto found = carved(draft)) return found;
  return puzzles_.add(draft.maze_keys, std::make_shared<const Puzzles>(make_puzzles(draft.project, advance)));
}

std::shared_ptr<const Puzzles> Drafts::sketch(const Draft& draft, int number, const Advance& advance) {
  if (auto found = carved(draft)) return found;
  const MazePlan& plan = draft.project.plan;
  const std::vector<int>& wanted = draft.pagination.pages[number - 1].mazes;
  if (wanted.empty()) return std::make_shared<const Puzzles>(plan.size());
  std::optional<Puzzles> some =
      sketch_puzzles(draft.project, wanted, ticks_of(advance, static_cast<double>(wanted.size())));
  return some ? std::make_shared<const Puzzles>(std::move(*some)) : puzzles(draft, advance);
}

}  // namespace mazebook::studio
