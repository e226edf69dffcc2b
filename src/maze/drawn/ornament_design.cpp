// Ornaments are collages of a few shapes, turned about the middle of the box or repeated across it. Their counts,
// proportions, tones and grains all come from the seed.

#include <array>
#include <cmath>
#include <numbers>

#include "maze/drawn/design.hpp"

namespace mazebook::maze::drawn {
namespace {

enum class Hatch : std::uint8_t { edges, veins, lengthwise, rings, count };

/// A petal's half-width at its widest is 1, and it runs from 0 at its foot to 1 at its tip. These are the handles of
/// the curve from the widest place to the tip.
struct PetalForm {
  Point first;
  Point second;
};
constexpr PetalForm kRoundTip{{1, 0.55}, {0.55, 1}};
constexpr PetalForm kLancetTip{{1, 0.45}, {0.55, 0.8}};
constexpr std::array kPetalForms{kRoundTip, kLancetTip, PetalForm{{1, 0.6}, {0.15, 0.55}},
                                 PetalForm{{0.67, 0.33}, {0.33, 0.67}}};

/// Places about a centre, with `axis` for outward.
struct Spoke {
  Point centre;
  Point axis;

  [[nodiscard]] Point at(double radius, double aside = 0) const {
    return centre + axis * radius + perpendicular(axis) * aside;
  }
};

/// Its sides run straight from a point at the radius `foot` to its widest, at `shoulder`.
Path petal(const Spoke& spoke, const PetalForm& form, double foot, double shoulder, double tip, double half_width) {
  const auto at = [&](Point handle, double side) {
    return spoke.at(shoulder + (tip - shoulder) * handle.y, side * half_width * handle.x);
  };
  Path path;
  path.move_to(spoke.at(foot));
  path.line_to(at({1, 0}, 1));
  path.curve_to(at(form.first, 1), at(form.second, 1), spoke.at(tip));
  path.curve_to(at(form.second, -1), at(form.first, -1), at({1, 0}, -1));
  path.close();
  return path;
}

Part hatched_floor(Hatch hatch, const Spoke& spoke, double tone) {
  if (hatch == Hatch::veins) return {.tone = tone, .grain = veins(spoke.centre, spoke.axis, tone)};
  if (hatch == Hatch::lengthwise) return {.tone = tone, .grain = stripes(spoke.centre, spoke.axis, tone)};
  return {.tone = tone, .grain = hatch == Hatch::rings ? rings(spoke.centre, tone) : Grain()};
}

class Ornament {
 public:
  Ornament(Size size, Random& random)
      : random_(random),
        box_(box_of(size)),
        radius_(std::min(box_.width, box_.height) / 2 - 1.8),
        collage_(size, {.grain = backdrop(box_, random), .ground = true}),
        dark_(random.chance(0.5)) {}

  void mandala() {
    corners();
    int count = random_.pick(std::array{8, 8, 10, 10, 12, 12, 14, 16});
    while (count > 6 && radius_ / count < 1.55) count -= 2;
    double tip = radius_;
    bool staggered = false;
    while (tip > 7.5) {
      if (count % 2 == 0 && count >= 10 && tip / count < 1.4) count /= 2;
      const double depth = std::min(between(random_, 7, 10.5), 0.62 * tip);
      ring_of_petals(box_.centre(), count, staggered ? 0.5 : 0, tip, depth);
      staggered = !staggered;
      tip -= depth * between(random_, 0.8, 0.95);
      if (tip > 11 && random_.chance(0.35)) tip = band(box_.centre(), tip - 1.2, count);
    }
    heart(std::max(tip * 0.62, 2.4), count);
  }

  void rose_window() {
    corners();
    const Point centre = box_.centre();
    int count = random_.pick(std::array{6, 8, 8, 10, 12, 12});
    while (count > 6 && radius_ / count < 1.7) count -= 2;
    double inner = random_.chance(0.4) ? band(centre, radius_, count) : radius_;
    // Round its rim are either roundels or a ring of small arches.
    const bool arcaded = radius_ > 18 && random_.chance(0.5);
    if (arcaded) {
      collage_.paint(Path::circle(centre, inner), {.role = Role::solid});
      const double depth = between(random_, 4.5, 6);
      ring_of_petals(centre, count * (count < 8 ? 3 : 2), 0.5, inner + 0.4, depth);
      inner -= depth;
    }
    collage_.paint(Path::circle(centre, inner), {.tone = 1, .grain = rings(centre, 1)});
    const double sine = heading(0.5 / count).x;
    const double roundel = std::min(inner * sine / (1 + sine), between(random_, 0.17, 0.22) * inner);
    const double tip = arcaded || random_.chance(0.5) ? inner - 0.2 : inner - 1.5 * roundel;
    const double shoulder = std::min(tip * between(random_, 0.66, 0.74), inner - 2.3 * roundel);
    const double half_width = shoulder * sine / std::sqrt(1 - sine * sine);
    const PetalForm form = random_.chance(0.6) ? kLancetTip : kRoundTip;
    const Hatch hatch = hatch_for(half_width);
    const double tone = between(random_, 0, 0.2);
    const int foils = random_.pick(std::array{5, 6, 6, 8});
    for (int i = 0; i < count; ++i) {
      const Spoke spoke{centre, heading(1.0 * i / count)};
      collage_.paint(petal(spoke, form, 0, shoulder, tip, half_width), hatched_floor(hatch, spoke, tone));
      if (hatch == Hatch::edges) jewel(spoke, shoulder, std::min(half_width - 1.5, 0.4 * half_width));
    }
    for (int i = 0; i < count && !arcaded; ++i) {
      const Spoke spoke{centre, heading((i + 0.5) / count)};
      const Spoke own{spoke.at(inner - roundel), spoke.axis};
      collage_.paint(Path::circle(own.centre, roundel), {.tone = 0.3});
      if (roundel > 2.6) foil(own, foils, roundel - 1.45);
    }
    const double hub = between(random_, 0.24, 0.34) * inner;
    collage_.paint(Path::circle(centre, hub), {.tone = 0.8});
    heart(hub - 2, count);
  }

  /// One band that winds `laps` times round the middle, over and under itself by turns.
  void knot() {
    corners();
    const Point centre = box_.centre();
    const int laps = radius_ > 19 && random_.chance(0.25) ? 3 : 2;
    const int lobes = laps == 2 ? random_.pick(std::array{3, 5, 7}) : 5;
    const double half_width = std::max(radius_ * between(random_, 0.09, 0.11) * (laps == 2 ? 1.1 : 0.7), 0.9);
    const double reach = (radius_ - half_width) * between(random_, 0.26, 0.31) * (lobes == 7 ? 0.8 : 1);
    const double mean = radius_ - half_width - reach;
    const auto at = [&](double lobe) {
      const double turns = lobe * laps / lobes;
      return centre + heading(turns - std::floor(turns)) * (mean + reach * swing(lobe + 0.25));
    };
    // It crosses itself at each 1 / (2 laps) of a lobe, but for the lobe's tip and its foot.
    std::vector<double> crossings;
    for (int i = 1; std::ssize(crossings) < 2 * lobes * (laps - 1) + 3; ++i) {
      if (i % laps != 0) crossings.push_back(0.5 * i / laps);
    }
    const auto stretch = [&](double from, double to) {
      constexpr int kSteps = 40;
      std::vector<Point> corners(2 * kSteps + 2);
      for (int step = 0; step <= kSteps; ++step) {
        const double lobe = from + (to - from) * step / kSteps;
        const Point aside = perpendicular(unit(at(lobe + 1e-4) - at(lobe - 1e-4))) * half_width;
        corners[step] = at(lobe) + aside;
        corners[2 * kSteps + 1 - step] = at(lobe) - aside;
      }
      return Path::polygon(corners);
    };
    // A strand runs from one passing under to the next. Its middle is painted again, over the strand that it crosses.
    const double tone = between(random_, 0.6, 0.85);
    std::vector<int> strands(static_cast<std::size_t>(lobes) * (laps - 1));
    for (std::size_t i = 0; i < strands.size(); ++i) {
      strands[i] = collage_.add({.tone = tone});
      collage_.paint(stretch(crossings[2 * i], crossings[2 * i + 2]), strands[i]);
    }
    for (std::size_t i = 0; i < strands.size(); ++i) {
      const double over = crossings[2 * i + 1];
      collage_.paint(stretch((crossings[2 * i] + over) / 2, (over + crossings[2 * i + 2]) / 2), strands[i]);
    }
    if (const double hole = mean - reach - half_width - 2; hole > 1.5) heart(hole, lobes);
  }

  void tiling() {
    const double side = std::max(box_.width / between(random_, 2.4, 3.6), 11.0);
    const int pattern = random_.below(4);
    const std::array hatches{any_hatch(), any_hatch()};
    const std::array tones{next_tone(), next_tone()};
    const int foils = random_.pick(std::array{6, 8});
    const double waist = between(random_, 0.55, 0.77);
    const double down = std::array{side, side / 2, side * std::numbers::sqrt3 / 2, side * 0.72}[pattern];
    const int columns = static_cast<int>(box_.width / side / 2) + 2;
    const int rows = static_cast<int>(box_.height / down / 2) + 2;
    for (int row = rows; row >= -rows; --row) {
      for (int column = -columns; column <= columns; ++column) {
        const bool odd = row % 2 != 0;
        const Point place = box_.centre() + Point{(column + (odd && pattern != 0 ? 0.5 : 0)) * side, row * down};
        const Spoke upright{place, {0, -1}};
        const Part by_row = hatched_floor(hatches[odd ? 1 : 0], upright, tones[odd ? 1 : 0]);
        if (pattern == 0) {
          star_and_cross(upright, side, waist, foils);
        } else if (pattern == 1) {
          collage_.paint(
              Path::circle(place, side / 2),
              {.tone = by_row.tone, .grain = odd ? rings(place, by_row.tone) : rays(place - Point{0, side / 2}, 16)});
          jewel({place, {0, 1}}, 0.3 * side, 0.06 * side);
        } else if (pattern == 2) {
          cube(place, side, hatches[0] == Hatch::edges || hatches[1] == Hatch::edges);
        } else {
          collage_.paint(ogee(place, side / 2, down), by_row);
          if (!odd) foil(upright, foils, 0.14 * side);
        }
      }
    }
  }

  Design finish() && { return std::move(collage_).finish(); }

 private:
  /// Dark and light by turns, so that neighbours stand apart.
  double next_tone() {
    dark_ = !dark_;
    return dark_ ? between(random_, 0.5, 0.75) : 0;
  }

  Hatch any_hatch() { return static_cast<Hatch>(random_.below(static_cast<int>(Hatch::count))); }

  /// Lanes across a narrow petal would be scraps.
  Hatch hatch_for(double half_width) {
    return half_width > 3.4 ? any_hatch() : (random_.chance(0.6) ? Hatch::edges : Hatch::lengthwise);
  }

  /// A solid drop, if it would be large enough to see.
  void jewel(const Spoke& spoke, double radius, double half_width) {
    if (half_width < 0.55) return;
    collage_.paint(petal(spoke, kRoundTip, radius - 2.2 * half_width, radius, radius + half_width, half_width),
                   {.role = Role::solid});
  }

  /// A solid disc, pierced by so many `leaves` if they would be large enough to see, and otherwise by an eye.
  void foil(const Spoke& spoke, int leaves, double radius) {
    collage_.paint(Path::circle(spoke.centre, radius), {.role = Role::solid});
    const double half_width = std::min(0.27 * radius, 0.58 * radius * heading(0.5 / leaves).x);
    if (half_width < 0.3) return collage_.paint(Path::circle(spoke.centre, 0.4 * radius), {.role = Role::white});
    for (int i = 0; i < leaves; ++i) {
      const Point way = heading(1.0 * i / leaves);
      const Spoke leaf{spoke.centre, spoke.axis * -way.y + perpendicular(spoke.axis) * way.x};
      const double tip = radius - 0.16;
      collage_.paint(petal(leaf, kRoundTip, 0.1 * radius, tip - half_width, tip, half_width), {.role = Role::white});
    }
  }

  void heart(double radius, int count) {
    if (radius > 3.6) {
      collage_.paint(Path::circle(box_.centre(), radius), {.tone = 0.1});
      radius -= 1.45;
    }
    foil({box_.centre(), {0, -1}}, count > 8 ? count / 2 : (count < 5 ? 2 * count : count), std::max(radius, 1.3));
  }

  void ring_of_petals(Point centre, int count, double offset, double tip, double depth) {
    const PetalForm form = random_.pick(kPetalForms);
    const double tone = next_tone();
    const double shoulder = tip - depth * between(random_, 0.6, 0.8);
    const Point edge = heading(0.5 / count);
    const double half_width = shoulder * edge.x / -edge.y;
    const bool jewelled = tone < 0.5 && half_width > 2.3 && random_.chance(0.75);
    const Hatch hatch = jewelled ? Hatch::edges : hatch_for(half_width);
    for (int i = 0; i < count; ++i) {
      const Spoke spoke{centre, heading((i + offset) / count)};
      collage_.paint(petal(spoke, form, 0, shoulder, tip, half_width + 0.02), hatched_floor(hatch, spoke, tone));
      if (jewelled) jewel(spoke, tip - 0.48 * depth, std::min(0.24 * half_width, 0.13 * depth));
    }
  }

  /// A ring, of rays or of circles. Returns its inner radius.
  double band(Point centre, double radius, int count) {
    const double tone = next_tone();
    const bool rayed = random_.chance(0.5);
    const double inner = radius - (rayed ? 3.4 : 1.4 + pitch_of(tone));
    collage_.paint(Path::circle(centre, radius), {.tone = tone, .grain = rayed ? rays(centre, count) : Grain()});
    collage_.paint(Path::circle(centre, inner), {.tone = 0.7, .grain = rings(centre, 0.7)});
    return inner;
  }

  /// Quarter rosettes, in what a round ornament leaves of the box.
  void corners() {
    const double room = length(box_.centre()) - radius_ - 2.2;
    const double radius = std::min(room, 0.36 * std::min(box_.width, box_.height));
    if (radius < 6) return;
    const Random same = random_.branch(1);
    const bool was_dark = dark_;
    for (const Point corner : {Point{}, Point{box_.width, 0}, Point{0, box_.height}, box_.far_corner()}) {
      random_ = same;
      dark_ = was_dark;
      const bool banded = radius > 9 && random_.chance(0.4);
      const int count = radius > 11 ? random_.pick(std::array{12, 16}) : 12;
      const double tip = banded ? band(corner, radius, count) : radius;
      if (banded) collage_.paint(Path::circle(corner, tip), {.grain = rays(corner, count)});
      if (!banded) ring_of_petals(corner, count, 0.5, tip, 0.45 * tip);
      collage_.paint(Path::circle(corner, 0.4 * tip), {.role = tip > 11.5 ? Role::floor : Role::solid});
      collage_.paint(Path::circle(corner, 0.18 * tip), {.role = Role::solid});
    }
  }

  void star_and_cross(const Spoke& spoke, double side, double waist, int foils) {
    std::vector<Point> corners(16);
    for (int i = 0; i < 16; ++i)
      corners[i] = spoke.centre + heading(i / 16.0) * (side / 2 * (i % 2 == 0 ? 1.02 : waist));
    collage_.paint(Path::polygon(corners), {.tone = 0.85});
    foil(spoke, foils, 0.12 * side);
  }

  /// Three faces, each of its own tone.
  void cube(Point middle, double width, bool nested) {
    const double edge = width * std::numbers::inv_sqrt3;
    for (int face = 0; face < 3; ++face) {
      const auto way = [&](int sixth) { return heading((2 * face + sixth) % 6 / 6.0); };
      const double tone = std::array{1.0, 0.42, 0.0}[face];
      collage_.paint(Path::polygon({middle, middle + way(1) * edge, middle + way(2) * edge, middle + way(3) * edge}),
                     {.tone = tone, .grain = nested ? Grain() : stripes(middle + way(3) * 0.8, way(1), tone)});
    }
  }

  /// An onion's outline, which tiles with its like.
  static Path ogee(Point middle, double half_width, double half_height) {
    constexpr int kSteps = 48;
    std::vector<Point> corners(std::size_t{2} * kSteps);
    for (int step = 0; step < 2 * kSteps; ++step) {
      const double down = step < kSteps ? 2.0 * step / kSteps - 1 : 3 - 2.0 * step / kSteps;
      const double aside = half_width * (1 + swing(down / 2 + 0.25)) / 2 + 0.03;
      corners[step] = middle + Point{step < kSteps ? aside : -aside, down * half_height};
    }
    return Path::polygon(corners);
  }

  Random& random_;
  Rect box_;
  double radius_;
  Collage collage_;
  bool dark_;
};

}  // namespace

Design ornament_design(Size size, Random& random) {
  constexpr std::array kFamilies{&Ornament::mandala,     &Ornament::mandala, &Ornament::mandala,
                                 &Ornament::mandala,     &Ornament::mandala, &Ornament::mandala,
                                 &Ornament::rose_window, &Ornament::tiling,  &Ornament::rose_window,
                                 &Ornament::rose_window, &Ornament::knot,    &Ornament::tiling};
  Ornament ornament(size, random);
  (ornament.*random.pick(kFamilies))();
  return std::move(ornament).finish();
}

}  // namespace mazebook::maze::drawn
