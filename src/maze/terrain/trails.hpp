#pragma once

#include <map>
#include <utility>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// The points that a smooth line passes through.
using Line = std::vector<Point>;

/// Where the paths of a maze on a terrain really run, in cell widths. They follow from the maze alone, and keep far
/// enough apart to be drawn `kWidestPath` wide.
struct Trails {
  /// A round clearing that closes a wrong turn.
  struct End {
    int cell = kNone;
    Point centre;
    double radius = 0;
  };

  std::vector<Line> lines;    ///< From a fork or an end to the next.
  std::vector<Line> fillets;  ///< They round the corners of forks.
  std::vector<Line> decks;    ///< The upper path of each bridge.
  std::vector<End> ends;
  std::vector<Point> places;                 ///< Of each cell.
  std::map<std::pair<int, int>, Line> ways;  ///< From each cell to each that is one move away, both included.
};

Trails lay_trails(const Maze& maze);

}  // namespace mazebook::maze
