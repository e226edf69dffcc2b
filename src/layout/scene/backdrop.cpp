#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

// Shapes run this far past the stage, so that their outlines are cut off.
constexpr double kOverrun = 6;

void fill_shared(Pen& pen, Path path, Colour colour) { pen.line_art({shared(std::move(path)), {}, 1, colour, false}); }

/// In `colour`, or white with an outline.
void paint_shape(Pen& pen, Path path, Colour colour) {
  if (!pen.black_ink()) return fill_shared(pen, std::move(path), colour);
  const auto shape = shared(std::move(path));
  pen.line_art({shape, {}, 1, kWhite, false});
  pen.line_art({shape, {}, 1, Stroke{kBlack, kSceneryLine}});
}

/// Closes an edge, which runs from left to right, into the shape of all that is under it down to `foot`.
Path land_under(Path edge, double foot) {
  edge.line_to({edge.points.back().x, foot});
  edge.line_to({edge.points.front().x, foot});
  edge.close();
  return edge;
}

/// A shape that fills the stage below an edge. `step` draws the next stretch of the edge from the point that it is
/// given.
template <typename Step>
Path below_edge(const Rect& stage, Point start, Step step) {
  Path path;
  path.move_to(start);
  while (path.points.back().x < stage.right() + kOverrun) step(path, Point(path.points.back()));
  return land_under(std::move(path), stage.bottom() + kOverrun);
}

void draw_moon_ground(Pen& pen, const Landscape& landscape, Random& random) {
  const Rect& stage = landscape.stage.box;
  const double scale = landscape.stage.scale();
  const double sag = 20 * scale;
  paint_shape(
      pen,
      below_edge(stage, {stage.x - kOverrun, landscape.horizon + sag / 2},
                 [&](Path& path, Point from) {
                   const Point to{stage.right() + kOverrun, from.y};
                   path.curve_to(from + Point{stage.width / 3, -1.5 * sag}, to - Point{stage.width / 3, 1.5 * sag}, to);
                 }),
      landscape.light.ground);
  Path craters;
  for (int i = 0; i < 7; ++i) {
    const double width = scale * random_between(random, 22, 52);
    const double x = stage.x + stage.width * (i + random_between(random, 0.35, 0.65)) / 7;
    const Rect box =
        Rect::around({x, random_between(random, landscape.horizon + sag, stage.bottom())}, {width, width / 3.4});
    if (landscape.is_free(box)) craters.append(Path::ellipse(box));
  }
  paint_shape(pen, std::move(craters), deepened(landscape.light.ground, 0.6));
}

void add_speck(Path& path, Specks specks, Point at, double size, Random& random) {
  if (specks == Specks::grass) {
    for (const double lean : {-0.75, 0.0, 0.75})
      path.append(Path::polyline(
          {at + Point{lean * size / 2, size / 2}, at + Point{lean * size, (std::abs(lean) - 1) * size / 2}}));
  } else if (specks == Specks::sprinkles) {
    const Point half = heading(random.fraction()) * (0.55 * size);
    path.append(Path::polyline({at - half, at + half}));
  } else if (specks == Specks::stars && random.chance(0.4)) {
    path.append(Path::star(at, size));
  } else {
    const double most = specks == Specks::bubbles ? 1.1 : (specks == Specks::snow ? 0.6 : 0.36);
    path.append(Path::circle(at, size * most * random_between(random, 0.5, 1)));
  }
}

}  // namespace

Colour deepened(Colour colour, double by) {
  return colour.mixed(
      {colour.red * colour.red * 0.9, colour.green * colour.green * 0.94, colour.blue * colour.blue * 0.92}, by);
}

Path rolling(const Rect& stage, double level, double rise, double span, Random& random) {
  bool up = random.chance(0.5);
  std::vector<Point> turns{{stage.x - kOverrun - random_between(random, 0, span), up ? level : level - rise}};
  for (; turns.back().x < stage.right() + kOverrun; up = !up) {
    const double x = turns.back().x + span * random_between(random, 0.75, 1.3);
    turns.push_back({x, level - rise * (up ? random_between(random, 0.65, 1) : random_between(random, 0, 0.25))});
  }
  return hills_through(turns, 0.42, stage.bottom() + kOverrun);
}

Path skyline_of(Skyline skyline, const Rect& stage, double level, double rise, Random& random) {
  if (skyline == Skyline::hills) return rolling(stage, level, rise, 2.6 * rise, random);
  const Point start{stage.x - kOverrun - random_between(random, 0, rise), level - 0.3 * rise};
  return below_edge(stage, start, [&](Path& path, Point from) {
    const double height = rise * random_between(random, 0.55, 1);
    const double next = level - rise * random_between(random, 0.1, 0.42);
    if (skyline == Skyline::peaks) {
      const Point top{from.x + 0.95 * height, level - height - 0.1 * rise};
      const Point to{top.x + 0.95 * height, next};
      path.line_to(top + (from - top) * 0.14);
      path.bend_to(top + (to - top) * 0.14, top);
      path.line_to(to);
    } else if (skyline == Skyline::town) {
      const double right = from.x + rise * random_between(random, 0.35, 0.6);
      path.line_to({from.x, level - height});
      if (random.chance(0.35)) path.line_to({(from.x + right) / 2, level - height - 0.2 * rise});
      path.line_to({right, level - height});
      path.line_to({right, next});
      path.line_to({right + 0.12 * rise, next});
    } else {
      const bool forest = skyline == Skyline::forest;
      const Point to{from.x + (forest ? 0.7 : 1.5) * height, forest ? next - 0.3 * rise : next};
      const double lift = (forest ? 0.42 : 0.95) * height;
      path.curve_to(from - Point{0, lift}, to - Point{0, lift}, to);
    }
  });
}

Path hills_through(const std::vector<Point>& turns, double flatness, double foot) {
  Path path;
  path.move_to(turns.front());
  for (std::size_t i = 1; i < turns.size(); ++i) {
    const Point level{flatness * (turns[i].x - turns[i - 1].x), 0};
    path.curve_to(turns[i - 1] + level, turns[i] - level, turns[i]);
  }
  return land_under(std::move(path), foot);
}

void draw_sky(Pen& pen, const Landscape& landscape, Random& random) {
  const Rect& stage = landscape.stage.box;
  const Daylight& light = landscape.light;
  const double scale = landscape.stage.scale();
  const double depth = landscape.horizon - stage.y;
  const World world = landscape.scenery.world;
  if (world == World::sea) {
    const Colour foam = light.sky.mixed(kWhite, 0.6);
    if (!pen.black_ink()) fill_shared(pen, Path::rectangle(stage), foam);
    const double span = 44 * scale;
    const Point start{stage.x - kOverrun - random_between(random, 0, span), stage.y + 0.085 * depth};
    paint_shape(
        pen,
        below_edge(
            stage, start,
            [&](Path& path, Point from) {
              path.curve_to(from + Point{0.25, 0.3} * span, from + Point{0.75, 0.3} * span, from + Point{span, 0});
            }),
        light.sky);
  }
  if (pen.black_ink()) return;
  if (world != World::sea) fill_shared(pen, Path::rectangle(stage), light.sky);
  // Bands stand in for a gradient, which presses reproduce badly.
  for (const double share : {1.0, 2.0}) {
    const Colour colour =
        world == World::land ? light.sky.mixed(kWhite, 0.16 * share) : light.sky.mixed(light.distance, 0.3 * share);
    fill_shared(pen, rolling(stage, stage.y + depth * (0.16 + 0.28 * share), 0.06 * depth, 190 * scale, random),
                colour);
  }
}

void draw_terrain(Pen& pen, const Landscape& landscape, Random& random) {
  const Scenery& scenery = landscape.scenery;
  if (scenery.world == World::space) return draw_moon_ground(pen, landscape, random);
  const Rect& stage = landscape.stage.box;
  const Daylight& light = landscape.light;
  const double scale = landscape.stage.scale();
  const double horizon = landscape.horizon;
  const double rise = std::clamp(0.3 * (horizon - stage.y), 10.0, 85 * scale + 10);
  const bool sea = scenery.world == World::sea;
  const Skyline skyline = sea ? Skyline::scoops : scenery.skyline;
  if (!pen.black_ink()) {
    fill_shared(pen, skyline_of(skyline, stage, horizon - 0.2 * rise, 1.1 * rise, random),
                sea ? light.distance : light.distance.mixed(light.sky, 0.5));
  }
  paint_shape(pen, skyline_of(skyline, stage, horizon, 0.72 * rise, random),
              sea ? deepened(light.distance, 0.35) : light.distance);
  paint_shape(pen, rolling(stage, horizon, 9 * scale, 170 * scale, random), light.ground);
  if (pen.black_ink()) return;
  const double depth = stage.bottom() - horizon;
  for (const double share : {1.0, 2.0}) {
    fill_shared(pen, rolling(stage, horizon + depth * (0.02 + 0.42 * share), 0.07 * depth, 230 * scale, random),
                deepened(light.ground, 0.17 * share));
  }
}

void draw_specks(Pen& pen, const Landscape& landscape, const std::function<bool(const Rect&)>& is_free,
                 Random& random) {
  const Specks specks = landscape.scenery.specks;
  const Rect& stage = landscape.stage.box;
  const double scale = std::max(landscape.stage.scale(), 0.6);
  const bool on_ground = specks == Specks::grass || specks == Specks::sprinkles;
  const double top = on_ground ? landscape.horizon + 8 * scale : stage.y;
  const double bottom = on_ground || specks == Specks::snow ? stage.bottom() : landscape.horizon - 16 * scale;
  const double pitch = (specks == Specks::stars ? 30 : 40) * scale * (pen.black_ink() ? 1.7 : 1);
  const double size = 5.2 * scale;
  std::array<Path, 3> paths;
  for (int row = 0; top + row * pitch < bottom; ++row) {
    for (int column = 0; column * pitch < stage.width; ++column) {
      const double x = stage.x + (column + random_between(random, 0.15, 0.85)) * pitch;
      const Point at{x, top + (row + random_between(random, 0.15, 0.85)) * pitch};
      if (at.y > bottom || !is_free(Rect::around(at, {2.4 * size, 2.4 * size}))) continue;
      add_speck(paths[specks == Specks::sprinkles ? random.below(3) : 0], specks, at, size, random);
    }
  }
  constexpr std::array<Colour, 3> kSprinkles{{{0.96, 0.45, 0.65}, {0.4, 0.75, 0.95}, {0.98, 0.76, 0.24}}};
  for (std::size_t i = 0; i < paths.size(); ++i) {
    std::variant<Stroke, Colour> paint = specks == Specks::stars ? Colour{1, 0.95, 0.7} : kWhite;
    if (specks == Specks::grass) paint = Stroke{deepened(deepened(landscape.light.ground, 1), 0.5), 1.5 * scale};
    if (specks == Specks::sprinkles) paint = Stroke{kSprinkles[i], 2.8 * scale};
    if (specks == Specks::bubbles) paint = Stroke{kWhite, 1.3 * scale};
    if (pen.black_ink()) paint = Stroke{kBlack, kSceneryLine};
    pen.line_art({shared(std::move(paths[i])), {}, 1, paint, false});
  }
}

void draw_shadow(Pen& pen, const Daylight& light, const Rect& box) {
  if (pen.black_ink()) return;
  static const auto oval = shared(Path::ellipse({-0.5, -0.075, 1, 0.15}));
  pen.line_art({oval, {box.centre().x, box.bottom() - 0.015 * box.width}, box.width, deepened(light.ground, 0.9)});
}

}  // namespace mazebook::layout
