#include "maze/carvers/carving.hpp"

#include <algorithm>

namespace mazebook::maze {
namespace {

// A walk that never turned off the outer wall would ring the maze, and every route would hug the edge.
constexpr double kLeastTwistinessAtEdge = 0.15;

bool at_edge(const Grid& grid, int cell) { return std::ssize(grid.neighbours(cell)) < grid.traits().least_neighbours; }

}  // namespace

Link choose_step(Carving& carving, std::span<const int> trail, const LinkChoices& choices) {
  const Grid& grid = carving.grid;
  double twistiness = carving.recipe.twistiness;
  // A straight row of triangles zigzags, so there straight on repeats the step before last.
  const std::size_t period = grid.traits().zigzags ? 2 : 1;
  if (twistiness == 0.5 || choices.size() == 1 || trail.size() <= period) return carving.random.pick(choices);

  if (at_edge(grid, trail.back())) twistiness = std::max(twistiness, kLeastTwistinessAtEdge);

  const std::size_t last = trail.size() - period;
  const Point ahead = unit(grid.centres[trail[last]] - grid.centres[trail[last - 1]]);
  // Neighbours round a ring are a little off the straight line.
  constexpr double kStraightCosine = 0.8;
  const auto weight_of = [&](Link link) {
    const bool straight = dot(ahead, unit(grid.centres[link.cell] - grid.centres[trail.back()])) > kStraightCosine;
    return straight ? 1 - twistiness : twistiness;
  };
  double total = 0;
  for (std::size_t i = 0; i < choices.size(); ++i) total += weight_of(choices[i]);
  const double draw = carving.random.fraction() * total;
  double running_total = 0;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    running_total += weight_of(choices[i]);
    if (draw < running_total) return choices[i];
  }
  return carving.random.pick(choices);  // Every way on is of the kind that the bias shuns.
}

}  // namespace mazebook::maze
