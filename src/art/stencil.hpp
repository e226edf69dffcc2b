#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "art/bitmap.hpp"

namespace mazebook::art {

/// A bitmap of a bit to a pixel, on which a million pixels grow or shrink in a tenth of a millisecond.
class Stencil {
 public:
  Stencil() = default;
  Stencil(int width, int height);
  explicit Stencil(const Bitmap& bitmap);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  /// Beyond the edges is outside.
  [[nodiscard]] bool inside(int x, int y) const {
    return x >= 0 && y >= 0 && x < width_ && y < height_ && (words_[y * stride_ + x / 64] >> (x % 64) & 1) != 0;
  }
  /// Whether any pixel of the block is inside. Its right and bottom are not part of it.
  [[nodiscard]] bool any_inside(int left, int top, int right, int bottom) const;
  [[nodiscard]] std::int64_t area() const;

  /// From `left` up to, but not including, `right`.
  void fill(int y, int left, int right);

  /// By `reach` pixels on every side. Nothing may lie within that of the edges.
  [[nodiscard]] Stencil grown(int reach) const;
  [[nodiscard]] Stencil shrunk(int reach) const;
  /// With the cracks filled that are up to twice `reach` wide. Nothing may lie within `reach` of the edges.
  [[nodiscard]] Stencil closed(int reach) const;
  /// Without the hairs that are up to twice `reach` wide.
  [[nodiscard]] Stencil opened(int reach) const;
  [[nodiscard]] Stencil without(const Stencil& other) const;

  /// Visits, in reading order, each pixel that is inside while the one above it is not.
  void for_each_top(const std::function<void(int x, int y)>& visit) const;

 private:
  /// Grows or shrinks it by `steps` pixels on every side.
  void spread(int steps, bool grows);

  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace mazebook::art
