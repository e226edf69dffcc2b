#include "art/stencil.hpp"

#include <algorithm>
#include <bit>

namespace mazebook::art {
namespace {

/// The bits of the `word`th word of a row that stand for the pixels from `left` up to `right`.
std::uint64_t bits_between(int word, int left, int right) {
  const std::uint64_t all = ~std::uint64_t{0};
  return (all << std::max(left - 64 * word, 0)) & (all >> std::max(64 * (word + 1) - right, 0));
}

}  // namespace

Stencil::Stencil(int width, int height)
    : width_(width), height_(height), stride_(width / 64 + 1), words_(static_cast<std::size_t>(stride_) * height) {}

Stencil::Stencil(const Bitmap& bitmap) : Stencil(bitmap.width, bitmap.height) {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (bitmap.inside(x, y)) fill(y, x, x + 1);
    }
  }
}

bool Stencil::any_inside(int left, int top, int right, int bottom) const {
  left = std::max(left, 0);
  right = std::min(right, width_);
  top = std::max(top, 0);
  bottom = std::min(bottom, height_);
  for (int word = left / 64; word * 64 < right && left < right; ++word) {
    std::uint64_t column = 0;
    for (int y = top; y < bottom; ++y) column |= words_[y * stride_ + word];
    if ((column & bits_between(word, left, right)) != 0) return true;
  }
  return false;
}

std::int64_t Stencil::area() const {
  std::int64_t count = 0;
  for (const std::uint64_t word : words_) count += std::popcount(word);
  return count;
}

void Stencil::fill(int y, int left, int right) {
  for (int word = left / 64; word * 64 < right; ++word) words_[y * stride_ + word] |= bits_between(word, left, right);
}

void Stencil::spread(int steps, bool grows) {
  // Shrinking is growing the outside. Every row ends in a spare bit, so the rows can be shifted as one.
  const std::uint64_t flip = grows ? 0 : ~std::uint64_t{0};
  const auto count = static_cast<int>(words_.size());
  std::vector<std::uint64_t> wide(words_.size() + 2 * static_cast<std::size_t>(stride_), flip);
  std::vector<std::uint64_t> padded(words_.size() + 2, flip);
  for (int i = 0; i < count; ++i) padded[i + 1] = words_[i] ^ flip;
  const std::ptrdiff_t stride = stride_;
  std::uint64_t* const bits = padded.data() + 1;
  std::uint64_t* const widened = wide.data() + stride;
  for (int step = 0; step < steps; ++step) {
    for (int i = 0; i < count; ++i)
      widened[i] = bits[i] | bits[i] << 1 | bits[i] >> 1 | bits[i - 1] >> 63 | bits[i + 1] << 63;
    for (int i = 0; i < count; ++i) bits[i] = widened[i - stride] | widened[i] | widened[i + stride];
  }
  for (int i = 0; i < count; ++i) words_[i] = bits[i] ^ flip;
}

Stencil Stencil::grown(int reach) const {
  Stencil result = *this;
  result.spread(reach, true);
  return result;
}

Stencil Stencil::shrunk(int reach) const {
  Stencil result = *this;
  result.spread(reach, false);
  return result;
}

Stencil Stencil::closed(int reach) const {
  Stencil result = *this;
  result.spread(reach, true);
  result.spread(reach, false);
  return result;
}

Stencil Stencil::opened(int reach) const {
  Stencil result = *this;
  result.spread(reach, false);
  result.spread(reach, true);
  return result;
}

Stencil Stencil::without(const Stencil& other) const {
  Stencil result = *this;
  for (std::size_t i = 0; i < words_.size(); ++i) result.words_[i] &= ~other.words_[i];
  return result;
}

void Stencil::for_each_top(const std::function<void(int, int)>& visit) const {
  for (int i = 0; i < std::ssize(words_); ++i) {
    for (std::uint64_t tops = words_[i] & ~(i < stride_ ? 0 : words_[i - stride_]); tops != 0; tops &= tops - 1)
      visit(i % stride_ * 64 + std::countr_zero(tops), i / stride_);
  }
}

}  // namespace mazebook::art
