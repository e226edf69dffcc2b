#include <fmt/format.h>

#include <map>

#include "art/names.hpp"
#include "base/text.hpp"
#include "layout/cover/cover.hpp"
#include "layout/figure/terrain_art.hpp"
#include "publish/cover.hpp"
#include "publish/topics.hpp"
#include "render/images.hpp"
#include "studio/routes.hpp"
#include "studio/spots.hpp"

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
    const MazeArt art = art_of(i);
    const MazeFit& fit = contents.pagination.puzzles[i]->fit;
    if (art.terrain) {
      draw_terrain_answer(pen, art, look_of_page(book, planned), fit);
    } else {
      draw_maze(pen, contents.puzzles[i].maze, art, look_of_page(book, planned), fit, true);
    }
  }
  return page;
}

Reply picture_reply(const Request& request, const Page& page, Painter& painter, bool grey = false) {
  const double resolution = resolution_for(request, page.sheet.media);
  if (!request.flag("pixels")) return {"image/png", render_png(page, painter, resolution, grey)};
  const Pixels pixels = render_pixels(page, painter, resolution, grey);
  return {"application/octet-stream",
          {pixels.rgba.begin(), pixels.rgba.end()},
          kOk,
          {{"Mazebook-Size", fmt::format("{}x{}", pixels.width, pixels.height)}}};
}

Reply picture_reply(Call& call, const Draft& draft, bool grey, const std::function<Page(Painter&)>& compose) {
  Reply reply;
  call.paint(draft, [&](Painter& painter) { reply = picture_reply(call.request, compose(painter), painter, grey); });
  return reply;
}

std::shared_ptr<const Puzzles> puzzles_for_page(Call& call, const Draft& draft, int number) {
  return call.request.flag("quick") ? call.state.drafts.sketch(draft, number, call.job.stage(1))
                                    : call.puzzles(draft, 1);
}

}  // namespace

Reply draw_page(Call& call) {
  const Request& request = call.request;
  const auto draft = call.draft();
  const Book& book = draft->project.book;
  const int count = draft->pagination.page_count();
  const int number = request.whole("page", 1, count);
  const bool guides = request.flag("guides");
  const auto puzzles = puzzles_for_page(call, *draft, number);
  return picture_reply(call, *draft, book.black_ink() && !guides, [&](Painter& painter) {
    Page page = compose_with_answers(draft->with(*puzzles), number, split(request.text("answers"), ','), painter.type);
    if (guides) add_page_guides(page, safe_area_of(book, page.sheet, number, count));
    return page;
  });
}

Reply draw_key_page(Call& call) {
  const auto draft = call.draft();
  const Project& project = draft->project;
  std::vector<Diagnostic> reported_when_printed;
  const Pagination key = checked_pagination(project, {Part::key}, reported_when_printed);
  const int number = call.request.whole("page", 1, key.page_count());
  const auto puzzles = call.puzzles(*draft);
  return picture_reply(call, *draft, project.book.black_ink(), [&](Painter& painter) {
    return compose_with_answers({project.book, project.plan, key, *puzzles}, number, {}, painter.type);
  });
}

Reply draw_cover(Call& call) {
  const auto draft = call.draft();
  const auto puzzles = call.puzzles(*draft);
  return picture_reply(call, *draft, false, [&](Painter& painter) {
    Diagnostics shown_at_their_fields;
    if (call.request.flag("front")) return cover_panels(draft->covered(*puzzles), painter, shown_at_their_fields).front;
    return cover_page(draft->covered(*puzzles), painter, call.request.flag("guides"), shown_at_their_fields);
  });
}

Reply find_spots(Call& call) {
  const Request& request = call.request;
  const auto draft = call.draft();
  const bool of_cover = request.flag("cover");
  const int number = of_cover ? 0 : request.whole("page", 1, draft->pagination.page_count());
  const auto puzzles = of_cover ? call.puzzles(*draft) : puzzles_for_page(call, *draft, number);
  const Contents contents = of_cover ? draft->covered(*puzzles) : draft->with(*puzzles);
  Json spots;
  call.paint(*draft, [&](Painter& painter) {
    Diagnostics shown_at_their_fields;
    spots = of_cover ? spots_on_cover(cover_panels(contents, painter, shown_at_their_fields).front, contents.book)
                     : spots_on(compose_with_answers(contents, number, {}, painter.type), contents, number);
  });
  return json_reply(Json::object({{"spots", spots}}));
}

Reply list_swatches(Call& call) {
  const Topic topic = topic_named(call.request.text("topic"));
  const std::string language = call.request.text("language");
  std::map<std::string, std::string> labels;
  if (topic.name == kPicturesTopic) {
    for (const FoundPicture& one : search_pictures("", language)) labels[one.picture->name] = one.label;
  }
  Json list = Json::list();
  for (const Swatch& swatch : topic.matching(call.request.text("word"), language)) {
    Json& entry = list.items.emplace_back(Json::object({{"name", swatch.name}, {"description", swatch.description}}));
    if (!labels[swatch.name].empty()) entry.set("label", labels[swatch.name]);
  }
  return json_reply(list);
}

Reply draw_swatch(Call& call) {
  const Request& request = call.request;
  const Topic topic = topic_named(request.text("topic"), request.text("language"));
  const std::vector<Swatch> swatches = topic.swatches();
  const auto swatch = std::ranges::find(swatches, request.text("name"), &Swatch::name);
  if (swatch == swatches.end() || !swatch->draw) throw Refusal(kNotFound, phrase("studio.no_such_picture"));
  Painter painter(call.opener->source());
  return picture_reply(request, compose_swatch(*swatch, topic.size, painter.type), painter);
}

}  // namespace mazebook::studio
