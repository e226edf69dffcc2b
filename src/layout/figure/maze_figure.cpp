#include "layout/figure/maze_figure.hpp"

#include "layout/figure/building/building_figure.hpp"
#include "layout/figure/drawn_figure.hpp"
#include "layout/figure/fitted_art.hpp"
#include "layout/figure/fitted_figure.hpp"
#include "layout/figure/illustration.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/figure/strokes.hpp"
#include "layout/figure/terrain_art.hpp"
#include "maze/drawn/drawn.hpp"
#include "maze/fitted/fitting.hpp"
#include "maze/openings.hpp"

namespace mazebook::layout {
namespace {

// Larger cells look like a mistake, even to a toddler.
constexpr double kLargestScale = millimetres(32);
// In large cells, a wider answer would look like a wall.
constexpr double kWidestAnswer = 5.5;
// At this size the built-in pictures' thinnest lines are 0.75 pt.
constexpr double kSmallestPicture = 25;

/// The room beside and above a maze that its marks take.
Extent mark_room(const PlannedMaze& planned, MarkSizes marks) {
  Extent room;
  if (planned.recipe.terrain) return room;
  if (planned.grid->terraces) return room;  // Its marks stand inside it.
  for (const Side side : opening_sides(*planned.grid, planned.recipe.openings))
    (outward(side).x == 0 ? room.height : room.width) = marks.depth();
  return room;
}

/// How far ink reaches beyond the outer wall's centre line, in cell widths.
double rim_of(const PlannedMaze& planned, const Template& look) {
  if (planned.recipe.terrain) return 0;
  if (planned.grid->traits().drawn) return 0.25;
  return planned.recipe.algorithm == Algorithm::pathfinder ? ground_rim(true) + 0.03
                                                           : std::max(look.answer.thickness / 2, 0.16);
}

Path arrow(Point tail, Point tip, double width) {
  const Point along = unit(tip - tail);
  const Point aside = perpendicular(along) * (width / 2);
  const double length = distance(tail, tip);
  const Point neck = tip - along * std::min(0.6 * length, width);
  return Path::polygon({tip, neck + aside, neck + aside * 0.34, tail + aside * 0.34, tail - aside * 0.34,
                        neck - aside * 0.34, neck - aside});
}

struct Approach {
  Point near;  ///< Where an arrow's inner end stands.
  Point out;
};

/// Straight out of the opening, unless that is one side of a sharp notch, as in an outline of triangles. The arrow then
/// lies along the notch, as deep as its width allows.
Approach approach_to(const Maze& maze, const MazeFit& fit, int opening, double arrow_width) {
  const Grid& grid = *maze.grid;
  const Point normal = grid.normal_of(opening);
  const Point middle = grid.middle_of(opening);
  for (int other = 0; grid.traits().zigzags && !grid.fitting && other < grid.wall_count(); ++other) {
    if (!grid.walls[other].outer() || dot(grid.normal_of(other), normal) > -0.25) continue;
    for (const int corner : {grid.walls[other].from, grid.walls[other].to}) {
      const Point across = grid.middle_of(other) - middle;
      if ((corner != grid.walls[opening].from && corner != grid.walls[opening].to) || dot(across, normal) <= 0)
        continue;
      const Point axis = middle + across * 0.5 - grid.corners[corner];
      const double depth = std::clamp((arrow_width + 3) / (length(across) * fit.scale), 1.0, 2.4);
      return {fit.on_page(grid, grid.corners[corner] + axis * depth), unit(axis)};
    }
  }
  const double gap = 1 + std::min(fit.scale * (maze.tiled ? ground_rim(true) : 0.16), 4.0);
  Point edge = fit.on_page(grid, middle);
  // A picture's floor may bulge past the line between an opening's ends, and would hide the arrow.
  while (grid.fitting && !grid.fitting->subject->drawing.layers.empty() &&
         touches_maze(grid, fit, Rect::around(edge, {0.1, 0.1})))
    edge = edge + normal * 0.5;
  return {edge + normal * (gap + (grid.fitting ? bulge_at(grid, opening) * fit.scale : 0)), normal};
}

/// Farthest openings may face each other across one notch. Their arrows then stand side by side at its mouth.
Approach approach_beside_other(const Maze& maze, const MazeFit& fit, int opening, double arrow_width) {
  const Approach own = approach_to(maze, fit, opening, arrow_width);
  const int other_opening = opening == maze.start.wall ? maze.finish.wall : maze.start.wall;
  if (other_opening == kNone) return own;
  const Approach other = approach_to(maze, fit, other_opening, arrow_width);
  const auto middle = [&](const Approach& way) { return way.near + way.out * (fit.marks.arrow / 2); };
  const Point out = own.out + other.out;
  if (dot(own.out, other.out) > 0.99 && distance(own.near, other.near) > 1) return own;
  if (distance(middle(own), middle(other)) >= fit.marks.arrow || length(out) < 0.1) return own;
  const Point aside = unit(maze.grid->middle_of(opening) - maze.grid->middle_of(other_opening));
  return {midpoint(own.near, other.near) + unit(out) * (arrow_width / 2) + aside * (0.55 * arrow_width), unit(out)};
}

/// Puts a label just beyond `from` on the opening's side, then moves it out until it clears the maze's outline.
Rect label_box(const Maze& maze, const MazeFit& fit, Side side, Point from, Extent size) {
  const Grid& grid = *maze.grid;
  const Point out = outward(side);
  const auto kept_in_area = [&](Rect box) {
    box.x = std::max(std::min(box.x, fit.area.right() - box.width), fit.area.x);
    box.y = std::max(std::min(box.y, fit.area.bottom() - box.height), fit.area.y);
    return box;
  };
  const double half_depth = std::abs(dot({size.width, size.height}, out)) / 2;
  const Rect box = kept_in_area(Rect::around(from + out * (half_depth + 3), size));
  if (grid.fitting && !grid.fitting->subject->drawing.layers.empty()) {
    Rect moved = box;
    while (touches_maze(grid, fit, moved.inset(-4))) moved = moved.moved(out * 2);
    return kept_in_area(moved);
  }
  const Rect lane = out.x == 0 ? Rect{box.x, fit.area.y, box.width, fit.area.height}
                               : Rect{fit.area.x, box.y, fit.area.width, box.height};
  double push = 0;
  for (int index = 0; index < grid.wall_count(); ++index) {
    if (!grid.walls[index].outer()) continue;
    const Rect wall = Rect::between(fit.on_page(grid, grid.corners[grid.walls[index].from]),
                                    fit.on_page(grid, grid.corners[grid.walls[index].to]))
                          .including(fit.on_page(grid, grid.middle_of(index)))
                          .inset(-4);
    if (!wall.overlaps(lane)) continue;
    const double wall_top = dot(wall.centre(), out) + std::abs(dot({wall.width, wall.height}, out)) / 2;
    push = std::max(push, wall_top - (dot(box.centre(), out) - half_depth));
  }
  return kept_in_area(box.moved(out * push));
}

bool is_beside(Side side) { return outward(side).x != 0; }

bool has_room_on(Side side, const MazeFit& fit) {
  const double spare = is_beside(side) ? fit.area.width - fit.box.width : fit.area.height - fit.box.height;
  return spare >= 2 * fit.marks.depth();
}

/// Slides `box` along its side until it is clear of `other`. Farthest openings can be neighbours.
Rect clear_of(Rect box, const Rect& other, Side side, const Rect& area) {
  if (!box.overlaps(other.inset(-2))) return box;
  const bool across = !is_beside(side);
  const double before = across ? other.x - 4 - box.width : other.y - 4 - box.height;
  const double after = across ? other.right() + 4 : other.bottom() + 4;
  const bool room_before = before >= (across ? area.x : area.y);
  const bool room_after = across ? after + box.width <= area.right() : after + box.height <= area.bottom();
  const bool leans_before = across ? box.centre().x < other.centre().x : box.centre().y < other.centre().y;
  (across ? box.x : box.y) = room_before && (leans_before || !room_after) ? before : after;
  return box;
}

/// Returns the star that goes over the maze, unless a picture lies under it.
std::optional<LineArt> mark_centre(Pen& pen, const Maze& maze, const Template& look, const MazeFit& fit,
                                   const Asset* picture) {
  const Grid& grid = *maze.grid;
  const Point centre = fit.on_page(grid, grid.centres[maze.finish.cell]);
  const double room = fit.cell * (grid.traits().rings && !look.walls.style.has(Along::paths) ? 1.6 : 0.76);
  // Corridors would cover a picture, and so would a fitted maze's floor.
  const bool open_floor = !grid.fitting && !look.walls.style.has(Along::paths) && !maze.tiled && !maze.has_bridges();
  if (picture == nullptr || !open_floor || room * 0.85 < kSmallestPicture)
    return LineArt{shared(Path::star({}, 1)), centre, room / 2, look.accent};
  draw_mark_picture(pen, look, *picture, Rect::around(centre, {room * 0.85, room * 0.85}), centre);
  return std::nullopt;
}

}  // namespace

MarkSizes puzzle_marks(const Template& look, Extent area) {
  const double shorter = std::min(area.width, area.height);
  const double arrow = std::clamp(shorter * 0.028, 7.0, 14.0);
  const double task = task_type(look, area);
  if (look.mark_size && !look.pictures.empty()) {
    const double size = std::clamp(*look.mark_size, kSmallestPicture, std::max(0.22 * shorter, kSmallestPicture));
    if (2 * (size + arrow) < 0.6 * area.height) return {std::max(arrow * 0.8, 0.22 * size), size, task};
  }
  const MarkSizes marks = look.pictures.empty()
                              ? MarkSizes{arrow, look.mark_words ? look.type.small : 0, task}
                              : MarkSizes{arrow * 0.8, std::clamp(shorter * 0.115, kSmallestPicture, 62.0), task};
  // In a small slot the maze comes first, and arrows alone mark its ends.
  return 2 * marks.depth() > 0.45 * area.height ? MarkSizes{arrow, 0, task} : marks;
}

Extent area_for_scale(const PlannedMaze& planned, const Template& look, double scale, MarkSizes marks) {
  const Extent room = mark_room(planned, marks);
  const Rect inked = planned.grid->bounds.inset(-rim_of(planned, look));
  return task_room(planned.recipe, marks)
      .around({inked.width * scale + 2 * room.width, inked.height * scale + 2 * room.height});
}

MazeFit fit_maze(const PlannedMaze& planned, const Template& look, const Rect& whole, MarkSizes marks) {
  const Grid& grid = *planned.grid;
  const TaskRoom task = task_room(planned.recipe, marks);
  const Rect area = task.inside(whole);
  if (planned.recipe.terrain) {
    MazeFit fit = fit_terrain(planned, area, marks);
    fit.task_line = whole.without_bottom(whole.height - task.line);
    fit.blanks = whole.without_top(whole.height - task.blanks);
    return fit;
  }
  const Extent room = mark_room(planned, marks);
  const Extent inked = grid.bounds.inset(-rim_of(planned, look)).extent();
  const double scale = std::min(scale_to_fit(inked, area.inset(room.width, room.height).extent()),
                                std::max(kLargestScale, task.largest_cell) / grid.step());
  // Signs must be read, so the marks' words and pictures give way to them.
  if (marks.label > 0 && scale * grid.step() < task.least_cell)
    return fit_maze(planned, look, whole, {marks.arrow, 0, marks.task});
  return {area,
          marks,
          Rect::around(area.centre(), {grid.bounds.width * scale, grid.bounds.height * scale}),
          scale,
          scale * grid.step(),
          whole.without_bottom(whole.height - task.line),
          whole.without_top(whole.height - task.blanks)};
}

double narrowest_passage(const PlannedMaze& planned, const Template& look, const MazeFit& fit,
                         const PrinterRules& rules) {
  const Recipe& recipe = planned.recipe;
  if (recipe.terrain) return fit.path;
  if (planned.grid->terraces || planned.grid->traits().drawn) return clear_share(recipe) * fit.cell;
  const double wall = std::max(wall_thickness(look, fit.cell), rules.thinnest_line);
  if (recipe.algorithm == Algorithm::pathfinder) return kTileCorridor * fit.scale - wall;
  const double as_tubes = planned.grid->traits().tube_width * fit.scale - wall;
  const bool tubes = recipe.weave > 0 || look.walls.style.has(Along::paths);
  if (planned.grid->fitting)
    return std::min(clear_share(recipe) * fit.cell, tubes && as_tubes > 0 ? as_tubes : fit.cell);
  return tubes ? as_tubes : (planned.grid->traits().rings ? 0.75 : 1) * fit.cell - wall;
}

MazeFit at_top(MazeFit fit, const PlannedMaze& planned, const Template& look) {
  const Extent whole = task_room(planned.recipe, fit.marks).around(fit.area.extent());
  fit.box.y -= (whole.height - area_for_scale(planned, look, fit.scale, fit.marks).height) / 2;
  return fit;
}

void draw_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
               bool with_answer) {
  with_answer = with_answer || art.solved;
  pen.layer("walls", [&] {
    if (art.terrain) return draw_plain_terrain(pen, maze, art, look, fit, with_answer);
    if (art.signed_art) return draw_signed_maze(pen, maze, art, look, fit, with_answer);
    if (maze.grid->terraces) return draw_building(pen, maze, art, look, fit, with_answer);
    if (art.drawn_art) return paint_drawn_maze(pen, maze, art, look, fit, with_answer);
    if (maze.grid->fitting) return draw_subject(pen, maze, art, look, fit);
    paint_strokes(pen, maze, art, look, fit);
  });
  if (art.terrain || art.signed_art || maze.grid->terraces) return;  // They draw their own answers.
  if (!with_answer) return;
  const double floor = art.drawn_art ? drawn::kClearWidth * fit.cell : WallMeasures(pen, art, look, fit).floor;
  const double width = std::min({fit.cell * (art.drawn_art ? 1 : look.answer.thickness), floor * 0.6, kWidestAnswer});
  pen.layer("answer", [&] {
    pen.line_art({art.answer, fit.on_page(*maze.grid, {}), fit.scale, Stroke{look.answer.colour, width}});
  });
}

void draw_marked_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const Labels& labels,
                      const MazeFit& fit, int turn, bool with_answer) {
  if (art.terrain) {
    draw_maze(pen, maze, art, look, fit, with_answer);
    mark_plain_terrain(pen, maze, art, look, fit, turn);
    if (!maze.task.label.empty()) draw_task(pen, maze, art, look, labels, fit, with_answer || art.solved);
    return;
  }
  const PicturePair* pair =
      look.pictures.empty() || fit.marks.label == 0 ? nullptr : &look.pictures[turn % look.pictures.size()];
  if (maze.grid->terraces) {
    draw_maze(pen, maze, art, look, fit, with_answer);
    return mark_building(pen, maze, look, labels, fit, pair);
  }
  std::optional<Rect> first_label;
  std::optional<LineArt> star;
  for (const bool is_start : {true, false}) {
    const Opening& opening = is_start ? maze.start : maze.finish;
    const Asset* picture = pair == nullptr ? nullptr : &(is_start ? pair->start : pair->finish);
    if (is_start && !maze.starts.empty()) {
      if (pair != nullptr) draw_start_pictures(pen, maze, look, fit, turn);
      continue;
    }
    if (opening.wall == kNone && maze.task.board != Board::walls) continue;
    if (opening.wall == kNone) {
      star = mark_centre(pen, maze, look, fit, picture);
      continue;
    }
    const double width = std::min(fit.marks.arrow * 0.76, std::max(fit.scale * (art.drawn_art ? 1.5 : 0.9), 4.0));
    const auto [near, out] = approach_beside_other(maze, fit, opening.wall, width);
    const Point far = near + out * fit.marks.arrow;
    pen.fill(is_start ? arrow(far, near, width) : arrow(near, far, width), look.accent);
    if (fit.marks.label == 0) continue;

    const std::string word = labels(is_start ? "start" : "finish");
    Lettering style = small_style(look);
    style.tracking = 0.04;
    const auto most_on = [&](Side side) {
      return Extent{(is_beside(side) ? fit.area.height : fit.area.width) / 2 - 4, fit.marks.label + 3};
    };
    const auto box_on = [&](Side side) {
      Extent size = picture != nullptr ? Extent{fit.marks.label, fit.marks.label}
                                       : pen.turned_line_size(word, style, most_on(side));
      if (is_beside(side)) std::swap(size.width, size.height);
      return label_box(maze, fit, side, far, size);
    };
    // Past a long ledge of an outline, a label would be far from its arrow. Another side may have room for it.
    Side side = opening.side;
    Rect box = box_on(side);
    for (const Side other : kSides) {
      if (other == side || !has_room_on(other, fit)) continue;
      const Rect tried = box_on(other);
      if (distance(tried.centre(), far) + 8 >= distance(box.centre(), far)) continue;
      side = other;
      box = tried;
    }
    if (first_label) box = clear_of(box, *first_label, side, fit.area);
    first_label = box;
    if (picture != nullptr) {
      pen.page().characters.push_back({is_start, box});
      // A picture straight beyond its arrow faces the middle of the maze.
      draw_mark_picture(pen, look, *picture, box, std::abs(near.x - box.centre().x) > 4 ? near : fit.box.centre());
    } else {
      pen.turned_line(word, style, box.centre(), is_beside(side) ? (side == Side::left ? 3 : 1) : 0, most_on(side));
    }
  }
  draw_maze(pen, maze, art, look, fit, with_answer);
  if (star) pen.line_art(*star);
  if (art.signed_art) draw_task(pen, maze, art, look, labels, fit, with_answer || art.solved);
}

}  // namespace mazebook::layout
