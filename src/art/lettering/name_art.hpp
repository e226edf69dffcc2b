#pragma once

#include <array>
#include <string_view>

#include "art/subject.hpp"

namespace mazebook::art {

/// Letters take these by turns.
constexpr std::array<Colour, 6> kLetterColours{{{0.96, 0.33, 0.38},
                                                {1, 0.64, 0.2},
                                                {0.36, 0.78, 0.42},
                                                {0.24, 0.66, 0.95},
                                                {0.66, 0.47, 0.93},
                                                {0.98, 0.5, 0.72}}};

// Both throw an InputError if `text` has no letters, or one that the alphabet lacks.

/// A scalloped plaque, with `text` on a cloud in its middle and the floor all round. It is drawn for a box of so many
/// cell widths, with corridors `step` wide, so that the name is as large as leaves a way past each end.
Subject plaque_of(std::string_view text, Extent box, double step);

struct LetterFloor {
  Subject subject;
  Bitmap bare;        ///< The letters alone, small and cropped.
  double stroke = 0;  ///< The width of the letters' strokes, in the subject's pixels.
};

/// Fat letters that are themselves the floor, joined by narrow bridges.
LetterFloor letter_floor_of(std::string_view text);

}  // namespace mazebook::art
