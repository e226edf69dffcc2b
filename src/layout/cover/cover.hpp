#pragma once

#include "layout/cover/picture.hpp"
#include "layout/interior/composer.hpp"
#include "printing/cover_frame.hpp"

namespace mazebook::layout {

/// The spec's, or the printer's. Nothing if it gives none and the printer publishes no formula.
std::optional<double> spine_of(const Book& book, int page_count);

/// In format 2, a cover that is printed at home is a front on one sheet.
bool has_front_alone(const Book& book);

/// Throws an InputError if the spine's width is not known.
CoverFrame frame_cover(const Book& book, int page_count);

/// Adds an error for whatever breaks the printer's rules.
Page compose_cover(const Contents& contents, const CoverFrame& frame, const std::optional<CoverPicture>& picture,
                   TextMeasurer& measurer, Diagnostics& diagnostics);

/// One part of a page, as a page of its own.
Page cropped(Page page, const Rect& part);

/// Holds a cover's own ink to the frame's safe areas, and to the printer's least line and type.
void check_cover(const Book& book, const Page& page, const CoverFrame& frame, Diagnostics& diagnostics);

/// Overlays the trim, the folds, the safe areas and the barcode's space.
void add_cover_guides(Page& page, const CoverFrame& frame);

/// Overlays an interior page's trim and the printer's margins.
void add_page_guides(Page& page, const Rect& safe);

}  // namespace mazebook::layout
