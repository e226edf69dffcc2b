#pragma once

#include <array>
#include <vector>

#include "art/stencil.hpp"
#include "base/path.hpp"

namespace mazebook::art {

/// A cubic Bézier curve of an outline.
struct Curve {
  std::array<Point, 4> points;
  bool on_ground = true;  ///< Beyond it is the bare page, and not more of the picture.

  static Curve line(Point from, Point to);

  [[nodiscard]] Point at(double t) const {
    const double u = 1 - t;
    return points[0] * (u * u * u) + points[1] * (3 * u * u * t) + points[2] * (3 * u * t * t) +
           points[3] * (t * t * t);
  }
  /// The stretch from `from` to `to`, which run from 0 to 1.
  [[nodiscard]] Curve part(double from, double to) const;
};

/// A closed outline, with the inside on its right hand: clockwise round an island, and the other way round a hole.
using Contour = std::vector<Curve>;

/// Smooth curves within a pixel of the edges of `shape`, which keep its corners. They are the same on every machine.
/// Given the `whole` that `shape` is part of, each curve says whether it is an edge of that too.
std::vector<Contour> trace_contours(const Stencil& shape, const Stencil* whole = nullptr);

/// Carries `path` on along `curve`, or starts a new part if it ends elsewhere.
void append_curve(Path& path, const Curve& curve);

Path path_of(const std::vector<Contour>& contours);

}  // namespace mazebook::art
