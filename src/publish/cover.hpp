#pragma once

#include "publish/printing.hpp"

namespace mazebook::publish {

/// The cover as it is printed and previewed.
Page cover_page(const Contents& contents, Painter& painter, bool guides, Diagnostics& diagnostics);

/// The panels of a cover, each at the size of the trim, with no bleed and no space for a barcode.
struct CoverPanels {
  Page front;
  Page back;
  Page spine;  ///< As thick as the book is likely to be.
};

/// It needs no width for the spine.
CoverPanels cover_panels(const Contents& contents, Painter& painter, Diagnostics& diagnostics);

struct CoverRequest {
  bool guides = false;
  bool front = false;  ///< Alone, and without its bleed.
  bool png = false;
};

struct PrintedCover : PrintedPdf {
  Extent size;
};

PrintedCover print_cover(const Project& project, const std::vector<Puzzle>& puzzles, const CoverRequest& request = {});

/// One PDF with a page for each pupil of the roster.
PrintedPdf print_class_covers(const Project& project, const Advance& advance);

}  // namespace mazebook::publish
