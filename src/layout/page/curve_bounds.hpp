#pragma once

#include "base/path.hpp"

namespace mazebook::layout {

/// Tight round the line that a path draws. `Path::bounds` holds its control points, which stray beyond it.
Rect curve_bounds(const Path& path);

}  // namespace mazebook::layout
