#pragma once

#include <functional>

#include "base/geometry.hpp"
#include "base/random.hpp"

namespace mazebook::maze::drawn {

/// The way that passages run. With neither function, they follow the edges of their zone.
struct Grain {
  /// Lanes lie where it is a whole number.
  std::function<double(Point)> phase;
  /// So many times over, more lanes go half way between those, wherever they have spread far enough.
  int doublings = 0;
  /// In place of a phase: a unit vector along the lanes, either way.
  std::function<Point(Point)> direction;
};

/// From lane to lane. Heavy walls need more room.
constexpr double pitch_of(double tone) { return 0.93 + 0.42 * tone; }

/// The sine of so many full turns.
inline double swing(double turns) { return heading(turns - std::floor(turns)).x; }

Grain stripes(Point origin, Point along, double tone);
Grain rings(Point centre, double tone);
/// `count` of them at first. They sway from side to side by `sway` cell widths.
Grain rays(Point centre, int count, double sway = 0);
/// Like the veins of a leaf whose stem runs from `origin` along `axis`.
Grain veins(Point origin, Point axis, double tone);
/// Rows of feathers, each `width` wide.
Grain scallops(Point origin, double width, double tone);
Grain waves(Point origin, double length, double height, double drift, double tone);
/// A stream that eddies round some places in `box`.
Grain whirls(const Rect& box, Random& random);

/// One of the calm grains that set off a subject in the middle of `box`.
Grain backdrop(const Rect& box, Random& random);

}  // namespace mazebook::maze::drawn
