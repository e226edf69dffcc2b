#include "publish/previews.hpp"

#include "base/text.hpp"
#include "layout/cover/cover.hpp"
#include "publish/cover.hpp"
#include "publish/topics.hpp"
#include "render/images.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

constexpr int kLongestPreviewSide = 4000;

/// The resolution at which `media` is as many pixels high as the request asks.
double resolution_for(const Request& request, Extent media) {
  const double scale = request.whole("height", 16, kLongestPreviewSide) / media.height;
  return inches(std::min(scale, kLongestPreviewSide / media.width));
}

/// The printed page, with the answers of the mazes whose numbers are in `answers` drawn on it.
Page compose_with_answers(const Contents& contents, int number, const std::vector<std::string>& answers,
                          TextMeasurer& measurer) {
  const Book& book = contents.book;
  const auto art_of = [&](int i) { return trace_puzzle(book, contents.plan[i], contents.puzzles[i]); };
  Page page = compose_page(contents, number, art_of, measurer);
  const PlannedPage& planned = contents.pagination.pages[number - 1];
  if (planned.kind != PageKind::puzzles) return page;

  Pen pen(page, measurer, book.rules(), page.sheet.trim);
  for (const int i : planned.mazes) {
    if (std::find(answers.begin(), answers.end(), std::to_string(contents.plan[i].number)) == answers.end()) continue;
    draw_maze(pen, contents.puzzles[i].maze, art_of(i), look_of_page(book, planned),
              contents.pagination.puzzles[i]->fit, true);
  }
  return page;
}

Reply png_reply(ServerState& state, const Draft& draft, const std::function<std::string(Painter&)>& draw) {
  Reply reply{"image/png"};
  state.painters.lend(draft.project.book, draft.stamp, [&](Painter& painter) { reply.bytes = draw(painter); });
  return reply;
}

}  // namespace

Reply draw_page(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const auto draft = state.drafts.of(request.order(), state.file.opener(), job.tick());
  const Book& book = draft->project.book;
  const int count = draft->pagination.page_count();
  const int number = request.whole("page", 1, count);
  const bool guides = request.flag("guides");
  const auto puzzles = request.flag("quick") ? state.drafts.sketch(*draft, number, job.tick())
                                             : state.drafts.puzzles(*draft, job.tick());
  return png_reply(state, *draft, [&](Painter& painter) {
    Page page = compose_with_answers(draft->with(*puzzles), number, split(request.text("answers"), ','), painter.type);
    if (guides) add_page_guides(page, safe_area(book.printer, page.sheet, number, count, book.binding));
    return render_png(page, painter, resolution_for(request, page.sheet.media), book.black_ink() && !guides);
  });
}

Reply draw_key_page(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const auto draft = state.drafts.of(request.order(), state.file.opener(), job.tick());
  const Project& project = draft->project;
  std::vector<Diagnostic> reported_when_printed;
  const Pagination key = checked_pagination(project, {Part::key}, reported_when_printed);
  const int number = request.whole("page", 1, key.page_count());
  const double resolution = resolution_for(request, project.book.trim);
  const auto puzzles = state.drafts.puzzles(*draft, job.tick());
  return png_reply(state, *draft, [&](Painter& painter) {
    return preview_page({project.book, project.plan, key, *puzzles}, number, painter, resolution);
  });
}

Reply draw_cover(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const auto draft = state.drafts.of(request.order(), state.file.opener(), job.tick());
  const Book& book = draft->project.book;
  const bool front = request.flag("front");
  const double resolution =
      resolution_for(request, front ? book.trim : frame_cover(book, draft->pagination.page_count()).media);
  const auto puzzles = state.drafts.puzzles(*draft, job.tick());
  return png_reply(state, *draft, [&](Painter& painter) {
    Diagnostics shown_at_their_fields;
    if (front)
      return render_png(cover_panels(draft->with(*puzzles), painter, shown_at_their_fields).front, painter, resolution);
    return preview_cover(draft->with(*puzzles), painter, resolution, request.flag("guides"));
  });
}

Reply list_swatches(ServerState& /*state*/, const Request& request) {
  Json list = Json::list();
  for (const Swatch& swatch : topic_named(request.text("topic")).matching(request.text("word")))
    list.items.push_back(Json::object({{"name", swatch.name}, {"description", swatch.description}}));
  return json_reply(list);
}

Reply draw_swatch(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::download);
  const Topic topic = topic_named(request.text("topic"));
  const std::vector<Swatch> swatches = topic.swatches();
  const auto swatch = std::ranges::find(swatches, request.text("name"), &Swatch::name);
  if (swatch == swatches.end() || !swatch->draw) throw Refusal(kNotFound, "there is no such picture");
  Painter painter(state.file.opener().source());
  return {"image/png",
          render_png(compose_swatch(*swatch, topic.size, painter.type), painter, resolution_for(request, topic.size))};
}

}  // namespace mazebook::studio
