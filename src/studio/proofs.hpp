#pragma once

#include "render/painter.hpp"
#include "studio/drafts.hpp"

namespace mazebook::studio {

// The faults that show only once pages are laid out, such as a character that no font has. Each is at its key.

std::vector<Diagnostic> proof_interior(const Contents& contents, Painter& painter, const Tick& tick);
std::vector<Diagnostic> proof_cover(const Contents& contents, Painter& painter);

}  // namespace mazebook::studio
