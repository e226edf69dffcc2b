#include "layout/cover/shown_maze.hpp"

#include "layout/scene/credit.hpp"

namespace mazebook::layout {
namespace {

// A maze is drawn with cells of this size, which suits any kind's signs, and then scaled.
constexpr double kDraftCell = 40;

template <typename Change>
void change_leaves(std::vector<Item>& items, double scale, const Change& change) {
  for (Item& item : items) {
    if (auto* group = std::get_if<Group>(&item)) {
      change_leaves(group->items, scale * group->transform.scale(), change);
    } else {
      change(item, scale);
    }
  }
}

MarkSizes draft_marks(const PlannedMaze& planned, bool arrows) {
  const double span = std::max(planned.grid->bounds.width, planned.grid->bounds.height) / planned.grid->step();
  return {arrows ? kDraftCell * std::max(0.45, 0.04 * span) : 0, 0};
}

Template draft_look(const Template& own, const MazeLook& look) {
  Template draft = own;
  draft.walls.colour = look.walls == kWhite ? Colour::grey(0.999) : look.walls;  // Pure white is a corridor's floor.
  draft.walls.fill = look.floor.mixed(look.walls, is_dark(look.floor) ? 0.4 : 0.2);
  draft.walls.thickness = own.walls.style.has(Along::paths) ? 0.6 * look.weight : look.weight;
  draft.walls.thinnest = 0;
  draft.walls.thickest = kDraftCell;
  draft.answer.colour = draft.accent = look.route;
  return draft;
}

void paint_floors(Group& corridors, Colour floor) {
  change_leaves(corridors.items, 1, [&](Item& leaf, double /*scale*/) {
    auto* line = std::get_if<LineArt>(&leaf);
    auto* stroke = line != nullptr ? std::get_if<Stroke>(&line->paint) : nullptr;
    if (stroke != nullptr && stroke->colour == kWhite) stroke->colour = floor;
  });
}

Extent draft_size(const Canvas& canvas, int maze, bool arrows) {
  const PlannedMaze& planned = canvas.brief.contents.plan[maze];
  return area_for_scale(planned, *canvas.book().sections[planned.section].look, kDraftCell / planned.grid->step(),
                        draft_marks(planned, arrows));
}

}  // namespace

Extent shown_size(const Canvas& canvas, int maze, Extent room) {
  const Extent draft = draft_size(canvas, maze, true);
  const double scale = scale_to_fit(draft, room);
  return {draft.width * scale, draft.height * scale};
}

ShownMaze make_shown_maze(Canvas& canvas, int maze, const Rect& room, const MazeLook& asked) {
  const Book& book = canvas.book();
  const PlannedMaze& planned = canvas.brief.contents.plan[maze];
  const Puzzle& puzzle = canvas.brief.contents.puzzles[maze];
  if ((planned.recipe.mask || !is_classic(planned.recipe)) && needs_picture_credit(book, {planned}))
    canvas.pen.add(Group{.needs_credit = true});
  const bool plain = is_classic(planned.recipe);
  // Signs are made to be read on white.
  const bool matted = !plain && asked.floor != kWhite;
  // A picture, or organic cells, bring a pale floor of their own.
  const bool on_white = matted || ((planned.grid->fitting || planned.grid->traits().drawn) && !is_dark(asked.walls));
  const MazeLook look =
      on_white ? MazeLook{canvas.colours.deep, legible_on(kWhite, asked.route, 2), asked.solved, kWhite, asked.arrows}
               : asked;
  const bool arrows = look.arrows || !plain;
  Template draft = draft_look(*book.sections[planned.section].look, look);
  if (!plain || planned.recipe.weave > 0) draft.walls.thickness = std::min(draft.walls.thickness, 0.12);
  const Extent size = draft_size(canvas, maze, arrows);
  const MazeFit fit = fit_maze(planned, draft, Rect::around({}, size), draft_marks(planned, arrows));

  // Only a plain walk can be shown in part.
  std::vector<int> route = puzzle.assessment.route;
  if (plain) route.resize(std::lround(look.solved * static_cast<double>(route.size())));
  const MazeArt art = trace_maze(puzzle.maze, route, draft);
  const auto draw = [&](Pen& pen) {
    if (matted) pen.fill(Path::rectangle(fit.area, kDraftCell / 2), kWhite);
    const bool with_answer = !plain && look.solved == 1;
    if (arrows) {
      draw_marked_maze(pen, puzzle.maze, art, draft, book.labels, fit, planned.index, with_answer);
    } else {
      draw_maze(pen, puzzle.maze, art, draft, fit, with_answer);
    }
  };
  Group drawn = canvas.pen.draft(draw, asked.as_printed && book.draws_line_art());
  if (art.corridor_width > 0) paint_floors(drawn, look.floor);

  const double scale = scale_to_fit(size, room.extent());
  drawn.transform = Transform::placing(room.centre(), scale);
  ShownMaze shown{{}, drawn.transform.bounds_of(fit.box), fit.cell * scale};
  const Point origin = shown.box.origin() - planned.grid->bounds.origin() * (fit.scale * scale);
  const double floor = art.corridor_width > 0 ? art.corridor_width * fit.scale * scale : shown.cell;
  if (art.lines && art.corridor_width == 0)
    shown.walls = {
        art.lines, origin, fit.scale * scale,
        Stroke{look.walls, look.weight * shown.cell, art.round ? Stroke::Ends::round : Stroke::Ends::square}};
  if (plain && !art.answer->empty())
    shown.route = {art.answer, origin, fit.scale * scale,
                   Stroke{look.route, (shown.cell > 40 * canvas.unit ? 0.3 : 0.44) * floor}};
  shown.drawing = miniature(std::move(drawn), 1, canvas.pen, canvas.type);
  return shown;
}

std::optional<Point> show_maze(Canvas& canvas, int maze, const Rect& room, const MazeLook& look) {
  ShownMaze shown = make_shown_maze(canvas, maze, room, look);
  canvas.pen.add(std::move(shown.drawing));
  if (!shown.route) return std::nullopt;
  canvas.pen.line_art(*shown.route);
  return shown.route->origin + shown.route->path->points.back() * shown.route->scale;
}

bool is_plain_maze(const PlannedMaze& planned) {
  const ShapeTraits& shape = planned.grid->traits();
  return is_steered(planned.recipe) && !planned.recipe.mask && !shape.rings && !shape.raised && !shape.drawn;
}

Rect room_to_cover(const Canvas& canvas, int maze, const Rect& window) {
  const Grid& grid = *canvas.brief.contents.plan[maze].grid;
  // The ragged edge of hexagons or triangles must lie outside too.
  const Rect solid = grid.bounds.inset(grid.shape == Shape::square ? 0 : 0.3 * grid.step());
  const double scale = std::max(window.width / solid.width, window.height / solid.height) * grid.step() / kDraftCell;
  const Extent draft = draft_size(canvas, maze, false);
  return Rect::around(window.centre(), {draft.width * scale, draft.height * scale});
}

Group miniature(Group group, double scale, const Pen& pen, TextMeasurer& type) {
  change_leaves(group.items, scale * group.transform.scale(), [&](Item& leaf, double shown) {
    const auto thicken = [&](Stroke& stroke) { stroke.width = pen.printable_width(stroke.width * shown) / shown; };
    if (auto* figure = std::get_if<Figure>(&leaf); figure != nullptr && figure->stroke) thicken(*figure->stroke);
    if (auto* art = std::get_if<LineArt>(&leaf); art != nullptr && std::holds_alternative<Stroke>(art->paint))
      thicken(std::get<Stroke>(art->paint));
    if (const auto* text = std::get_if<Text>(&leaf)) {
      Group shapes{{LineArt{shared(type.outline(text->run)), {}, 1, text->colour, false}},
                   Transform::placing(text->origin) * Transform::turning(text->quarter_turns / 4.0)};
      leaf = std::move(shapes);
    }
  });
  return group;
}

}  // namespace mazebook::layout
