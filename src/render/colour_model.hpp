#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/colour.hpp"

namespace mazebook::render {

/// How a PDF states its colours. Cairo has only RGB, whose black would print on all four plates.
enum class ColourModel : std::uint8_t {
  rgb,
  rgb_and_grey,  ///< Neutral colours become grey.
  grey,
  cmyk,
};

/// Black takes all of the neutral part: K = 1 - max(R, G, B), and C = (1 - R - K) / (1 - K), and so on. If the four
/// inks then sum to more than 240%, C, M and Y are scaled down together.
std::array<double, 4> to_cmyk(Colour colour);

/// The PDF operator, with its operands, that sets the colour for filling or for stroking.
std::string colour_operator(Colour colour, ColourModel ink, bool stroking);

}  // namespace mazebook::render
