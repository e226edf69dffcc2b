#include "base/path.hpp"

namespace mazebook::base {
namespace {

/// What a path covers along one axis.
struct Reach {
  double least;
  double most;

  void include(double value) {
    least = std::min(least, value);
    most = std::max(most, value);
  }

  /// A cubic Bézier curve from `a`, which is already included.
  void include_curve(double a, double b, double c, double d) {
    include(d);
    if (std::min(b, c) >= least && std::max(b, c) <= most) return;
    // It turns back where p t² + 2 q t + r is 0. This form of the roots holds when p is 0 too.
    const double p = d - a + 3 * (b - c);
    const double q = a - 2 * b + c;
    const double r = b - a;
    if (q * q < p * r) return;
    const double s = -q - std::copysign(std::sqrt(q * q - p * r), q);
    for (const double t : {p == 0 ? 0 : s / p, s == 0 ? 0 : r / s}) {
      if (t > 0 && t < 1) include(a + t * (3 * r + t * (3 * q + t * p)));
    }
  }
};

}  // namespace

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

Path Path::ellipse(const Rect& box) {
  Path path = circle({}, 0.5);
  for (Point& point : path.points) point = box.centre() + Point{point.x * box.width, point.y * box.height};
  return path;
}

Path Path::star(Point centre, double radius, int tips, double inner) {
  std::vector<Point> corners(2 * tips);
  for (int i = 0; i < 2 * tips; ++i)
    corners[i] = centre + heading(i / (2.0 * tips)) * (i % 2 == 0 ? radius : inner * radius);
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

void Path::curve_to(Point first_handle, Point second_handle, Point point) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {first_handle, second_handle, point});
}

void Path::arc_to(Point point, Point centre) {
  const Point from = points.back();
  // A handle is 4/3 of the radius times the tangent of a quarter of the angle, and that tangent is the arc's height
  // over half its chord.
  const double height = distance(from, centre) - distance(midpoint(from, point), centre);
  const double handle =
      std::copysign(4.0 / 3 * height / (distance(from, point) / 2), cross(from - centre, point - centre));
  curve_to(from + perpendicular(from - centre) * handle, point - perpendicular(point - centre) * handle, point);
}

void Path::bend_to(Point point, Point corner) {
  constexpr double kHandle = 0.55;  // Makes a right angle very nearly a quarter circle.
  const Point from = points.back();
  curve_to(from + (corner - from) * kHandle, point + (corner - point) * kHandle, point);
}

void Path::close() { verbs.push_back(Verb::close); }

void Path::append(const Path& other) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  points.insert(points.end(), other.points.begin(), other.points.end());
}

Path Path::placed(Point origin, double scale) const {
  Path path = *this;
  for (Point& point : path.points) point = origin + point * scale;
  return path;
}

Polygons flattened(const Path& path, int steps) {
  Polygons parts;
  const Point* next = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::move) parts.push_back({*next++});
    if (verb == Path::Verb::line) parts.back().push_back(*next++);
    if (verb != Path::Verb::curve) continue;
    const Point from = parts.back().back();
    for (int step = 1; step <= steps; ++step) {
      const double t = static_cast<double>(step) / steps;
      const double u = 1 - t;
      parts.back().push_back(from * (u * u * u) + next[0] * (3 * u * u * t) + next[1] * (3 * u * t * t) +
                             next[2] * (t * t * t));
    }
    next += 3;
  }
  return parts;
}

bool encloses(const Polygons& parts, bool even_odd, Point point) {
  int winding = 0;
  for (const std::vector<Point>& part : parts) {
    Point from = part.back();
    for (const Point to : part) {
      const double side = cross(to - from, point - from);
      if (from.y <= point.y && to.y > point.y && side > 0) ++winding;
      if (from.y > point.y && to.y <= point.y && side < 0) --winding;
      from = to;
    }
  }
  return even_odd ? winding % 2 != 0 : winding != 0;
}

Rect curve_bounds(const Path& path) {
  const Point* next = path.points.data();
  Reach x{next->x, next->x};
  Reach y{next->y, next->y};
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::curve) {
      x.include_curve(next[-1].x, next[0].x, next[1].x, next[2].x);
      y.include_curve(next[-1].y, next[0].y, next[1].y, next[2].y);
    } else if (verb != Path::Verb::close) {
      x.include(next->x);
      y.include(next->y);
    }
    next += Path::point_count(verb);
  }
  return Rect::between({x.least, y.least}, {x.most, y.most});
}

}  // namespace mazebook::base
