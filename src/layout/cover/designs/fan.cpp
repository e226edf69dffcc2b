#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace fan_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  return {palette(0xffc914, 0x14225c, {0xffffff, 0xe0262f, 0x0b72d9, 0xe0262f}),
          palette(0x0f7fe8, 0x0a1c4f, {0xffdf2e, 0xe0262f, 0xffdf2e, 0xe0262f}),
          palette(0xe62e38, 0x2e0a1f, {0xffdf2e, 0xffdf2e, 0x0b72d9, 0x0b72d9}),
          palette(0x12a150, 0x08301f, {0xffe94d, 0xe0262f, 0xffe94d, 0xe0262f}),
          palette(0x7b35d9, 0x1e0b47, {0xffdf2e, 0xd91c72, 0xffdf2e, 0xe81f7a})};
}

TitleLook title(const Palette& colours) {
  return {.sizes = {.plain = 0.75, .aside = 0.55, .gap = 0.2, .capitals = true},
          .main = {colours.bright[0]},
          .other = kWhite,
          .outline = colours.deep,
          .ribbon = kWhite,
          .subtitle = colours.deep,
          .plate = colours.deep,
          .stretch = 1.15};
}

void draw_sunburst(Canvas& canvas, Point centre) {
  const Palette& colours = canvas.colours;
  draw_fade(canvas.pen, canvas.panel.bleed, colours.ground, colours.tone(0.2));
  canvas.clipped(rays(centre, 18),
                 [&] { draw_fade(canvas.pen, canvas.panel.bleed, colours.tone(0.1), colours.tone(0.45)); });
}

void backdrop(Canvas& canvas) { draw_sunburst(canvas, point_in(canvas.panel.face, 0.5, 0.8)); }

/// A sheet with the maze's number and the maze. Returns the end of the route that is drawn in.
std::optional<Point> draw_leaf(Canvas& canvas, int maze, const Rect& sheet, double solved) {
  const Palette& colours = canvas.colours;
  const double unit = canvas.unit;
  canvas.pen.fill(Path::rectangle(sheet.inset(-2 * unit).moved({3 * unit, 7 * unit}), 7 * unit), colours.deep);
  canvas.pen.stroke(Path::rectangle(sheet, 5 * unit), {colours.deep, 3.5 * unit}, kWhite);
  const Rect body = sheet.inset(0.055 * sheet.width);
  const double size = std::max(0.05 * sheet.width, 7.0);
  const std::string name = canvas.book().labels("maze", {{"number", canvas.brief.contents.plan[maze].number}});
  // It is part of a picture of a page, which other pages may hide.
  const Group label = canvas.pen.record([&] {
    const Stack words = fit_small_words(canvas, name, size, {body.width, 2 * size});
    draw_words(canvas, words.placed(body, Align::centre), colours.deep);
  });
  canvas.pen.add(miniature(label, 1, canvas.pen, canvas.type));
  return show_maze(canvas, maze, body.without_top(1.3 * size), {colours.deep, colours.bright[3], solved});
}

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.35});
  const Rect& art = words.art;
  draw_sunburst(canvas, point_in(art, 0.5, 0.6));

  const std::vector<int>& mazes = canvas.brief.mazes;
  const double height = std::min(0.96 * art.height, 0.8 * art.width);
  const Rect sheet = Rect::around(art.centre(), {0.78 * height, height});
  for (std::size_t place = 1; place < std::min<std::size_t>(mazes.size(), 3); ++place) {
    const double side = place == 1 ? -1 : 1;
    const Extent size{0.8 * sheet.width, 0.8 * sheet.height};
    const double out = std::min(0.47 * (canvas.panel.face.width - size.width), 1.05 * size.width);
    const Rect leaf = Rect::around(sheet.centre() + Point{side * out, 0.09 * height}, size);
    canvas.turned(leaf.centre(), side * 0.03, [&] { draw_leaf(canvas, mazes[place], leaf, 0); });
  }
  const std::optional<Point> end = draw_leaf(canvas, mazes.front(), sheet, 0.5);
  draw_foot(canvas, words, canvas.colours.deep);
  if (end) {
    // It leans out to the nearer side, so that it hides little of the maze.
    const double side = end->x < point_in(sheet, 0.45, 0).x ? -1 : 1;
    draw_pencil(canvas, *end, side * (end->y < sheet.centre().y ? 0.35 : 0.16), 0.5 * height, canvas.colours.bright[3]);
  }
  draw_title(canvas, words);
  draw_seals(canvas, words, art.inset(-6 * canvas.unit, 0), 0, SealShape::starburst, 58);
}

}  // namespace
}  // namespace fan_cover

Design fan_design() {
  using namespace fan_cover;
  return {"A fan of the book's pages, and a pencil at work",
          R"("title": "Fun Mazes for Kids", "difficulty": {"from": 3, "to": 5})",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
