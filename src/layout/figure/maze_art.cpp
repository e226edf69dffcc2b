#include "layout/figure/maze_art.hpp"

#include "layout/figure/building/building_figure.hpp"
#include "layout/figure/drawn_figure.hpp"
#include "layout/figure/fitted_art.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/figure/terrain_art.hpp"
#include "layout/figure/trails.hpp"

namespace mazebook::layout {
namespace {

/// Draws moves from cell to cell, for corridors and for the answer alike, so that the one lies in the other.
class Walker {
 public:
  Walker(const Maze& maze, bool smooth) : maze_(maze), grid_(*maze.grid), smooth_(smooth) {}

  /// Draws from the gate between `from` and `cell`, through `cell`, to the gate between it and `to`.
  void pass(Path& path, int from, int cell, int to) const {
    const Point centre = grid_.centres[cell];
    const Point in = gate(cell, from);
    const Point out = gate(cell, to);
    // Other passages meet at a fork's centre, so only a plain corner can be cut.
    const bool plain = maze_.passage_count(cell) == 2 && cell != maze_.start.cell && cell != maze_.finish.cell;
    path.line_to(in);
    if (smooth_ && plain && std::abs(cross(centre - in, out - centre)) > 1e-9) {
      path.bend_to(out, centre);
    } else {
      path.line_to(centre);
      path.line_to(out);
    }
  }

  /// Where the way from `cell` to `other` leaves `cell`.
  [[nodiscard]] Point gate(int cell, int other) const {
    const int wall = grid_.wall_between(cell, other);
    const Point centre = grid_.centres[cell];
    if (wall == kNone) return centre + (grid_.centres[other] - centre) * 0.25;
    // Where a ring splits, the straight line between centres would graze a wall.
    return grid_.traits().rings ? grid_.middle_of(wall) : midpoint(centre, grid_.centres[other]);
  }

 private:
  const Maze& maze_;
  const Grid& grid_;
  bool smooth_;
};

/// Four corridors round a corner would leave a dot of wall in the middle of open ground. A stroke across covers it.
void cover_open_corners(const Maze& maze, Path& path) {
  const Grid& grid = *maze.grid;
  std::vector<std::uint8_t> open_at(grid.corners.size());
  for (int index = 0; index < grid.wall_count(); ++index) {
    if (maze.walls[index] != WallState::open) continue;
    for (const int corner : {grid.walls[index].from, grid.walls[index].to}) {
      if (++open_at[corner] < 4) continue;
      path.append(Path::polyline({grid.corners[corner] - Point{0.25, 0}, grid.corners[corner] + Point{0.25, 0}}));
    }
  }
}

Path trace_corridors(const Maze& maze, const Walker& walker) {
  const Grid& grid = *maze.grid;
  std::vector<Edge> edges;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    maze.for_each_passage(cell, [&](int other) {
      if (other > cell) edges.push_back({cell, other});
    });
  }
  Path path;
  for_each_trail(grid.centres, edges, [&](int first, const std::vector<TrailStep>& trail) {
    path.move_to(grid.centres[first]);
    path.line_to(walker.gate(first, trail.front().node));
    for (std::size_t i = 0; i + 1 < trail.size(); ++i)
      walker.pass(path, i == 0 ? first : trail[i - 1].node, trail[i].node, trail[i + 1].node);
    path.line_to(grid.centres[trail.back().node]);
  });
  if (maze.tiled) cover_open_corners(maze, path);
  return path;
}

Path trace_mouths(const Maze& maze, double reach) {
  const Grid& grid = *maze.grid;
  Path path;
  for (const Opening& opening : maze.openings()) {
    if (opening.wall == kNone) continue;
    path.append(Path::polyline(
        {grid.centres[opening.cell], grid.middle_of(opening.wall) + grid.normal_of(opening.wall) * reach}));
  }
  return path;
}

Path trace_answer(const Maze& maze, const std::vector<int>& route, const Walker& walker) {
  const Grid& grid = *maze.grid;
  Path path;
  if (route.size() < 2) return path;
  path.move_to(grid.middle_of(maze.start.wall));
  path.line_to(grid.centres[route.front()]);
  path.line_to(walker.gate(route[0], route[1]));
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (grid.wall_between(route[i], route[i - 1]) == kNone) path.move_to(walker.gate(route[i], route[i - 1]));
    if (i + 1 < route.size()) walker.pass(path, route[i - 1], route[i], route[i + 1]);
  }
  path.line_to(grid.centres[route.back()]);
  if (route.back() == maze.finish.cell && maze.finish.wall != kNone) path.line_to(grid.middle_of(maze.finish.wall));
  return path;
}

}  // namespace

Path trace_walls(const Grid& grid, const std::function<bool(int)>& wanted) {
  std::vector<Edge> edges;
  std::vector<bool> arcs;
  for (int index = 0; index < grid.wall_count(); ++index) {
    if (!wanted(index)) continue;
    edges.push_back({grid.walls[index].from, grid.walls[index].to});
    arcs.push_back(grid.walls[index].arc);
  }
  Path path;
  for_each_trail(grid.corners, edges, [&](int first, const std::vector<TrailStep>& trail) {
    path.move_to(grid.corners[first]);
    for (const TrailStep step : trail) {
      if (arcs[step.edge]) {
        path.arc_to(grid.corners[step.node], grid.bounds.centre());
      } else {
        path.line_to(grid.corners[step.node]);
      }
    }
    if (trail.back().node == first) path.close();
  });
  return path;
}

void trace_bridges(const Maze& maze, MazeArt& art) {
  const Grid& grid = *maze.grid;
  Path edges;
  Path decks;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (maze.cells[cell] != CellKind::bridge) continue;
    const Point centre = grid.centres[cell];
    maze.for_each_passage(cell, [&](int other) {
      const Point along = (grid.centres[other] - centre) * (art.corridor_width / 2);
      edges.append(Path::polyline({centre + perpendicular(along) - along, centre + perpendicular(along) + along}));
      decks.append(Path::polyline({centre - along, centre + along}));
    });
  }
  art.bridges = shared(std::move(edges));
  art.decks = shared(std::move(decks));
}

MazeArt trace_maze(const Maze& maze, const std::vector<int>& route, const Template& look) {
  const Grid& grid = *maze.grid;
  if (maze.land) return trace_terrain(maze, route);
  if (!maze.task.label.empty()) return trace_signed_maze(maze, route, look);
  if (grid.terraces) return trace_building(maze, route);
  if (grid.artwork) return trace_drawn_maze(maze, route);
  if (grid.fitting) return trace_fitted_maze(maze, route, look);
  const bool tubes = look.walls.style.has(Along::paths);
  const bool corridors = tubes || maze.has_bridges() || maze.tiled;

  MazeArt art;
  // Square ends are flush only where walls meet at right angles.
  art.round = look.walls.round || tubes || !grid.traits().right_angles;
  const Walker walker(maze, (corridors && art.round) || grid.traits().rings);
  art.answer = shared(trace_answer(maze, route, walker));
  if (!corridors) {
    art.lines = shared(
        trace_walls(grid, [&](int wall) { return maze.walls[wall] == WallState::closed && !maze.is_opening(wall); }));
    if (grid.cell_count() < cell_count(grid.shape, grid.size)) {
      art.outline =
          shared(trace_walls(grid, [&](int wall) { return grid.walls[wall].outer() && !maze.is_opening(wall); }));
    }
    return art;
  }

  art.corridor_width = maze.tiled ? kTileCorridor : grid.traits().tube_width;
  art.lines = shared(trace_corridors(maze, walker));
  const double reach = ground_rim(maze.tiled);
  art.mouth_edges = shared(trace_mouths(maze, reach));
  art.mouth_floors = shared(trace_mouths(maze, reach + 0.03));
  trace_bridges(maze, art);
  art.ground = shared(trace_walls(grid, [&](int wall) { return grid.walls[wall].outer(); }));
  return art;
}

}  // namespace mazebook::layout
