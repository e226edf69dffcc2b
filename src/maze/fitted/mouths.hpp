#pragma once

#include <vector>

#include "maze/fitted/rooms.hpp"

namespace mazebook::maze {

/// A stretch of the floor's edge that can be an opening.
struct Mouth {
  int room = 0;
  Segment chord;
  Fitting::Gap gap;
  std::vector<Point> way;         ///< From the room's centre to the chord's middle.
  std::vector<Side> sides;        ///< Those that it faces, with none of the picture in the way.
  std::vector<Side> roomy_sides;  ///< Those of them where there is room for a picture too.
};

/// The arcs of the rooms that are in the maze, with those that follow on in one room made one.
std::vector<Faces::Arc> arcs_of_cells(const FloorPlan& plan, const FloorEdge& floor_edge);

/// At most one in each arc. `step` is the width of a corridor in the units of `fitting`.
std::vector<Mouth> find_mouths(const FloorPlan& plan, const FloorEdge& floor_edge, const Fitting& fitting, double step);

}  // namespace mazebook::maze
