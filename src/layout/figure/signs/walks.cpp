#include <map>

#include "layout/figure/signs/sign_pen.hpp"

namespace mazebook::layout::signs {
namespace {

constexpr double kLaneOffset = 0.17;

/// Where a walk passes from one cell to the next.
struct Gate {
  Point at;
  Point right;  ///< A unit vector.
  double offset = 0;
};

std::vector<std::optional<Gate>> gates_along(const Maze& maze, const std::vector<int>& route) {
  const Grid& grid = *maze.grid;
  const auto by_stairs = [&](std::size_t i) { return !maze.stairs.empty() && maze.stairs[route[i]] == route[i - 1]; };
  std::map<std::pair<int, int>, int> passes;
  for (std::size_t i = 1; i < route.size(); ++i) ++passes[std::minmax(route[i - 1], route[i])];

  std::vector<std::optional<Gate>> gates{Gate{grid.middle_of(maze.start.wall)}};
  std::map<std::pair<int, int>, int> so_far;
  for (std::size_t i = 1; i < route.size(); ++i) {
    gates.emplace_back();
    if (by_stairs(i)) continue;
    const int wall = grid.wall_between(route[i - 1], route[i]);
    const Point right = perpendicular(grid.normal_of(wall)) * (grid.walls[wall].a == route[i - 1] ? 1 : -1);
    const std::pair<int, int> passage = std::minmax(route[i - 1], route[i]);
    // A third pass runs between the first two.
    const bool aside = passes[passage] > 1 && ++so_far[passage] < 3;
    const double offset = aside ? kLaneOffset * grid.step() * (passes[passage] > 2 ? 1.45 : 1) : 0;
    gates.back() = {grid.middle_of(wall) + right * offset, right, offset};
  }
  gates.emplace_back();
  if (route.back() == maze.finish.cell && maze.finish.wall != kNone)
    gates.back() = Gate{grid.middle_of(maze.finish.wall)};
  // On tiles the line is a broad band, which must stay on the board.
  if (maze.task.board == Board::tiles) gates.front() = gates.back() = std::nullopt;
  return gates;
}

}  // namespace

Path trace_walk(const Maze& maze, const std::vector<int>& route) {
  Path path;
  if (route.size() < 2) return path;
  const std::vector<std::optional<Gate>> gates = gates_along(maze, route);
  if (gates[0]) path.move_to(gates[0]->at);
  for (std::size_t i = 0; i < route.size(); ++i) {
    const Point centre = maze.grid->centres[route[i]];
    const std::optional<Gate>& in = gates[i];
    const std::optional<Gate>& out = gates[i + 1];
    if (!in) path.move_to(centre);
    if (!in || !out) {
      path.line_to(out ? out->at : centre);
    } else if (dot(in->right, out->right) < -0.9) {
      path.line_to(centre + in->right * in->offset);
      path.line_to(centre + out->right * out->offset);
      path.line_to(out->at);
    } else {
      const Point shift = (in->right * in->offset + out->right * out->offset) * (1 / (1 + dot(in->right, out->right)));
      path.bend_to(out->at, centre + shift);
    }
  }
  return path;
}

Path trace_shading(const Grid& grid, const std::vector<int>& route) {
  std::vector<bool> shaded(grid.cell_count());
  for (const int cell : route) shaded[cell] = true;
  return trace_walls(grid, [&](int index) {
    const Wall& wall = grid.walls[index];
    return shaded[wall.a] != (!wall.outer() && shaded[wall.b]);
  });
}

}  // namespace mazebook::layout::signs
