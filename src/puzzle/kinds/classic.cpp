#include "puzzle/kinds/kinds.hpp"

namespace mazebook::puzzle::kinds::classic {
namespace {

std::optional<Graded> attempt_classic(const Attempt& attempt) {
  Maze maze = make_maze(attempt.recipe, attempt.grid, attempt.seed);
  Assessment assessment = attempt.score_walls(maze);
  return Graded{std::move(maze), std::move(assessment)};
}

}  // namespace

Kind kind() {
  return {.name = "classic",
          .summary = "Find the way from start to finish",
          .carved = true,
          .steps_on_terrain = 1.48,
          .attempt = attempt_classic};
}

}  // namespace mazebook::puzzle::kinds::classic
