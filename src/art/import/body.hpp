#pragma once

#include "art/stencil.hpp"

namespace mazebook::art {

/// Pixels that must be clear round the ink.
constexpr int kBodyMargin = 32;

/// The whole figure that `ink` draws: what its lines enclose, even if they have small breaks. If `keeps_holes`, a thick
/// shape such as a ring is left as it is.
Stencil body_of(const Stencil& ink, bool keeps_holes);

}  // namespace mazebook::art
