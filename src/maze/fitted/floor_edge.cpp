#include "maze/fitted/floor_edge.hpp"

#include "art/raster.hpp"

namespace mazebook::maze {
namespace {

constexpr double kFlatness = 0.004;
constexpr double kDeepest = 0.5;

/// Into how many lines a curve must be cut, for none to be too long or stray from it.
int steps_along(const Curve& curve, double scale, double longest) {
  const auto& [a, b, c, d] = curve.points;
  const double speed = 3 * std::max({distance(a, b), distance(b, c), distance(c, d)}) * scale;
  const double bend = 6 * std::max(length(a - b * 2 + c), length(b - c * 2 + d)) * scale;
  return static_cast<int>(std::max(speed / longest, std::sqrt(bend / (8 * kFlatness)))) + 1;
}

}  // namespace

FloorEdge::FloorEdge(const Subject& subject, double scale, double widening)
    : bounds_{0, 0, subject.bounds.width * scale, subject.bounds.height * scale}, widening_(widening) {
  std::vector<Point> middles;
  for (const Contour& contour : subject.floor) {
    Loop loop{static_cast<int>(stretches_.size())};
    for (int index = 0; index < std::ssize(contour); ++index) {
      const Curve& curve = contour[index];
      const auto at = [&](double t) { return (curve.at(t) - subject.bounds.origin()) * scale; };
      for (int step = 0, steps = steps_along(curve, scale, kLongestStretch); step < steps; ++step) {
        const double from = 1.0 * step / steps;
        const double to = (step + 1.0) / steps;
        const Segment line{at(from), at(to)};
        stretches_.push_back(
            {line, static_cast<int>(loops_.size()), loop.length, index + from, index + to, curve.on_ground});
        middles.push_back(line.at(0.5));
        loop.length += line.length();
      }
    }
    loop.end = static_cast<int>(stretches_.size());
    loops_.push_back(loop);
  }
  buckets_ = Buckets(middles, bounds_, 0.5);
}

bool FloorEdge::is_floor(Point point) const {
  int winding = 0;
  for_each_in(Rect::between({std::min(point.x, 0.0), point.y}, point), [&](const Stretch& line) {
    const bool falls = line.to.y > point.y;
    if ((line.from.y > point.y) != falls && (line.side_of(point) > 0) != falls) winding += falls ? -1 : 1;
  });
  return winding > 0;
}

FloorEdge::Spot FloorEdge::spot_at(int contour, double walked) const {
  const Loop& loop = loops_[contour];
  while (walked >= loop.length) walked -= loop.length;
  const auto after = std::upper_bound(stretches_.begin() + loop.first + 1, stretches_.begin() + loop.end, walked,
                                      [](double wanted, const Stretch& line) { return wanted < line.walked; });
  const Stretch& line = *(after - 1);
  const double share = std::min((walked - line.walked) / (line.length() + 1e-12), 1.0);
  return {&line, line.at(share), line.curve_from + (line.curve_to - line.curve_from) * share};
}

// There is a point in the very middle, so that a symmetric picture has symmetric depths.
Depths::Depths(const FloorEdge& floor_edge, int per_unit)
    : per_unit_(per_unit),
      pitch_(1.0 / per_unit),
      columns_(static_cast<int>(floor_edge.bounds().width * per_unit / 2) * 2 + 3),
      rows_(static_cast<int>(floor_edge.bounds().height * per_unit / 2) * 2 + 3),
      origin_(floor_edge.bounds().centre() - Point{1.0 * columns_, 1.0 * rows_} * (pitch_ / 2)),
      depths_(static_cast<std::size_t>(columns_) * rows_) {
  Polygons outlines(floor_edge.loops().size());
  for (const FloorEdge::Stretch& line : floor_edge.stretches())
    outlines[line.contour].push_back((line.from - origin_) * per_unit);
  for_each_span(outlines, true, columns_, rows_, [&](int row, int left, int right) {
    std::fill_n(&depths_[row * columns_ + left], right - left, kDeepest);
  });
  for (const FloorEdge::Stretch& line : floor_edge.stretches()) {
    const Rect near = Rect::between(line.from, line.to).inset(-kDeepest);
    const int left = std::max(column_of(near.x), 0);
    const int right = std::min(column_of(near.right()) + 1, columns_);
    const int bottom = std::min(row_of(near.bottom()) + 1, rows_);
    const Segment segment{line.from, line.to};  // A copy, which no depth that is written can change.
    for (int row = std::max(row_of(near.y), 0); row < bottom; ++row) {
      for (int column = left; column < right; ++column) {
        double& depth = depths_[row * columns_ + column];
        if (depth == 0) continue;
        const double squared = segment.squared_distance(point_of(column, row));
        if (squared < depth * depth) depth = std::sqrt(squared);
      }
    }
  }
}

}  // namespace mazebook::maze
