#include "layout/cover/front.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace calm_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  return {palette(0xfbf3df, 0x17493f, {0xf3cf7a, 0xb5482a, 0x17493f, 0x7fa884}),
          palette(0xf4f1e8, 0x1b3a66, {0xf5d283, 0xb8472f, 0x1b3a66, 0x86a8c4}),
          palette(0xfcf1ea, 0x6b2139, {0xf6d3a1, 0x2f6b5c, 0x6b2139, 0xd49a94}),
          palette(0xf6f2fa, 0x43306e, {0xf3d48c, 0xa83a62, 0x43306e, 0xa898cc}),
          palette(0xf0f6f2, 0x0f5561, {0xf8dc96, 0xbb4d26, 0x0f5561, 0x7dbab0})};
}

TitleLook title(const Palette& colours) {
  return {.face = Face::serif,
          .sizes = {.plain = 0.72, .aside = 0.55, .gap = 0.2},
          .main = {kWhite},
          .other = colours.bright[0],
          .subtitle = kWhite,
          .plate = colours.deep};
}

void draw_leaf(Pen& pen, Point stalk, Point tip, Colour colour) {
  const Point middle = midpoint(stalk, tip);
  const Point belly = perpendicular(tip - stalk) * 0.34;
  Path leaf;
  leaf.move_to(stalk);
  leaf.bend_to(tip, middle + belly);
  leaf.bend_to(stalk, middle - belly);
  leaf.close();
  pen.fill(std::move(leaf), colour);
}

/// A branch that rises from `root`, and bends toward `side`, which is 1 or -1.
void draw_sprig(Canvas& canvas, Point root, double lean, double side, double size, Colour colour) {
  constexpr int kPairs = 7;
  std::vector<Point> stem{root};
  for (int pair = 1; pair <= kPairs; ++pair) {
    const double turns = side * (lean - 0.014 * pair);
    stem.push_back(stem.back() + heading(turns) * (size / kPairs));
    const double length = size * (0.25 - 0.013 * pair);
    for (const double spread : {-0.115, 0.115})
      draw_leaf(canvas.pen, stem.back(), stem.back() + heading(turns + spread) * length, colour);
    if (pair == kPairs) draw_leaf(canvas.pen, stem.back(), stem.back() + heading(turns) * (1.2 * length), colour);
  }
  canvas.pen.stroke(Path::polyline(stem), {colour, 0.009 * size});
}

void draw_greenery(Canvas& canvas, double foot, double size) {
  const Palette& colours = canvas.colours;
  for (const double side : {-1.0, 1.0}) {
    const auto root = [&](double out) { return Point{point_in(canvas.panel.face, 0.5 + side * out, 0).x, foot}; };
    draw_sprig(canvas, root(0.34), 0.085, side, size, colours.bright[3].mixed(colours.ground, 0.5));
    draw_sprig(canvas, root(0.3), 0.15, side, 0.68 * size, colours.bright[3]);
    draw_sprig(canvas, root(0.24), 0.24, side, 0.45 * size, colours.bright[3].mixed(colours.deep, 0.5));
  }
}

void backdrop(Canvas& canvas) { draw_greenery(canvas, canvas.panel.bleed.bottom(), 380 * canvas.unit); }

void front(Canvas& canvas) {
  const Palette& colours = canvas.colours;
  const double unit = canvas.unit;
  const Front words = lay_out_front(canvas, {.title_share = 0.27, .inset = 10 * unit});
  const Rect band = title_band(canvas, words);
  Rect art = words.art;
  if (words.at == TitleAt::top) art = art.without_top(34 * unit);
  if (words.at == TitleAt::bottom) art = art.without_bottom(34 * unit);
  draw_greenery(canvas, std::min(words.foot.y, art.bottom() + 40 * unit) + 8 * unit,
                0.8 * std::min(art.height, art.width));

  const int maze = canvas.brief.mazes.front();
  const Rect room = art.inset(0.13 * art.width, 24 * unit);
  const Rect area = Rect::around(room.centre(), shown_size(canvas, maze, room.extent()));
  const bool round =
      canvas.brief.contents.plan[maze].grid->traits().rings && !canvas.brief.contents.plan[maze].recipe.mask;
  const auto mat = [&](double margin) {
    return round ? Path::circle(area.centre(), std::max(area.width, area.height) / 2 + 0.6 * margin)
                 : Path::rectangle(area.inset(-margin), 0.5 * margin);
  };
  canvas.pen.stroke(mat(20 * unit), {colours.deep, 3 * unit}, kWhite);
  canvas.pen.stroke(mat(13 * unit), {colours.bright[3], 1.2 * unit});
  show_maze(canvas, maze, area, {.walls = colours.deep, .route = colours.bright[1], .solved = 0.4, .weight = 0.17});

  if (band.height > 0) {
    canvas.pen.fill(Path::rectangle(band.inset(0, -9 * unit)), colours.bright[0]);
    canvas.pen.fill(Path::rectangle(band), colours.deep);
  }
  draw_title(canvas, words);
  draw_foot(canvas, words, colours.deep);
  draw_seals(canvas, words, art.inset(-6 * unit, -8 * unit), 0, SealShape::disc, 60);
}

}  // namespace
}  // namespace calm_cover

Design calm_design() {
  using namespace calm_cover;
  return {"Large serif type and one clear maze among leaves, for large print",
          R"("title": "Mazes for Seniors", "template": "large-print", "difficulty": 4)",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
