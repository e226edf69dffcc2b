#include "maze/openings.hpp"

#include <algorithm>

#include "maze/fitted/fitting.hpp"
#include "maze/solve.hpp"

namespace mazebook::maze {
namespace {

using Candidates = std::vector<Opening>;

Candidates exposed_on(const Grid& grid, const std::vector<Side>& sides) {
  Candidates candidates;
  for (const Side side : sides) {
    for (const int wall : grid.exposed_to(side)) candidates.push_back({grid.walls[wall].a, wall, side});
  }
  return candidates;
}

Candidates exposed_anywhere(const Grid& grid) { return exposed_on(grid, {kSides.begin(), kSides.end()}); }

Candidates except_in(int cell, Candidates candidates) {
  std::erase_if(candidates, [&](const Opening& opening) { return opening.cell == cell; });
  return candidates;
}

template <typename Measure>
Opening greatest(const Candidates& candidates, Measure measure) {
  return *std::max_element(candidates.begin(), candidates.end(),
                           [&](const Opening& a, const Opening& b) { return measure(a) < measure(b); });
}

/// The candidates on `side`, but none in the cell `taken`. Only a grid of a few cells can leave that side with none;
/// the facing side is then next best, since a page keeps room for a mark there too.
Candidates free_on(const Grid& grid, Side side, int taken) {
  Candidates candidates = except_in(taken, exposed_on(grid, {side}));
  if (candidates.empty()) candidates = except_in(taken, exposed_on(grid, {kSides[(static_cast<int>(side) + 2) % 4]}));
  return candidates.empty() ? except_in(taken, exposed_anywhere(grid)) : candidates;
}

/// One in the outer quarter: a heart's lower slopes face the bottom all the way up to its middle.
Opening pick_on(const Grid& grid, Side side, int taken, Random& random) {
  Candidates candidates = free_on(grid, side, taken);
  const Point out = outward(side);
  const auto height = [&](const Opening& opening) { return dot(grid.middle_of(opening.wall), out); };
  const double depth = std::abs(dot({grid.bounds.width, grid.bounds.height}, out));
  const double lowest = height(greatest(candidates, height)) - depth / 4;
  std::erase_if(candidates, [&](const Opening& opening) { return height(opening) < lowest; });

  // A mask's ledge at the foot of a cliff leaves no room for a picture.
  const double breadth = grid.bounds.width + grid.bounds.height - depth;
  const auto overshadowed = [&](const Opening& opening) {
    return std::any_of(candidates.begin(), candidates.end(), [&](const Opening& other) {
      const Point offset = grid.middle_of(other.wall) - grid.middle_of(opening.wall);
      return std::abs(cross(offset, out)) <= std::max(1.5, breadth / 16) &&
             dot(offset, out) > std::max(2.0, depth / 16);
    });
  };
  Opening picked = random.pick(candidates);
  for (int retry = 0; retry < 8 && overshadowed(picked); ++retry) picked = random.pick(candidates);
  return picked;
}

Opening corner_on(const Grid& grid, Side side, int taken, Point toward) {
  return greatest(free_on(grid, side, taken),
                  [&](const Opening& opening) { return dot(grid.middle_of(opening.wall), toward); });
}

/// At least half as far from `start` as any, so that the two marks never crowd each other.
Opening pick_away_from(const Grid& grid, const Opening& start, Random& random) {
  Candidates candidates = except_in(start.cell, exposed_anywhere(grid));
  const auto apart = [&](const Opening& opening) {
    return distance(grid.middle_of(opening.wall), grid.middle_of(start.wall));
  };
  const double least = apart(greatest(candidates, apart)) / 2;
  std::erase_if(candidates, [&](const Opening& opening) { return apart(opening) < least; });
  return random.pick(candidates);
}

/// A picture's cheek faces the top just above where it faces the bottom. A finish so near the start goes far from it.
void part_openings(Maze& maze, Side finish_side) {
  const Grid& grid = *maze.grid;
  const auto apart = [&](const Opening& opening) {
    return distance(grid.middle_of(opening.wall), grid.middle_of(maze.start.wall));
  };
  const Opening farthest = greatest(free_on(grid, finish_side, maze.start.cell), apart);
  if (apart(maze.finish) < 0.6 * apart(farthest)) maze.finish = farthest;
}

/// Top to bottom, unless the grid is plainly wider than it is tall.
std::vector<Side> long_way_through(const Grid& grid) {
  if (grid.terraces) return {Side::bottom, Side::top};
  if (grid.fitting) return {grid.fitting->sides.begin(), grid.fitting->sides.end()};
  if (grid.bounds.width > 1.3 * grid.bounds.height) return {Side::left, Side::right};
  return {Side::top, Side::bottom};
}

}  // namespace

std::vector<Side> opening_sides(const Grid& grid, Openings openings) {
  if (openings == Openings::random || openings == Openings::farthest) return {kSides.begin(), kSides.end()};
  return long_way_through(grid);
}

void place_openings(Maze& maze, Openings openings, Random random) {
  const Grid& grid = *maze.grid;
  const std::vector<Side> sides = long_way_through(grid);
  switch (openings) {
    case Openings::opposite:
    case Openings::farthest:  // Until it is carved, since the pathfinder needs two ends to route between.
      maze.start = pick_on(grid, sides[0], kNone, random);
      maze.finish = pick_on(grid, sides[1], maze.start.cell, random);
      if (grid.fitting) part_openings(maze, sides[1]);
      break;
    case Openings::corners:
      maze.start = corner_on(grid, sides[0], kNone, {-1, -1});
      maze.finish = corner_on(grid, sides[1], maze.start.cell, {1, 1});
      break;
    case Openings::random:
      maze.start = random.pick(exposed_anywhere(grid));
      maze.finish = pick_away_from(grid, maze.start, random);
      break;
    case Openings::centre:
      maze.finish = {grid.nearest_cell(grid.bounds.centre())};
      maze.start = pick_on(grid, sides[0], maze.finish.cell, random);
      break;
  }
}

void move_openings_farthest_apart(Maze& maze) {
  const Candidates candidates = exposed_anywhere(*maze.grid);
  const auto farthest_from = [&](int cell) {
    const std::vector<int> moves = explore(maze, cell).moves();
    return greatest(candidates, [&](const Opening& opening) { return moves[opening.cell]; });
  };
  // In a tree, the candidate farthest from anywhere is one end of a longest route between candidates.
  maze.start = farthest_from(maze.start.cell);
  maze.finish = farthest_from(maze.start.cell);
  if (maze.finish.cell < maze.start.cell) std::swap(maze.start, maze.finish);
}

}  // namespace mazebook::maze
