#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace midnight_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  // The last of the bright colours is the walls'.
  return {palette(0x0b0d14, 0x0b0d14, {0xffb300, 0xffb300, 0xffffff, 0xb4bfd9}),
          palette(0x100a0c, 0x100a0c, {0xff4136, 0xd9251c, 0xffffff, 0xc9bcc0}),
          palette(0x060f1c, 0x060f1c, {0x22e0ff, 0x22e0ff, 0xffffff, 0x93ade0}),
          palette(0x09110e, 0x09110e, {0xa6f720, 0xa6f720, 0xffffff, 0xa3c2b8}),
          palette(0x110a1f, 0x110a1f, {0xff4fc3, 0xd41c93, 0xffffff, 0xb2a3e6})};
}

TitleLook title(const Palette& colours) {
  return {.face = Face::condensed,
          .sizes = {.type = {.tracking = 0.012}, .plain = 0.8, .aside = 0.5, .gap = 0.1},
          .main = {colours.bright[0]},
          .other = colours.ink(),
          .subtitle = colours.ink(),
          .plate = colours.ground};
}

void backdrop(Canvas& canvas) {
  draw_maze_pattern(canvas.pen, canvas.panel.bleed, 15 * canvas.unit, std::to_string(canvas.random.next()),
                    canvas.colours.tone(0.07));
}

/// The turn that brings most of the route toward the title, away from the corner that is cut off.
Transform showing_route(const Canvas& canvas, int maze) {
  const Puzzle& puzzle = canvas.brief.contents.puzzles[maze];
  Point sum;
  for (const int cell : puzzle.assessment.route)
    sum = sum + puzzle.maze.grid->centres[cell] - puzzle.maze.grid->bounds.centre();
  const double side = canvas.title_at() == TitleAt::bottom ? -1 : 1;
  const auto depth = [&](double turns) { return side * Transform::turning(turns)(sum).y; };
  return Transform::turning(std::min({0.1, -0.1, 0.4, -0.4}, [&](double a, double b) { return depth(a) < depth(b); }));
}

/// The maze as a model on a table, seen from above one corner.
void draw_model(Canvas& canvas, int maze, const Rect& stage) {
  constexpr double kTilt = 0.62;
  constexpr int kLayers = 8;
  const Palette& colours = canvas.colours;
  const PlannedMaze& planned = canvas.brief.contents.plan[maze];
  // A picture or signs must be read.
  const bool upright =
      planned.grid->terraces || !is_classic(planned.recipe) || planned.recipe.mask || planned.grid->traits().drawn;
  const Transform view = upright ? Transform() : Transform{{1, 0}, {0, kTilt}, {}} * showing_route(canvas, maze);
  const Rect draft = Rect::around({}, shown_size(canvas, maze, {100, 100}));
  const Rect seen =
      planned.grid->traits().rings && !upright ? Rect::around({}, {92, 92 * kTilt}) : view.bounds_of(draft);
  // It runs off the sides, and off the edge that is farthest from the title.
  const double scale = upright ? scale_to_fit(seen.extent(), stage.extent())
                               : std::max(1.15 * stage.height / seen.height,
                                          (planned.grid->traits().rings ? 1.05 : 1.36) * stage.width / seen.width);
  const double overrun = upright ? 0 : (seen.height * scale - stage.height) / 2;
  const Point centre = stage.centre() + Point{0, overrun * (1 - static_cast<int>(canvas.title_at()))};
  const Colour walls = legible_on(colours.ground, colours.bright[3]);
  ShownMaze model = make_shown_maze(canvas, maze, Rect::around({}, {draft.width * scale, draft.height * scale}),
                                    {.walls = walls,
                                     .route = colours.bright[0],
                                     .solved = 1,
                                     .floor = colours.ground,
                                     .arrows = false,
                                     .weight = 0.24});
  const double rise = model.walls && !upright ? std::min(0.45 * model.cell, 16 * canvas.unit) : 0;
  const auto lay = [&](Item item, double height) {
    Group group{{std::move(item)}, Transform::placing(centre + Point{0, rise / 2 - height}) * view};
    canvas.pen.add(miniature(std::move(group), 1, canvas.pen, canvas.type));
  };
  const auto lay_route = [&](double width, Colour colour) {
    if (!model.route) return;
    LineArt route = *model.route;
    route.paint = Stroke{colour, width * std::get<Stroke>(route.paint).width};
    lay(route, rise / 2);
  };
  for (int layer = 0; rise > 0 && layer < kLayers; ++layer) {
    LineArt sides = *model.walls;
    std::get<Stroke>(sides.paint).colour = colours.ground.mixed(walls, 0.14 + 0.3 * layer / kLayers);
    lay(sides, rise * layer / kLayers);
  }
  if (model.walls && !upright) lay_route(2.1, colours.ground.mixed(colours.bright[0], 0.35));
  lay(std::move(model.drawing), rise);
  lay_route(1.1, colours.bright[0]);
  lay_route(0.35, colours.bright[0].mixed(kWhite, 0.7));
}

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.37, .seals = 1});
  const int maze = canvas.brief.best_maze([](const PlannedMaze& planned, const Puzzle& /*puzzle*/) {
    const bool lines = planned.recipe.weave == 0 && planned.recipe.algorithm != Algorithm::pathfinder;
    return (is_classic(planned.recipe) && !planned.recipe.mask ? 4 : 0) + (lines ? 2 : 0) +
           (planned.recipe.shape == Shape::square ? 1 : 0) - std::abs(std::log(planned.grid->cell_count() / 600.0));
  });
  draw_model(canvas, maze, words.art);
  draw_title(canvas, words);
  // The model runs under the foot, which needs an edge to hide it.
  if (words.foot.height > 0)
    canvas.pen.fill(Path::rectangle(words.foot.without_top(-3 * canvas.unit)), canvas.colours.bright[0]);
  draw_foot(canvas, words, canvas.colours.ground);
  draw_seals(canvas, words, words.art, words.at == TitleAt::bottom ? 0 : 1, SealShape::disc, 58);
}

}  // namespace
}  // namespace midnight_cover

Design midnight_design() {
  using namespace midnight_cover;
  return {"A maze in relief on black, with a glowing route, for experts",
          R"("title": "Extreme Mazes", "difficulty": 9)",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
