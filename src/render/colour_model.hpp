#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/colour.hpp"

namespace mazebook::render {

/// How a PDF states its colours. Cairo has only RGB, whose black would print on all four plates.
enum class ColourModel : std::uint8_t {
  rgb,
  rgb_and_grey,  ///< Neutral colours become grey.
  grey,
  cmyk,
};

/// Pixels of three bytes as pixels of four, for the press condition FOGRA39. Greys are black ink alone, and no colour
/// has more than 240% of ink.
std::string to_cmyk(std::string_view rgb);

/// The PDF operator, with its operands, that sets the colour for filling or for stroking.
std::string colour_operator(Colour colour, ColourModel ink, bool stroking);

}  // namespace mazebook::render
