#include "puzzle/kind.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"

namespace mazebook::puzzle {

std::span<const Kind> all_kinds() {
  static const std::array kinds{classic_kind()};
  return kinds;
}

const Kind& kind_of(const Recipe& recipe) {
  for (const Kind& kind : all_kinds()) {
    if (kind.name == recipe.kind) return kind;
  }
  throw std::logic_error("the table of kinds has no " + recipe.kind);
}

std::vector<int> solve(const Kind& kind, const Maze& maze) {
  const int cells = maze.grid->cell_count();
  std::vector<State> next;
  const Exploration tree =
      explore(maze.cells.size() * kind.holdings(maze), maze.start.cell, [&](int state, auto visit) {
        next.clear();
        kind.moves(maze, {state % cells, state / cells}, next);
        for (const State& move : next) visit(move.held * cells + move.cell);
      });
  const auto end =
      std::find_if(tree.order.begin(), tree.order.end(), [&](int state) { return state % cells == maze.finish.cell; });
  if (end == tree.order.end()) return {};
  std::vector<int> walk = tree.route_to(*end);
  for (int& state : walk) state %= cells;
  return walk;
}

}  // namespace mazebook::puzzle
