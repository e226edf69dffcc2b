#pragma once

#include <algorithm>
#include <cmath>

#include <span>
#include "base/layers.hpp"

namespace mazebook::base {

/// Lengths on paper are always in points. Other units are converted where they enter and leave.
constexpr double inches(double count) { return count * 72; }
constexpr double millimetres(double count) { return count * 72 / 25.4; }
constexpr double in_inches(double points) { return points / 72; }
constexpr double in_millimetres(double points) { return points * 25.4 / 72; }

/// x grows to the right and y downward.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr Point midpoint(Point a, Point b) { return (a + b) * 0.5; }
/// A quarter turn clockwise, as seen on the page.
constexpr Point perpendicular(Point a) { return {-a.y, a.x}; }
// IEEE 754 rounds sqrt exactly, so unlike hypot it is the same everywhere.
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return length(a - b); }
inline Point unit(Point a) { return a * (1 / length(a)); }

/// The unit vector `turns` of a full turn clockwise from straight up.
/// The C library's sin and cos differ between processors; this does not.
Point heading(double turns);

struct Extent {
  double width = 0;
  double height = 0;

  bool operator==(const Extent&) const = default;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static Rect between(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
  }
  static Rect around(Point centre, Extent size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
  }

  /// The smallest that holds them all. There must be one.
  static Rect holding(std::span<const Point> points);

  [[nodiscard]] double right() const { return x + width; }
  [[nodiscard]] double bottom() const { return y + height; }
  [[nodiscard]] Point origin() const { return {x, y}; }
  [[nodiscard]] Point far_corner() const { return {right(), bottom()}; }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] Extent extent() const { return {width, height}; }
  [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  [[nodiscard]] Rect inset(double across, double down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  [[nodiscard]] Rect inset(double by) const { return inset(by, by); }
  [[nodiscard]] Rect without_top(double amount) const { return {x, y + amount, width, height - amount}; }
  [[nodiscard]] Rect without_bottom(double amount) const { return {x, y, width, height - amount}; }
  /// Its full width, between two shares of its height.
  [[nodiscard]] Rect strip(double from, double to) const { return {x, y + from * height, width, (to - from) * height}; }
  [[nodiscard]] Rect including(Point p) const {
    return between({std::min(x, p.x), std::min(y, p.y)}, {std::max(right(), p.x), std::max(bottom(), p.y)});
  }
  [[nodiscard]] Rect joined_to(const Rect& other) const {
    return including(other.origin()).including(other.far_corner());
  }
  /// What it has in common with `other`, which must overlap it.
  [[nodiscard]] Rect within(const Rect& other) const {
    return between({std::max(x, other.x), std::max(y, other.y)},
                   {std::min(right(), other.right()), std::min(bottom(), other.bottom())});
  }
  [[nodiscard]] Point nearest_to(Point p) const {
    return {std::max(std::min(p.x, right()), x), std::max(std::min(p.y, bottom()), y)};
  }
  [[nodiscard]] bool contains(Point p) const { return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom(); }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

/// The largest scale at which `content` fits in `room`.
inline double scale_to_fit(Extent content, Extent room) {
  return std::min(room.width / content.width, room.height / content.height);
}

}  // namespace mazebook::base
