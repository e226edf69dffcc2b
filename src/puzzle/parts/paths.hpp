#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "puzzle/kind.hpp"

// What the kinds share in laying out their routes.
namespace mazebook::puzzle::kinds {

using Cells = std::vector<int>;
using Flags = std::vector<std::uint8_t>;

/// Every wall closed, with the recipe's openings.
Maze uncarved(const Attempt& attempt);
/// Every inner wall open.
Maze open_board(const Attempt& attempt);

void open_along(Maze& maze, const Cells& route);

/// Carves a branch from each of `heads` in turn, a cell at a time, until none can reach a cell that is not `taken`.
/// No branch joins another. One that comes to stairs takes them.
void grow_branches(Maze& maze, Flags& taken, const Cells& heads, Random& random);

/// A random depth-first route from `from` to the first cell for which `ends(cell)`, or none. `may_enter(cell,
/// on_route)` is asked of each step.
template <typename Ends, typename MayEnter>
Cells wander(const Grid& grid, int from, Ends ends, MayEnter may_enter, Random& random) {
  Flags seen(grid.cell_count());
  Flags on_route(grid.cell_count());
  Cells route{from};
  Cells choices;
  seen[from] = on_route[from] = 1;
  while (!route.empty() && !ends(route.back())) {
    choices.clear();
    for (const Link link : grid.neighbours(route.back())) {
      if (seen[link.cell] == 0 && may_enter(link.cell, on_route)) choices.push_back(link.cell);
    }
    if (choices.empty()) {
      on_route[route.back()] = 0;
      route.pop_back();
    } else {
      route.push_back(random.pick(choices));
      seen[route.back()] = on_route[route.back()] = 1;
    }
  }
  return route;
}

/// Of some such routes from the maze's start to its finish, the one with nearest to `length` cells.
template <typename MayEnter>
Cells route_of_length(const Maze& maze, int length, MayEnter may_enter, Random& random) {
  constexpr int kTries = 24;
  const auto miss = [&](const Cells& route) { return std::abs(std::ssize(route) - length); };
  Cells best;
  for (int tries = 0; tries < kTries && (best.empty() || miss(best) > length / 20); ++tries) {
    Cells route = wander(
        *maze.grid, maze.start.cell, [&](int cell) { return cell == maze.finish.cell; }, may_enter, random);
    if (best.empty() || (!route.empty() && miss(route) < miss(best))) best = std::move(route);
  }
  return best;
}

/// For a kind that steers: the attempt's aim, or else one at random that suits the grid.
int aim_of(const Attempt& attempt);

/// For each cell, or each wall, its sign of that role, or null.
std::vector<const Sign*> signs_by_cell(const Maze& maze, std::string_view role);
std::vector<const Sign*> signs_by_wall(const Maze& maze, std::string_view role);

/// A, B, C and so on, without I and O, which look like digits.
std::string tag(int index);
constexpr int kMostTags = 24;

/// Each letter with its accents.
std::vector<std::string> letters_of(std::string_view text);

}  // namespace mazebook::puzzle::kinds
