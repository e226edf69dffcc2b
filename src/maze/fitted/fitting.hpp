#pragma once

#include <array>
#include <memory>
#include <vector>

#include "art/subject.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {

/// How far the middle of every passage stays from the middle of any wall, in corridor widths. Walls are at most 0.12
/// thick and the outline 0.15, so 0.45 is left clear.
constexpr double kWallClearance = 0.285;
constexpr double kOutlineClearance = 0.3;

/// What a grid that is fitted to an outline has beyond its cells. Lengths are in cell widths.
///
/// The grid's walls are first its doors, then its mouths, where an opening can be, and then outer walls that follow the
/// rest roughly. Each is the straight line between its ends; what is drawn is here.
struct Fitting {
  /// A straight piece of wall between two of the grid's corners.
  struct Line {
    int from = 0;
    int to = 0;
    int door = kNone;  ///< The wall whose opening takes it away, if there is one.
  };

  /// A stretch of the outline. Each end is the number of a curve, and a fraction for the way along it.
  struct Gap {
    int contour = 0;
    double from = 0;
    double to = 0;  ///< Past the number of curves, if it goes round the contour's start.
  };

  std::shared_ptr<const Subject> subject;  ///< An organic maze with no picture has one with no drawing.
  double scale = 1;                        ///< Cell widths to a pixel of the subject.
  std::vector<Line> lines;
  /// For each door, the points to pass from the centre of its cell `a` to that of `b`; for a mouth, to the outline.
  std::vector<std::vector<Point>> ways;
  int door_count = 0;
  std::vector<Gap> gaps;        ///< For each mouth.
  std::array<Side, 2> sides{};  ///< Those between which there is the longest way through.
  double span = 0;              ///< How far apart their mouths are, as a share of the picture's longer side.

  [[nodiscard]] Point from_subject(Point pixel) const { return (pixel - subject->bounds.origin()) * scale; }
  /// Whether any of the picture lies in `box`.
  [[nodiscard]] bool covers(const Rect& box) const;
};

}  // namespace mazebook::maze
