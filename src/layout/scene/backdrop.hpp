#pragma once

#include "layout/scene/landscape.hpp"

namespace mazebook::layout {

// The painted part of a landscape. In black ink each shape is an outline.

constexpr double kSceneryLine = 0.8;

void draw_sky(Pen& pen, const Landscape& landscape, Random& random);
/// The skyline, and the ground in front of it.
void draw_terrain(Pen& pen, const Landscape& landscape, Random& random);
/// Grass, bubbles, stars, snow or sprinkles, in each spot for which `is_free`.
void draw_specks(Pen& pen, const Landscape& landscape, const std::function<bool(const Rect&)>& is_free, Random& random);

/// A deeper tone of the same hue, where a mix with black would be muddy.
Colour deepened(Colour colour, double by);

// Each is all of the stage under an edge that is up to `rise` above `level`.
Path rolling(const Rect& stage, double level, double rise, double span, Random& random);
Path skyline_of(Skyline skyline, const Rect& stage, double level, double rise, Random& random);

/// The land under a smooth line through its crests and hollows, down to `foot`. The line leaves each of them level, for
/// a `flatness` of the way to the next.
Path hills_through(const std::vector<Point>& turns, double flatness, double foot);

/// From `least` up to `most`.
inline double random_between(Random& random, double least, double most) {
  return least + (most - least) * random.fraction();
}

}  // namespace mazebook::layout
