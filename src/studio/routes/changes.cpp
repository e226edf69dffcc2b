// Changes to single mazes, as settings for the page to apply.

#include <algorithm>

#include "base/text.hpp"
#include "book/alterations.hpp"
#include "spec/limits.hpp"
#include "studio/mending.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

/// A section's `changes`, as they are typed.
class ChangeList {
 public:
  ChangeList(const Json& spec, const Book& book, int section)
      : key_(section_key(book, section) + Section::name_of(&Section::alterations)),
        entries_(value_at(spec, key_).items) {
    for (const Alteration& change : book.sections[section].alterations) places_.push_back(change.place);
  }

  /// Null removes it.
  void set(int index, const Member& member, const Json& value) {
    Json& entry = entry_of(index);
    const std::string& name = Alteration::name_of(member);
    value.is_null() ? entry.erase(name) : entry.set(name, value);
  }

  void add_kept(int index, Json maze) {
    Json& kept = entry_of(index).member(Alteration::name_of(&Alteration::kept));
    kept.kind = Json::Kind::list;
    std::erase_if(kept.items, [&](const Json& old) { return old[kKeptPupil].text == maze[kKeptPupil].text; });
    kept.items.push_back(std::move(maze));
  }

  void clear(int index) { entry_of(index).items.clear(); }

  void write_to(Amended& book) const {
    Json list = Json::list(entries_);
    std::erase_if(list.items, [](const Json& entry) { return entry.items.size() < 2; });
    if (list.items.empty()) list = {};
    if (to_compact_text(list) != to_compact_text(value_at(book.spec, key_))) book.set(key_, list);
  }

 private:
  Json& entry_of(int index) {
    const auto found = std::ranges::find(places_, index + 1);
    if (found != places_.end()) return entries_.at(found - places_.begin());
    places_.push_back(index + 1);
    return entries_.emplace_back(Json::object({{Alteration::name_of(&Alteration::place), index + 1}}));
  }

  std::string key_;
  std::vector<Json> entries_;
  std::vector<int> places_;
};

/// Calls `visit` with the book itself, or with each pupil's.
void for_each_book(const Project& project, const std::function<void(std::size_t, const Project&)>& visit) {
  if (project.roster.pupils.empty()) return visit(0, project);
  for (std::size_t pupil = 0; pupil < project.roster.pupils.size(); ++pupil) visit(pupil, as_pupil(project, pupil));
}

double share_of_one_book(const Project& project) {
  return 1 / static_cast<double>(std::max<std::size_t>(project.roster.pupils.size(), 1));
}

/// Every pupil's manifest has the whole spec, so a name that a maze spells goes back to being a field.
Json without_name(Json kept, const Project& own) {
  for (Json& item : kept.items) item = without_name(std::move(item), own);
  if (kept.key == "text" && !own.roster.pupils.empty())
    kept.text = replaced(kept.text, own.roster.pupils.front().in_maze, "{name}");
  return kept;
}

void keep(ChangeList& changes, const Project& own, std::size_t i, const Puzzle& puzzle) {
  changes.add_kept(own.plan[i].index, without_name(entry_to_keep(own.book, own.plan[i], puzzle), own));
}

/// The level that the maze `i` would really have with that one of its own, or with none. Nothing if it has no room.
std::optional<int> level_with(Project project, std::size_t i, std::optional<int> level, const Tick& tick) {
  const int index = project.plan[i].index;
  std::vector<Alteration>& changes = project.book.sections[project.plan[i].section].alterations;
  std::erase_if(changes, [&](const Alteration& change) { return change.place == index + 1; });
  changes.push_back({.place = index + 1, .level = level});
  project.book.total_pages.reset();
  Diagnostics faults;
  std::optional<std::vector<Puzzle>> puzzles;
  faults.attempt({}, [&] {
    project.plan = with_alterations(project.book, std::move(project.plan), project.masks, faults);
    if (level && !project.plan[i].altered) return;
    std::vector<Diagnostic> warnings;
    checked_pagination(project, {.numbers = {project.plan[i].number}}, warnings);
    puzzles = sketch_puzzles(project, {static_cast<int>(i)}, tick);
  });
  return puzzles ? std::optional((*puzzles)[i].level) : std::nullopt;
}

/// The level to give the maze `i`, or null if its section's own maze is the next in that direction.
Json next_level(Call& call, const Draft& draft, std::size_t i, int step) {
  const int now = (*call.puzzles(draft, 0.5))[i].level;
  const std::optional<int> unchanged = level_with(draft.project, i, {}, call.job.tick());
  for (int level = now + step; level >= 1 && level <= kHighestLevel; level += step) {
    if (unchanged == level && draft.project.plan[i].altered) return {};
    if ((level_with(draft.project, i, level, call.job.tick()).value_or(now) - now) * step > 0) return level;
  }
  throw InputError(step > 0 ? phrase("studio.none_harder") : phrase("studio.none_easier"));
}

void change_rerolls(Amended& book, const Book& read, const PlannedMaze& maze, bool again) {
  const std::vector<int>& before = read.sections[maze.section].rerolls;
  std::vector<int> places = before;
  if (again) places.push_back(maze.index + 1);
  if (!again) std::erase(places, maze.index + 1);
  if (places == before) return;
  book.set(section_key(read, maze.section) + Section::name_of(&Section::rerolls),
           places.empty() ? Json() : Json::list({places.begin(), places.end()}));
}

void require_changes(const Book& book) {
  const AnyRow& row = Section::table().row_of(&Section::alterations);
  if (book.format.number < row.first_format().number)
    throw needs_format(phrase("spec.the_key", {{"key", as_key(row.key.name)}}), row.first_format(), book.format);
}

void change_puzzle(Call& call, const Draft& draft, std::size_t i, ChangeList& changes) {
  const Request& request = call.request;
  const PlannedMaze& maze = draft.project.plan[i];
  if (maze.reused && request.has("step")) throw InputError(phrase("studio.reused_stays"));
  changes.set(maze.index, &Alteration::kept, {});
  if (request.has("step"))
    changes.set(maze.index, &Alteration::level, next_level(call, draft, i, request.whole("step", -1, 1) < 0 ? -1 : 1));
  if (!request.flag("keep") || maze.reused) return;
  for_each_book(draft.project, [&](std::size_t pupil, const Project& own) {
    const double share = share_of_one_book(draft.project);
    keep(changes, own, i, pupil == 0 ? (*call.puzzles(draft, share))[i] : make_puzzles(own, call.job.stage(share))[i]);
  });
}

}  // namespace

Reply change_maze(Call& call) {
  const Request& request = call.request;
  const Order order = request.order();
  const auto draft = call.draft();
  const Book& read = draft->project.book;
  const MazePlan& plan = draft->project.plan;
  const std::size_t i = request.whole("maze", plan.front().number, plan.back().number) - plan.front().number;
  if (!request.flag("replace") && !request.flag("reset")) require_changes(read);

  Amended book{order.spec};
  ChangeList changes(order.spec, read, plan[i].section);
  for (const Member& member :
       {Member(&Alteration::title), Member(&Alteration::story), Member(&Alteration::hero), Member(&Alteration::goal)}) {
    const std::string& name = Alteration::name_of(member);
    if (request.has(name)) changes.set(plan[i].index, member, request.read(name, text_form()));
  }
  if (request.has("step") || request.has("keep") || request.flag("replace")) change_puzzle(call, *draft, i, changes);
  if (request.flag("reset")) changes.clear(plan[i].index);
  if (request.flag("replace") || request.flag("reset")) change_rerolls(book, read, plan[i], request.flag("replace"));
  changes.write_to(book);

  const auto open = [&](const Json& spec) { return call.open(order.with(spec)); };
  // A maze of another size may move the answers, and so an exact count of pages.
  if (read.total_pages && request.has("step")) mend(book, {}, open, call.job.stage(0));
  // The page asks for this draft next.
  call.state.drafts.of(order.with(book.spec), *call.opener, call.job.stage(0));
  return settings_reply(book.settings);
}

Reply upgrade_book(Call& call) {
  const Order order = call.request.order();
  const bool keeps = call.request.flag("keep");
  const auto open = [&](const Json& spec) { return call.open(order.with(spec)); };
  Amended book{order.spec};
  book.set(Book::name_of(&Book::format), newest_format().number);
  const Project after = mend(book, {.counts_pages = !keeps}, open, call.job.stage(0));
  if (!keeps) return settings_reply(book.settings);

  const Project before = open(order.spec);
  if (before.plan.size() != after.plan.size()) throw InputError(phrase("studio.cannot_keep_all"));
  std::vector<ChangeList> changes;
  changes.reserve(after.book.sections.size());
  for (int section = 0; section < std::ssize(after.book.sections); ++section)
    changes.emplace_back(book.spec, after.book, section);
  for_each_book(before, [&](std::size_t pupil, const Project& own) {
    const Advance half = call.job.stage(share_of_one_book(before) / 2);
    const std::vector<Puzzle> old = make_puzzles(own, half);
    const std::vector<Puzzle> fresh = make_puzzles(after.roster.pupils.empty() ? after : as_pupil(after, pupil), half);
    for (std::size_t i = 0; i < old.size(); ++i) {
      if (old[i].digest != fresh[i].digest) keep(changes[own.plan[i].section], own, i, old[i]);
    }
  });
  for (const ChangeList& list : changes) list.write_to(book);
  if (to_text(book.spec).size() > kLargestSpec) throw InputError(phrase("studio.cannot_keep_all"));
  open(book.spec);
  return settings_reply(book.settings);
}

}  // namespace mazebook::studio
