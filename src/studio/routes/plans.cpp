#include "base/text.hpp"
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

Reply report_plan(Call& call) {
  const Request& request = call.request;
  const auto draft = call.draft(0.3);
  const auto puzzles = request.flag("quick") ? call.state.drafts.carved(*draft) : call.puzzles(*draft, 0.7);
  const Book& book = draft->project.book;
  std::vector<Diagnostic> problems = draft->warnings;
  std::vector<Diagnostic> of_cover;
  if (!request.flag("quick") && !request.flag("unproofed")) {
    call.paint(*draft, [&](Painter& painter) {
      std::ranges::move(proof_interior(draft->with(*puzzles), painter, call.job.tick()), std::back_inserter(problems));
      of_cover = proof_cover(draft->with(*puzzles), painter);
    });
    if (std::ranges::count(problems, Severity::error, &Diagnostic::severity) > 0) throw InputError(problems);
  }
  const Extent media = sheet_of(book.printer, book.trim, book.bleed, 1).media;
  return json_reply(
      Json::object({{"report", plan_report(draft->project, draft->pagination, {})},
                    {"page_shape", media.width / media.height},
                    {"carved", puzzles != nullptr},
                    {"stamp", sha256(draft->stamp)},
                    {"manifest", call.opener->is_recorded(request.order()) ? call.file->describe_manifest() : Json()},
                    {"mazes", describe_mazes(*draft, puzzles.get())},
                    {"pupils", draft->project.roster.pupils.size()},
                    {"problems", problems_to_json(problems)},
                    {"cover_problems", problems_to_json(of_cover)}}));
}

Reply fit_pages(Call& call) {
  const Request& request = call.request;
  const bool has_total = request.has("total") || !request.flag("levels");
  const int total = has_total ? request.whole("total", 1, INT32_MAX) : 0;
  const Order order = request.order();
  const auto open = [&](const Json& spec) { return call.open(order.with(spec)); };
  Reachable reached = request.flag("levels") ? open_within_reach(order.spec, open) : Reachable{open(order.spec)};
  const Project& project = reached.project;
  std::vector<Remedy>& changes = reached.changes;

  Json pages = Json::list();
  if (has_total) {
    limit_scaling(project, total);
    const Json fitted = fit_to_pages(project, total, call.job.stage(1));
    const Json& sections = fitted[Book::name_of(&Book::sections)];
    for (const Json& section : (sections.is_null() ? fitted : sections).each())
      pages.items.push_back(section[Section::name_of(&Section::pages)]);
    changes.push_back(setting({Book::name_of(&Book::total_pages)}, total));
    const std::string& solutions = Book::name_of(&Book::solutions);
    if (fitted[solutions].is(Json::Kind::object)) changes.push_back(setting({solutions}, fitted[solutions]));
  }
  return json_reply(Json::object({{"pages", pages}, {"settings", settings_to_json(changes)}}));
}

}  // namespace mazebook::studio
