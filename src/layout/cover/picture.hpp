#pragma once

#include "base/pixels.hpp"
#include "layout/page/pen.hpp"
#include "printing/cover_frame.hpp"
#include "spec/book.hpp"

namespace mazebook::layout {

struct Canvas;

/// The user's picture for the cover.
struct CoverPicture {
  Asset asset;
  Extent size;
  Pixels glance;  ///< A small copy, which tells what words would lie on.
};

/// Unless the spec says, it wraps round only if it is wider than tall, and nearer the whole cover's proportions than
/// the front's.
PicturePlace picture_place(const Book& book, const CoverFrame& frame, const CoverPicture& picture);

/// Fills `window`, and keeps the part at `focus` when it is cropped.
void draw_picture_over(Pen& pen, const CoverPicture& picture, const Rect& window, Point focus);

/// The colours in `part` of a picture that is drawn so, over `ground`.
std::vector<Colour> colours_under(const CoverPicture& picture, const Rect& window, Point focus, const Rect& part,
                                  Colour ground);

/// A front that has the picture in place of its design's art. A picture that wraps is already drawn, over `window`.
void draw_picture_front(Canvas& canvas, const CoverPicture& picture, PicturePlace place, const Rect& window);

}  // namespace mazebook::layout
