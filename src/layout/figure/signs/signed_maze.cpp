#include "layout/figure/signs/signed_maze.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "layout/figure/signs/sign_pen.hpp"
#include "maze/floors.hpp"

namespace mazebook::layout {
namespace signs {
namespace {

constexpr double kLargestSignType = 40;

bool repeats_a_cell(std::vector<int> route) {
  std::sort(route.begin(), route.end());
  return std::adjacent_find(route.begin(), route.end()) != route.end();
}

/// Whether the answer is the line that any maze has.
bool has_plain_answer(const Maze& maze, const std::vector<int>& route) {
  return maze.task.board == Board::walls && maze.task.marking == Marking::line && maze.stairs.empty() &&
         !repeats_a_cell(route);
}

Maze without_task(Maze maze) {
  maze.signs.clear();
  maze.task = {};
  return maze;
}

void draw_walls(const SignPen& signs, const SignedArt& art, bool with_answer) {
  for (const SignedArt::Floor& floor : art.floors) {
    MazeFit fit = signs.fit;
    fit.box = {fit.box.x + floor.offset.x * fit.scale, fit.box.y + floor.offset.y * fit.scale,
               floor.maze.grid->bounds.width * fit.scale, floor.maze.grid->bounds.height * fit.scale};
    draw_maze(signs.pen, floor.maze, floor.art, signs.look, fit, with_answer);
  }
}

/// Numbers each landing in its corner, and points to the next.
void draw_landings(const SignPen& signs, const std::vector<int>& route) {
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Point centre = signs.centre_of(route[i]);
    signs.pen.fill(Path::rectangle(Rect::around(centre, {signs.cell, signs.cell}).inset(0.04 * signs.cell)),
                   signs.highlight);
    if (i > 0) {
      const std::string order = std::to_string(i);
      const double size = std::max(0.22 * signs.cell, 7.0);
      const Rect corner{centre.x - signs.cell / 2, centre.y - signs.cell / 2,
                        size * (0.4 + 0.56 * static_cast<double>(order.size())), 1.1 * size};
      signs.pen.fill(Path::rectangle(corner), signs.ink);
      signs.write(order, corner.centre(), size, corner.width, kWhite);
    }
    if (i + 1 == route.size()) break;
    const Point along = unit(signs.centre_of(route[i + 1]) - centre);
    const Point aside = Point{std::abs(along.y), std::abs(along.x)} * (along.x + along.y < 0 ? 0.14 * signs.cell : 0);
    draw_arrowhead(signs, centre + along * (0.47 * signs.cell) + aside, along, 0.16 * signs.cell, signs.ink);
  }
}

void draw_tiles(const SignPen& signs, const MazeArt& art, bool with_answer) {
  const Maze& maze = signs.maze;
  const bool jumps = maze.task.marking == Marking::landings;
  // A fitted maze paints its floor with its walls, so they go first. Other walls go last, over the rules.
  const bool fitted = signs.grid.fitting != nullptr;
  if (fitted) draw_walls(signs, *art.signed_art, false);
  if (with_answer && !jumps)
    signs.paint_answer(art.answer, Stroke{signs.highlight, (fitted ? 0.55 : 0.7) * signs.cell});
  signs.paint(art.signed_art->rules, Stroke{signs.ink.mixed(kWhite, fitted ? 0 : 0.45),
                                            std::clamp(0.02 * signs.cell, 0.4, 1.2), Stroke::Ends::butt});
  if (with_answer && jumps) signs.pen.layer("answer", [&] { draw_landings(signs, art.signed_art->route); });
  if (!fitted) draw_walls(signs, *art.signed_art, false);
  for (const int end : {maze.start.cell, maze.finish.cell}) {
    const Point centre = signs.centre_of(end);
    if (jumps && end == maze.finish.cell) {
      const double nudge = with_answer ? 0.1 * signs.cell : 0;
      signs.pen.fill(Path::star(centre + Point{nudge, nudge + 0.03 * signs.cell}, 0.38 * signs.cell - nudge),
                     signs.look.accent);
    } else if (!with_answer) {
      signs.pen.fill(Path::circle(centre, (fitted ? 0.3 : 0.42) * signs.cell), signs.tint);
    }
  }
}

/// On a plate, so that an answer's line does not strike it out. All the words of a maze have one size.
void draw_spelling(const SignPen& signs, const Sign& sign, bool on_route) {
  constexpr double kLargestWordType = 18;
  const Lettering style{signs.font, kLargestWordType, signs.ink};
  const Extent unbounded{1e4, 1e4};
  const double room = 0.84 * signs.cell;
  double size = kLargestWordType;
  for (const Sign& other : signs.maze.signs)
    size = std::min(size, kLargestWordType * room / signs.pen.turned_line_size(other.text, style, unbounded).width);
  size = std::max(size, 7.0);
  const Point at = signs.place_of(sign);
  const double width = signs.pen.turned_line_size(sign.text, style.sized(size), unbounded).width;
  const Path plate = Path::rectangle(Rect::around(at, {width + 0.06 * signs.cell, 1.35 * size}), 0.3 * size);
  signs.pen.fill(plate, on_route ? signs.highlight : kWhite);
  signs.write(sign.text, at - Point{0, 0.06 * size}, size, signs.cell, signs.ink);
}

}  // namespace

void draw_signs(const SignPen& signs, const std::vector<int>& route) {
  const Maze& maze = signs.maze;
  std::size_t longest = 1;
  for (const Sign& sign : maze.signs) longest = std::max(longest, characters_of(sign.text).size());
  const double type = std::min({(signs.grid.fitting ? 0.48 : 0.56) * signs.cell,
                                1.2 * signs.cell / static_cast<double>(longest), kLargestSignType});

  for (const Sign& sign : maze.signs) {
    const bool on_route = std::find(route.begin(), route.end(), sign.cell) != route.end();
    const Point at = signs.place_of(sign);
    if (sign.role == role::kKey) {
      draw_key(signs, sign);
    } else if (sign.role == role::kDoor) {
      draw_door(signs, sign);
    } else if (sign.role == role::kStairs) {
      draw_stairs(signs, sign);
    } else if (sign.role == role::kItem || sign.role == role::kHazard) {
      draw_find(signs, sign, !route.empty());
    } else if (sign.role == role::kStart) {
      draw_start(signs, sign, on_route);
    } else if (sign.role == role::kSpelling) {
      draw_spelling(signs, sign, on_route);
    } else if (sign.role == role::kLetter) {
      const double radius = std::max(0.4 * signs.cell, 4.6);
      if (on_route) signs.pen.stroke(Path::circle(at, radius), {signs.look.answer.colour, signs.line()}, kWhite);
      signs.write(sign.text, at, std::min(0.62 * signs.cell, kLargestSignType), signs.cell, signs.ink);
    } else if (sign.role == role::kJump && !route.empty()) {
      signs.write(sign.text, at + Point{0.04, 0.08} * signs.cell, 0.8 * type, signs.cell,
                  on_route ? signs.ink : Colour::grey(0.45));
    } else {
      signs.write(sign.text, at, type, 0.9 * signs.cell, signs.ink);
    }
  }
}

}  // namespace signs

MazeArt trace_signed_maze(const Maze& maze, const std::vector<int>& route, const Template& look) {
  auto parts = std::make_shared<SignedArt>();
  parts->route = route;
  MazeArt art;
  art.signed_art = parts;
  if (maze.task.board == Board::boxes) return art;

  // Tubes would hide a shaded cell, and make no sense of an open board.
  Template walls = look;
  if (maze.task.board == Board::tiles || maze.task.marking == Marking::shading) walls.walls.style = {};
  const bool plain = signs::has_plain_answer(maze, route);
  const Floors* floors = maze.grid->floors.get();
  for (int floor = 0; floor < (floors == nullptr ? 1 : floors->count()); ++floor) {
    Maze part = floors == nullptr ? signs::without_task(maze) : one_floor(maze, floor);
    MazeArt traced = trace_maze(part, plain ? route : std::vector<int>(), walls);
    parts->floors.push_back({std::move(part), std::move(traced), floors == nullptr ? Point{} : floors->offsets[floor]});
  }
  if (maze.task.board == Board::tiles) {
    Maze closed = parts->floors[0].maze;
    std::fill(closed.walls.begin(), closed.walls.end(), WallState::closed);
    parts->rules = trace_maze(closed, {}, walls).lines;
  }
  if (maze.task.marking == Marking::shading) {
    art.answer = shared(signs::trace_shading(*maze.grid, route));
  } else if (maze.task.marking == Marking::line && !plain) {
    art.answer = shared(signs::trace_walk(maze, route));
  }
  return art;
}

void draw_signed_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                      bool with_answer) {
  const signs::SignPen sign_pen(pen, maze, look, fit);
  const std::vector<int> none;
  const std::vector<int>& route = with_answer ? art.signed_art->route : none;
  if (maze.task.board == Board::boxes) return signs::draw_boxes(sign_pen, route);

  if (maze.task.board == Board::tiles) {
    signs::draw_tiles(sign_pen, art, with_answer);
  } else if (maze.task.marking == Marking::shading) {
    if (with_answer)
      sign_pen.paint_answer(art.answer, look.answer.colour.mixed(kWhite, look.answer.colour == kBlack ? 0.25 : 0));
    signs::draw_walls(sign_pen, *art.signed_art, false);
  } else {
    signs::draw_walls(sign_pen, *art.signed_art, with_answer);
    const double share = maze.stairs.empty() ? 0.16 : 0.3;
    if (with_answer) sign_pen.paint_answer(art.answer, Stroke{look.answer.colour, std::min(share * fit.cell, 5.5)});
  }
  signs::draw_signs(sign_pen, route);
}

}  // namespace mazebook::layout
