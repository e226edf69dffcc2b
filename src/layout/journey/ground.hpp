#pragma once

#include "layout/journey/room.hpp"
#include "layout/scene/landscape.hpp"
#include "spec/terrain.hpp"

namespace mazebook::layout {

/// What lies flat in a scene: its sky, its skyline and its ground or soil.
void draw_ground(Pen& pen, const Landscape& landscape, Random& random);

/// Tufts, stars or pebbles, wherever `landscape.is_free`.
void draw_texture(Pen& pen, const Landscape& landscape, Random& random);

/// Darker and less sweet, for older children.
Daylight moodier(Daylight light);

/// A smooth closed line through the points.
Path blob_through(const std::vector<Point>& points);

/// Filled with that colour and edged with a darker, or white with an outline.
void draw_patch(Pen& pen, Path shape, Colour colour, double edge);

/// Posts and rails along a closed line.
void draw_fence(Pen& pen, const Path& round, double height);

}  // namespace mazebook::layout
