#include "publish/plan_report.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

/// `puzzles` is null until they are carved.
Json describe_mazes(const Draft& draft, const Puzzles* puzzles) {
  Json mazes = Json::list();
  for (std::size_t i = 0; i < draft.project.plan.size(); ++i) {
    const PlannedMaze& maze = draft.project.plan[i];
    Json& entry = mazes.items.emplace_back(Json::object({{"number", maze.number},
                                                         {"section", maze.section + 1},
                                                         {"place", maze.index + 1},
                                                         {"page", draft.pagination.puzzle_pages[i]},
                                                         {"size", to_string(maze.recipe.size)}}));
    if (puzzles == nullptr) continue;
    entry.set("difficulty", in_steps((*puzzles)[i].assessment.score));
    entry.set("level", (*puzzles)[i].level);
  }
  return mazes;
}

}  // namespace

Reply report_plan(ServerState& state, const Request& request) {
  // Asking again is no new edit, or two windows would end each other's plans for ever.
  const Job job(state.workload, request.flag("again") ? Job::Kind::picture : Job::Kind::edit);
  const auto draft = state.drafts.of(request.spec(), state.file.folder(), job.tick());
  const auto puzzles = request.flag("quick") ? state.drafts.carved(*draft) : state.drafts.puzzles(*draft, job.tick());
  const Book& book = draft->project.book;
  const Extent media = sheet_of(book.printer, book.trim, book.bleed, 1).media;
  return json_reply(Json::object({{"report", plan_report(draft->project, draft->pagination, {})},
                                  {"page_shape", media.width / media.height},
                                  {"carved", puzzles != nullptr},
                                  {"mazes", describe_mazes(*draft, puzzles.get())},
                                  {"problems", problems_to_json(draft->warnings)}}));
}

Reply fit_pages(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const int total = request.whole("total", 1, INT32_MAX);
  const Project project = open_confined(request.spec(), state.file.folder(), job.tick());
  limit_scaling(project, total);
  const Json fitted = fit_to_pages(project, total, [&](double /*share*/) { job.check(); });
  Json pages = Json::list();
  const Json& sections = fitted[Book::name_of(&Book::sections)];
  for (const Json& section : (sections.is_null() ? fitted : sections).each())
    pages.items.push_back(section[Section::name_of(&Section::pages)]);
  return json_reply(Json::object({{"pages", pages}}));
}

}  // namespace mazebook::studio
