#include <algorithm>

#include "art/gallery.hpp"
#include "layout/figure/illustration.hpp"
#include "layout/figure/signs/sign_pen.hpp"

namespace mazebook::layout::signs {
namespace {

constexpr Colour kBrass{1, 0.86, 0.4};
// Emblems are drawn for a cell of at least this size, since their letters cannot shrink further.
constexpr double kLeastEmblemCell = 15.5;

Path placed_polygon(const std::vector<Point>& corners, Point centre, double size) {
  return Path::polygon(corners).placed(centre, size);
}

/// Brass, where the page has colour.
Colour metal_of(const SignPen& signs) {
  return signs.look.accent.is_grey() && signs.ink.is_grey() ? Colour::grey(0.88) : kBrass;
}

}  // namespace

void draw_arrowhead(const SignPen& signs, Point tip, Point along, double length, Colour colour) {
  const Point base = tip - along * length;
  const Point aside = perpendicular(along) * (0.7 * length);
  signs.pen.fill(Path::polygon({tip, base + aside, base - aside}), colour);
}

void draw_key(const SignPen& signs, const Sign& sign) {
  const double size = std::max(0.94 * signs.cell, kLeastEmblemCell);
  const Point bow = signs.place_of(sign) - Point{0.13, 0.13} * size;
  const Point along = unit({1, 1});
  const Point down = perpendicular(along);
  std::vector<Point> blade;
  for (const Point corner : {Point{0.2, -0.055},
                             {0.68, -0.055},
                             {0.68, 0.2},
                             {0.59, 0.2},
                             {0.59, 0.055},
                             {0.52, 0.055},
                             {0.52, 0.17},
                             {0.43, 0.17},
                             {0.43, 0.055},
                             {0.2, 0.055}})
    blade.push_back(along * corner.x + down * corner.y);
  signs.pen.stroke(placed_polygon(blade, bow, size), {kWhite, 2.5 * signs.line()});
  signs.pen.fill(placed_polygon(blade, bow, size), signs.ink);
  signs.pen.stroke(Path::circle(bow, 0.26 * size), {signs.ink, signs.line()}, metal_of(signs));
  signs.write(sign.text, bow, 0.38 * size, 0.5 * size, kBlack);
}

void draw_door(const SignPen& signs, const Sign& sign) {
  const double size = std::max(0.94 * signs.cell, kLeastEmblemCell);
  const Point middle = signs.place_of(sign);
  const Wall& wall = signs.grid.walls[sign.wall];
  signs.pen.stroke(
      Path::polyline({signs.at(signs.grid.corners[wall.from]), middle, signs.at(signs.grid.corners[wall.to])}),
      {signs.ink, signs.line(), Stroke::Ends::butt});
  Path shackle;
  shackle.move_to({-0.16, -0.1});
  shackle.line_to({-0.16, -0.19});
  shackle.arc_to({0, -0.35}, {0, -0.19});
  shackle.arc_to({0.16, -0.19}, {0, -0.19});
  shackle.line_to({0.16, -0.1});
  const Rect body = Rect::around(middle + Point{0, 0.11 * size}, {0.58 * size, 0.48 * size});
  signs.pen.stroke(shackle.placed(middle, size), {kWhite, 0.15 * size}, kWhite);
  signs.pen.stroke(Path::rectangle(body, 0.07 * size), {kWhite, 0.07 * size});
  signs.pen.stroke(shackle.placed(middle, size), {signs.ink, 0.075 * size});
  signs.pen.fill(Path::rectangle(body, 0.07 * size), signs.ink);
  signs.write(sign.text, body.centre(), 0.42 * size, body.width, kWhite);
}

void draw_find(const SignPen& signs, const Sign& sign, bool in_answer) {
  constexpr double kSmallestPicture = 13;
  const bool is_item = sign.role == role::kItem;
  const Rect box = Rect::around(signs.place_of(sign), {0.8 * signs.cell, 0.8 * signs.cell});
  if (!in_answer && box.width >= kSmallestPicture) {
    draw_picture(signs.pen, share(drawing_of(*find_picture(is_item ? "carrot" : "fox"))), box);
  } else if (is_item) {
    signs.pen.stroke(Path::star(box.centre(), 0.62 * box.width), {signs.ink, 0.6 * signs.line()}, metal_of(signs));
  } else {
    const Rect cross = box.inset(0.1 * box.width);
    Path path = Path::polyline({cross.origin(), cross.far_corner()});
    path.append(Path::polyline({{cross.x, cross.bottom()}, {cross.right(), cross.y}}));
    signs.pen.stroke(std::move(path), {kBlack, 0.2 * box.width});
  }
}

void draw_stairs(const SignPen& signs, const Sign& sign) {
  const double size = std::max(0.74 * signs.cell, 10.0);
  const bool onward = signs.maze.stairs[sign.cell] > sign.cell;
  const double way = onward ? 1 : -1;
  std::vector<Point> steps{{-0.5, 0.5},  {-0.5, 0.1},  {-0.26, 0.1}, {-0.26, -0.2},
                           {0.06, -0.2}, {0.06, -0.5}, {0.5, -0.5},  {0.5, 0.5}};
  for (Point& corner : steps) corner.x *= way;
  const Point centre = signs.place_of(sign);
  signs.pen.stroke(placed_polygon(steps, centre, size), {signs.ink, 0.8 * signs.line()},
                   onward ? signs.ink : metal_of(signs));
  signs.write(sign.text, centre + Point{0.11 * way, 0.15} * size, 0.66 * size, size, onward ? kWhite : kBlack);
}

Rect start_badge(const Maze& maze, const MazeFit& fit, const Opening& start) {
  const Grid& grid = *maze.grid;
  const Point mouth = fit.on_page(grid, grid.middle_of(start.wall));
  // Under a large picture it grows too, as far as the kind's margin allows.
  const double under_picture = std::min(0.4 * fit.marks.label, 11 + 0.55 * fit.marks.arrow);
  const double size = std::clamp(std::max(1.3 * fit.marks.arrow, under_picture), 10.0, 18.0);
  const Point out = unit(grid.normal_of(start.wall) + outward(start.side));
  return Rect::around(mouth + out * (2 + 0.45 * fit.marks.arrow + size / 2), {size, size});
}

void draw_start(const SignPen& signs, const Sign& sign, bool chosen) {
  const std::vector<Opening>& starts = signs.maze.starts;
  const Opening& start =
      *std::find_if(starts.begin(), starts.end(), [&](const Opening& at) { return at.cell == sign.cell; });
  const Rect badge = start_badge(signs.maze, signs.fit, start);
  const Point mouth = signs.at(signs.grid.middle_of(start.wall));
  const Point inward = unit(mouth - badge.centre());
  draw_arrowhead(signs, mouth - inward, inward, 0.42 * signs.fit.marks.arrow, signs.look.accent);
  signs.pen.stroke(Path::circle(badge.centre(), badge.width / 2 - 0.5), {signs.ink, 1}, chosen ? signs.ink : kWhite);
  signs.write(sign.text, badge.centre(), 0.66 * badge.width, badge.width, chosen ? kWhite : signs.ink);
}

}  // namespace mazebook::layout::signs
