#include "maze/braid.hpp"

namespace mazebook::maze {

void braid(Maze& maze, double amount, Random random) {
  const Grid& grid = *maze.grid;
  std::vector<int> walls_at_corner(grid.corners.size());
  for (int index = 0; index < grid.wall_count(); ++index) {
    if (maze.walls[index] != WallState::closed) continue;
    ++walls_at_corner[grid.walls[index].from];
    ++walls_at_corner[grid.walls[index].to];
  }
  std::vector<int> dead_ends;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (maze.passage_count(cell) == 1) dead_ends.push_back(cell);
  }
  random.shuffle(dead_ends);

  // Taking a corner's last wall would make a room and not a loop. Breaking into another dead end cures two at once.
  const auto merit = [&](Link link) {
    const Wall& wall = grid.walls[link.wall];
    const bool keeps_corners = walls_at_corner[wall.from] > 1 && walls_at_corner[wall.to] > 1;
    return (keeps_corners ? 2 : 0) + (maze.passage_count(link.cell) == 1 ? 1 : 0);
  };
  for (const int cell : dead_ends) {
    if (!random.chance(amount) || maze.passage_count(cell) != 1) continue;
    int chosen = kNone;
    double best = -1;
    for (const Link link : grid.neighbours(cell)) {
      if (maze.walls[link.wall] != WallState::closed) continue;
      const double rank = merit(link) + random.fraction();
      if (rank > best) {
        best = rank;
        chosen = link.wall;
      }
    }
    if (chosen == kNone) continue;
    maze.walls[chosen] = WallState::open;
    --walls_at_corner[grid.walls[chosen].from];
    --walls_at_corner[grid.walls[chosen].to];
  }
}

}  // namespace mazebook::maze
