#include "publish/fitting.hpp"
#include "publish/plan_report.hpp"
#include "studio/proofs.hpp"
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
                                                         {"reused", maze.reused != nullptr},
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
  const auto draft = state.drafts.of(request.order(), state.file.opener(), job.tick());
  const auto puzzles = request.flag("quick") ? state.drafts.carved(*draft) : state.drafts.puzzles(*draft, job.tick());
  const Book& book = draft->project.book;
  std::vector<Diagnostic> problems = draft->warnings;
  warn_of_placeholder(book, problems);
  std::vector<Diagnostic> of_cover;
  if (!request.flag("quick") && !request.flag("unproofed")) {
    state.painters.lend(book, draft->stamp, [&](Painter& painter) {
      std::ranges::move(proof_interior(draft->with(*puzzles), painter, job.tick()), std::back_inserter(problems));
      of_cover = proof_cover(draft->with(*puzzles), painter);
    });
    if (std::ranges::count(problems, Severity::error, &Diagnostic::severity) > 0) throw InputError(problems);
  }
  const Extent media = sheet_of(book.printer, book.trim, book.bleed, 1).media;
  return json_reply(Json::object({{"report", plan_report(draft->project, draft->pagination, {})},
                                  {"page_shape", media.width / media.height},
                                  {"carved", puzzles != nullptr},
                                  {"mazes", describe_mazes(*draft, puzzles.get())},
                                  {"pupils", draft->project.roster.pupils.size()},
                                  {"problems", problems_to_json(problems)},
                                  {"cover_problems", problems_to_json(of_cover)}}));
}

Reply fit_pages(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const bool has_total = request.parameters.contains("total") || !request.flag("levels");
  const int total = has_total ? request.whole("total", 1, INT32_MAX) : 0;
  const Order order = request.order();
  const auto open = [&](const Json& spec) { return state.file.opener().open({spec, order.names}, job.tick()); };
  Reachable reached = request.flag("levels") ? open_within_reach(order.spec, open) : Reachable{open(order.spec)};
  const Project& project = reached.project;
  std::vector<Remedy>& changes = reached.changes;

  Json pages = Json::list();
  if (has_total) {
    limit_scaling(project, total);
    const Json fitted = fit_to_pages(project, total, [&](double /*share*/) { job.check(); });
    const Json& sections = fitted[Book::name_of(&Book::sections)];
    for (const Json& section : (sections.is_null() ? fitted : sections).each())
      pages.items.push_back(section[Section::name_of(&Section::pages)]);
    changes.push_back(setting({Book::name_of(&Book::total_pages)}, total));
    const std::string& solutions = Book::name_of(&Book::solutions);
    if (fitted[solutions].is(Json::Kind::object)) changes.push_back(setting({solutions}, fitted[solutions]));
  }
  Json settings = Json::list();
  for (const Remedy& change : changes) settings.items.push_back(remedy_to_json(change));
  return json_reply(Json::object({{"pages", pages}, {"settings", settings}}));
}

}  // namespace mazebook::studio
