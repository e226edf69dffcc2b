#pragma once

#include <functional>
#include <string>
#include <vector>

#include "layout/page/pen.hpp"

namespace mazebook::layout {

/// One of the things that a user can choose among.
struct Swatch {
  std::string name;         ///< It has no spaces.
  std::string description;  ///< On one line.
  /// Draws a sample in the box. Without it, the description stands there.
  std::function<void(Pen&, const Rect&)> draw;
};

std::vector<Swatch> picture_swatches();
std::vector<Swatch> theme_swatches();
std::vector<Swatch> terrain_swatches();

/// One that can be drawn, alone on a page of that size.
Page compose_swatch(const Swatch& swatch, Extent size, TextMeasurer& measurer);

/// The samples in rows, each of that size and over its name.
Page compose_swatches(const std::vector<Swatch>& swatches, Extent size, bool line_art, TextMeasurer& measurer);

}  // namespace mazebook::layout
