#include "layout/figure/terrain_art.hpp"

#include <algorithm>
#include <array>

#include "art/gallery.hpp"
#include "layout/figure/illustration.hpp"
#include "layout/figure/signs/sign_pen.hpp"

namespace mazebook::layout {
namespace terrain_art {
namespace {

constexpr double kSignCell = 0.66;
constexpr double kNarrowestMasonry = 7;
constexpr Colour kShade = rgb(0x201a70);

Line beside(const Line& line, double offset) {
  Line moved(line.size());
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Point along = line[std::min(i + 1, line.size() - 1)] - line[i == 0 ? 0 : i - 1];
    moved[i] = line[i] + perpendicular(unit(along)) * offset;
  }
  return moved;
}

/// A whole number of them, with half a gap at each end, so that none lies in a fork.
void add_dashes(Path& path, const Line& line, double dash, double gap) {
  std::vector<double> walked{0};
  for (std::size_t i = 1; i < line.size(); ++i) walked.push_back(walked.back() + distance(line[i - 1], line[i]));
  const int count = static_cast<int>(std::lround(walked.back() / (dash + gap)));
  const auto point_at = [&](double along) {
    const auto next =
        std::clamp<std::size_t>(std::ranges::upper_bound(walked, along) - walked.begin(), 1, line.size() - 1);
    return line[next - 1] +
           (line[next] - line[next - 1]) * ((along - walked[next - 1]) / (walked[next] - walked[next - 1]));
  };
  for (int i = 0; i < count; ++i) {
    const double middle = walked.back() * (i + 0.5) / count;
    const double half = std::max(dash / 2, 0.002);
    path.move_to(point_at(middle - half));
    if (dash > 0.15) path.line_to(point_at(middle));
    path.line_to(point_at(middle + half));
  }
}

/// `unit` is the path's width, in cell widths.
Path marks_along(const std::vector<Line>& lines, const PathStroke& stroke, double unit) {
  Path path;
  for (const Line& middle : lines) {
    for (const double side : {1.0, -1.0}) {
      const Line line = beside(middle, side * stroke.offset * unit);
      stroke.gap > 0 ? add_dashes(path, line, stroke.dash * unit, stroke.gap * unit * (side > 0 ? 1 : 1.3))
                     : path.append(smooth_path({&line, 1}));
      if (stroke.offset == 0) break;
    }
  }
  return path;
}

/// For what runs beside the middle of a path, and would cross itself in a fork. Rails curve round there, and ruts stop.
std::vector<Line> lines_round_forks(const Trails& trails, bool curve_round) {
  const auto is_fork = [&](Point point) {
    return std::ranges::count(trails.fillets, point, [](const Line& one) { return one.front(); }) > 0;
  };
  std::vector<Line> lines = curve_round ? trails.fillets : std::vector<Line>();
  for (const Line& line : trails.lines) {
    const auto first = line.begin() + (line.size() > 2 && is_fork(line[2]) ? 2 : 0);
    const auto last = line.end() - (line.size() > 2 && is_fork(line[line.size() - 3]) ? 2 : 0);
    if (last - first > 1) lines.emplace_back(first, last);
  }
  return lines;
}

/// The parapets of a bridge at `middle`, with their posts. One that runs across the page shows the arch below it.
std::array<Path, 3> masonry_of(Point middle, Point along, double width, double rail) {
  const Point aside = perpendicular(along);
  const double out = width / 2 + rail / 2;
  const double reach = 0.5 * width + 1.7 * rail;
  const auto block = [&](Point centre, double length, double thickness) {
    const Point half = along * (length / 2) + aside * (thickness / 2);
    return Path::rectangle(Rect::between(centre - half, centre + half), 0.15 * rail);
  };
  Path arch;
  if (std::abs(along.x) > std::abs(along.y)) {
    const Point top = middle + Point{0, out};
    const double depth = rail / 2 + 0.42 * width;
    const double span = 0.48 * width;
    arch.move_to(top + Point{-reach, 0});
    for (const Point corner : {Point{reach, 0}, {reach - 0.4 * rail, depth}, {span, depth}}) arch.line_to(top + corner);
    arch.curve_to(top + Point{0.9 * span, 0.4 * rail}, top + Point{-0.9 * span, 0.4 * rail}, top + Point{-span, depth});
    arch.line_to(top + Point{0.4 * rail - reach, depth});
    arch.close();
  }
  Path rails;
  Path posts;
  for (const double side : {-1.0, 1.0}) {
    rails.append(block(middle + aside * (side * out), 2 * reach, rail));
    for (const double end : {-1.0, 1.0})
      posts.append(
          block(middle + aside * (side * (out + 0.15 * rail)) + along * (end * reach), 1.3 * rail, 1.3 * rail));
  }
  return {arch, rails, posts};
}

TerrainLook plain_look(const Template& look) {
  TerrainLook plain;
  plain.floor = kWhite;
  plain.edge = plain.parapet = look.walls.colour;
  plain.strokes = plain.line_art = {{look.walls.colour, 1, 2}, {kWhite}};
  return plain;
}

/// The maze with its cells and doors where the paths have taken them.
Maze as_laid(Maze maze, const Trails& trails) {
  Grid grid = *maze.grid;
  grid.centres = trails.places;
  for (const Sign& sign : maze.signs) {
    if (sign.wall == kNone) continue;
    Wall& wall = grid.walls[sign.wall];
    const Line& way = trails.ways.at({wall.a, wall.b});
    for (const double side : {1.0, -1.0}) {
      (side > 0 ? wall.from : wall.to) = static_cast<int>(grid.corners.size());
      grid.corners.push_back(beside(way, side * maze.land->terrain->width / 2)[way.size() / 2]);
    }
  }
  maze.grid = std::make_shared<const Grid>(std::move(grid));
  return maze;
}

}  // namespace
}  // namespace terrain_art

Path smooth_path(std::span<const Line> lines) {
  Path path;
  for (const Line& line : lines) {
    const auto handle = [&](std::size_t i) {
      const std::size_t before = i == 0 ? 0 : i - 1;
      const std::size_t after = std::min(i + 1, line.size() - 1);
      return (line[after] - line[before]) * (1 / (3 * static_cast<double>(after - before)));
    };
    path.move_to(line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Point step = line[i] - line[i - 1];
      if (std::abs(cross(handle(i - 1), step)) + std::abs(cross(handle(i), step)) < 1e-9) {
        path.line_to(line[i]);
      } else {
        path.curve_to(line[i - 1] + handle(i - 1), line[i] - handle(i), line[i]);
      }
    }
  }
  return path;
}

MazeArt trace_terrain(const Maze& maze, const std::vector<int>& route) {
  const auto terrain = std::make_shared<const TerrainArt>(TerrainArt{lay_trails(maze), route});
  const Trails& trails = terrain->trails;
  Path surface = smooth_path(trails.lines);
  surface.append(smooth_path(trails.fillets));

  std::vector<Line> answer;
  if (route.size() > 1) answer.push_back({trails.places[route.front()]});
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Line& way = trails.ways.at({route[i - 1], route[i]});
    const bool goes_under = maze.grid->wall_between(route[i - 1], route[i]) == kNone;
    answer.back().insert(answer.back().end(), way.begin() + 1, goes_under ? way.begin() + 3 : way.end());
    if (goes_under) answer.emplace_back(way.end() - 3, way.end());
  }
  return {.corridor_width = maze.land->terrain->width,
          .round = true,
          .lines = shared(std::move(surface)),
          .answer = shared(smooth_path(answer)),
          .terrain = terrain};
}

MazeFit fit_terrain(const PlannedMaze& planned, const Rect& area, MarkSizes marks, double passage) {
  const Rect& bounds = planned.grid->bounds;
  const double scale = std::max(scale_to_fit(bounds.extent(), area.extent()), 0.0);
  return {.area = area,
          .marks = marks,
          .box = Rect::around(area.centre(), {bounds.width * scale, bounds.height * scale}),
          .scale = scale,
          .cell = scale,
          .path = std::clamp(passage, planned.recipe.terrain->width * scale, kWidestPath * scale)};
}

double PathPainter::edge() const {
  return pen.printable_width(pen.black_ink() ? std::clamp(0.08 * width, std::min(0.13 * width, 1.3), 3.0)
                                             : std::clamp(0.045 * width, std::min(0.09 * width, 0.9), 2.0));
}

double PathPainter::width_of(const PathStroke& stroke) const {
  const double wanted = stroke.width * width + stroke.edges * edge();
  // What lies round a path may meet its neighbour's, as hedges do, but the paths themselves never.
  return stroke.width > 1 ? wanted : std::min(wanted, width + 3 * edge());
}

void PathPainter::paint(const Trails& trails, const std::shared_ptr<const Path>& surface,
                        const TerrainLook& look) const {
  using namespace terrain_art;
  using Ends = Stroke::Ends;
  const std::vector<PathStroke>& strokes = pen.black_ink() ? look.line_art : look.strokes;
  const auto coat = [&](const std::vector<Line>& lines, const std::shared_ptr<const Path>& whole,
                        const PathStroke& stroke, bool round) {
    const bool is_broken = stroke.gap > 0 || stroke.offset > 0;
    pen.line_art(
        {is_broken ? shared(marks_along(lines, stroke, width / scale)) : whole, origin, scale,
         Stroke{stroke.colour, width_of(stroke), (is_broken ? stroke.round : round) ? Ends::round : Ends::butt}});
  };
  for (const PathStroke& stroke : strokes)
    coat(stroke.offset > 0 && stroke.offset < 0.5 ? lines_round_forks(trails, stroke.gap == 0) : trails.lines, surface,
         stroke, true);
  if (trails.decks.empty()) return;

  const bool is_thin = look.parapet == look.edge || width < kNarrowestMasonry;
  const double rail = is_thin ? edge() : 0.19 * width;
  Path shadows;
  std::array<Path, 3> masonry;
  for (const Line& deck : trails.decks) {
    const Point middle = at(deck[2]);
    const Point along = unit(deck.back() - deck.front());
    const Point half = along * (width / 2);
    shadows.append(Path::polyline({middle - half, middle + half}));
    if (!is_thin) {
      const std::array<Path, 3> parts = masonry_of(middle, along, width, rail);
      for (std::size_t i = 0; i < masonry.size(); ++i) masonry[i].append(parts[i]);
    }
    for (const double side : {-1.0, 1.0}) {
      const Point beside = middle + perpendicular(along) * (side * (width + rail) / 2);
      if (is_thin) masonry[0].append(Path::polyline({beside - half - along * rail, beside + half + along * rail}));
    }
  }
  if (!pen.black_ink())
    pen.line_art(
        {shared(std::move(shadows)), {}, 1, Stroke{look.floor.mixed(kShade, 0.3), 1.5 * width + 2 * rail, Ends::butt}});
  const auto decks = shared(smooth_path(trails.decks));
  for (const PathStroke& stroke : strokes) {
    if (stroke.width <= 1 && (stroke.edges == 0 || stroke.width < 1)) coat(trails.decks, decks, stroke, false);
  }
  for (std::size_t i = 0; i < masonry.size(); ++i) {
    if (masonry[i].empty()) continue;
    const auto part = shared(std::move(masonry[i]));
    if (!is_thin)
      pen.line_art({part, {}, 1, pen.black_ink() ? kWhite : look.parapet.mixed(look.edge, i == 0 ? 0.2 : 0)});
    pen.line_art({part, {}, 1, Stroke{pen.black_ink() ? kBlack : look.edge, is_thin ? rail : 0.7 * edge()}});
  }
}

void draw_terrain_signs(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        bool with_answer, bool bare) {
  if (maze.signs.empty()) return;
  Maze laid = terrain_art::as_laid(maze, art.terrain->trails);
  std::erase_if(laid.signs,
                [&](const Sign& sign) { return sign.role == role::kStart || (bare && sign.role != role::kLetter); });
  MazeFit of_signs = fit;
  of_signs.cell = terrain_art::kSignCell * fit.cell;
  const signs::SignPen sign_pen(pen, laid, look, of_signs);
  for (const Sign& sign : laid.signs) {
    if (sign.role == role::kLetter) pen.fill(Path::circle(sign_pen.place_of(sign), 0.47 * fit.path), kWhite);
  }
  signs::draw_signs(sign_pen, with_answer ? art.terrain->route : std::vector<int>());

  for (const Sign& sign : maze.signs) {
    if (sign.role != role::kStart) continue;
    const Stand& start =
        *std::ranges::find(maze.land->starts, sign.cell, [](const Stand& one) { return one.cells.front(); });
    const Point at = sign_pen.centre_of(start.cells.back());
    const double radius = std::max(0.5 * fit.path, 5.0);
    const bool chosen = with_answer && sign.cell == maze.start.cell;
    pen.stroke(Path::circle(at, radius), {sign_pen.ink, 0.1 * radius}, chosen ? sign_pen.ink : kWhite);
    sign_pen.write(sign.text, at, 1.3 * radius, 2 * radius, chosen ? kWhite : sign_pen.ink);
  }
}

void draw_terrain_answer(Pen& pen, const MazeArt& art, const Template& look, const MazeFit& fit) {
  pen.layer("answer", [&] {
    pen.line_art({art.answer, fit.box.origin(), fit.scale, Stroke{look.answer.colour, std::min(0.55 * fit.path, 5.5)}});
  });
}

void draw_start_arrow(const PathPainter& painter, const Trails& trails, const Stand& start, Colour colour) {
  const Line& way = trails.ways.at({start.cells[start.cells.size() - 2], start.cells.back()});
  const Point along = unit(way[4] - way[3]);
  const Point aside = perpendicular(along);
  const double size = std::clamp(0.78 * painter.width, std::min(1.3 * painter.width, 12.0), 30.0);
  const Point middle = painter.at(way[3]) + along * (0.45 * size);
  // Some floor shows beside it, or it would seem to shut the path.
  const double breadth = std::min(size, 0.7 * painter.width);
  Path arrow;
  for (const Point corner :
       {Point{0.6, 0}, {0, 0.5}, {0, 0.19}, {-0.55, 0.19}, {-0.55, -0.19}, {0, -0.19}, {0, -0.5}}) {
    const Point point = middle + along * (corner.x * size) + aside * (corner.y * breadth);
    arrow.empty() ? arrow.move_to(point) : arrow.line_to(point);
  }
  arrow.close();
  const auto path = shared(std::move(arrow));
  painter.pen.line_art({path, {}, 1, Stroke{kWhite, 0.11 * breadth}});
  painter.pen.line_art({path, {}, 1, painter.pen.black_ink() ? kBlack : colour});
}

void draw_plain_terrain(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        bool with_answer) {
  const Colour ground = look.walls.fill.mixed(kWhite, 0.5);
  pen.line_art({shared(Path::rectangle(fit.box, std::min(0.4 * fit.scale, 14.0))), {}, 1, ground});
  const PathPainter painter{pen, fit.box.origin(), fit.scale, fit.path};
  painter.paint(art.terrain->trails, art.lines, terrain_art::plain_look(look));
  if (with_answer) draw_terrain_answer(pen, art, look, fit);
  draw_terrain_signs(pen, maze, art, look, fit, with_answer);
}

void mark_plain_terrain(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        int turn) {
  const Trails& trails = art.terrain->trails;
  const PathPainter painter{pen, fit.box.origin(), fit.scale, fit.path};
  const bool is_tangle = !maze.starts.empty();
  const PicturePair* pair = look.pictures.empty() ? nullptr : &look.pictures[turn % look.pictures.size()];
  std::size_t fliers = turn;
  const auto mark = [&](const Stand& stand, bool is_start) {
    const Point end = painter.at(trails.places[stand.cells.front()]);
    const Rect room = Transform::placing(painter.origin, painter.scale).bounds_of(stand.box).within(fit.box);
    const Rect box = Rect::around(room.centre(), {room.height, room.height}).within(room);
    const bool is_goal = stand.cells.front() == maze.finish.cell;
    const bool pictured = fit.marks.label > 0 && box.height >= 25;
    if (pictured && is_tangle && !is_start) {
      draw_picture(pen, share(drawing_of(*find_picture(is_goal ? "kite" : "balloon"))), box);
    } else if (pictured && is_tangle) {
      constexpr std::array kFliers{"teddy-bear", "rabbit", "cat", "dog", "monkey", "penguin"};
      draw_picture(pen, share(drawing_of(*find_picture(kFliers[fliers++ % kFliers.size()]))), box);
    } else if (pictured && pair != nullptr) {
      pen.page().characters.push_back({is_start, box});
      draw_mark_picture(pen, look, is_start ? pair->start : pair->finish, box, fit.box.centre());
    } else if (is_goal) {
      pen.stroke(Path::star(end, 1.05 * fit.path), {kWhite, 0.1 * fit.path}, look.accent);
    } else if (is_start) {
      pen.fill(Path::circle(end, 0.62 * fit.path), look.accent);
    }
  };
  for (const Stand& start : maze.land->starts) mark(start, true);
  for (const Stand& goal : maze.land->goals) mark(goal, false);
  if (!is_tangle && fit.marks.label > 0) draw_start_arrow(painter, trails, maze.land->starts.front(), look.accent);
}

}  // namespace mazebook::layout
