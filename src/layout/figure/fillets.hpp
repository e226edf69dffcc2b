#pragma once

#include "layout/figure/flow.hpp"

namespace mazebook::layout {

/// Shapes to fill by the non-zero rule, which round every corner where `walls`, drawn as `curves`, meet each other or
/// the `floor_edge`. Without them, curved walls look like cracks. None comes nearer to the `passages` than a wall may.
Path fillets_of(const Net& walls, const Path& curves, const Net& passages, const std::vector<Segment>& floor_edge);

}  // namespace mazebook::layout
