#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::base {

/// Points sorted into squares, to find those near a place.
class Buckets {
 public:
  Buckets() = default;
  Buckets(std::span<const Point> points, const Rect& area, double pitch)
      : origin_(area.origin()),
        per_unit_(1 / pitch),
        columns_(static_cast<int>(area.width / pitch) + 1),
        rows_(static_cast<int>(area.height / pitch) + 1),
        first_(static_cast<std::size_t>(columns_) * rows_ + 1),
        members_(points.size()) {
    const auto bucket_of = [&](Point point) { return row_of(point.y) * columns_ + column_of(point.x); };
    for (const Point point : points) ++first_[bucket_of(point)];
    std::partial_sum(first_.begin(), first_.end(), first_.begin());
    for (auto i = static_cast<int>(points.size()); i-- > 0;) members_[--first_[bucket_of(points[i])]] = i;
  }

  /// Calls `visit(index)` for each point in `box`, and for some near it.
  template <typename Visit>
  void for_each_in(const Rect& box, Visit visit) const {
    const int left = column_of(box.x);
    const int right = column_of(box.right()) + 1;
    for (int row = row_of(box.y), last = row_of(box.bottom()); row <= last; ++row) {
      for (int i = first_[row * columns_ + left]; i < first_[row * columns_ + right]; ++i) visit(members_[i]);
    }
  }

 private:
  [[nodiscard]] int column_of(double x) const {
    return std::clamp(static_cast<int>((x - origin_.x) * per_unit_), 0, columns_ - 1);
  }
  [[nodiscard]] int row_of(double y) const {
    return std::clamp(static_cast<int>((y - origin_.y) * per_unit_), 0, rows_ - 1);
  }

  Point origin_;
  double per_unit_ = 1;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<int> first_;
  std::vector<int> members_;
};

}  // namespace mazebook::base
