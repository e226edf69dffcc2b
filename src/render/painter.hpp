#pragma once

#include "layout/page/walk.hpp"
#include "render/fonts.hpp"
#include "render/pictures.hpp"

namespace mazebook::render {

/// Adds `path` to the current one.
void trace(cairo_t* context, const Path& path);

/// Draws pages with Cairo, and holds the fonts and pictures that they need. It is for one thread at a time.
struct Painter {
  /// `for_press` is for a printer that bars transparency.
  explicit Painter(const Files& source, bool for_press = false) : type(source), pictures(source, for_press) {}

  /// An inserted page is shown as a crossed box. `leaf` is one of `page`'s own.
  void draw(cairo_t* context, const Page& page, const Item& leaf, const Placing& placing);
  void draw_page(cairo_t* context, const Page& page);

  Typesetter type;
  PictureStore pictures;
};

}  // namespace mazebook::render
