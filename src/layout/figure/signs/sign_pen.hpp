#pragma once

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout::signs {

/// Draws on one maze, in its template's inks.
struct SignPen {
  SignPen(Pen& page_pen, const Maze& signed_maze, const Template& page_look, const MazeFit& maze_fit);

  Pen& pen;
  const Maze& maze;
  const Grid& grid;
  const Template& look;
  const MazeFit& fit;
  const FontChoices* font;
  double cell;  ///< The room that a sign has, in points.
  Colour ink;
  Colour tint;       ///< Pale enough to read through.
  Colour highlight;  ///< Likewise, for the answer.

  [[nodiscard]] Point at(Point point) const { return fit.on_page(grid, point); }
  [[nodiscard]] Point centre_of(int index) const { return at(grid.centres[index]); }
  [[nodiscard]] Point place_of(const Sign& sign) const {
    return sign.cell == kNone ? at(grid.middle_of(sign.wall)) : centre_of(sign.cell);
  }
  /// For the outlines of signs.
  [[nodiscard]] double line() const { return std::clamp(0.045 * cell, 0.6, 2.2); }

  /// One line, in the middle of `width`.
  void write(const std::string& text, Point centre, double size, double width, Colour colour) const;
  /// A path in cell widths.
  void paint(const std::shared_ptr<const Path>& path, std::variant<Stroke, Colour> how) const;
  void paint_answer(const std::shared_ptr<const Path>& path, std::variant<Stroke, Colour> how) const {
    pen.layer("answer", [&] { paint(path, how); });
  }
};

/// Each by its role. `route` is empty unless the answer is to be shown.
void draw_signs(const SignPen& signs, const std::vector<int>& route);

/// A box for each letter of the task's word.
void draw_blanks(const SignPen& signs, const Rect& room, bool filled);

// emblems.cpp
/// An item or a hazard: a picture, or in an answer a star or a cross.
void draw_find(const SignPen& signs, const Sign& sign, bool in_answer);
void draw_key(const SignPen& signs, const Sign& sign);
void draw_door(const SignPen& signs, const Sign& sign);
void draw_stairs(const SignPen& signs, const Sign& sign);
void draw_start(const SignPen& signs, const Sign& sign, bool chosen);
void draw_arrowhead(const SignPen& signs, Point tip, Point along, double length, Colour colour);

/// Where the name of one of several starts stands.
Rect start_badge(const Maze& maze, const MazeFit& fit, const Opening& start);

/// A board of boxes, with all its signs. `route` is empty unless the answer is to be shown.
void draw_boxes(const SignPen& signs, const std::vector<int>& route);

/// A walk as a line in cell widths. It breaks at stairs, and keeps to the right in a passage that it takes again.
Path trace_walk(const Maze& maze, const std::vector<int>& route);

/// The outline of the route's cells.
Path trace_shading(const Grid& grid, const std::vector<int>& route);

}  // namespace mazebook::layout::signs
