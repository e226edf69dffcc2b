#pragma once

#include <optional>
#include <vector>

#include "base/segment.hpp"
#include "maze/fitted/fitting.hpp"

namespace mazebook::maze {

/// The walls and the stretches of the floor's edge round one place, which a passage must keep clear of.
class Barriers {
 public:
  struct Barrier : Segment {
    int piece = kNone;  ///< Of wall, or kNone for the floor's edge.
  };

  /// See FloorEdge::widening.
  explicit Barriers(double widening = 0) : widening_(widening) {}

  [[nodiscard]] double widening() const { return widening_; }
  [[nodiscard]] double wall_clearance() const { return kWallClearance + widening_; }

  void reserve(std::size_t count) { all_.reserve(count); }
  void add(const Segment& segment, int piece = kNone) { all_.push_back({segment, piece}); }
  [[nodiscard]] const std::vector<Barrier>& all() const { return all_; }

  /// The distance to the nearest. It stops looking once that is under `enough`.
  [[nodiscard]] double room_at(Point point, double enough = 0) const {
    double least = 1;
    for (const Barrier& barrier : all_) {
      least = std::min(least, barrier.squared_distance(point));
      if (least < enough * enough) break;
    }
    return std::sqrt(least);
  }

  [[nodiscard]] bool lets_pass(const Segment& way) const {
    const Rect near = Rect::between(way.from, way.to).inset(-kOutlineClearance - widening_);
    return std::none_of(all_.begin(), all_.end(), [&](const Barrier& barrier) {
      const double clearance = barrier.piece == kNone ? kOutlineClearance + widening_ : wall_clearance();
      return near.overlaps(Rect::between(barrier.from, barrier.to)) &&
             barrier.squared_distance(way) < clearance * clearance;
    });
  }

  /// The bends of a clear way from `gate` to `centre`: none, or one, of which `inward` from the gate is tried first.
  [[nodiscard]] std::optional<std::vector<Point>> way_in(Point gate, Point inward, Point centre) const {
    if (lets_pass({gate, centre})) return std::vector<Point>{};
    const Point aside = perpendicular(centre - gate);
    const Point middle = midpoint(gate, centre);
    for (const Point bend : {gate + inward * 0.3, middle + aside * 0.15, middle - aside * 0.15, middle + aside * 0.35,
                             middle - aside * 0.35, middle + aside * 0.6, middle - aside * 0.6}) {
      if (room_at(bend, wall_clearance()) >= wall_clearance() && lets_pass({gate, bend}) && lets_pass({bend, centre}))
        return std::vector{bend};
    }
    return std::nullopt;
  }

 private:
  std::vector<Barrier> all_;
  double widening_;
};

}  // namespace mazebook::maze
