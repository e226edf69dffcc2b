#pragma once

// Only under WebAssembly: keeps an SVG as vectors, once resvg has reduced it to paths, groups, gradients and clips.

#include "art/svg/document.hpp"
#include "base/geometry.hpp"

using cairo_t = struct _cairo;

namespace mazebook::render {

/// False if it has a photo, a pattern, a mask, a filter or the like.
bool is_plain_svg(const art::SvgDocument& reduced);

/// From the origin, at `size`.
void draw_plain_svg(cairo_t* context, const art::SvgDocument& reduced, Extent size);

}  // namespace mazebook::render
