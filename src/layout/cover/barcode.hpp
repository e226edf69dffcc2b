#pragma once

#include "layout/page/pen.hpp"
#include "spec/book.hpp"

namespace mazebook::layout {

/// Holds an EAN-13 at its nominal size, with its quiet zones and a line for the ISBN.
constexpr Extent kBarcodePlate{inches(1.75), inches(1.25)};

constexpr std::string_view kBarcodeLayer = "barcode";

/// Whether the cover must carry the ISBN's barcode, since the printer adds none.
bool prints_barcode(const Book& book);

/// In black alone, in the middle of a white `plate` of that size.
void draw_barcode(Pen& pen, const std::string& isbn, const Rect& plate);

}  // namespace mazebook::layout
