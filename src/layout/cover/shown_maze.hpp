#pragma once

#include "layout/cover/design.hpp"

namespace mazebook::layout {

/// How one of the book's mazes is shown.
struct MazeLook {
  Colour walls;
  Colour route;
  double solved = 0;      ///< The share of the route that is drawn in.
  Colour floor = kWhite;  ///< What it lies on.
  bool arrows = true;
  double weight = 0.2;      ///< Of a wall, as a share of the cell.
  bool as_printed = false;  ///< Its pictures are line art if the book's are, so that no buyer expects colour.
};

/// One of the book's mazes, as the book draws it but bolder.
struct ShownMaze {
  Group drawing;
  Rect box;  ///< Of its outer wall.
  double cell = 0;
  std::optional<LineArt> walls;  ///< Nothing unless they are plain lines.
  std::optional<LineArt> route;  ///< Not part of `drawing`.
};

/// With room for its arrows.
Extent shown_size(const Canvas& canvas, int maze, Extent room);

/// As large as fits in `room`, whose size has no limit.
ShownMaze make_shown_maze(Canvas& canvas, int maze, const Rect& room, const MazeLook& asked);

/// Returns where the drawn part of the route ends, if there is one.
std::optional<Point> show_maze(Canvas& canvas, int maze, const Rect& room, const MazeLook& look);

/// A maze that fills a box with line walls and no signs, and so can be cropped.
bool is_plain_maze(const PlannedMaze& planned);

/// The smallest room in which the maze covers `window`.
Rect room_to_cover(const Canvas& canvas, int maze, const Rect& window);

/// Made fit to be shown at `scale`: no line is thinner than the printer takes, and words are mere shapes.
Group miniature(Group group, double scale, const Pen& pen, TextMeasurer& type);

}  // namespace mazebook::layout
