#pragma once

#include <vector>

#include "art/drawing.hpp"

namespace mazebook::art {

/// One of a drawing's paths, filled or stroked.
struct Coat {
  const Layer* layer = nullptr;
  Colour colour;
  double stroke_width = 0;  ///< Or 0 for a fill.
};

/// The drawing as it is, in the order of painting.
std::vector<Coat> colour_coats(const Drawing& drawing);

/// The drawing as a page to colour, in pure black and white. Areas get an outline `pen` wide, in the drawing's units.
/// Eyes and other small dark things are solid, and shading is left out.
std::vector<Coat> line_art_coats(const Drawing& drawing, double pen);

}  // namespace mazebook::art
