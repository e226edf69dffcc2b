#pragma once

// All that is asked of gdk-pixbuf.

#include <cstdint>
#include <span>
#include <string>

#include "base/layers.hpp"

namespace mazebook::render {

/// From rows of red, green and blue. Cairo's own PNGs carry no resolution.
std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height, double dots_per_inch);

}  // namespace mazebook::render
