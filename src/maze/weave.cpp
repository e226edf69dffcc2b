#include "maze/weave.hpp"

#include <algorithm>
#include <numeric>

#include "base/regions.hpp"

namespace mazebook::maze {
namespace {

// The share of possible cells that are tried at `weave: 1`. Much more, and bridges are all there is of the maze.
constexpr double kDensest = 0.45;

/// A bridge needs all eight cells round it: the ring they make keeps the maze connected once it can no longer turn
/// there.
bool has_room_for_bridge(const Maze& maze, int cell) {
  if (cell == maze.finish.cell) return false;
  const auto neighbours = maze.grid->neighbours(cell);
  return std::none_of(neighbours.begin(), neighbours.end(),
                      [&](Link link) { return maze.cells[link.cell] == CellKind::bridge; });
}

std::vector<bool> cells_touching_outside(const Grid& grid) {
  std::vector<bool> outer_corner(grid.corners.size());
  for (const Wall& wall : grid.walls) {
    if (wall.outer()) outer_corner[wall.from] = outer_corner[wall.to] = true;
  }
  std::vector<bool> touching(grid.cell_count());
  for (const Wall& wall : grid.walls) {
    if (!outer_corner[wall.from] && !outer_corner[wall.to]) continue;
    touching[wall.a] = true;
    if (!wall.outer()) touching[wall.b] = true;
  }
  return touching;
}

/// The link to the cell that is exactly one step to `side`, if there is one.
Link link_toward(const Grid& grid, int cell, Side side) {
  for (const Link link : grid.neighbours(cell)) {
    if (distance(grid.centres[link.cell], grid.centres[cell] + outward(side)) < 1e-6) return link;
  }
  return {};
}

/// In a fitted grid, any door of the ring may be missing, so each is looked for, and no other bridge may stand in it.
bool has_fitted_room_for_bridge(const Maze& maze, int cell) {
  const Grid& grid = *maze.grid;
  if (grid.neighbours(cell).size() != kSides.size() || cell == maze.finish.cell) return false;
  int round = link_toward(grid, cell, Side::top).cell;
  for (const Side side :
       {Side::right, Side::bottom, Side::bottom, Side::left, Side::left, Side::top, Side::top, Side::right}) {
    if (round == kNone || maze.cells[round] == CellKind::bridge) return false;
    round = link_toward(grid, round, side).cell;
  }
  const auto has_link = [&](Side side) { return link_toward(grid, cell, side).cell != kNone; };
  return round != kNone && std::all_of(kSides.begin(), kSides.end(), has_link);
}

/// Lays a bridge and its tunnel at `cell`, unless that would close a loop.
void try_bridge(Maze& maze, int cell, Regions& regions, Random& random) {
  const auto toward = [&](Side side) { return link_toward(*maze.grid, cell, side); };
  std::array over{toward(Side::top), toward(Side::bottom)};
  std::array under{toward(Side::left), toward(Side::right)};
  if (random.chance(0.5)) std::swap(over, under);

  std::array roots{regions.root(over[0].cell), regions.root(over[1].cell), regions.root(under[0].cell),
                   regions.root(under[1].cell)};
  std::sort(roots.begin(), roots.end());
  if (std::adjacent_find(roots.begin(), roots.end()) != roots.end()) return;

  maze.cells[cell] = CellKind::bridge;
  for (const Link link : over) {
    maze.walls[link.wall] = WallState::open;
    regions.join(cell, link.cell);
  }
  for (const Link link : under) maze.walls[link.wall] = WallState::tunnel;
  regions.join(under[0].cell, under[1].cell);
}

std::vector<int> shuffled_indices(int count, Random& random) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  random.shuffle(indices);
  return indices;
}

}  // namespace

// The maze is built again: first the bridges, then each carved passage that closes no loop, then whatever else it
// takes to connect it. So it keeps its algorithm's look, and no carver needs to know of bridges.
void weave(Maze& maze, double amount, Random random) {
  const Grid& grid = *maze.grid;
  const std::vector<WallState> carved = maze.walls;
  std::fill(maze.walls.begin(), maze.walls.end(), WallState::closed);

  Regions regions(grid.cell_count());
  const std::vector<bool> at_edge = cells_touching_outside(grid);
  for (const int cell : shuffled_indices(grid.cell_count(), random)) {
    if (!random.chance(amount * kDensest) || at_edge[cell]) continue;
    if (grid.fitting ? has_fitted_room_for_bridge(maze, cell) : has_room_for_bridge(maze, cell))
      try_bridge(maze, cell, regions, random);
  }

  const std::vector<int> order = shuffled_indices(grid.wall_count(), random);
  for (const WallState turn : {WallState::open, WallState::closed}) {
    for (const int index : order) {
      const Wall& wall = grid.walls[index];
      if (wall.outer() || carved[index] != turn || maze.walls[index] != WallState::closed) continue;
      if (regions.join(wall.a, wall.b)) maze.walls[index] = WallState::open;
    }
  }
}

}  // namespace mazebook::maze
