#include "maze/carvers/carving.hpp"

namespace mazebook::maze {

void carve_wilson(Carving& carving) {
  const Grid& grid = carving.grid;
  CellFlags in_maze(grid.cell_count());
  in_maze[carving.random_cell()] = 1;
  // Keeping only the latest way out of each cell erases the walk's loops.
  std::vector<Link> way_out(grid.cell_count());
  for (int origin = 0; origin < grid.cell_count(); ++origin) {
    for (int cell = origin; in_maze[cell] == 0; cell = way_out[cell].cell) {
      carving.report(Step::Kind::look, cell);
      way_out[cell] = carving.random.pick(grid.neighbours(cell));
    }
    for (int cell = origin; in_maze[cell] == 0; cell = way_out[cell].cell) {
      in_maze[cell] = 1;
      carving.open(way_out[cell].wall);
    }
  }
}

}  // namespace mazebook::maze
