#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"

namespace mazebook::maze {

/// Paths as beads on strings, about a quarter of a cell apart.
struct Beads {
  static constexpr int kLoose = -1;
  static constexpr int kFixed = -2;

  std::vector<Point> points;
  std::vector<std::vector<int>> chains;  ///< They share the beads at their ends.
  /// For each bead, one of the two above, or the number of a crossing whose beads all move as one.
  std::vector<int> holds;
  std::vector<int> ends;  ///< These clear more room.
  std::vector<Rect> obstacles;
  std::size_t yielding = 0;  ///< So many of the first obstacles only push, and may be trodden on.
  Rect area;
};

/// Lets the strings meander and spread out. Strings that were apart stay apart, and clear of the obstacles.
void relax(Beads& beads, double winding, Random random);

}  // namespace mazebook::maze
