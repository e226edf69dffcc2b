#include "base/path.hpp"

namespace mazebook::base {

Path Path::polyline(const std::vector<Point>& corners) {
  Path path;
  path.move_to(corners.front());
  for (std::size_t i = 1; i < corners.size(); ++i) path.line_to(corners[i]);
  return path;
}

Path Path::polygon(const std::vector<Point>& corners) {
  Path path = polyline(corners);
  path.close();
  return path;
}

Path Path::rectangle(const Rect& box, double corner_radius) {
  const std::vector<Point> corners{
      {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}, box.origin()};
  if (corner_radius == 0) return polygon(corners);
  Path path;
  Point along{corner_radius, 0};
  path.move_to(box.origin() + along);
  for (const Point corner : corners) {
    path.line_to(corner - along);
    along = perpendicular(along);
    path.bend_to(corner + along, corner);
  }
  path.close();
  return path;
}

Path Path::circle(Point centre, double radius) {
  Path path;
  path.move_to(centre + heading(0) * radius);
  for (int quarter = 1; quarter <= 4; ++quarter) path.arc_to(centre + heading(quarter / 4.0) * radius, centre);
  path.close();
  return path;
}

Path Path::star(Point centre, double radius) {
  std::vector<Point> corners(10);
  for (int i = 0; i < 10; ++i) corners[i] = centre + heading(i / 10.0) * (i % 2 == 0 ? radius : 0.45 * radius);
  return polygon(corners);
}

void Path::move_to(Point point) {
  verbs.push_back(Verb::move);
  points.push_back(point);
}

void Path::line_to(Point point) {
  if (point == points.back()) return;
  if (verbs.back() == Verb::line) {
    const Point before = points.back() - points[points.size() - 2];
    const Point after = point - points.back();
    if (std::abs(cross(before, after)) < 1e-7 && dot(before, after) > 0) {
      points.back() = point;
      return;
    }
  }
  verbs.push_back(Verb::line);
  points.push_back(point);
}

void Path::arc_to(Point point, Point centre) {
  const Point from = points.back();
  // A handle is 4/3 of the radius times the tangent of a quarter of the angle, and that tangent is the arc's height
  // over half its chord.
  const double height = distance(from, centre) - distance(midpoint(from, point), centre);
  const double handle =
      std::copysign(4.0 / 3 * height / (distance(from, point) / 2), cross(from - centre, point - centre));
  verbs.push_back(Verb::curve);
  points.insert(points.end(),
                {from + perpendicular(from - centre) * handle, point - perpendicular(point - centre) * handle, point});
}

void Path::bend_to(Point point, Point corner) {
  constexpr double kHandle = 0.55;  // Makes a right angle very nearly a quarter circle.
  const Point from = points.back();
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {from + (corner - from) * kHandle, point + (corner - point) * kHandle, point});
}

void Path::close() { verbs.push_back(Verb::close); }

void Path::append(const Path& other) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  points.insert(points.end(), other.points.begin(), other.points.end());
}

Rect Path::bounds() const {
  Point least = points.front();
  Point most = least;
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return Rect::between(least, most);
}

Path Path::placed(Point origin, double scale) const {
  Path path = *this;
  for (Point& point : path.points) point = origin + point * scale;
  return path;
}

}  // namespace mazebook::base
