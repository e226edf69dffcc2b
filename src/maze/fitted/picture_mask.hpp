#pragma once

#include <string>

#include "art/drawing.hpp"
#include "maze/mask.hpp"

namespace mazebook::maze {

/// A mask whose mazes are fitted to `drawing`. It keeps as much of it for art as leaves room for a maze. Throws an
/// InputError with the reason if it can hold none.
Mask picture_mask(MaskKind kind, std::string source, const Drawing& drawing);

/// The mask of a user's picture, from nothing but the SVG that a manifest stores for it.
Mask own_art_mask(std::string path, std::string drawing, std::string sha256);

/// The grid of a recipe whose mask has a subject. Where its size just closes a neck, and so leaves far fewer cells than
/// the mask's share, it is that of a size a little larger.
std::shared_ptr<const Grid> make_roomy_grid(Recipe recipe);

}  // namespace mazebook::maze
