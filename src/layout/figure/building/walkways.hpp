#pragma once

#include <vector>

#include "base/path.hpp"
#include "maze/isometric/terraces.hpp"

namespace mazebook::layout::building {

/// A straight way from the edge of one landing to that of another, which is nearer the viewer and no higher.
struct Flight {
  Point from;  ///< On the plan, in the middle of its width.
  Point to;
  double top = 0;
  double bottom = 0;

  /// Where its middle line is seen at each corner of its steps: the top of a riser, its foot, and so on to the end.
  /// A level way has only its two ends.
  [[nodiscard]] std::vector<Point> profile(const Terraces& terraces) const;
  /// From the middle line to the edge that is nearer the viewer, as it is seen.
  [[nodiscard]] Point aside() const;
};

/// That of an inner wall, if it is open.
Flight flight_of(const Grid& grid, int wall);
/// From the start to the hero's stage.
Flight causeway_of(const Terraces& terraces);

/// A square of the plan, at a height.
struct Platform {
  Point centre;
  double side = 0;
  double height = 0;

  /// As they are seen: the back, the right, the front and the left.
  [[nodiscard]] std::vector<Point> corners(const Terraces& terraces) const;
};

Platform stage_of(const Terraces& terraces);
Platform court_of(const Terraces& terraces);

/// All that can be walked on, as it is seen. Nothing hides any of it, but for a bridge the way beneath.
struct Walkways {
  Path tops;  ///< By the non-zero rule.
  Path risers;
  Path shadows;  ///< Of bridges, on the ways beneath.
  Path kerbs;    ///< Along every edge that is shut.
  Path beams;
  Path decks;
  Path planks;
  Path rails;
};

Walkways trace_walkways(const Maze& maze);

/// From the stage along `route`, and broken where it passes under a bridge.
Path trace_route(const Maze& maze, const std::vector<int>& route);

}  // namespace mazebook::layout::building
