#include "layout/journey/ground.hpp"

#include "layout/journey/stickers.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

Path stratum(const Rect& stage, double level, double rise, Random& random) {
  constexpr int kCrests = 5;
  std::vector<Point> turns;
  for (int i = -1; i <= kCrests + 1; ++i)
    turns.push_back(
        {stage.x + stage.width * i / kCrests, level + (i % 2 == 0 ? rise : -rise) * random_between(random, 0.4, 1)});
  return hills_through(turns, 0.42, stage.bottom() + 6);
}

void draw_soil(Pen& pen, const Landscape& landscape, Random& random) {
  const Rect& stage = landscape.stage.box;
  const double scale = landscape.stage.scale();
  const double top = landscape.horizon + 7 * scale;
  const Colour soil = landscape.light.ground;
  draw_patch(pen, stratum(stage, top, 2 * scale, random), soil, 0.8);
  for (int layer = 1; layer < 5 && !pen.black_ink(); ++layer) {
    const Path below = stratum(stage, top + (stage.bottom() - top) * layer / 5, 12 * scale, random);
    pen.line_art({shared(below), {}, 1, soil.mixed(kOutlineBrown, 0.13 * layer), false});
  }
}

/// Soft patches of a lighter and a darker tone, so that a wide ground is not flat.
void draw_dapples(Pen& pen, const Landscape& landscape, Random& random) {
  const Rect& stage = landscape.stage.box;
  const double scale = landscape.stage.scale();
  const Colour ground = landscape.light.ground;
  for (const Colour tone : {ground.mixed(kWhite, 0.16), ground.mixed(landscape.light.distance, 0.3)}) {
    Path patches;
    for (int i = 0; i < 9; ++i) {
      const double x = random_between(random, stage.x, stage.right());
      const Point centre{x, random_between(random, landscape.horizon + 44 * scale, stage.bottom())};
      std::vector<Point> edge;
      for (int corner = 0; corner < 7; ++corner) {
        const Point out = heading(corner / 7.0) * (scale * random_between(random, 0.7, 1.1));
        edge.push_back(centre + Point{62 * out.x, 26 * out.y});
      }
      patches.append(blob_through(edge));
    }
    pen.line_art({shared(std::move(patches)), {}, 1, tone, false});
  }
}

void draw_pebbles(Pen& pen, const Landscape& landscape, Random& random) {
  const Rect& stage = landscape.stage.box;
  Path pebbles;
  for (int i = 0; i < (pen.black_ink() ? 160 : 520); ++i) {
    const double size = landscape.stage.scale() * random_between(random, 2.5, 7.5);
    const double x = random_between(random, stage.x, stage.right());
    const Rect box =
        Rect::around({x, random_between(random, landscape.horizon + 16, stage.bottom())}, {1.4 * size, size});
    if (landscape.is_free(box)) pebbles.append(Path::ellipse(box));
  }
  std::variant<Stroke, Colour> paint = landscape.light.ground.mixed(kWhite, 0.22);
  if (pen.black_ink()) paint = Stroke{kBlack, 0.5};
  pen.line_art({shared(std::move(pebbles)), {}, 1, paint, false});
}

}  // namespace

void draw_ground(Pen& pen, const Landscape& landscape, Random& random) {
  const World world = landscape.scenery.world;
  if (world == World::sky) {
    Landscape all_sky = landscape;
    all_sky.horizon = landscape.stage.box.bottom();
    return draw_sky(pen, all_sky, random);
  }
  if (world != World::soil) {
    draw_sky(pen, landscape, random);
    draw_terrain(pen, landscape, random);
    if (!pen.black_ink()) draw_dapples(pen, landscape, random);
    return;
  }
  const Scenery above{.skyline = landscape.scenery.skyline};
  const Daylight light{landscape.light.sky, landscape.light.distance, landscape.light.distance.mixed(kBlack, 0.12)};
  const Landscape surface{above, light, landscape.stage, landscape.horizon, landscape.is_free};
  draw_sky(pen, surface, random);
  draw_terrain(pen, surface, random);
  draw_soil(pen, landscape, random);
}

void draw_texture(Pen& pen, const Landscape& landscape, Random& random) {
  const World world = landscape.scenery.world;
  if (world == World::soil) return draw_pebbles(pen, landscape, random);
  Landscape whole = landscape;
  const bool floats = landscape.scenery.specks == Specks::bubbles || world == World::sky;
  if (floats && landscape.scenery.specks != Specks::grass) whole.horizon = landscape.stage.box.bottom();
  for (int pass = 0; pass < (pen.black_ink() ? 1 : 2); ++pass) draw_specks(pen, whole, landscape.is_free, random);
}

Daylight moodier(Daylight light) {
  // Multiplied by itself a colour deepens and keeps its hue, where a dark mixed in would make it grey.
  const auto deeper = [](Colour colour, double share) {
    const Colour squared{colour.red * colour.red, colour.green * colour.green, colour.blue * colour.blue};
    return colour.mixed(squared, colour.luma() < 0.4 ? 0 : share);
  };
  return {deeper(deeper(light.sky, 1), 0.7), deeper(light.distance, 0.9).mixed(rgb(0x1f4f6e), 0.25),
          deeper(light.ground, 0.45)};
}

Path blob_through(const std::vector<Point>& points) {
  const auto at = [&](std::size_t i) { return points[i % points.size()]; };
  Path path;
  path.move_to(midpoint(at(0), at(1)));
  for (std::size_t i = 1; i <= points.size(); ++i) path.bend_to(midpoint(at(i), at(i + 1)), at(i));
  path.close();
  return path;
}

void draw_patch(Pen& pen, Path shape, Colour colour, double edge) {
  const auto path = shared(std::move(shape));
  pen.line_art({path, {}, 1, pen.black_ink() ? kWhite : colour, false});
  pen.line_art({path, {}, 1, Stroke{pen.black_ink() ? kBlack : colour.mixed(kOutlineBrown, 0.55), edge}});
}

void draw_fence(Pen& pen, const Path& round, double height) {
  Path wood;
  for (const double share : {0.3, 0.7}) wood.append(round.placed({0, -share * height}, 1));
  const Polygons parts = flattened(round, 4);
  double walked = 0;
  Point before = parts.front().front();
  for (const Point point : parts.front()) {
    walked += distance(std::exchange(before, point), point);
    if (walked < 1.2 * height) continue;
    wood.append(Path::polyline({point, point - Point{0, height}}));
    walked = 0;
  }
  const auto path = shared(std::move(wood));
  pen.line_art({path, {}, 1, Stroke{pen.black_ink() ? kBlack : kOutlineBrown, 0.15 * height + 1.2}});
  pen.line_art({path, {}, 1, Stroke{pen.black_ink() ? kWhite : rgb(0xf6dfb2), 0.15 * height}});
}

}  // namespace mazebook::layout
