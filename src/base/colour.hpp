#pragma once

#include "base/layers.hpp"

namespace mazebook::base {

/// sRGB, each from 0 to 1. There is no opacity, since printers bar transparency.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;

  static constexpr Colour grey(double level) { return {level, level, level}; }

  /// The grey that stands for it in black ink: its Rec. 601 luma.
  [[nodiscard]] constexpr double luma() const { return is_grey() ? red : 0.299 * red + 0.587 * green + 0.114 * blue; }
  [[nodiscard]] constexpr bool is_grey() const { return red == green && green == blue; }
  [[nodiscard]] constexpr Colour mixed(Colour other, double share) const {
    return {red + (other.red - red) * share, green + (other.green - green) * share, blue + (other.blue - blue) * share};
  }

  bool operator==(const Colour&) const = default;
};

constexpr Colour kBlack = Colour::grey(0);
constexpr Colour kWhite = Colour::grey(1);

}  // namespace mazebook::base
