#include "layout/journey/ground.hpp"

#include <array>

#include "layout/journey/patches.hpp"
#include "layout/journey/stickers.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

class GroundPainter {
 public:
  GroundPainter(Pen& pen, const Landscape& landscape, Random& random)
      : pen_(pen),
        landscape_(landscape),
        stage_(landscape.stage.box),
        light_(landscape.light),
        scale_(landscape.stage.scale()),
        horizon_(landscape.horizon),
        random_(random) {}

  void draw_ground() {
    const World world = landscape_.scenery.world;
    if (world == World::sky) {
      Landscape all_sky = landscape_;
      all_sky.horizon = stage_.bottom();
      return draw_sky(pen_, all_sky, random_);
    }
    if (world == World::sea || world == World::space) {
      draw_sky(pen_, landscape_, random_);
      draw_terrain(pen_, landscape_, random_);
    } else {
      draw_daylight();
      draw_distance();
      world == World::soil ? draw_soil() : draw_land();
    }
    if (world != World::soil) draw_dapples();
  }

  void draw_texture() {
    const Scenery& scenery = landscape_.scenery;
    if (scenery.world == World::soil) return draw_pebbles();
    Landscape whole = landscape_;
    const bool floats = scenery.specks == Specks::bubbles || scenery.world == World::sky;
    if (floats && scenery.specks != Specks::grass) whole.horizon = stage_.bottom();
    for (int pass = 0; pass < (pen_.black_ink() ? 1 : 2); ++pass) draw_specks(pen_, whole, landscape_.is_free, random_);
    if (scenery.specks == Specks::grass && light_.ground.green > light_.ground.red) draw_flowers();
  }

 private:
  double between(double least, double most) { return random_between(random_, least, most); }
  Point any_point(double below_horizon) {
    const double x = between(stage_.x, stage_.right());
    return {x, between(horizon_ + below_horizon * scale_, stage_.bottom())};
  }
  /// A tone, which black ink leaves out.
  void tint(Path shape, std::variant<Stroke, Colour> paint) {
    if (!pen_.black_ink()) pen_.line_art({shared(std::move(shape)), {}, 1, paint, false});
  }
  void paint(Path shape, Colour colour) {
    pen_.black_ink() ? draw_shape(pen_, std::move(shape), colour, kSceneryLine) : tint(std::move(shape), colour);
  }

  /// Bands stand in for a gradient, which presses reproduce badly.
  void draw_daylight() {
    constexpr int kBands = 12;
    const bool night = light_.sky.luma() < 0.5;
    for (int band = 0; band < kBands; ++band) {
      const double share = 1.0 * band / kBands;
      const double top = stage_.y + (horizon_ - stage_.y) * share;
      tint(Path::rectangle(Rect::between({stage_.x, top}, {stage_.right(), horizon_ + 10})),
           night ? light_.sky.mixed(light_.distance, 0.5 * share) : light_.sky.mixed(kWhite, 0.52 * share));
    }
  }

  /// Two ranges, with snow on peaks, windows in towns and far trees on hills.
  void draw_distance() {
    const Skyline skyline = landscape_.scenery.skyline;
    const double rise = (skyline == Skyline::hills ? 30 : 38) * scale_;
    for (const bool far : {true, false}) {
      if (far && pen_.black_ink()) continue;
      const double level = horizon_ - (far ? 0.25 * rise : 0);
      const double height = (far ? 1 : 0.72) * rise;
      const Colour colour = far ? light_.distance.mixed(light_.sky.mixed(kWhite, 0.4), 0.45) : light_.distance;
      const Path range = skyline == Skyline::hills ? rolling(stage_, level, height, 4 * rise, random_)
                                                   : skyline_of(skyline, stage_, level, height, random_);
      paint(range, colour);
      if (pen_.black_ink()) continue;
      if (skyline == Skyline::hills) draw_far_trees(range, deepened(colour, 0.6), far ? 2.6 : 3.6);
      if (skyline != Skyline::peaks && skyline != Skyline::town) continue;
      Group detail = pen_.record([&] {
        tint(skyline == Skyline::peaks ? snow_above(level - 0.68 * height) : windows_above(level),
             colour.mixed(kWhite, skyline == Skyline::peaks ? 0.85 : 0.5));
      });
      detail.clip = range;
      pen_.add(std::move(detail));
    }
  }

  void draw_far_trees(const Path& range, Colour colour, double radius) {
    radius *= scale_;
    Path trees;
    const Polygons ridge = flattened(range, 7);
    for (const Point foot : ridge.front()) {
      if (foot.y > horizon_ || !random_.chance(0.3)) continue;
      trees.append(Path::ellipse(Rect::around(foot - Point{0, 1.5 * radius}, {2 * radius, 2.4 * radius})));
      trees.append(Path::rectangle(Rect::around(foot, {0.4 * radius, 1.4 * radius})));
    }
    tint(std::move(trees), colour);
  }

  [[nodiscard]] Path snow_above(double line) const {
    std::vector<Point> edge{stage_.origin()};
    for (int i = 0; edge.back().x < stage_.right(); ++i)
      edge.push_back({stage_.x + 4.5 * i * scale_, line + i % 2 * 4 * scale_});
    edge.push_back({stage_.right(), stage_.y});
    return Path::polygon(edge);
  }

  Path windows_above(double level) {
    Path windows;
    for (int column = 0; column * 6 * scale_ < stage_.width; ++column) {
      for (int floor = 1; floor <= 4; ++floor) {
        const Point corner{stage_.x + column * 6 * scale_, level - 7.5 * floor * scale_};
        if (random_.chance(0.6)) windows.append(Path::rectangle({corner.x, corner.y, 2.6 * scale_, 3.6 * scale_}));
      }
    }
    return windows;
  }

  void draw_land() {
    paint(rolling(stage_, horizon_, 7 * scale_, 170 * scale_, random_), light_.ground.mixed(kWhite, 0.12));
    const double depth = stage_.bottom() - horizon_;
    for (const double share : {0.0, 1.0, 2.0}) {
      tint(rolling(stage_, horizon_ + depth * (0.1 + 0.33 * share), 0.06 * depth, 230 * scale_, random_),
           deepened(light_.ground, 0.14 * share));
    }
  }

  void draw_soil() {
    paint(Path::rectangle(stage_.without_top(horizon_ - 5 * scale_ - stage_.y).inset(-4, 0)), light_.ground);
    for (int layer = 1; layer < 5; ++layer) {
      const double level = horizon_ + (stage_.bottom() - horizon_) * layer / 5;
      tint(rolling(stage_, level, 24 * scale_, 110 * scale_, random_),
           light_.ground.mixed(kOutlineBrown, 0.14 * layer));
    }
    // The turf hangs over the soil in scallops.
    Path turf;
    turf.move_to({stage_.right() + 20, horizon_ - 6 * scale_});
    turf.line_to({stage_.x - 20, horizon_ - 6 * scale_});
    turf.line_to({stage_.x - 20, horizon_ + 5 * scale_});
    while (turf.points.back().x < stage_.right()) {
      const Point from = turf.points.back();
      const double span = between(9, 16) * scale_;
      turf.bend_to(from + Point{span, 0}, from + Point{span / 2, 0.7 * span});
    }
    turf.close();
    draw_shape(pen_, std::move(turf), deepened(light_.distance, 0.4), kSceneryLine);
  }

  /// Soft patches of a lighter and a darker tone, so that a wide ground is not flat.
  void draw_dapples() {
    for (const Colour tone : {light_.ground.mixed(kWhite, 0.14), deepened(light_.ground, 0.36)}) {
      Path patches;
      for (int i = 0; i < 9; ++i)
        patches.append(blob_in(Rect::around(any_point(50), {100 * scale_, 36 * scale_}), 0.4, random_));
      tint(std::move(patches), tone);
    }
  }

  void draw_pebbles() {
    std::array<Path, 3> pebbles;
    for (int i = 0; i < (pen_.black_ink() ? 200 : 520); ++i) {
      const double size = scale_ * (i % 3 == 0 ? between(5, 11) : between(2, 4.5));
      const Rect box = Rect::around(any_point(22), {1.4 * size, size});
      if (landscape_.is_free(box.inset(-1))) pebbles[i % 3].append(Path::ellipse(box));
    }
    draw_shape(pen_, std::move(pebbles[0]), light_.ground.mixed(rgb(0xc9c2c0), 0.45), kSceneryLine);
    tint(std::move(pebbles[1]), light_.ground.mixed(kWhite, 0.2));
    tint(std::move(pebbles[2]), light_.ground.mixed(kOutlineBrown, 0.6));
  }

  /// Each petal is a dot, which costs a PDF far less than a circle.
  void draw_flowers() {
    constexpr std::array kPetals{kWhite, rgb(0xffb3c7), rgb(0xffdf5c)};
    const double size = std::max((pen_.black_ink() ? 3.2 : 2.3) * scale_, 1.6);
    const auto dot = [](Point at) { return Path::polyline({at, at + Point{0.02, 0}}); };
    std::array<Path, kPetals.size()> petals;
    Path hearts;
    std::vector<Point> places;
    for (int i = 0; i < (pen_.black_ink() ? 110 : 330); ++i) {
      const Point at = any_point(14);
      const auto crowds = [&](Point other) { return distance(at, other) < 6 * size; };
      if (!landscape_.is_free(Rect::around(at, {4.4 * size, 4.4 * size})) || std::ranges::any_of(places, crowds))
        continue;
      places.push_back(at);
      for (int petal = 0; petal < 5; ++petal) petals[i % petals.size()].append(dot(at + heading(petal / 5.0) * size));
      hearts.append(dot(at));
    }
    for (std::size_t i = 0; i < petals.size(); ++i) {
      const auto path = shared(std::move(petals[i]));
      pen_.line_art(
          {path,
           {},
           1,
           Stroke{pen_.black_ink() ? kBlack : deepened(light_.ground, 1).mixed(kOutlineBrown, 0.3), 1.3 * size + 1.1}});
      pen_.line_art({path, {}, 1, Stroke{pen_.black_ink() ? kWhite : kPetals[i], 1.3 * size}});
    }
    pen_.line_art({shared(std::move(hearts)),
                   {},
                   1,
                   Stroke{pen_.black_ink() ? kBlack : rgb(0xf2961d), (pen_.black_ink() ? 0.6 : 1.1) * size}});
  }

  Pen& pen_;
  const Landscape& landscape_;
  Rect stage_;
  Daylight light_;
  double scale_;
  double horizon_;
  Random& random_;
};

}  // namespace

void draw_ground(Pen& pen, const Landscape& landscape, Random& random) {
  GroundPainter(pen, landscape, random).draw_ground();
}

void draw_texture(Pen& pen, const Landscape& landscape, Random& random) {
  GroundPainter(pen, landscape, random).draw_texture();
}

void draw_roots(Pen& pen, const Rect& tree, Random& random) {
  const Point foot{tree.centre().x, tree.bottom() + 0.16 * tree.height};
  const double thick = 0.05 * tree.height;
  Path roots;
  for (const double lean : {-1.0, -0.35, 0.3, 1.0}) {
    const Point tip =
        foot + Point{0.5 * lean, random_between(random, 0.42, 0.56) - 0.26 * std::abs(lean)} * tree.height;
    const Point knee{foot.x + 0.1 * lean * tree.height, tip.y - 0.08 * tree.height};
    roots.move_to(foot - Point{thick, 0});
    roots.bend_to(tip, knee - Point{thick, 0});
    roots.bend_to(foot + Point{thick, 0}, knee + Point{thick, 0});
    roots.close();
  }
  if (!pen.black_ink()) pen.line_art({shared(std::move(roots)), {}, 1, rgb(0xd9b183), false});
}

void draw_glow(Pen& pen, const Daylight& light, const Rect& box) {
  if (pen.black_ink()) return;
  for (const auto& [reach, share] : {std::pair(0.82, 0.16), {0.72, 0.32}, {0.62, 0.5}}) {
    pen.line_art({shared(Path::circle(box.centre(), reach * std::max(box.width, box.height))),
                  {},
                  1,
                  light.distance.mixed(rgb(0xd9d2ff), share)});
  }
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

}  // namespace mazebook::layout
