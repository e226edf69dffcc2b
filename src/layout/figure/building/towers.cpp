#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "layout/figure/building/surroundings.hpp"
#include "layout/figure/building/walkways.hpp"

namespace mazebook::layout::building {
namespace {

// How far the near corner of a square is seen below its middle, over half its width.
constexpr double kNearCorner = std::numbers::inv_sqrt3;

/// Draws in its own units: half the shaft's width is 1, and the origin is the middle of the shaft's top.
class Tower {
 public:
  Tower(const Easel& easel, Point top, double half_width, Colour wall)
      : easel_(easel), finish_(easel.finish), top_(top), size_(half_width), wall_(finish_.line_art ? kWhite : wall) {}

  /// How far each crown reaches above the shaft, in the order of `Crown`.
  static double height_of(Crown crown) { return std::array{3.4, 3.6, 2.1, 3.3, 2.9, 1.8}[static_cast<int>(crown)]; }

  void draw(double depth) const {
    const double down = depth / size_;
    finish_.crown == Crown::cone ? round_shaft(down) : square_shaft(down);
    switch (finish_.crown) {
      case Crown::spire:
        block({0, -0.15}, 1.2, 0.3, wall_);
        pyramid({0, -0.15}, 1.2, 2.3);
        return flag({0, -2.45});
      case Crown::cone: return cone();
      case Crown::battlements: return battlements();
      case Crown::pagoda: return pagoda();
      case Crown::dome: return dome();
      case Crown::pediment: return pediment();
    }
  }

 private:
  void put(const Path& path, Colour colour) const { easel_.outlined(path.placed(top_, size_), colour); }
  void tint(const Path& path, Colour colour) const { easel_.fill(path.placed(top_, size_), colour); }
  void flag(Point foot) const { draw_flag(easel_, top_ + foot * size_, 0.9 * size_, finish_.flag); }

  void block(Point top, double half, double depth, Colour lit) const {
    const Point near = top + Point{0, half * kNearCorner};
    const Point down{0, depth};
    for (const double hand : {-1, 1}) {
      const Point end = top + Point{hand * half, 0};
      put(Path::polygon({end, near, near + down, end + down}), hand < 0 ? lit : finish_.shaded(lit));
    }
    put(Path::polygon({top - Point{half, 0}, top * 2 - near, top + Point{half, 0}, near}), lit.mixed(kWhite, 0.3));
  }

  void pyramid(Point base, double half, double height) const {
    for (const double hand : {-1, 1}) {
      put(Path::polygon({base + Point{hand * half, 0}, base + Point{0, half * kNearCorner}, base - Point{0, height}}),
          hand < 0 ? finish_.roof : finish_.shaded(finish_.roof));
    }
  }

  void square_shaft(double depth) const {
    block({}, 1, depth, wall_);
    const bool columns = finish_.piercing == Piercing::columns;
    Path windows;
    for (int storey = 0; storey < 3 && 2.2 + 1.5 * storey < depth; ++storey) {
      for (const double hand : {-1, 1}) {
        for (const double across : columns ? std::vector{0.22, 0.5, 0.78} : std::vector{0.5}) {
          windows.append(arch({hand * across, (1 - across) * kNearCorner + 1.45 + 1.5 * storey},
                              Point{1, -hand * kNearCorner} * (columns ? 0.075 : 0.18), columns ? 1.05 : 0.8));
        }
      }
    }
    tint(windows, finish_.hollow(finish_.shaded(wall_)));
  }

  void round_shaft(double depth) const {
    const auto part_from = [&](double left) {
      Path path = Path::polyline({{1, depth}, {1, 0}, {left, 0}, {left, depth + (left > 0 ? 0.4 : 0)}});
      path.bend_to({1, depth}, {left > 0 ? 0.9 : 0, depth + (left > 0 ? 0.3 : 0.8)});
      path.close();
      return path;
    };
    tint(part_from(-1), wall_);
    tint(part_from(0.4), finish_.shaded(wall_));
    easel_.stroke(part_from(-1).placed(top_, size_), finish_.ink);
    for (int storey = 0; storey < 3 && 2.2 + 1.5 * storey < depth; ++storey)
      tint(arch({-0.15, 1.7 + 1.5 * storey}, {0.22, 0}, 0.8), finish_.hollow(finish_.shaded(wall_)));
  }

  void cone() const {
    Path whole = Path::polyline({{-1.28, 0}});
    whole.curve_to({-0.6, -0.7}, {-0.25, -1.7}, {0, -2.65});
    Path shade = Path::polyline({{0, -2.65}});
    for (Path* path : {&whole, &shade}) path->curve_to({0.25, -1.7}, {0.6, -0.7}, {1.28, 0});
    whole.curve_to({1, 0.68}, {-1, 0.68}, {-1.28, 0});
    shade.curve_to({1.17, 0.27}, {0.85, 0.42}, {0.5, 0.47});
    tint(whole, finish_.roof);
    tint(shade, finish_.shaded(finish_.roof));
    easel_.stroke(whole.placed(top_, size_), finish_.ink);
    flag({0, -2.65});
  }

  void battlements() const {
    constexpr double kHalf = 1.22;
    constexpr double kMerlon = kHalf / 5;
    block({0, -0.3}, kHalf, 0.5, wall_);
    const auto merlon = [&](int across, int down) {
      block(Point{across * 2 * kMerlon, down * 2 * kMerlon * kNearCorner - 0.68}, kMerlon, 0.38, wall_);
    };
    for (const auto& [across, down] : {std::pair{0, -2}, {-1, -1}, {1, -1}}) merlon(across, down);
    draw_flag(easel_, top_ - Point{0, 0.3 * size_}, 1.7 * size_, finish_.roof);
    for (const auto& [across, down] : {std::pair{-2, 0}, {2, 0}, {-1, 1}, {1, 1}, {0, 2}}) merlon(across, down);
  }

  void pagoda() const {
    for (int tier = 0; tier < 3; ++tier) {
      const double half = 1.45 - 0.26 * tier;
      const Point base{0, -0.95 * tier};
      if (tier > 0) block(base, half - 0.5, 0.5, wall_);
      for (const double hand : {-1, 1}) {
        const Point tip = base + Point{hand * half, -0.22};
        const Point apex = base - Point{0, tier == 2 ? 0.95 : 0.8};
        Path roof = Path::polyline({apex});
        roof.bend_to(tip, base + Point{hand * half * 0.45, -0.15});
        roof.bend_to(base + Point{0, half * 0.45}, base + Point{hand * half * 0.75, half * 0.2});
        roof.close();
        put(roof, hand < 0 ? finish_.roof : finish_.shaded(finish_.roof));
      }
    }
    put(Path::circle({0, -3}, 0.17), finish_.flag);
  }

  void dome() const {
    block({0, -0.12}, 1.18, 0.28, wall_);
    Path dome = Path::polyline({{-0.66, -0.15}});
    dome.curve_to({-1.55, -1.35}, {-0.25, -1.7}, {0, -2.45});
    dome.curve_to({0.25, -1.7}, {1.55, -1.35}, {0.66, -0.15});
    dome.curve_to({0.4, 0.22}, {-0.4, 0.22}, {-0.66, -0.15});
    dome.close();
    put(dome, finish_.roof);
    Path ribs;
    for (const double hand : {-1, 1}) {
      ribs.move_to({hand * 0.24, 0.1});
      ribs.curve_to({hand * 0.62, -1.1}, {hand * 0.1, -1.6}, {0, -2.4});
    }
    easel_.stroke(ribs.placed(top_, size_), finish_.line_art ? kBlack : finish_.shaded(finish_.roof), 0.8);
    put(Path::circle({0, -2.6}, 0.17), finish_.flag);
  }

  void pediment() const {
    constexpr double kHalf = 1.22;
    block({0, -0.15}, kHalf, 0.3, wall_);
    const Point left{-kHalf, -0.15};
    const Point near{0, kHalf * kNearCorner - 0.15};
    const Point gable = midpoint(left, near) - Point{0, 0.8};
    const Point back{kHalf, -kHalf * kNearCorner};
    put(Path::polygon({left, gable, gable + back, left + back}), finish_.shaded(finish_.roof));
    put(Path::polygon({near, gable, gable + back, near + back}), finish_.roof);
    put(Path::polygon({left, near, gable}), wall_);
    tint(Path::circle(gable + Point{0, 0.47}, 0.13), finish_.hollow(wall_));
  }

  const Easel& easel_;
  const Finish& finish_;
  Point top_;
  double size_;
  Colour wall_;
};

}  // namespace

// Pairs of towers stand just behind the maze's far edge, with the keep in the middle, behind the court.
void draw_towers(const Easel& easel, const Rect& bounds) {
  const Terraces& terraces = easel.terraces;
  Random random = terraces.style.branch(2);
  const double crown = Tower::height_of(easel.finish.crown);
  const double summit = std::max(terraces.landings.front().height(), kStorey);
  const auto raise = [&](double x, double half, double skyline, double base, double height, double share) {
    const double top = std::max(skyline - height, bounds.y + crown * half + 0.05);
    Tower(easel, {x, top}, half, easel.finish.wall(share)).draw(std::max(base - top, 0.1));
  };

  const Platform court = court_of(terraces);
  const Point behind = court.corners(terraces).front();
  const double keep = std::min(1.15 * terraces.module, (behind.y - bounds.y) / (crown + 1));
  const double half = (0.62 + 0.12 * random.fraction()) * terraces.module;
  const double first = keep + 1.35 * half;
  const double last = bounds.width / 2 - 0.3 * terraces.module - 1.5 * half;
  const int pairs = std::max(static_cast<int>((last - first) / ((2.5 + random.fraction()) * half)), 1) + 1;
  raise(behind.x, keep, behind.y, behind.y + court.height, 3 * terraces.module, 1);
  for (int pair = 0; pair < pairs; ++pair) {
    const double height = (0.9 + 0.9 * random.fraction()) * terraces.module;
    for (const double hand : {-1, 1}) {
      const double x = bounds.centre().x + hand * (first + (last - first) * pair / (pairs - 1));
      // The ground is listed from the back.
      const auto nearest = std::ranges::find_if(terraces.ground, [&](const Terraces::Place& place) {
        return std::abs(terraces.seen(place.plan(), 0).x - x) < 0.6;
      });
      if (nearest == terraces.ground.end()) continue;
      raise(x, half, terraces.seen(nearest->plan(), nearest->height()).y, terraces.seen(nearest->plan(), 0).y, height,
            nearest->height() / summit);
    }
  }
}

}  // namespace mazebook::layout::building
