#pragma once

#include "base/geometry.hpp"

namespace mazebook::base {

/// An affine map: where it takes the two unit vectors, and the origin.
struct Transform {
  Point across{1, 0};
  Point down{0, 1};
  Point origin;

  static Transform placing(Point at, double factor = 1) { return {{factor, 0}, {0, factor}, at}; }
  /// Clockwise about the origin.
  static Transform turning(double turns) { return {perpendicular(heading(turns)), heading(turns) * -1, {}}; }

  Point operator()(Point point) const { return origin + across * point.x + down * point.y; }
  /// `inner` first, and then this.
  Transform operator*(const Transform& inner) const {
    const Transform linear{across, down, {}};
    return {linear(inner.across), linear(inner.down), (*this)(inner.origin)};
  }
  bool operator==(const Transform&) const = default;

  /// By how much it stretches lengths, on the average.
  [[nodiscard]] double scale() const { return std::sqrt(std::abs(cross(across, down))); }
  [[nodiscard]] Rect bounds_of(const Rect& box) const {
    return Rect::between((*this)(box.origin()), (*this)(box.far_corner()))
        .including((*this)({box.right(), box.y}))
        .including((*this)({box.x, box.bottom()}));
  }
};

}  // namespace mazebook::base
