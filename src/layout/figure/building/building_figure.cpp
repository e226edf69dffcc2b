#include "layout/figure/building/building_figure.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <variant>

#include "layout/figure/building/masonry.hpp"
#include "layout/figure/building/surroundings.hpp"
#include "layout/figure/building/walkways.hpp"
#include "layout/figure/illustration.hpp"

namespace mazebook::layout {
namespace building {
namespace {

// As shares of the cell. A kerb at its boldest, or at the printers' thinnest in the smallest cell, leaves 0.74 clear.
constexpr double kKerb = 0.085;
constexpr double kAnswerLine = 0.4;
constexpr double kBoldestKerb = 1.9;  // In points.

Easel easel_for(Pen& pen, const Maze& maze, const MazeFit& fit) {
  const Terraces& terraces = *maze.grid->terraces;
  return {pen,
          terraces,
          finish_of(terraces, pen.black_ink()),
          fit.on_page(*maze.grid, {}),
          fit.scale,
          std::clamp(0.028 * terraces.module * fit.scale, 0.3, 0.8 * kKerb * fit.cell + 0.3)};
}

Point middle_of(const Terraces& terraces, const Platform& platform) {
  return terraces.seen(platform.centre, platform.height);
}

/// It lies on the stage, and points up the causeway.
Path start_arrow(const Terraces& terraces) {
  const Platform stage = stage_of(terraces);
  const Point way = unit(terraces.causeway) * -1;
  std::vector<Point> corners{{0.44, 0},      {0.04, 0.32},  {0.04, 0.12}, {-0.34, 0.12},
                             {-0.34, -0.12}, {0.04, -0.12}, {0.04, -0.32}};
  for (Point& corner : corners)
    corner = terraces.seen(stage.centre + (way * corner.x + perpendicular(way) * corner.y) * stage.side, stage.height);
  return Path::polygon(corners);
}

void draw_walkways(const Easel& easel, const Maze& maze, double kerb) {
  const Finish& finish = easel.finish;
  Walkways walkways = trace_walkways(maze);
  const auto paint = [&](Path& path, std::variant<Stroke, Colour> how) {
    easel.pen.line_art({shared(std::move(path)), easel.origin, easel.scale, how, false});
  };
  paint(walkways.tops, finish.walkway);
  paint(walkways.risers, finish.riser);
  paint(walkways.shadows, finish.riser);
  paint(walkways.kerbs, Stroke{finish.ink, kerb});
  paint(walkways.beams, finish.ink.mixed(finish.plank, finish.line_art ? 0 : 0.3));
  paint(walkways.decks, finish.bridge);
  paint(walkways.planks, finish.plank);
  paint(walkways.rails, Stroke{finish.ink, kerb});
}

/// On a plate, which is legible on any ground. `hand` is -1, 0 or 1: how the plate lies from `at`.
void draw_word(Pen& pen, const std::string& word, const Template& look, const MazeFit& fit, Point at, double hand,
               Colour edge) {
  Lettering style = heading_style(look).coloured(kBlack);
  style.size = std::clamp(fit.box.width / 38, look.type.small, 3 * look.type.small);
  const Extent most{0.26 * fit.box.width, 1.5 * style.size};
  if (!pen.fits(word, style, most.width - 2)) return;
  const Extent ink = pen.turned_line_size(word, style, most);
  const Extent size{ink.width + 0.9 * style.size, ink.height + 0.6 * style.size};
  const Point centre{
      std::clamp(at.x + hand * size.width / 2, fit.box.x + size.width / 2, fit.box.right() - size.width / 2),
      at.y - (hand == 0 ? size.height / 2 : 0)};
  pen.stroke(Path::rectangle(Rect::around(centre, size), 0.3 * size.height), {edge, 0.09 * style.size}, kWhite);
  pen.turned_line(word, style, centre, 0, most);
}

void draw_whole(const Easel& easel, const Maze& maze, const MazeFit& fit, bool with_sky) {
  draw_grounds(easel, maze.grid->bounds, with_sky);
  (easel.terraces.building == Building::ship ? draw_ship : draw_towers)(easel, maze.grid->bounds);
  draw_masonry(easel, maze);
  draw_walkways(easel, maze, std::min(kKerb * fit.cell, kBoldestKerb));
  easel.fill(start_arrow(easel.terraces), easel.finish.go);
}

/// Where the hero and the goal go on the page, and hide no walkway but their own platforms.
std::array<Rect, 2> prepare_stands(const Easel& easel) {
  const Terraces& terraces = easel.terraces;
  const double side = terraces.figure * easel.scale;
  const auto stand = [&](Point foot) {
    return Rect::around(easel.origin + foot * easel.scale - Point{0, 0.4 * side}, {side, side});
  };
  // The hero stands at the stage's outer corner, and leaves the arrow's head in view.
  const Point aside{(terraces.causeway.x > 0 ? 0.36 : -0.36) * terraces.figure, 0};
  const Rect hero = stand(middle_of(terraces, stage_of(terraces)) + aside);
  const Rect goal = stand(middle_of(terraces, court_of(terraces))).inset(0.09 * side);
  // Or the goal would be lost against the keep.
  easel.pen.stroke(Path::circle(goal.centre(), 0.56 * side), {easel.finish.ink, 0.025 * side}, kWhite);
  std::vector<CharacterBox>& characters = easel.pen.page().characters;
  characters.insert(characters.end(), {{true, hero}, {false, goal}});
  return {hero, goal};
}

}  // namespace
}  // namespace building

MazeArt trace_building(const Maze& maze, const std::vector<int>& route) {
  return {.round = true, .answer = shared(building::trace_route(maze, route))};
}

void draw_building(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                   bool with_answer) {
  using namespace building;
  const Easel easel = easel_for(pen, maze, fit);
  draw_whole(easel, maze, fit, true);
  if (!with_answer) return;
  // A grey route would be lost among the tones of the walls.
  const Colour colour = pen.black_ink() ? kBlack : look.answer.colour;
  pen.layer("answer", [&] {
    pen.line_art({art.answer, easel.origin, easel.scale, Stroke{colour, std::min(kAnswerLine * fit.cell, 5.5)}});
  });
}

void draw_peopled_building(Pen& pen, const Maze& maze, const MazeFit& fit, const std::shared_ptr<const Drawing>& hero,
                           const std::shared_ptr<const Drawing>& goal) {
  const building::Easel easel = building::easel_for(pen, maze, fit);
  building::draw_whole(easel, maze, fit, false);
  const auto [start, finish] = building::prepare_stands(easel);
  draw_picture(pen, hero, start, {.rim = 0.03 * start.height});
  draw_picture(pen, goal, finish);
}

void mark_building(Pen& pen, const Maze& maze, const Template& look, const Labels& labels, const MazeFit& fit,
                   const PicturePair* pair) {
  using namespace building;
  const Easel easel = easel_for(pen, maze, fit);
  if (pair != nullptr) {
    const auto [hero, goal] = prepare_stands(easel);
    draw_mark_picture(pen, look, pair->start, hero, fit.box.centre());
    return draw_mark_picture(pen, look, pair->finish, goal, fit.box.centre());
  }
  const Terraces& terraces = easel.terraces;
  const Point star = middle_of(terraces, court_of(terraces)) - Point{0, 0.08 * terraces.figure};
  easel.outlined(Path::star(star, 0.34 * terraces.figure), pen.black_ink() ? kBlack : rgb(0xe5484d));
  if (fit.marks.label == 0) return;
  const double hand = terraces.causeway.x > 0 ? 1 : -1;
  const Point beside = middle_of(terraces, stage_of(terraces)) + Point{hand * 0.95 * terraces.stage(), 0};
  draw_word(pen, labels("start"), look, fit, fit.on_page(*maze.grid, beside), hand, easel.finish.go);
  draw_word(pen, labels("finish"), look, fit, fit.on_page(*maze.grid, star - Point{0, 0.42 * terraces.figure}), 0,
            easel.finish.ink);
}

}  // namespace mazebook::layout
