#include "maze/drawn/grains.hpp"

#include <numbers>
#include <vector>

#include "maze/drawn/design.hpp"

namespace mazebook::maze::drawn {
namespace {

/// The inverse of `heading`, to within a few millionths of a turn, by arithmetic alone.
double turns_of(Point way) {
  const double longer = std::max({std::abs(way.x), std::abs(way.y), 1e-9});
  const double slope = std::min(std::abs(way.x), std::abs(way.y)) / longer;
  // Halving the angle makes the arctangent's series quick.
  const double t = slope / (1 + std::sqrt(1 + slope * slope));
  const double s = t * t;
  double turns = t * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s / 9)))) / std::numbers::pi;
  if (std::abs(way.x) > std::abs(way.y)) turns = 0.25 - turns;
  if (way.y > 0) turns = 0.5 - turns;
  return way.x < 0 ? 1 - turns : turns;
}

}  // namespace

Grain stripes(Point origin, Point along, double tone) {
  return {[=](Point place) { return cross(along, place - origin) / pitch_of(tone); }};
}

Grain rings(Point centre, double tone) {
  return {[=](Point place) { return distance(place, centre) / pitch_of(tone); }};
}

Grain rays(Point centre, int count, double sway) {
  constexpr double kSwayLength = 11;
  const auto phase = [=](Point place) {
    const double radius = distance(place, centre);
    const double aside = sway == 0 ? 0 : sway * swing(radius / kSwayLength) / std::max(radius, 12.0);
    return (turns_of(place - centre) + aside / (2 * std::numbers::pi)) * count;
  };
  return {phase, 5};
}

Grain veins(Point origin, Point axis, double tone) {
  return {[=](Point place) {
    const double aside = cross(axis, place - origin);
    return (dot(axis, place - origin) + std::sqrt(aside * aside + 0.3)) / (std::numbers::sqrt2 * pitch_of(tone));
  }};
}

Grain scallops(Point origin, double width, double tone) {
  return {[=](Point place) {
    const double across = swing((place.x - origin.x) / width / 2 + 0.25);
    return (place.y - 0.22 * width * std::sqrt(across * across + 0.03)) / (1.18 * pitch_of(tone));
  }};
}

Grain waves(Point origin, double length, double height, double drift, double tone) {
  const double slope = 2 * std::numbers::pi * height / length;
  const double pitch = pitch_of(tone) * (std::sqrt(1 + slope * slope) + slope * std::abs(drift));
  return {[=](Point place) {
    const Point from = place - origin;
    return (from.y + height * swing((from.x + drift * from.y) / length + 0.25)) / pitch;
  }};
}

Grain whirls(const Rect& box, Random& random) {
  struct Eddy {
    Point centre;
    double strength = 0;
  };
  const double apart = between(random, 0.26, 0.4) * std::min(box.width, box.height);
  std::vector<Eddy> eddies;
  for (int tried = 0; tried < 30; ++tried) {
    const double x = between(random, 0.1, 0.9) * box.width;
    const Point centre{x, between(random, 0.08, 0.92) * box.height};
    if (std::ranges::any_of(eddies, [&](const Eddy& other) { return distance(other.centre, centre) < apart; }))
      continue;
    eddies.push_back({centre, eddies.size() % 2 == 0 ? 1.0 : -1.0});
  }
  const Point stream = heading(random.fraction()) * (0.4 / (apart * apart * apart));
  const auto direction = [=](Point place) {
    Point sum = stream;
    for (const Eddy& eddy : eddies) {
      const Point out = place - eddy.centre;
      const double squared = dot(out, out) + 1;
      sum = sum + (perpendicular(out) * eddy.strength + out * 0.1) * (1 / (squared * squared));
    }
    return sum * (1 / (length(sum) + 1e-30));
  };
  return {{}, 0, direction};
}

Grain backdrop(const Rect& box, Random& random) {
  const double length = between(random, 14, 26);
  switch (random.below(4)) {
    case 0: return rings(box.centre(), 0);
    case 1: return rays(box.centre(), 12);
    case 2: return scallops(box.centre(), length / 2, 0);
    default: return waves(box.centre(), length, length / 18, 0, 0);
  }
}

}  // namespace mazebook::maze::drawn
