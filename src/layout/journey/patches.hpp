#pragma once

#include "base/random.hpp"
#include "layout/page/pen.hpp"
#include "spec/terrain.hpp"

namespace mazebook::layout {

/// A smooth closed line that the points shape.
Path blob_through(const std::vector<Point>& points);

/// About an ellipse in the box, each of whose corners is up to `wobble` of its reach nearer to the middle.
Path blob_in(const Rect& box, double wobble, Random& random);

/// Filled with that colour and edged with a darker, or white with an outline.
void draw_shape(Pen& pen, Path shape, Colour colour, double edge);

/// A pond has a bank and ripples, a pen posts and rails, and bare ground a few clods. A tree is `unit` tall.
void draw_patch(Pen& pen, const Patch& patch, const Path& edge, double unit, Random& random);

}  // namespace mazebook::layout
