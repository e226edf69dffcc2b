#pragma once

#include "art/drawing.hpp"
#include "art/trace.hpp"

namespace mazebook::art {

/// One smooth path round all the ink of `drawing`, traced from so many pixels along its longer side.
Path outline_of(const Drawing& drawing, int pixels, bool with_holes = true);

/// The pixels that `drawing` covers, of so many. A unit of it is a pixel.
Stencil ink_of(const Drawing& drawing, int width, int height);

}  // namespace mazebook::art
