#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "maze/tilings/tiling.hpp"

namespace mazebook::maze::drawn {

/// To a cell width.
constexpr int kDots = 5;

/// A value at each dot of a maze's box. Places are in cell widths.
template <typename Value>
struct Field {
  int width = 0;
  int height = 0;
  std::vector<Value> values;

  static Field over(Size size, Value value = {}) {
    return {size.columns * kDots, size.rows * kDots,
            std::vector<Value>(static_cast<std::size_t>(size.columns) * size.rows * kDots * kDots, value)};
  }

  [[nodiscard]] int count() const { return width * height; }
  Value& operator[](int dot) { return values[dot]; }
  const Value& operator[](int dot) const { return values[dot]; }
  /// Beyond the edges, the nearest.
  [[nodiscard]] int dot_at(int x, int y) const {
    return std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1);
  }
  [[nodiscard]] int dot_at(Point place) const {
    return dot_at(static_cast<int>(place.x * kDots), static_cast<int>(place.y * kDots));
  }
  [[nodiscard]] const Value& at(Point place) const { return values[dot_at(place)]; }
  [[nodiscard]] Point place_of(int dot) const {
    const int row = dot / width;
    return Point{dot - row * width + 0.5, row + 0.5} * (1.0 / kDots);
  }
};

/// Between the four dots round `place`.
double interpolated(const Field<float>& field, Point place);

/// Nearly a Gaussian blur, whose deviation is `reach` cell widths.
Field<float> blurred(Field<float> field, double reach);

/// For each dot, the index of the nearest of `points` that can be reached without leaving its zone, or -1.
Field<int> nearest_of(std::span<const Point> points, const Field<int>& zones);

/// Points at equal steps of at most `step` along a line, with both its ends.
std::vector<Point> evenly_along(std::span<const Point> line, double step);

}  // namespace mazebook::maze::drawn
