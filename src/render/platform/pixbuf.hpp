#pragma once

// All that is asked of gdk-pixbuf.

#include <cstdint>
#include <span>
#include <string>

#include "render/picture/stored_picture.hpp"

namespace mazebook::render {

/// From rows of red, green and blue. Cairo's own PNGs carry no resolution.
std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height, double dots_per_inch);

/// With its alpha, and with more care for speed than for size.
std::string encode_png(const Pixels& pixels);

/// Any other kind of picture for which the system has a loader, such as GIF, BMP or TIFF.
StoredPicture read_with_pixbuf(std::string_view bytes, const std::string& name);

}  // namespace mazebook::render
