#pragma once

#include <string>
#include <string_view>

#include "art/drawing.hpp"
#include "base/message.hpp"

namespace mazebook::art {

struct SvgReading {
  Drawing drawing;  ///< It may have no layers.
  Rect view;        ///< The viewBox, or else the width and height. It is 0 by 0 if the file gives neither.
  /// Empty for an SVG of plain paths. Otherwise the first thing, such as "a gradient", that `drawing` only imitates or
  /// leaves out.
  Message beyond_plain;
};

/// Reads shapes, groups, transforms, <use>, and flat colours given as attributes, styles or classes. Hidden parts are
/// left out. Throws an InputError if the text is not well-formed SVG, or holds over 200,000 shapes.
SvgReading read_svg(std::string_view text);

}  // namespace mazebook::art
