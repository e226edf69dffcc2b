#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "art/pieces.hpp"
#include "art/stencil.hpp"
#include "base/colour.hpp"
#include "base/pixels.hpp"

namespace mazebook::art {

/// A pixel as it shows on white, and then its alpha, so that white ink differs from none.
using Shade = std::array<std::uint8_t, 4>;

constexpr Shade kClearShade{255, 255, 255, 0};

/// The square of the distance between two shades.
inline int gap_squared(Shade a, Shade b) {
  int sum = 0;
  for (int channel = 0; channel < 4; ++channel) sum += (a[channel] - b[channel]) * (a[channel] - b[channel]);
  return sum;
}

inline bool is_within(int gap, Shade a, Shade b) { return gap_squared(a, b) <= gap * gap; }

inline Colour colour_of(Shade shade) { return Colour::of_bytes(shade[0], shade[1], shade[2]); }

/// The pixels of `block` for which `holds(x, y)`, from the block's own corner.
template <typename Test>
Stencil stencil_where(const Block& block, Test holds) {
  Stencil stencil(block.width(), block.height());
  for (int y = block.top; y < block.bottom; ++y) {
    for (int x = block.left; x < block.right; ++x) {
      const int left = x;
      while (x < block.right && holds(x, y)) ++x;
      if (x > left) stencil.fill(y - block.top, left - block.left, x - block.left);
    }
  }
  return stencil;
}

struct Shades {
  int width = 0;
  int height = 0;
  std::vector<Shade> pixels;

  static Shades of(const Pixels& picture);

  [[nodiscard]] Shade at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  /// `block` at `scale`, blended smoothly, with a margin of `ground` round it.
  [[nodiscard]] Shades enlarged(const Block& block, double scale, int margin, Shade ground) const;
  /// Makes each pixel the mean of those within `reach`, but at the edges.
  void soften(int reach);
};

}  // namespace mazebook::art
