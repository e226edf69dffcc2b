#pragma once

#include <algorithm>

#include "base/geometry.hpp"

namespace mazebook::base {

struct Segment {
  Point from;
  Point to;

  [[nodiscard]] Point at(double share) const { return from + (to - from) * share; }
  [[nodiscard]] double length() const { return distance(from, to); }
  /// Positive on its right hand.
  [[nodiscard]] double side_of(Point point) const { return cross(to - from, point - from); }

  [[nodiscard]] Point nearest_to(Point point) const {
    const Point along = to - from;
    const double progress = dot(point - from, along);
    if (progress <= 0) return from;
    return progress >= dot(along, along) ? to : from + along * (progress / dot(along, along));
  }
  [[nodiscard]] double squared_distance(Point point) const {
    const Point offset = point - nearest_to(point);
    return dot(offset, offset);
  }
  [[nodiscard]] bool crosses(const Segment& other) const {
    return (side_of(other.from) > 0) != (side_of(other.to) > 0) && (other.side_of(from) > 0) != (other.side_of(to) > 0);
  }
  /// How far along it meets the line of `other`, which must not be parallel.
  [[nodiscard]] double share_at(const Segment& other) const {
    return other.side_of(from) / (other.side_of(from) - other.side_of(to));
  }
  [[nodiscard]] double squared_distance(const Segment& other) const {
    if (crosses(other)) return 0;
    return std::min(std::min(squared_distance(other.from), squared_distance(other.to)),
                    std::min(other.squared_distance(from), other.squared_distance(to)));
  }
};

}  // namespace mazebook::base
