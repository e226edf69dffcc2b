#pragma once

#include "art/drawing.hpp"
#include "layout/page/pen.hpp"

namespace mazebook::layout {

struct Pose {
  bool mirrored = false;
  double turns = 0;  ///< Clockwise. The corners of a turned picture may leave its box.
  double rim = 0;    ///< The width of a white edge, as a sticker has.
  double line = 0;   ///< The width of line art's outlines. By default it suits the picture's size.
};

/// As large as fits, in the middle of `box`: in colour, or as line art if the pen has black ink. Outlines and the rim
/// lie outside the box. A PDF holds each of the drawing's paths once. Returns the box that the picture fills.
Rect draw_picture(Pen& pen, const std::shared_ptr<const Drawing>& drawing, const Rect& box, const Pose& pose = {});

/// The drawing's whole silhouette in one colour, and `spread` points wider all round. One that the drawing
/// itself will cover need not be `filled`.
void draw_silhouette(Pen& pen, const std::shared_ptr<const Drawing>& drawing, const Rect& box, Colour colour,
                     double spread, bool mirrored = false, bool filled = true);

/// A template's picture: a built-in one as its format has it, or a file. It is mirrored, if need be, to face `towards`.
void draw_mark_picture(Pen& pen, const Template& look, const Asset& asset, const Rect& box, Point towards);

}  // namespace mazebook::layout
