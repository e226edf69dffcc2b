#pragma once

// Mazes whose walls draw something: a picture, a photograph, a pattern or an ornament. The idea is from Xu and Kaplan,
// "Image-guided maze construction" (2007).
//
//   design      parts of the box, each a floor with a grain and a tone, or a feature that stays as art
//   floor plan  the zone of each dot, and how far it is from an edge
//   lanes       the middles of passages, laid along the grain and cut into rooms, which are the maze's cells
//   partitions  walls, half way between rooms and along the zones' borders
//   doors       for two neighbouring rooms, a place where a passage of full width fits
//
// That makes a `Grid` like any other, for the usual carvers, steering and score. Lengths are in cell widths.

#include <memory>
#include <string_view>
#include <vector>

#include "base/path.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze::drawn {

/// No passage or door is narrower. In the smallest cells that are printed, it is 1.8 mm.
constexpr double kClearWidth = 0.72;
/// Room is kept for a wall this wide, which in those cells is the thinnest line of any printer.
constexpr double kLightestWall = 0.11;
constexpr double kFeatureOutline = 0.2;
constexpr int kShortestSide = 12;
constexpr int kLongestDrawnSide = 200;
/// The area of a maze for each cell of a square one that is about as hard.
constexpr double kAreaOfCell = 7;

/// A wall from one junction to the next; or with no rooms, a blot of ink on floor that is of no use.
struct Partition {
  std::vector<Point> points;
  std::vector<float> weights;  ///< The width wanted at each point. Ink gives way to passages.
  int a = kNone;               ///< The rooms on its two sides. kNone is the outside, or a place with no room.
  int b = kNone;
  bool border = false;  ///< Between two zones, or of the frame.
};

/// What opening one of the grid's walls does.
struct Door {
  int partition = 0;
  int first = 0;  ///< The partition's points from this to `last` go.
  int last = 0;
  Point middle;
  int in_a = 0;  ///< The points of the two rooms' lanes that it joins.
  int in_b = 0;
  bool tunnel = false;  ///< It cuts through a feature, for want of any other way.
};

/// Art that passages go round.
struct Features {
  Path all;
  Path solid;
  Path outlines;
  Path hatching;
};

/// What such a grid has beyond its cells.
struct Artwork {
  std::vector<std::vector<Point>> lanes;  ///< For each cell.
  std::vector<Partition> partitions;
  std::vector<Door> doors;  ///< For each of the grid's walls.
  Features features;

  /// From the lane of the wall's cell `a`, through its door, to the other lane if there is one.
  [[nodiscard]] std::vector<Point> way_through(const Grid& grid, int wall) const;
};

/// A plain grid with the bounds of the recipe's mazes, on which mazes are about as hard. A book is planned with it,
/// since each maze's own grid comes from its seed and takes a hundred times as long to make.
Grid stand_in_grid(const Recipe& recipe);

/// The recipe of the mazes on that grid. Any other shape's recipe is left as it is.
Recipe stand_in_recipe(Recipe recipe);

/// Seeds of sixteen hexadecimal digits draw the same thing if this many are the same, so a search needs one grid.
constexpr std::size_t kDesignDigits = 8;

/// Throws an InputError if the design has no room for a maze.
std::shared_ptr<const Grid> grid_of_seed(const Recipe& recipe, std::string_view seed);

}  // namespace mazebook::maze::drawn
