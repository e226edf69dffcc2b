#include "puzzle/kinds/kinds.hpp"

namespace mazebook::puzzle {

/// Find the way through.
Kind classic_kind() {
  return {.name = "classic",
          .make = [](const Recipe& recipe, std::shared_ptr<const Grid> grid,
                     std::string_view seed) { return make_maze(recipe, std::move(grid), seed); },
          .moves =
              [](const Maze& maze, State from, std::vector<State>& next) {
                maze.for_each_passage(from.cell, [&](int cell) { next.push_back({cell}); });
              },
          .grade = [](const Maze& maze, Scorer score_walls) { return score_walls(maze); }};
}

}  // namespace mazebook::puzzle
