#pragma once

#include "publish/project.hpp"

namespace mazebook::studio {

/// Opens a spec that came from the browser: only with files in `folder`, and only if it is of a size to preview.
Project open_confined(const Json& spec, const Files& folder, const Tick& tick);

/// Throws an InputError if the book would be too large to preview with that many pages of puzzles.
void limit_scaling(const Project& project, int pages);

}  // namespace mazebook::studio
