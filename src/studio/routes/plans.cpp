#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "book/alterations.hpp"
#include "layout/interior/composer.hpp"
#include "publish/class_set.hpp"
#include "publish/plan_report.hpp"
#include "studio/mending.hpp"
#include "studio/proofs.hpp"
#include "studio/pupils.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(PageKind::inserted) + 1> kPageKindNames{
    "blank",   "title",   "copyright", "dedication", "belongs_to", "how_to_play", "contents", "map",
    "divider", "puzzles", "answers",   "doodle",     "notes",      "certificate", "closing",  "inserted"};

// In these, `puzzles` is null until they are carved.

Json describe_mazes(const Draft& draft, const Puzzles* puzzles) {
  Json mazes = Json::list();
  for (std::size_t i = 0; i < draft.project.plan.size(); ++i) {
    const PlannedMaze& maze = draft.project.plan[i];
    const Section& section = draft.project.book.sections[maze.section];
    const bool changed =
        section.alteration_at(maze.index) != nullptr || std::ranges::count(section.rerolls, maze.index + 1) > 0;
    Json& entry = mazes.items.emplace_back(Json::object({{"number", maze.number},
                                                         {"section", maze.section + 1},
                                                         {"place", maze.index + 1},
                                                         {"page", draft.pagination.puzzle_pages[i]},
                                                         {"reused", maze.reused != nullptr},
                                                         {"kept", maze.altered && maze.altered->kept},
                                                         {"changed", changed},
                                                         {"kind", maze.recipe.kind},
                                                         {"size", to_string(maze.recipe.size)}}));
    if (puzzles == nullptr) continue;
    entry.set("difficulty", in_steps((*puzzles)[i].assessment.score));
    entry.set("level", (*puzzles)[i].level);
  }
  return mazes;
}

/// `first` is its first maze's place in the plan.
Json describe_section(const Project& project, int index, int first, const Puzzles* puzzles) {
  const Book& book = project.book;
  const Section& section = book.sections[index];
  const int end = first + section.maze_count();
  Json kinds = Json::list();
  for (int i = first; i < end; ++i) {
    const std::string& kind = project.plan[i].recipe.kind;
    if (std::ranges::count(kinds.items, kind, &Json::text) == 0) kinds.items.emplace_back(kind);
  }
  Json levels;
  if (puzzles != nullptr) {
    const auto [lowest, highest] =
        std::ranges::minmax_element(puzzles->begin() + first, puzzles->begin() + end, {}, &Puzzle::level);
    levels = Json::list({lowest->level, highest->level});
  }
  const auto scene = [&](int turn) { return section.theme ? Json(section.first_scene + turn + 1) : Json(); };
  const bool moves_freely = book.format.chooser == Chooser::steering;
  return Json::object(
      {{"heading", section_title(book, index)},
       {"theme", section.theme ? relative_to(book.source->folder(), section.written(&Section::theme)) : Json()},
       {"kinds", kinds},
       {"sizes",
        Json::list({to_string(project.plan[first].recipe.size), to_string(project.plan[end - 1].recipe.size)})},
       {"levels", levels},
       {"relative", section.difficulty && !section.sizes.empty()},
       {"seed", moves_freely ? Json(section.seed.value_or(std::to_string(index + 1))) : Json()},
       {"first_scene", scene(0)},
       {"next_scene", scene(section.maze_count())}});
}

Json describe_sections(const Project& project, const Puzzles* puzzles) {
  Json sections = Json::list();
  int first = 0;
  for (const Section& section : project.book.sections) {
    sections.items.push_back(describe_section(project, static_cast<int>(sections.items.size()), first, puzzles));
    first += section.maze_count();
  }
  return sections;
}

Json describe_pages(const Draft& draft) {
  Json pages = Json::list();
  for (const PlannedPage& page : draft.pagination.pages) {
    Json mazes = Json::list();
    for (const int i : page.mazes) mazes.items.emplace_back(draft.project.plan[i].number);
    pages.items.push_back(Json::object({{"kind", kPageKindNames[static_cast<std::size_t>(page.kind)]},
                                        {"section", page.section == kNone ? Json() : Json(page.section + 1)},
                                        {"mazes", mazes}}));
  }
  return pages;
}

}  // namespace

Reply report_plan(Call& call) {
  const Request& request = call.request;
  const auto draft = call.draft(0.3);
  const auto puzzles = request.flag("quick") ? call.state.drafts.carved(*draft) : call.puzzles(*draft, 0.7);
  const Project& project = draft->project;
  const Book& book = project.book;
  std::vector<Diagnostic> problems = draft->warnings;
  std::vector<Diagnostic> of_cover;
  if (!request.flag("quick") && !request.flag("unproofed")) {
    call.paint(*draft, [&](Painter& painter) {
      std::ranges::move(proof_interior(draft->with(*puzzles), painter, call.job.tick()), std::back_inserter(problems));
      of_cover = proof_cover(draft->covered(*puzzles), painter);
    });
    if (std::ranges::count(problems, Severity::error, &Diagnostic::severity) > 0) throw InputError(problems);
  }
  const Extent media = sheet_of(book.printer, book.trim, book.bleed, 1).media;
  return json_reply(
      Json::object({{"report", plan_report(project, draft->pagination, {})},
                    {"page_shape", media.width / media.height},
                    {"carved", puzzles != nullptr},
                    {"stamp", sha256(draft->stamp)},
                    {"manifest", call.opener->is_recorded(request.order()) ? call.file->describe_manifest() : Json()},
                    {"derived", Json::object({{"title", book.title}, {"subtitle", book.subtitle}})},
                    {"sections", describe_sections(project, puzzles.get())},
                    {"pages", describe_pages(*draft)},
                    {"mazes", describe_mazes(*draft, puzzles.get())},
                    {"pupils", project.roster.pupils.size()},
                    {"pupil_pages", project.roster.pupils.empty() ? Json() : Json(pages_for_each_pupil(project))},
                    {"problems", problems_to_json(problems, project.typed)},
                    {"cover_problems", problems_to_json(of_cover)}}));
}

Reply show_roster(Call& call) {
  const Order order = call.request.order();
  Json shown = to_json(ClassList());
  Diagnostics found;
  found.attempt({}, [&] {
    if (order.names.empty()) return;
    const ClassList list = class_list_of(order);
    shown = to_json(list);
    roster_of(list, order.spec, found);
  });
  std::vector<Diagnostic> faults = found.all();
  for (Diagnostic& fault : faults) fault.place = {.key = std::string(kNamesKey)};
  shown.set("problems", problems_to_json(faults));
  return json_reply(shown);
}

Reply fit_pages(Call& call) {
  const Request& request = call.request;
  const bool has_total = request.has("total") || !request.flag("levels");
  const int total = has_total ? request.whole("total", 1, INT32_MAX) : 0;
  const Order order = request.order();
  const auto open = [&](const Json& spec) { return call.open(order.with(spec)); };
  const Mending mending{{Book::name_of(&Book::trim), Book::name_of(&Book::binding), Book::name_of(&Book::paper)},
                        !has_total};

  Amended book{order.spec};
  const Project project = request.flag("levels") ? mend(book, mending, open, call.job.stage(0)) : open(order.spec);
  Json pages = Json::list();
  if (has_total) {
    fit_sections(book, project, total, call.job.stage(1));
    for (std::size_t i = 0; i < project.book.sections.size(); ++i)
      pages.items.push_back(value_at(book.spec, section_key(project.book, i) + Section::name_of(&Section::pages)));
  }
  return json_reply(Json::object({{"pages", pages}, {"settings", settings_to_json(book.settings)}}));
}

}  // namespace mazebook::studio
