#pragma once

#include <cstdint>
#include <string>

#include "base/layers.hpp"

namespace mazebook::render {

/// A PNG of rows of Cairo's RGB24 words, with its resolution, which Cairo's own PNGs lack. With `grey`, each pixel
/// becomes its luma.
///
/// libpng's usual filters and packing take several times as long as drawing a page does. Most of a maze's rows
/// repeat the one above, so here each is stored as its difference from that one, and only runs are packed.
std::string write_png(const std::uint32_t* words, int width, int height, double dots_per_inch, bool grey);

}  // namespace mazebook::render
