#include "layout/cover/contrast.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace mazebook::layout {
namespace {

double luminance(Colour colour) {
  const auto linear = [](double level) {
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

double contrast(Colour a, Colour b) {
  const double first = luminance(a) + 0.05;
  const double second = luminance(b) + 0.05;
  return std::max(first, second) / std::min(first, second);
}

bool is_dark(Colour colour) { return contrast(colour, kWhite) > contrast(colour, kBlack); }

Colour legible_on(Colour ground, Colour ink, double least) {
  // An ink keeps to its own side of the ground if it can, so that white on red is not turned to black.
  const Colour own_side = luminance(ink) > luminance(ground) ? kWhite : kBlack;
  const Colour farthest = is_dark(ground) ? kWhite : kBlack;
  if (contrast(own_side, ground) < least)
    return legible_on(ground, farthest.mixed(ground, 0.1), std::min(least, contrast(farthest, ground)));
  constexpr int kSteps = 20;
  for (int step = 0; step < kSteps; ++step) {
    const Colour tried = ink.mixed(own_side, static_cast<double>(step) / kSteps);
    if (contrast(tried, ground) >= least) return tried;
  }
  return own_side;
}

double contrast_with_most(Colour ink, std::span<const Colour> grounds) {
  std::vector<double> ratios;
  for (const Colour ground : grounds) ratios.push_back(contrast(ink, ground));
  std::sort(ratios.begin(), ratios.end());
  return ratios.at(ratios.size() / 20);
}

}  // namespace mazebook::layout
