#include "book/puzzle.hpp"

namespace mazebook::book {

Puzzle make_candidate(const PlannedMaze& planned, std::string seed, Scorer scorer) {
  const Kind& kind = kind_of(planned.recipe);
  Maze maze = kind.make(planned.recipe, planned.grid, seed);
  Assessment assessment = kind.grade(maze, scorer);
  return {std::move(seed), std::move(maze), std::move(assessment)};
}

Puzzle completed(Puzzle candidate, const PlannedMaze& planned, const LevelScale& scale) {
  candidate.assessment.route = solve(kind_of(planned.recipe), candidate.maze);
  candidate.level = scale.level_of(candidate.assessment.score);
  candidate.fingerprint = fingerprint_of(candidate.maze);
  candidate.digest = digest_of(candidate.maze);
  return candidate;
}

}  // namespace mazebook::book
