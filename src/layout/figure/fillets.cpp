#include "layout/figure/fillets.hpp"

#include "art/trace.hpp"
#include "base/buckets.hpp"
#include "maze/fitted/fitting.hpp"

namespace mazebook::layout {
namespace {

// In corridor widths.
constexpr double kLongestFillet = 0.46;
constexpr double kShortestFillet = 0.12;
// The curves of passages stray from their lines by half of what they have to spare.
constexpr double kFilletClearance = kOutlineClearance + 0.07;
constexpr double kTouching = 0.02;
// Of the angle between two arms. Wider ones need no rounding.
constexpr double kLeastCosine = -0.9;

/// Short lines, sorted to find those near a point.
class NearbyLines {
 public:
  explicit NearbyLines(std::vector<Segment> lines) : lines_(std::move(lines)) {
    std::vector<Point> middles;
    Rect area;
    for (const Segment& line : lines_) area = area.including(middles.emplace_back(line.at(0.5)));
    buckets_ = Buckets(middles, area, 0.6);
  }

  /// The nearest, if it is within `reach`.
  [[nodiscard]] const Segment* nearest(Point point, double reach) const {
    const Segment* found = nullptr;
    double least = reach * reach;
    buckets_.for_each_in(Rect::around(point, {}).inset(-reach - 0.4), [&](int index) {
      const double squared = lines_[index].squared_distance(point);
      if (squared >= least) return;
      least = squared;
      found = &lines_[index];
    });
    return found;
  }

 private:
  std::vector<Segment> lines_;
  Buckets buckets_;
};

/// For each point of the net, the curves that leave it.
std::vector<std::vector<Curve>> arms_of(const Net& net, const Path& curves) {
  std::vector<std::vector<Curve>> arms(net.points.size());
  const Point* next = curves.points.data();
  for (const Net::Strand& strand : net.strands) {
    ++next;
    for (std::size_t at = 0; at + 1 < strand.size(); next += 3) {
      arms[strand[at]].push_back({{next[-1], next[0], next[1], next[2]}});
      at += net.points[strand[at + 1]] == next[2] ? 1 : 2;
      arms[strand[at]].push_back({{next[2], next[1], next[0], next[-1]}});
    }
  }
  return arms;
}

/// The first `reach` of an arm, or all of a shorter one.
Curve start_of(const Curve& arm, double reach) {
  return arm.part(0, std::min(reach / (distance(arm.points[0], arm.points[3]) + 1e-9), 1.0));
}

Point heading_of(const Curve& arm) {
  const Point along = arm.at(0.3) - arm.points[0];
  return along * (1 / (length(along) + 1e-9));
}

Curve reversed(Curve curve) {
  std::ranges::reverse(curve.points);
  return curve;
}

class FilletMaker {
 public:
  FilletMaker(const Net& passages, const std::vector<Segment>& floor_edge)
      : passages_(passages.segments()), edge_(floor_edge) {}

  void add_fork(const std::vector<Curve>& arms) {
    for (std::size_t one = 0; one < arms.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) add_fillet(arms[one], arms[other]);
    }
  }

  /// Flares a wall out along the floor's edge, if it ends there.
  void add_foot(const Curve& arm) {
    const Point foot = arm.points[0];
    const Segment* line = edge_.nearest(foot, kTouching);
    if (line == nullptr || line->from == line->to) return;
    for (const double way : {-1.0, 1.0}) {
      const Point along = unit(line->to - line->from) * way;
      // As far as the floor's edge runs straight: it may turn a corner, or stop at an opening.
      double reach = 0;
      while (reach < kLongestFillet && edge_.nearest(foot + along * (reach + 0.1), kTouching) != nullptr) reach += 0.1;
      if (reach > kShortestFillet) add_fillet(arm, Curve::line(foot, foot + along * reach));
    }
  }

  Path path;

 private:
  [[nodiscard]] bool is_clear(Point point) const { return passages_.nearest(point, kFilletClearance) == nullptr; }

  /// The largest that leaves the passage its room.
  void add_fillet(Curve one, Curve other) {
    if (dot(heading_of(one), heading_of(other)) < kLeastCosine) return;
    if (cross(heading_of(one), heading_of(other)) < 0) std::swap(one, other);  // All wind one way, so none cancel.
    for (const double share : {1.0, 0.75, 0.5, 0.3}) {
      const Curve out = start_of(one, share * kLongestFillet);
      const Curve back = reversed(start_of(other, share * kLongestFillet));
      const Point from = out.points[3];
      const Point to = back.points[0];
      const Curve edge{{from, from + (out.points[2] - from) * 1.8, to + (back.points[1] - to) * 1.8, to}};
      if (!is_clear(edge.at(0.5)) || !is_clear(edge.at(0.3)) || !is_clear(edge.at(0.7))) continue;
      for (const Curve& curve : {out, edge, back}) append_curve(path, curve);
      path.close();
      return;
    }
  }

  NearbyLines passages_;
  NearbyLines edge_;
};

}  // namespace

Path fillets_of(const Net& walls, const Path& curves, const Net& passages, const std::vector<Segment>& floor_edge) {
  FilletMaker maker(passages, floor_edge);
  const std::vector<std::vector<Curve>> arms = arms_of(walls, curves);
  for (std::size_t point = 0; point < arms.size(); ++point) {
    if (arms[point].size() > 1) {
      maker.add_fork(arms[point]);
    } else if (!arms[point].empty() && !walls.loose[point]) {
      maker.add_foot(arms[point].front());
    }
  }
  return std::move(maker.path);
}

}  // namespace mazebook::layout
