#pragma once

#include <string_view>
#include <vector>

#include "art/drawing.hpp"
#include "art/lettering/alphabet.hpp"

namespace mazebook::art {

/// How letters are written, in the alphabet's units.
struct Hand {
  double pen = 0;
  double gap = 0;       ///< The least between two letters' ink.
  double shortest = 1;  ///< Letters are stretched upward, from this for a short line
  double tallest = 1;   ///< to this for a long one.
  bool dances = false;  ///< Whether letters lean and hop by turns.
};

struct SetLetter {
  Glyph glyph;
  int line = 0;
  double baseline = 0;
};

/// Centred lines, with no spaces among the letters. It is never empty.
using SetText = std::vector<SetLetter>;

/// Breaks `text` at its own line ends, and at whichever spaces and hyphens let it be largest in a room of these
/// proportions. Throws an InputError if it has no letters, or one that the alphabet lacks.
SetText set_text(std::string_view text, const Hand& hand, Extent room);

/// Of the strokes' middles.
Rect bounds_of(const SetText& text);

/// Points all along the strokes, a few units apart.
std::vector<Point> dabs_along(const Glyph& glyph);

/// The edge of the ink that a pen so wide leaves along `strokes`.
Path inked(const Glyph& strokes, double pen);

}  // namespace mazebook::art
