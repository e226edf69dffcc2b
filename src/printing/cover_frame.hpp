#pragma once

#include "printing/product.hpp"

namespace mazebook::printing {

/// The parts of a cover's sheet, whatever is drawn on it. The back, the spine and the front lie from left to right.
struct CoverFrame {
  Extent media;
  Rect inked;  ///< The whole sheet, unless a desk printer cannot reach its edges.
  Rect trim;   ///< What shows on the book. Beyond it lies the bleed, or the wrap that is turned in over the boards.
  Rect back;
  Rect spine;  ///< Of no width in a coil-bound book.
  Rect front;
  double hinge = 0;  ///< The strip of each panel, beside the spine, that is creased or punched.

  // Where words may lie.
  Rect back_safe;
  Rect spine_safe;  ///< Of no width, or less, if the spine is too narrow.
  Rect front_safe;
  Rect barcode;  ///< Of no size if the cover has none.

  [[nodiscard]] Rect sheet() const { return {0, 0, media.width, media.height}; }
};

CoverFrame frame_cover(const Product& product, double spine);

/// Its mirror image, with the front on the left.
CoverFrame bound_on_right(CoverFrame frame);

/// A front alone, inside the margin that a desk printer leaves. It has no back and no spine.
CoverFrame frame_front_sheet(Extent trim);

}  // namespace mazebook::printing
