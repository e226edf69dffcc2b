#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// The back, the spine and the front, from left to right, inside the bleed.
struct CoverFrame {
  Extent media;
  Rect back;
  Rect spine;
  Rect front;
  Rect barcode;
};

/// Throws an InputError if the printer publishes no spine formula and the spec gives no width.
CoverFrame frame_cover(const Book& book, int page_count);

/// Where the user's picture goes: on the front, or, if it is nearer the whole cover's proportions, all round.
Rect cover_picture_box(const CoverFrame& frame, Extent picture);

/// `picture` is the size of the spec's cover picture, if it has one.
Page compose_cover(const Contents& contents, std::optional<Extent> picture, TextMeasurer& measurer,
                   Diagnostics& diagnostics);

/// Overlays the trim, the folds, the safe areas and the barcode's space.
void add_cover_guides(Page& page, const CoverFrame& frame, const PrinterRules& rules);

/// Overlays an interior page's trim and the printer's margins.
void add_page_guides(Page& page, const Rect& safe);

}  // namespace mazebook::layout
