#pragma once

#include "book/puzzle.hpp"
#include "layout/figure/maze_art.hpp"
#include "layout/page/pen.hpp"

namespace mazebook::layout {

/// The sizes of the marks at the start and the finish.
struct MarkSizes {
  double arrow = 0;
  double label = 0;  ///< The depth of the word or the picture beyond the arrow, or 0 for none.
  double task = 0;   ///< The size of the type of any instructions, or 0 to leave them out.

  [[nodiscard]] double depth() const { return arrow + label + (label > 0 ? 5 : 2); }
};

MarkSizes puzzle_marks(const Template& look, Extent area);
constexpr MarkSizes kAnswerMarks{5, 0};

/// Where a maze lies in its area. It follows from the plan alone.
struct MazeFit {
  Rect area;
  MarkSizes marks;
  Rect box;          ///< Of the outer wall's centre line.
  double scale = 0;  ///< Points to a cell width.
  double cell = 0;   ///< The corridors' pitch, which is what must be legible.
  Rect task_line;    ///< Above `area`, for instructions. It may have no height,
  Rect blanks;       ///< and so may this, below.
  double path = 0;   ///< The clear width of a terrain's paths.

  [[nodiscard]] Point on_page(const Grid& grid, Point point) const {
    return box.origin() + (point - grid.bounds.origin()) * scale;
  }
};

MazeFit fit_maze(const PlannedMaze& planned, const Template& look, const Rect& whole, MarkSizes marks);

/// The clear width of its narrowest passage, in points.
double narrowest_passage(const PlannedMaze& planned, const Template& look, const MazeFit& fit,
                         const PrinterRules& rules);

/// Moved from the middle of its area to the top.
MazeFit at_top(MazeFit fit, const PlannedMaze& planned, const Template& look);

/// The area in which `fit_maze` gives a maze that scale.
Extent area_for_scale(const PlannedMaze& planned, const Template& look, double scale, MarkSizes marks);

void draw_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
               bool with_answer);

/// The maze over its marks: arrows, and beyond them words or the `turn`th pair of the template's pictures.
void draw_marked_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const Labels& labels,
                      const MazeFit& fit, int turn, bool with_answer);

}  // namespace mazebook::layout
