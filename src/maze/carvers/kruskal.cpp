#include "base/regions.hpp"
#include "maze/carvers/carving.hpp"

namespace mazebook::maze {

void carve_kruskal(Carving& carving) {
  // Each carries its cells: looking them up in shuffled order would miss the cache in a large maze.
  struct Candidate {
    int wall;
    int a;
    int b;
  };
  const Grid& grid = carving.grid;
  Regions regions(grid.cell_count());
  std::vector<Candidate> candidates;
  candidates.reserve(grid.walls.size());
  for (int index = 0; index < grid.wall_count(); ++index) {
    const Wall& wall = grid.walls[index];
    if (carving.maze.walls[index] == WallState::open) {
      regions.join(wall.a, wall.b);
    } else if (!wall.outer()) {
      candidates.push_back({index, wall.a, wall.b});
    }
  }
  carving.random.shuffle(candidates);
  for (const Candidate& candidate : candidates) {
    if (regions.join(candidate.a, candidate.b)) carving.open(candidate.wall);
  }
}

}  // namespace mazebook::maze
