#pragma once

#include <cstdint>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::art {

/// A silhouette: each pixel is inside or outside.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;  ///< Row by row; 1 is inside.

  static Bitmap blank(int width, int height) {
    return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height)};
  }

  /// Beyond the edges is outside.
  [[nodiscard]] bool inside(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height && pixels[y * width + x] != 0;
  }
  void set(int x, int y) { pixels[y * width + x] = 1; }

  bool operator==(const Bitmap&) const = default;
};

/// x, y, x, y and so on, in pixels.
using Polyline = std::vector<int>;

// Both painters use whole numbers alone, so built-in masks are the same on every machine.

/// Fills closed rings by the even-odd rule. No coordinate is negative.
Bitmap fill_rings(const std::vector<Polyline>& rings);

/// Draws strokes with a round pen `pen` pixels across. The result is cropped to the ink.
Bitmap draw_strokes(const std::vector<Polyline>& strokes, int pen);

/// Without the blank rows and columns at the edges. A blank bitmap becomes 0 by 0.
Bitmap cropped(const Bitmap& bitmap);

/// Erases islands under a fiftieth of the largest, and returns how many there were.
int erase_specks(Bitmap& bitmap);

}  // namespace mazebook::art
