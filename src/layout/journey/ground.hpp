#pragma once

#include "layout/scene/landscape.hpp"

namespace mazebook::layout {

/// What lies flat in a scene: its sky, its skyline and its ground or soil.
void draw_ground(Pen& pen, const Landscape& landscape, Random& random);

/// Tufts, flowers, stars or pebbles, wherever `landscape.is_free`.
void draw_texture(Pen& pen, const Landscape& landscape, Random& random);

/// Under a tree that stands in that box, on top of the soil.
void draw_roots(Pen& pen, const Rect& tree, Random& random);

/// Behind a character in the sky, which would otherwise be lost in the dark.
void draw_glow(Pen& pen, const Daylight& light, const Rect& box);

/// Darker and less sweet, for older children.
Daylight moodier(Daylight light);

}  // namespace mazebook::layout
