#pragma once

#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// Whether a PNG, a JPEG or a font ends too soon, as after a broken download. The libraries that read these take such
/// a file in silence, and leave the rest of the picture, or some of the letters, blank.
bool is_cut_short(std::string_view bytes);

}  // namespace mazebook::base
