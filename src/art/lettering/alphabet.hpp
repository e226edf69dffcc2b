#pragma once

#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::art {

// In the alphabet's units. Capitals stand on the baseline, and reach up to 0.
constexpr double kBaseline = 100;

/// A stroke of a round pen, along its middle.
struct PenStroke {
  std::vector<Point> points;
  double weight = 1;     ///< Its width, as a share of the pen's.
  bool is_mark = false;  ///< A dot, an accent or a hyphen: too small to hold a maze.
};

/// A letter with its accents. A space has no strokes.
using Glyph = std::vector<PenStroke>;

/// Of the strokes' middles. There must be one.
Rect bounds_of(const Glyph& glyph);

/// One line of text in templates/alphabet/rounded.json. Throws an InputError that names a character that it lacks.
std::vector<Glyph> spell(std::string_view line);

}  // namespace mazebook::art
