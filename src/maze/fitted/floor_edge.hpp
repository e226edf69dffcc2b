#pragma once

#include <vector>

#include "art/subject.hpp"
#include "base/buckets.hpp"
#include "base/segment.hpp"

namespace mazebook::maze {

/// The edge of a subject's floor as short straight lines, with the floor on their right hand. Lengths are in corridor
/// widths from the subject's top left, as they are in all the steps of fitting.
class FloorEdge {
 public:
  struct Stretch : Segment {
    int contour = 0;
    double walked = 0;      ///< Along the contour, to its start.
    double curve_from = 0;  ///< The number of its curve, and a fraction for the way along it.
    double curve_to = 0;
    bool on_ground = true;
  };

  struct Loop {
    int first = 0;  ///< Stretch.
    int end = 0;
    double length = 0;
  };

  /// On this floor, passages keep `widening` more than the usual clearance on each side.
  FloorEdge(const Subject& subject, double scale, double widening = 0);

  [[nodiscard]] double widening() const { return widening_; }
  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
  [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }

  /// Calls `visit(stretch)` for each that enters `box`, and for some near it.
  template <typename Visit>
  void for_each_in(const Rect& box, Visit visit) const {
    buckets_.for_each_in(box.inset(-kLongestStretch / 2), [&](int index) { visit(stretches_[index]); });
  }

  [[nodiscard]] bool is_floor(Point point) const;

  /// A place on a contour.
  struct Spot {
    const Stretch* stretch = nullptr;
    Point point;
    double curve = 0;
  };
  /// `walked` may go round more than once.
  [[nodiscard]] Spot spot_at(int contour, double walked) const;

 private:
  static constexpr double kLongestStretch = 0.5;

  Rect bounds_;
  double widening_;
  std::vector<Stretch> stretches_;
  std::vector<Loop> loops_;
  Buckets buckets_;
};

/// How far inside the floor each point of a fine lattice is, up to half a corridor; 0 outside it.
class Depths {
 public:
  Depths(const FloorEdge& floor_edge, int per_unit);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int per_unit() const { return per_unit_; }
  [[nodiscard]] Point point_of(int column, int row) const { return origin_ + Point{column + 0.5, row + 0.5} * pitch_; }
  [[nodiscard]] int column_of(double x) const { return static_cast<int>(std::floor((x - origin_.x) * per_unit_)); }
  [[nodiscard]] int row_of(double y) const { return static_cast<int>(std::floor((y - origin_.y) * per_unit_)); }
  [[nodiscard]] double at(int column, int row) const {
    return column < 0 || row < 0 || column >= columns_ || row >= rows_ ? 0 : depths_[row * columns_ + column];
  }

 private:
  int per_unit_;
  double pitch_;
  int columns_;
  int rows_;
  Point origin_;
  std::vector<double> depths_;
};

}  // namespace mazebook::maze
