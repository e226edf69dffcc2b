#include "art/drawing.hpp"

#include <limits>

namespace mazebook::art {
namespace {

template <typename Move>
Drawing with_points_moved(Drawing drawing, const Move& move) {
  for (Layer& layer : drawing.layers) {
    for (Point& point : layer.path.points) point = move(point);
  }
  return drawing;
}

}  // namespace

Rect Drawing::bounds() const {
  constexpr double kFar = std::numeric_limits<double>::max();
  Point least{kFar, kFar};
  Point most{-kFar, -kFar};
  for (const Layer& layer : layers) {
    const double reach = layer.stroke ? layer.stroke_width / 2 : 0;
    const Rect hull = layer.path.bounds().inset(-reach);
    if (hull.x >= least.x && hull.y >= least.y && hull.right() <= most.x && hull.bottom() <= most.y) continue;
    for (const std::vector<Point>& part : flattened(layer.path)) {
      for (const Point point : part) {
        least = {std::min(least.x, point.x - reach), std::min(least.y, point.y - reach)};
        most = {std::max(most.x, point.x + reach), std::max(most.y, point.y + reach)};
      }
    }
  }
  return layers.empty() ? Rect{} : Rect::between(least, most);
}

Drawing Drawing::placed(Point origin, double scale) const {
  Drawing result = with_points_moved(*this, [&](Point point) { return origin + point * scale; });
  for (Layer& layer : result.layers) layer.stroke_width *= scale;
  return result;
}

Drawing Drawing::fitted(const Rect& box) const {
  const Rect own = bounds();
  const double scale = scale_to_fit(own.extent(), box.extent());
  return placed(box.centre() - own.centre() * scale, scale);
}

Drawing Drawing::mirrored() const {
  const double middle = bounds().centre().x;
  return with_points_moved(*this, [&](Point point) { return Point{2 * middle - point.x, point.y}; });
}

Drawing Drawing::turned(double turns) const {
  const Point middle = bounds().centre();
  const Point across = perpendicular(heading(turns));
  return with_points_moved(*this, [&](Point point) {
    return middle + across * (point.x - middle.x) + perpendicular(across) * (point.y - middle.y);
  });
}

bool covers(const Layer& layer, Point point) {
  return layer.path.bounds().contains(point) && encloses(flattened(layer.path), layer.even_odd, point);
}

}  // namespace mazebook::art
