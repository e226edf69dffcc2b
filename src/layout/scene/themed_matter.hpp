#pragma once

#include "layout/interior/page_frame.hpp"
#include "layout/scene/landscape.hpp"

namespace mazebook::layout {

// The pages round the puzzles, in a theme. `turn` varies the scenery and who stands in it.

/// The cast in a row, in a landscape that leaves `plate` for words. The one at `turn` leads.
void draw_cast_picture(Pen& pen, const Theme& theme, const Stage& stage, const Rect& inner, const Rect& plate, int turn,
                       Random random);

struct PosterWords {
  std::string title;
  std::string subtitle;
  std::string foot;        ///< On a plate of its own.
  bool name_line = false;  ///< To write on. The subtitle is then the name that stands on it.
};

/// A title page, a divider or a bookplate.
void draw_poster(Pen& pen, const Book& book, const Template& look, const Theme& theme, const PageFrame& frame,
                 const PosterWords& words, int turn);

/// An idea for a drawing, and one of the cast in the corner, to colour.
void draw_themed_doodle(Pen& pen, const Book& book, const Section& section, const PageFrame& frame, int turn);

/// With the book's theme if it has one.
void draw_certificate(Pen& pen, const Book& book, const PageFrame& frame);

}  // namespace mazebook::layout
