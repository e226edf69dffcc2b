#pragma once

#include <cstdint>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

/// A picture in rows from the top.
struct Pixels {
  int width = 0;
  int height = 0;
  /// Red, green, blue and alpha for each pixel. The colours are not multiplied by alpha.
  std::vector<std::uint8_t> rgba;

  static Pixels blank(int columns, int rows) {
    return {columns, rows, std::vector<std::uint8_t>(std::size_t{4} * columns * rows)};
  }

  [[nodiscard]] std::size_t count() const { return rgba.size() / 4; }
  std::uint8_t* at(int x, int y) { return &rgba[4 * (static_cast<std::size_t>(y) * width + x)]; }
  [[nodiscard]] const std::uint8_t* at(int x, int y) const {
    return &rgba[4 * (static_cast<std::size_t>(y) * width + x)];
  }
};

}  // namespace mazebook::base
