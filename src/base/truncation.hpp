#pragma once

#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// Whether a font ends too soon, as after a broken download. FreeType takes such a file in silence, and leaves some of
/// the letters blank.
bool is_cut_short(std::string_view bytes);

}  // namespace mazebook::base
