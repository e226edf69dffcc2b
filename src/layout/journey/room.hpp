#pragma once

#include <optional>

#include "art/stencil.hpp"
#include "base/geometry.hpp"

namespace mazebook::layout {

/// Which parts of a scene are taken, to the nearest couple of points.
class Room {
 public:
  Room(const Rect& area, double grain);

  void take(const Rect& box);
  void take_disc(Point centre, double radius);

  /// All beyond its area is free.
  [[nodiscard]] bool is_free(const Rect& box) const;
  /// How far one can go from `from` along a unit vector, up to `most`.
  [[nodiscard]] double reach(Point from, Point along, double most) const;
  /// The middle of a free round patch of that radius in `within`, as near to `wish` as there is one.
  [[nodiscard]] std::optional<Point> find_patch(double radius, const Rect& within, Point wish) const;

 private:
  [[nodiscard]] int column_of(double x) const;
  [[nodiscard]] int row_of(double y) const;

  Point origin_;
  double grain_;
  Stencil taken_;
};

}  // namespace mazebook::layout
