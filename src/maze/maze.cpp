#include "maze/maze.hpp"

#include "maze/braid.hpp"
#include "maze/carvers/carving.hpp"
#include "maze/drawn/drawn.hpp"
#include "maze/isometric/terraces.hpp"
#include "maze/openings.hpp"
#include "maze/terrain/carve.hpp"
#include "maze/weave.hpp"

namespace mazebook::maze {
namespace {

// In the order of `Algorithm`.
constexpr std::array kCarvers{carve_backtracker, carve_prim,         carve_kruskal,  carve_hunt_and_kill,
                              carve_wilson,      carve_growing_tree, carve_division, carve_pathfinder};
static_assert(kCarvers.size() == kAlgorithmNames.size());

}  // namespace

int Maze::beyond(Link mouth) const {
  for (const Link link : grid->neighbours(mouth.cell)) {
    if (walls[link.wall] == WallState::tunnel && link.wall != mouth.wall) return link.cell;
  }
  return kNone;
}

int Maze::passage_count(int cell) const {
  int count = 0;
  for_each_passage(cell, [&](int /*neighbour*/) { ++count; });
  return count;
}

Maze make_maze(const Recipe& recipe, std::shared_ptr<const Grid> grid, std::string_view seed,
               const StepObserver& observer) {
  if (recipe.terrain) return carve_terrain(recipe, grid, seed);
  if (traits_of(recipe.shape).drawn && !grid->artwork) grid = drawn::grid_of_seed(recipe, seed);
  Maze maze{grid->terraces ? raise_building(recipe, seed) : std::move(grid)};
  maze.walls.assign(maze.grid->wall_count(), WallState::closed);
  maze.cells.assign(maze.grid->cell_count(), CellKind::floor);
  place_openings(maze, recipe.openings, Random(seed, "openings"));

  Carving carving{*maze.grid, recipe, maze, Random(seed, "carving"), observer};
  kCarvers[static_cast<int>(recipe.algorithm)](carving);

  if (maze.grid->terraces) open_crossings(maze);
  if (recipe.weave > 0) weave(maze, recipe.weave, Random(seed, "weave"));
  if (recipe.braid > 0) braid(maze, recipe.braid, Random(seed, "braid"));
  if (recipe.openings == Openings::farthest) move_openings_farthest_apart(maze);
  return maze;
}

}  // namespace mazebook::maze
