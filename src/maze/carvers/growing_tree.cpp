#include "maze/carvers/carving.hpp"

namespace mazebook::maze {

void carve_growing_tree(Carving& carving) {
  // How often it goes on from the newest cell, and not a random one: between the backtracker's look and Prim's.
  constexpr double kPersistence = 0.85;
  CellFlags visited(carving.grid.cell_count());
  std::vector<int> growing{carving.random_cell()};
  visited[growing.back()] = 1;
  while (!growing.empty()) {
    if (!carving.random.chance(kPersistence)) std::swap(growing[carving.random.below(growing.size())], growing.back());
    const LinkChoices choices(carving.grid, growing.back(), visited, false);
    if (choices.empty()) {
      growing.pop_back();
      continue;
    }
    const Link step = carving.random.pick(choices);
    carving.open(step.wall);
    visited[step.cell] = 1;
    growing.push_back(step.cell);
  }
}

}  // namespace mazebook::maze
