#pragma once

#include <vector>

#include "base/path.hpp"
#include "base/segment.hpp"

namespace mazebook::layout {

/// Lines through shared points: a maze's walls, or the middles of its passages.
struct Net {
  using Strand = std::vector<int>;

  std::vector<Point> points;
  std::vector<Strand> strands;
  std::vector<bool> loose;     ///< For some points, whether a strand ends there in the open.
  std::vector<double> leeway;  ///< Once it has flowed, how far a curve may stray from the lines at each point.

  [[nodiscard]] std::vector<Segment> segments() const;
};

/// Adds points along a strand, so that it can bend.
void subdivide(Net::Strand& strand, std::vector<Point>& points);

/// Smooths jagged walls into curves, and evens out the passages between them. Walls and passages push each other away,
/// so neither crosses the other or the `floor_edge`, and no passage narrows. Of their ends, only loose ones move.
void let_flow(Net& walls, Net& passages, const std::vector<Segment>& floor_edge);

/// The same for passages alone, among `obstacles` that stay.
void let_flow(Net& passages, const std::vector<Segment>& obstacles, int rounds);

/// Smooth curves through the points of every strand of a net that has flowed.
Path curves_through(const Net& net);

}  // namespace mazebook::layout
