#pragma once

#include <vector>

#include "layout/cover/front.hpp"

// What the designs that are made of a book's own scenes share.
namespace mazebook::layout {

/// The `scene` design's lettering and back, with colours from the book's theme.
Design design_of_scenes(std::string_view summary, std::string_view sample, void (*front)(Canvas& canvas));

/// Up to `count` places in the plan: the user's, or else bold mazes on different terrains.
std::vector<int> scenes_to_show(const Brief& brief, int count);

/// A maze's whole scene over `window`, with its paths in `field` and nothing in the way of `covered`. A maze of walls
/// lies on white.
void show_scene(Canvas& canvas, int maze, const Rect& window, const Rect& field, const std::vector<Rect>& covered = {});

/// One of the theme's cast, cut out, standing on the foot of `room`. Each volume has stars of its own.
void show_star(Canvas& canvas, int turn, const Rect& room);

}  // namespace mazebook::layout
