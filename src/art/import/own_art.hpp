#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "art/drawing.hpp"
#include "base/pixels.hpp"

namespace mazebook::art {

// A user's picture as a drawing of its subject alone: whatever stands out from its ground.

/// Pixels along the longer side, past which a picture gives no better drawing.
constexpr int kOwnArtPixels = 1400;

/// With the file's own curves. Nothing if it is more than plain paths, or if only pixels can tell its subject.
std::optional<Drawing> subject_of_svg(std::string_view text);

/// Traced, in a few flat colours. Throws an InputError about `name` if it has no subject on a plain ground.
Drawing subject_of_pixels(const Pixels& pixels, const std::string& name);

/// A compact SVG of plain paths, in whole numbers. What `read_svg` makes of it is the same on every machine.
std::string stored_form(const Drawing& drawing);

}  // namespace mazebook::art
