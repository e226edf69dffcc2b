#pragma once

#include "maze/mask.hpp"

// What a route is to draw, in one ink.
namespace mazebook::puzzle {

/// The mask's silhouette. If that is a mere disc or box, as a face's is, the features are cut out of it.
Bitmap hidden_picture(const Mask& mask);

/// With its ink spread `reach` pixels every way, and so that much larger on each side.
Bitmap thickened(const Bitmap& bitmap, int reach);

}  // namespace mazebook::puzzle
