#pragma once

#include <functional>
#include <string>

#include "base/pixels.hpp"
#include "render/painter.hpp"

namespace mazebook::render {

std::string render_svg(const Page& page, Painter& painter);

/// With the page's items in groups named "scenery", "walls", "answer" and "words", which editors show as layers. Where
/// one must lie over a later one, as a hero does over a path, it has a second group, as "scenery-2".
std::string render_layered_svg(const Page& page, Painter& painter);

/// On white. Throws an InputError if it would have too many pixels.
std::string render_png(const Page& page, Painter& painter, double dots_per_inch, bool grey = false);

/// The same picture with no file round it, as a canvas takes it.
Pixels render_pixels(const Page& page, Painter& painter, double dots_per_inch, bool grey = false);

/// A PNG of `count` small pages, side by side as they face each other in the book. `page_at` counts from 1.
std::string render_contact_sheet(int count, const std::function<Page(int)>& page_at, Painter& painter, bool grey);

}  // namespace mazebook::render
