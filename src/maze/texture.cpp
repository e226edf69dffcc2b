#include "maze/texture.hpp"

#include <algorithm>

namespace mazebook::maze {

Texture texture_of(const Maze& maze) {
  double floor_cells = 0;
  double dead_ends = 0;
  double passage_ends = 0;
  double corridor_ends = 0;
  for (int cell = 0; cell < maze.grid->cell_count(); ++cell) {
    if (maze.cells[cell] == CellKind::solid) continue;
    const int passages = maze.passage_count(cell);
    ++floor_cells;
    passage_ends += passages;
    if (passages == 1) ++dead_ends;
    if (passages != 2) corridor_ends += passages;
  }
  return {dead_ends / floor_cells, passage_ends / std::max(corridor_ends, 2.0)};
}

}  // namespace mazebook::maze
