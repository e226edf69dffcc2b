#include "layout/page/curve_bounds.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::layout {
namespace {

/// What a path covers along one axis.
struct Reach {
  double least;
  double most;

  void include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
  }

  /// A cubic Bézier curve from `a`, which is already included.
  void include_curve(double a, double b, double c, double d) {
    include(d);
    if (std::min(b, c) >= least && std::max(b, c) <= most) return;
    // It turns back where p t² + 2 q t + r is 0. This form of the roots holds when p is 0 too.
    const double p = d - a + 3 * (b - c);
    const double q = a - 2 * b + c;
    const double r = b - a;
    if (q * q < p * r) return;
    const double s = -q - std::copysign(std::sqrt(q * q - p * r), q);
    for (const double t : {p == 0 ? 0 : s / p, s == 0 ? 0 : r / s}) {
      if (t > 0 && t < 1) include(a + t * (3 * r + t * (3 * q + t * p)));
    }
  }
};

}  // namespace

Rect curve_bounds(const Path& path) {
  const Point* next = path.points.data();
  Reach x{next->x, next->x};
  Reach y{next->y, next->y};
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::curve) {
      x.include_curve(next[-1].x, next[0].x, next[1].x, next[2].x);
      y.include_curve(next[-1].y, next[0].y, next[1].y, next[2].y);
    } else if (verb != Path::Verb::close) {
      x.include(next->x);
      y.include(next->y);
    }
    next += Path::point_count(verb);
  }
  return Rect::between({x.least, y.least}, {x.most, y.most});
}

}  // namespace mazebook::layout
