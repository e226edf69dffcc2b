#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

/// SplitMix64's output function: each input bit changes about half of the output bits.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The SplitMix64 generator. The standard library's shuffles and distributions differ between vendors, so every maze
/// rests on this class instead, and nothing in it may change.
///
/// The order in which arguments are evaluated differs between compilers: draw at most once in an expression.
class Random {
 public:
  /// The stream called `name` of a seed. Streams are independent: drawing more from one never moves another.
  Random(std::string_view seed, std::string_view name) {
    absorb(seed);
    absorb(name);
  }

  /// An independent stream below this one.
  [[nodiscard]] Random branch(std::uint64_t number) const {
    Random child = *this;
    child.absorb(number);
    return child;
  }

  std::uint64_t next() { return scramble(state_ += kIncrement); }

  /// From 0 to `count` - 1. The bias is below `count` in 2^64.
  int below(std::size_t count) { return static_cast<int>((static_cast<__uint128_t>(next()) * count) >> 64); }

  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  bool chance(double probability) { return fraction() < probability; }

  template <typename Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

  void absorb(std::uint64_t word) { state_ = scramble((state_ ^ word) + kIncrement); }

  // The length comes first, so that ("ab", "c") is not ("a", "bc").
  void absorb(std::string_view text) {
    absorb(text.size());
    for (const char byte : text) absorb(static_cast<unsigned char>(byte));
  }

  std::uint64_t state_ = 0;
};

}  // namespace mazebook::base
