#include <algorithm>
#include <cmath>
#include <vector>

#include "layout/figure/building/surroundings.hpp"
#include "layout/figure/building/walkways.hpp"

namespace mazebook::layout::building {
namespace {

void draw_cloud(const Easel& easel, Point base, double size) {
  Path path = Path::polyline({{0.8, 0}, {-0.8, 0}});
  path.curve_to({-1.15, 0}, {-1.1, -0.5}, {-0.68, -0.42});
  path.curve_to({-0.65, -0.95}, {0.05, -1}, {0.18, -0.55});
  path.curve_to({0.4, -0.75}, {0.75, -0.62}, {0.72, -0.36});
  path.curve_to({1.08, -0.4}, {1.08, 0}, {0.8, 0});
  path.close();
  path = path.placed(base, size);
  easel.finish.line_art ? easel.outlined(path, kWhite) : easel.fill(path, easel.finish.cloud);
}

void draw_sky(const Easel& easel, const Rect& bounds, Random random) {
  const double module = easel.terraces.module;
  const double hand = random.chance(0.5) ? 1 : -1;
  const auto at = [&](double across, double down) {
    return Point{bounds.centre().x + hand * across * (bounds.width / 2 - 1.5 * module), down * module};
  };
  const Point sun = at(1, 1.35);
  Path rays;
  for (int ray = 0; ray < 12; ++ray)
    rays.append(
        Path::polyline({sun + heading(ray / 12.0) * (0.82 * module), sun + heading(ray / 12.0) * (1.12 * module)}));
  const Colour gold = easel.finish.line_art ? kBlack : rgb(0xf7b32b);
  easel.stroke(rays, gold, 1.4);
  easel.pen.stroke(Path::circle(sun, 0.64 * module).placed(easel.origin, easel.scale), {gold, easel.line},
                   easel.finish.flag);
  draw_cloud(easel, at(-0.96, 1.3 + random.fraction() / 2), 1.25 * module);
  draw_cloud(easel, at(-0.5, 0.8 + random.fraction() / 3), 0.7 * module);
  if (easel.terraces.building != Building::ship) draw_cloud(easel, at(0.58, 1.5 + random.fraction()), 0.85 * module);
}

void draw_tree(const Easel& easel, Point foot, double height, bool slender) {
  const auto put = [&](const Path& path, Colour colour) { easel.outlined(path.placed(foot, height), colour); };
  put(Path::rectangle({-0.05, -0.35, 0.1, 0.35}), easel.finish.line_art ? kWhite : rgb(0x96603f));
  Path crown = Path::polyline({{0, -0.18}});
  if (slender) {
    crown.curve_to({-0.36, -0.18}, {-0.16, -0.7}, {0, -1});
    crown.curve_to({0.16, -0.7}, {0.36, -0.18}, {0, -0.18});
  } else {
    crown.curve_to({-0.45, -0.12}, {-0.52, -0.6}, {-0.27, -0.66});
    crown.curve_to({-0.3, -1.08}, {0.3, -1.08}, {0.27, -0.66});
    crown.curve_to({0.52, -0.6}, {0.45, -0.12}, {0, -0.18});
  }
  crown.close();
  put(crown, easel.finish.leaf);
}

void draw_boat(const Easel& easel, Point keel, double height) {
  const auto put = [&](const std::vector<Point>& corners, Colour colour) {
    easel.outlined(Path::polygon(corners).placed(keel, height), colour);
  };
  put({{0.02, -0.27}, {0.02, -1}, {0.44, -0.27}}, kWhite);
  put({{-0.06, -0.27}, {-0.06, -0.82}, {-0.38, -0.27}}, easel.finish.flag);
  put({{-0.48, -0.2}, {0.5, -0.2}, {0.3, 0}, {-0.32, 0}}, easel.finish.roof);
}

/// What the building, the hero and the word beside leave of the ground.
class OpenGround {
 public:
  OpenGround(const Terraces& terraces, const Path& shore) : area_(shore.bounds()), shore_(flattened(shore)) {
    taken_.reserve(terraces.ground.size() + 2);
    for (const Terraces::Place& place : terraces.ground)
      taken_.push_back(
          Rect::between(terraces.seen(place.plan(), place.height()), terraces.seen(place.plan(), 0)).inset(-0.8));
    const Point stage = terraces.seen(stage_of(terraces).centre, stage_of(terraces).height);
    const double hand = terraces.causeway.x > 0 ? 1 : -1;
    taken_.push_back(Rect::between(terraces.seen(terraces.landings.back().plan(), 0.5),
                                   stage + Point{hand * 2.2, 0.8} * terraces.figure));
    if (terraces.descent > 0) taken_.push_back(terraces.deck.without_bottom(-terraces.descent - 0.2));
  }

  /// Takes `box` if it is free.
  bool claim(const Rect& box) {
    const Point from_middle = box.centre() - area_.centre();
    const Point outermost = box.centre() + Point{std::copysign(0.7 * box.width, from_middle.x),
                                                 std::copysign(0.5 * box.height + 0.2 * box.width, from_middle.y)};
    if (std::ranges::any_of(taken_, [&](const Rect& other) { return other.overlaps(box); }) ||
        !encloses(shore_, true, outermost))
      return false;
    taken_.push_back(box);
    return true;
  }

  [[nodiscard]] Point anywhere(Random& random) const {
    const double across = random.fraction();
    return area_.origin() + Point{across * area_.width, random.fraction() * area_.height};
  }

 private:
  Rect area_;
  Polygons shore_;
  std::vector<Rect> taken_;
};

Path ripple(Point middle, double width) {
  Path path = Path::polyline({{-0.5, -0.06}});
  for (const double end : {0.0, 0.5}) path.curve_to({end - 0.38, 0.1}, {end - 0.12, 0.1}, {end, -0.06});
  return path.placed(middle, width);
}

Path tuft(Point foot, double width) {
  Path path;
  for (const double lean : {-1, 0, 1})
    path.append(Path::polyline({{0.1 * lean, 0.1}, {0.2 * lean, 0.06 * lean * lean - 0.16}}));
  return path.placed(foot, width);
}

/// A little above where the building's far corners meet the ground.
double horizon_of(const Terraces& terraces) {
  if (terraces.descent > 0) return terraces.deck.centre().y - 0.8 * terraces.module;
  double horizon = terraces.deck.centre().y;
  for (const Terraces::Place& place : terraces.ground) horizon = std::min(horizon, terraces.seen(place.plan(), 0).y);
  return horizon;
}

/// A rounded square that fills `box`, with a gently waving edge.
Path shore_of(const Rect& box, double module) {
  constexpr int kSteps = 240;
  std::vector<Point> edge;
  edge.reserve(kSteps);
  for (int step = 0; step < kSteps; ++step) {
    const Point way = heading(1.0 * step / kSteps);
    const double reach = std::pow(std::pow(way.x, 6) + std::pow(way.y, 6), -1.0 / 6);
    const double swell =
        (0.2 + 0.12 * heading(11.0 * step / kSteps).x + 0.08 * heading(17.0 * step / kSteps).y) * 0.6 * module;
    edge.push_back(box.centre() + Point{way.x * box.width, way.y * box.height} * (reach / 2) - way * swell);
  }
  return Path::polygon(edge);
}

}  // namespace

void draw_grounds(const Easel& easel, const Rect& bounds, bool with_sky) {
  const Terraces& terraces = easel.terraces;
  const Finish& finish = easel.finish;
  const double module = terraces.module;
  Random random = terraces.style.branch(1);
  if (with_sky) draw_sky(easel, bounds, random.branch(0));

  const Rect land = bounds.without_top(horizon_of(terraces));
  const Path shore = shore_of(land, module);
  finish.line_art ? easel.outlined(shore, kWhite) : easel.fill(shore, finish.land);

  const Colour own = finish_of(terraces, false).land;
  const bool afloat = own.blue > own.green;
  OpenGround open(terraces, shore);
  int wanted = afloat ? 2 : 9;
  for (int tried = 0; tried < 300 && wanted > 0; ++tried) {
    const Point foot = open.anywhere(random);
    const double height = (1.1 + 0.5 * random.fraction()) * module;
    if (!open.claim({foot.x - (afloat ? 0.7 : 0.4) * height, foot.y - height, (afloat ? 1.4 : 0.8) * height, height}))
      continue;
    afloat ? draw_boat(easel, foot, height) : draw_tree(easel, foot, height, terraces.building == Building::temple);
    --wanted;
  }
  Path texture;
  for (int tried = 0; tried < 300; ++tried) {
    const Point at = open.anywhere(random);
    if (open.claim(Rect::around(at, {1.2 * module, 0.55 * module})))
      texture.append(afloat ? ripple(at, 0.85 * module) : tuft(at, 0.7 * module));
  }
  easel.stroke(texture, finish.line_art ? kBlack : (afloat ? own.mixed(kWhite, 0.65) : own.mixed(finish.leaf, 0.7)),
               finish.line_art ? 0.7 : 1.2);
}

void draw_flag(const Easel& easel, Point foot, double height, Colour colour) {
  Path flag = Path::polyline({{0, 0}, {0, -1}});
  flag.curve_to({0.3, -1}, {0.4, -0.8}, {0.85, -0.82});
  flag.curve_to({0.5, -0.55}, {0.3, -0.65}, {0, -0.5});
  flag.close();
  easel.outlined(flag.placed(foot, height), colour);
}

}  // namespace mazebook::layout::building
