#pragma once

#include "layout/cover/design.hpp"
#include "printing/cover_frame.hpp"

namespace mazebook::layout {

/// The title, the blurb or the book's facts, and some of its mazes, all above the barcode. Over the user's picture,
/// the blurb alone.
void draw_back(Canvas& canvas, const Design& design, const Rect& barcode, bool on_picture);

/// For the built-in pictures, in the room that a back leaves for it.
void draw_back_credit(Pen& pen, const Rect& safe, const Rect& barcode, Colour ground);

/// The title, the author and the series' number, where the printer allows words.
void draw_spine(Canvas& canvas, const CoverFrame& frame, bool on_picture);

void warn_of_blank_spine(const CoverFrame& frame, Diagnostics& diagnostics);

/// A blurb's paragraphs, or with `item` one entry of a list.
struct Paragraph {
  std::string text;
  bool item = false;
  bool after_gap = false;
};

/// As large as fits, up to `size`, on a plate. Returns the plate, which is at the top of `room`.
Rect draw_paragraphs(Canvas& canvas, const std::string& heading, const std::vector<Paragraph>& paragraphs,
                     const Rect& room, double size);

std::vector<Paragraph> listed(const std::vector<std::string>& items);

Lettering credit_style();

}  // namespace mazebook::layout
