#pragma once

#include <string>
#include <vector>

#include "art/drawing.hpp"
#include "maze/mask.hpp"

namespace mazebook::maze {

/// A mask whose mazes are fitted to `drawing`. It keeps as much of it for art as leaves room for a maze, unless
/// `floor_layers`, a flag for each layer, says which are floor. Throws an InputError with the reason if it can hold
/// none.
Mask picture_mask(MaskKind kind, std::string source, const Drawing& drawing, std::vector<bool> floor_layers = {});

}  // namespace mazebook::maze
