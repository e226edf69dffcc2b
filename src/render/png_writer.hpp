#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/colour.hpp"

namespace mazebook::render {

/// Red, green and blue of one of Cairo's RGB24 words.
inline std::array<std::uint32_t, 3> channels_of(std::uint32_t word, bool grey) {
  const std::array<std::uint32_t, 3> rgb{word >> 16 & 255, word >> 8 & 255, word & 255};
  const std::uint32_t luma = luma_thousandths(rgb[0], rgb[1], rgb[2]) / 1000;
  return grey ? std::array{luma, luma, luma} : rgb;
}

/// A PNG of rows of Cairo's RGB24 words, with its resolution, which Cairo's own PNGs lack. With `grey`, each pixel
/// becomes its luma. A `copyright` that is not empty goes with it as text.
///
/// libpng's usual filters and packing take several times as long as drawing a page does. Most of a maze's rows
/// repeat the one above, so here each is stored as its difference from that one, and only runs are packed.
std::string write_png(const std::uint32_t* words, int width, int height, double dots_per_inch, bool grey,
                      const std::string& copyright);

}  // namespace mazebook::render
