#pragma once

#include <array>

#include "base/geometry.hpp"
#include "render/picture/stored_picture.hpp"

namespace mazebook::render {

/// Colours stated without a profile. The defaults are sRGB's.
struct Calibration {
  double encoding_gamma = 1 / 2.2;
  std::array<Point, 4> white_and_primaries{{{0.3127, 0.329}, {0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}}};
};

/// An ICC profile, or nothing if viewers would take the colours for sRGB.
std::string profile_of(const Calibration& calibration);

/// Through the picture's profile, if it has one that suits its pixels; viewers pass over any other. CMYK with none is
/// taken to be a commercial press's. False if the pixels were sRGB already.
bool convert_to_srgb(StoredPicture& picture);

}  // namespace mazebook::render
