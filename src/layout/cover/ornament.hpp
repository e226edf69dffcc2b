#pragma once

#include "layout/cover/design.hpp"

namespace mazebook::layout {

/// Wedges that spread from a point to well past any cover's edge.
Path rays(Point centre, int count);

/// In strips, since printers bar transparency and a page has no gradients.
void draw_fade(Pen& pen, const Rect& box, Colour top, Colour bottom);

/// A maze's walls over the whole of `box`.
void draw_maze_pattern(Pen& pen, const Rect& box, double cell, const std::string& seed, Colour colour);

/// A picture as large as fits, cut out with a border of white `border` wide. It is made to look toward `gaze`.
void draw_sticker(Canvas& canvas, const Prop& prop, const Rect& box, double border, double turns = 0,
                  std::optional<Point> gaze = {});

/// With its point at `tip`, and lying `turns` clockwise from straight up.
void draw_pencil(Canvas& canvas, Point tip, double turns, double size, Colour lead);

}  // namespace mazebook::layout
