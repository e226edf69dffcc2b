#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace route_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  const auto with = [](unsigned ground, unsigned deep, unsigned route) {
    return palette(ground, deep, {route, route, 0xffffff, route});
  };
  return {with(0xfaf6ec, 0x141414, 0xff3b2f), with(0xffffff, 0x10151f, 0x00b4f0), with(0xf7f4ee, 0x161616, 0xff9500),
          with(0xfbf8f6, 0x17121c, 0xff3d9a), with(0xf6f8f1, 0x101a16, 0x12c46a)};
}

TitleLook title(const Palette& colours) {
  return {.align = Align::left,
          .sizes = {.type = {.tracking = -0.015}, .plain = 0.8, .aside = 0.55, .gap = 0.15},
          .main = {kWhite},
          .other = kWhite,
          .subtitle = colours.bright[0],
          .plate = colours.deep};
}

void backdrop(Canvas& canvas) {
  draw_maze_pattern(canvas.pen, canvas.panel.bleed, 26 * canvas.unit, std::to_string(canvas.random.next()),
                    canvas.colours.tone(0.2));
}

/// Cropped, a maze of a few cells is mere stripes.
bool can_fill(const PlannedMaze& planned) { return is_plain_maze(planned) && planned.grid->cell_count() >= 80; }

/// The share of the route that falls in `window`, when the maze covers `field`.
double share_of_route_in(const Puzzle& puzzle, const Rect& field, const Rect& window) {
  const Grid& grid = *puzzle.maze.grid;
  const double scale = std::max(field.width / grid.bounds.width, field.height / grid.bounds.height);
  const std::vector<int>& route = puzzle.assessment.route;
  const auto seen = std::count_if(route.begin(), route.end(), [&](int cell) {
    return window.contains(field.centre() + (grid.centres[cell] - grid.bounds.centre()) * scale);
  });
  return static_cast<double>(seen) / static_cast<double>(route.size());
}

/// Bold enough for a thumbnail, and with its route where the title leaves it to be seen.
int maze_to_show(const Canvas& canvas, const Front& words, const Rect& field) {
  const Rect& safe = canvas.panel.safe;
  const Rect window =
      words.at == TitleAt::bottom ? words.art : safe.without_top(0.13 * safe.height + words.title.height);
  return canvas.brief.best_maze([&](const PlannedMaze& planned, const Puzzle& puzzle) {
    const double boldness = -0.7 * std::abs(std::log(planned.grid->cell_count() / 420.0));
    if (!can_fill(planned)) return boldness + (planned.recipe.mask ? 0.5 : 0);
    const Recipe& recipe = planned.recipe;
    const bool crisp = recipe.shape == Shape::square && recipe.weave == 0 && recipe.algorithm != Algorithm::pathfinder;
    return 9 + boldness + (crisp ? 1.2 : 0) + 3 * share_of_route_in(puzzle, field, window);
  });
}

void front(Canvas& canvas) {
  const Palette& colours = canvas.colours;
  const double padding = 26 * canvas.unit;
  const Front words =
      lay_out_front(canvas, {.title_share = 0.28, .at = TitleAt::middle, .seals = 1, .inset = 1.5 * padding});
  const Rect field = canvas.panel.bleed.without_bottom(words.foot.height);
  const int maze = maze_to_show(canvas, words, field);
  const bool fills = can_fill(canvas.brief.contents.plan[maze]);
  Rect title = words.title;
  // Above the middle, where the eye expects it; or clear of a maze that has to be seen whole.
  if (!canvas.book().cover.title_at) title.y = canvas.panel.safe.y + (fills ? 0.1 * canvas.panel.safe.height : padding);
  if (words.at == TitleAt::top) title.y += padding;
  if (words.at == TitleAt::bottom) title.y -= 1.4 * padding;
  // It runs off the spine's side, and is no wider than its words, so that the maze flows past it.
  title.x = canvas.panel.safe.x;
  const double width = std::max(words.heading.title.size.width, words.heading.subtitle.size.width);
  const Rect plate = Rect::between({canvas.panel.bleed.x - padding, title.y - padding},
                                   {title.x + width + padding, title.bottom() + padding});

  Rect room = room_to_cover(canvas, maze, field);
  if (!fills) {
    backdrop(canvas);
    room = words.at == TitleAt::bottom ? words.art.without_bottom(2.4 * padding)
                                       : words.art.without_top(plate.bottom() + 0.6 * padding - words.art.y);
    if (canvas.book().cover.title_at == TitleAt::middle || title.height == 0) room = words.art;
    const Rect clearing = Rect::around(room.centre(), shown_size(canvas, maze, room.extent()));
    canvas.pen.fill(Path::rectangle(clearing.inset(-0.3 * padding)), colours.ground);
  }
  show_maze(canvas, maze, room,
            {.walls = legible_on(colours.ground, colours.deep),
             .route = colours.bright[0],
             .solved = 1,
             .floor = colours.ground,
             .arrows = !fills,
             .weight = 0.17});
  if (title.height > 0) {
    canvas.pen.stroke(Path::rectangle(plate), {colours.ground, 14 * canvas.unit, Stroke::Ends::square});
    canvas.pen.fill(Path::rectangle(plate), colours.deep);
    draw_heading(canvas, words.heading, title);
  }
  draw_foot(canvas, words, colours.deep);
  draw_seals(canvas, words, words.art, words.at == TitleAt::bottom ? 0 : 1, SealShape::disc, 66);
}

}  // namespace
}  // namespace route_cover

Design route_design() {
  using namespace route_cover;
  return {"One maze out to the edges, with its route as the only colour",
          R"("title": "The Maze Book", "difficulty": 6)",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
