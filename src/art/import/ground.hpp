#pragma once

#include <optional>

#include "art/import/shades.hpp"

namespace mazebook::art {

/// What a picture's subject stands on.
struct Ground {
  Shade shade{};
  Block subject;         ///< Round all that stands out from it. It is empty if nothing does.
  bool is_whole = true;  ///< False if the subject reaches much of the picture's edge, or is an oblong.
};

/// Judges by the picture's edge: clear, one colour, or an even gradient. The ground's pixels are then made exactly its
/// shade. A card or a frame round the subject is ground too. Nothing if the edge is busy.
std::optional<Ground> level_ground(Shades& picture);

}  // namespace mazebook::art
