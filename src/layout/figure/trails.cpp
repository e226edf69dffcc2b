#include "layout/figure/trails.hpp"

#include <cstdint>

#include "maze/grid.hpp"

namespace mazebook::layout {

void for_each_trail(std::span<const Point> nodes, const std::vector<Edge>& edges,
                    const std::function<void(int, const std::vector<TrailStep>&)>& visit) {
  // Each edge has two ends, 2e and 2e + 1, and each node a linked list of the ends that meet there.
  std::vector<int> first_end(nodes.size(), kNone);
  std::vector<int> next_end(2 * edges.size());
  std::vector<std::uint8_t> unused_at(nodes.size());
  const auto node_of = [&](int end) { return end % 2 == 0 ? edges[end / 2].from : edges[end / 2].to; };
  for (int end = 0; end < std::ssize(next_end); ++end) {
    next_end[end] = first_end[node_of(end)];
    first_end[node_of(end)] = end;
    ++unused_at[node_of(end)];
  }

  std::vector<std::uint8_t> used(edges.size());
  std::vector<TrailStep> trail;
  const auto walk_from = [&](int first) {
    trail.clear();
    Point ahead;
    for (int node = first; unused_at[node] > 0; node = trail.back().node) {
      TrailStep best{kNone};
      double straightest = 0;
      for (int end = first_end[node]; end != kNone; end = next_end[end]) {
        if (used[end / 2] != 0) continue;
        const double straightness = dot(ahead, nodes[node_of(end ^ 1)] - nodes[node]);
        if (best.edge == kNone || straightness > straightest) {
          best = {end / 2, node_of(end ^ 1)};
          straightest = straightness;
        }
      }
      used[best.edge] = 1;
      --unused_at[node];
      --unused_at[best.node];
      ahead = nodes[best.node] - nodes[node];
      trail.push_back(best);
    }
    visit(first, trail);
  };
  // A trail must end at each node of odd degree, so those come first. What is left is closed loops.
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (unused_at[node] % 2 == 1) walk_from(node);
  }
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (unused_at[node] > 0) walk_from(node);
  }
}

}  // namespace mazebook::layout
