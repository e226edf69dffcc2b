#pragma once

#include "art/subject.hpp"

namespace mazebook::art {

/// The pixels of its floor.
Stencil floor_of(const Subject& subject);

/// A quarter turn to the left, so that its top is at the left of the page.
Subject turned(const Subject& subject);

/// In the middle of a floor of these proportions, and `margin` of its width from the edge. The new floor is the
/// drawing's first layer.
Subject surrounded(const Subject& subject, Extent box, double margin);

}  // namespace mazebook::art
