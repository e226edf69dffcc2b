#pragma once

#include <cstdint>
#include <vector>

#include <memory>
#include "base/geometry.hpp"

namespace mazebook::base {

/// Lines and cubic Bézier curves.
struct Path {
  enum class Verb : std::uint8_t { move, line, curve, close };

  std::vector<Verb> verbs;
  std::vector<Point> points;  ///< One for a move or a line, three for a curve.

  static constexpr int point_count(Verb verb) { return verb == Verb::curve ? 3 : (verb == Verb::close ? 0 : 1); }

  static Path polyline(const std::vector<Point>& corners);
  static Path polygon(const std::vector<Point>& corners);
  static Path rectangle(const Rect& box, double corner_radius = 0);
  static Path circle(Point centre, double radius);
  static Path ellipse(const Rect& box);
  /// `inner` is the share of the radius at which its points meet.
  static Path star(Point centre, double radius, int tips = 5, double inner = 0.45);

  void move_to(Point point);
  /// A line that carries straight on lengthens the one before.
  void line_to(Point point);
  void curve_to(Point first_handle, Point second_handle, Point point);
  /// The short way round, and at most a quarter turn.
  void arc_to(Point point, Point centre);
  /// Rounds off the corner at `corner`.
  void bend_to(Point point, Point corner);
  void close();
  void append(const Path& other);

  [[nodiscard]] bool empty() const { return verbs.empty(); }
  /// Of the points, control points included.
  [[nodiscard]] Rect bounds() const { return Rect::holding(points); }
  [[nodiscard]] Path placed(Point origin, double scale) const;
};

inline std::shared_ptr<const Path> shared(Path path) {
  path.points.shrink_to_fit();
  return std::make_shared<const Path>(std::move(path));
}

using Polygons = std::vector<std::vector<Point>>;

/// The corners of each part of `path`, with every curve cut into `steps` lines.
Polygons flattened(const Path& path, int steps = 8);
/// Whether filling `parts`, by the even-odd rule or else the non-zero one, would paint `point`.
bool encloses(const Polygons& parts, bool even_odd, Point point);
/// Tight round the line that a path draws. `Path::bounds` holds its control points, which stray beyond it.
Rect curve_bounds(const Path& path);

}  // namespace mazebook::base
