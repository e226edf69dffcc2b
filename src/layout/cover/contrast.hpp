#pragma once

#include <span>

#include "base/colour.hpp"

namespace mazebook::layout {

// WCAG 2's least contrasts, for running text and for large type.
constexpr double kTextContrast = 4.5;
constexpr double kDisplayContrast = 3;

/// WCAG 2's ratio, from 1 to 21.
double contrast(Colour a, Colour b);

/// Whether white stands out from it more than black does.
bool is_dark(Colour colour);

/// `ink`, made as much lighter or darker as it must be to stand out from `ground`.
Colour legible_on(Colour ground, Colour ink, double least = kTextContrast);

/// The contrast of `ink` with all but the worst twentieth of `grounds`, which specks in a photograph may be.
double contrast_with_most(Colour ink, std::span<const Colour> grounds);

}  // namespace mazebook::layout
