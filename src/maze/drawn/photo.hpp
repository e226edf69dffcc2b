#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/pixels.hpp"

namespace mazebook::maze {

/// x, y, width and height, in shares of the upright picture.
using Crop = std::array<double, 4>;
constexpr Crop kWholePhoto{0, 0, 1, 1};

/// A small grey copy of part of a photograph. Mazes depend on nothing else of it.
struct Photo {
  static constexpr int kLongestSide = 256;

  Crop crop = kWholePhoto;
  int width = 0;
  int height = 0;
  std::string greys;  ///< A byte to a pixel, row by row.
};

/// What is transparent counts as white. Throws an InputError, which calls it `name`, if it would not read as anything.
Photo small_grey_copy(const Pixels& pixels, const Crop& crop, const std::string& name);

}  // namespace mazebook::maze
