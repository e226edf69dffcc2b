#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <qpdf/QPDFMatrix.hh>

#include "inspect/document.hpp"

namespace mazebook::inspect {

/// A box with y upward, as a PDF has it. Unlike a Rect it can be empty, as it is at first, or endless.
struct Area {
  double left = HUGE_VAL;
  double bottom = HUGE_VAL;
  double right = -HUGE_VAL;
  double top = -HUGE_VAL;

  static Area everywhere() { return {-HUGE_VAL, -HUGE_VAL, HUGE_VAL, HUGE_VAL}; }
  /// From an array of two corners, in any order. It is everywhere for anything else.
  static Area of(const Object& box) {
    const std::vector<double> n = numbers_in(items(box));
    if (n.size() != 4) return everywhere();
    return {std::min(n[0], n[2]), std::min(n[1], n[3]), std::max(n[0], n[2]), std::max(n[1], n[3])};
  }

  static Area round(const Area& a, const Area& b) {
    return {std::min(a.left, b.left), std::min(a.bottom, b.bottom), std::max(a.right, b.right), std::max(a.top, b.top)};
  }

  bool operator==(const Area&) const = default;
  [[nodiscard]] bool is_empty() const { return !(left <= right && bottom <= top); }
  [[nodiscard]] bool is_endless() const { return !is_empty() && std::isinf(right - left); }
  [[nodiscard]] Extent extent() const { return {right - left, top - bottom}; }
  [[nodiscard]] Area grown(double by) const { return {left - by, bottom - by, right + by, top + by}; }
  [[nodiscard]] Area within(const Area& other) const {
    return {std::max(left, other.left), std::max(bottom, other.bottom), std::min(right, other.right),
            std::min(top, other.top)};
  }
  [[nodiscard]] std::array<Point, 4> corners() const {
    return {{{left, bottom}, {right, bottom}, {right, top}, {left, top}}};
  }

  void include(const QPDFMatrix& matrix, Point point) {
    matrix.transform(point.x, point.y, point.x, point.y);
    *this = round(*this, {point.x, point.y, point.x, point.y});
  }
  [[nodiscard]] Area under(const QPDFMatrix& matrix) const {
    if (is_empty() || is_endless()) return *this;
    Area moved;
    for (const Point corner : corners()) moved.include(matrix, corner);
    return moved;
  }
};

}  // namespace mazebook::inspect
