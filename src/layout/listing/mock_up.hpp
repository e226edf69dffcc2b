#pragma once

#include "layout/page/pen.hpp"

namespace mazebook::layout {

// Pictures of paper things, each as large as fits in `room`, with its shadow on a surface of the colour `under`.

void draw_lying_page(Pen& pen, const Page& page, const Rect& room, double turns, Colour under, bool grey);

/// Turned a little, so that its spine and the top of its pages show.
void draw_standing_book(Pen& pen, const Page& front, const Page& spine, Binding binding, const Rect& room,
                        Colour under);

}  // namespace mazebook::layout
