#include "base/geometry.hpp"

#include <numbers>

namespace mazebook::base {

Point heading(double turns) {
  const double quarters = std::round(turns * 4);
  const double angle = (turns - quarters / 4) * 2 * std::numbers::pi;

  // Within an eighth of a turn, ten terms of the Taylor series reach a double's precision.
  double sine = 1;
  double cosine = 1;
  for (int term = 20; term > 0; term -= 2) {
    sine = 1 - sine * angle * angle / (term * (term + 1));
    cosine = 1 - cosine * angle * angle / (term * (term - 1));
  }
  Point result{sine * angle, -cosine};
  for (int quarter = static_cast<int>(quarters) & 3; quarter > 0; --quarter) result = perpendicular(result);
  return result;
}

Rect Rect::holding(std::span<const Point> points) {
  Point least = points.front();
  Point most = least;
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return between(least, most);
}

}  // namespace mazebook::base
