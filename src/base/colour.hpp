#pragma once

#include "base/layers.hpp"

namespace mazebook::base {

/// sRGB, each from 0 to 1. There is no opacity, since printers bar transparency.
struct Colour {
  double red = 0;
  double green = 0;
  double blue = 0;

  static constexpr Colour grey(double level) { return {level, level, level}; }
  static constexpr Colour of_bytes(unsigned r, unsigned g, unsigned b) { return {r / 255.0, g / 255.0, b / 255.0}; }

  /// The grey that stands for it in black ink: its Rec. 601 luma.
  [[nodiscard]] constexpr double luma() const { return is_grey() ? red : 0.299 * red + 0.587 * green + 0.114 * blue; }
  [[nodiscard]] constexpr bool is_grey() const { return red == green && green == blue; }
  [[nodiscard]] constexpr Colour mixed(Colour other, double share) const {
    return {red + (other.red - red) * share, green + (other.green - green) * share, blue + (other.blue - blue) * share};
  }

  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(unsigned hex) { return Colour::of_bytes(hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff); }

/// A pixel's `luma`, in exact thousandths of a byte's step.
constexpr unsigned luma_thousandths(unsigned red, unsigned green, unsigned blue) {
  return 299 * red + 587 * green + 114 * blue;
}

constexpr Colour kBlack = Colour::grey(0);
constexpr Colour kWhite = Colour::grey(1);

}  // namespace mazebook::base
