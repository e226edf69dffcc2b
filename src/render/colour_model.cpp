#include "render/colour_model.hpp"

#include <algorithm>

#include "render/pdf_numbers.hpp"

namespace mazebook::render {

std::array<double, 4> to_cmyk(Colour colour) {
  // A little under 240%, so that rounding each ink to 8 bits cannot pass it.
  constexpr double kMostInk = 2.39;
  const double brightest = std::max({colour.red, colour.green, colour.blue});
  if (brightest <= 0) return {0, 0, 0, 1};
  const double black = 1 - brightest;
  const double cyan = 1 - colour.red / brightest;
  const double magenta = 1 - colour.green / brightest;
  const double yellow = 1 - colour.blue / brightest;
  const double coloured = cyan + magenta + yellow;
  const double share = coloured + black > kMostInk ? (kMostInk - black) / coloured : 1;
  return {cyan * share, magenta * share, yellow * share, black};
}

std::string colour_operator(Colour colour, ColourModel ink, bool stroking) {
  std::string content;
  if (ink == ColourModel::cmyk) {
    const auto inks = to_cmyk(colour);
    add_operands(content, {inks[0], inks[1], inks[2], inks[3]}, 4) += stroking ? "K" : "k";
  } else if (ink == ColourModel::grey || colour.is_grey()) {
    add_operands(content, {colour.luma()}, 4) += stroking ? "G" : "g";
  } else {
    add_operands(content, {colour.red, colour.green, colour.blue}, 4) += stroking ? "RG" : "rg";
  }
  return content;
}

}  // namespace mazebook::render
