#include "maze/carvers/carving.hpp"

namespace mazebook::maze {

void carve_backtracker(Carving& carving) {
  CellFlags visited(carving.grid.cell_count());
  std::vector<int> trail{carving.random_cell()};
  visited[trail.back()] = 1;
  while (!trail.empty()) {
    const LinkChoices choices(carving.grid, trail.back(), visited, false);
    if (choices.empty()) {
      carving.report(Step::Kind::look, trail.back());
      trail.pop_back();
      continue;
    }
    const Link step = choose_step(carving, trail, choices);
    carving.open(step.wall);
    visited[step.cell] = 1;
    trail.push_back(step.cell);
  }
}

}  // namespace mazebook::maze
