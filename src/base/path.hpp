#pragma once

#include <cstdint>
#include <vector>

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
  static Path star(Point centre, double radius);

  void move_to(Point point);
  /// A line that carries straight on lengthens the one before.
  void line_to(Point point);
  /// The short way round, and at most a quarter turn.
  void arc_to(Point point, Point centre);
  /// Rounds off the corner at `corner`.
  void bend_to(Point point, Point corner);
  void close();
  void append(const Path& other);

  [[nodiscard]] bool empty() const { return verbs.empty(); }
  /// Of the points, control points included.
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] Path placed(Point origin, double scale) const;
};

}  // namespace mazebook::base
