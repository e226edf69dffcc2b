#pragma once

#include "base/text.hpp"
#include "layout/page/pen.hpp"

namespace mazebook::layout {

/// The alignment that puts wrapped text on the left or the right of its box. `Align::left` itself means the side on
/// which the text's own script starts.
Align flush(Align side, std::string_view text);

/// Swaps left and right within `box`, for a row of a book that is read from the right. Words stay readable.
void mirror_row(std::vector<Item>& items, std::size_t first, const Rect& box);

/// Calls `draw`, and mirrors what it adds if `mirrored`.
template <typename Draw>
void draw_row(Pen& pen, const Rect& box, bool mirrored, Draw draw) {
  const std::size_t first = pen.page().items.size();
  draw();
  if (mirrored) mirror_row(pen.page().items, first, box);
}

}  // namespace mazebook::layout
