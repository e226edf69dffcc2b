#pragma once

#include "art/import/shades.hpp"

namespace mazebook::art {

/// A picture in a few flat colours, with no fringe where two of them meet.
struct Poster {
  int width = 0;
  std::vector<Shade> palette;        ///< The first is the ground.
  std::vector<std::uint8_t> labels;  ///< For each pixel, its place in the palette.
  double flat_share = 0;             ///< Of the subject, what was already so. It is low in a photo.
};

/// `blur` is how many pixels an edge is spread over.
Poster poster_of(const Shades& picture, Shade ground, int blur);

}  // namespace mazebook::art
