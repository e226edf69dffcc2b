#include "maze/carvers/carving.hpp"

namespace mazebook::maze {

void carve_prim(Carving& carving) {
  CellFlags visited(carving.grid.cell_count());
  std::vector<Link> frontier;
  const auto visit = [&](int cell) {
    visited[cell] = 1;
    for (const Link link : carving.grid.neighbours(cell)) {
      if (visited[link.cell] == 0) frontier.push_back(link);
    }
  };
  visit(carving.random_cell());
  while (!frontier.empty()) {
    std::swap(frontier[carving.random.below(frontier.size())], frontier.back());
    const Link link = frontier.back();
    frontier.pop_back();
    if (visited[link.cell] != 0) continue;
    carving.open(link.wall);
    visit(link.cell);
  }
}

}  // namespace mazebook::maze
