#pragma once

#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// The white ground on which a maze lies in a picture. It follows the maze's outline.
class Clearing {
 public:
  Clearing(const Grid& grid, const MazeFit& fit);

  /// How far it reaches beyond the outer wall's centre line.
  static double margin_for(double scale);

  [[nodiscard]] bool touches_walls(const Rect& box) const;
  [[nodiscard]] bool touches(const Rect& box) const { return touches_walls(box.inset(-margin_)); }
  void draw(Pen& pen) const { draw(pen, kWhite, margin_); }
  void draw(Pen& pen, Colour colour, double margin) const;

 private:
  const Grid& grid_;
  const MazeFit& fit_;
  double margin_;
};

}  // namespace mazebook::layout
