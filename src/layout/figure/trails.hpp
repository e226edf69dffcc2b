#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::layout {

struct Edge {
  int from = 0;
  int to = 0;
};

/// One edge of a trail, and the node that it leads to.
struct TrailStep {
  int edge = 0;
  int node = 0;
};

/// Covers every edge once with as few trails as can be, going straight on where it can. Drawn as polylines, they take
/// a fraction of the numbers that separate segments would, and their corners are joined.
void for_each_trail(std::span<const Point> nodes, const std::vector<Edge>& edges,
                    const std::function<void(int first_node, const std::vector<TrailStep>&)>& visit);

}  // namespace mazebook::layout
