#include "book/puzzle.hpp"

#include <stdexcept>

namespace mazebook::book {

Puzzle make_candidate(const PlannedMaze& planned, std::string seed, Scorer scorer) {
  Graded made = make_graded(planned.recipe, planned.grid, seed, scorer);
  return {std::move(seed), std::move(made.maze), std::move(made.assessment)};
}

Puzzle completed(Puzzle candidate, const PlannedMaze& planned, const LevelScale& scale) {
  // Scoring has solved a maze that has no signs to obey.
  if (!is_classic(planned.recipe)) candidate.assessment.route = solve(planned.recipe, candidate.maze);
  if (candidate.assessment.route.empty()) throw std::logic_error("the signs of a puzzle lead to no finish");
  candidate.level = scale.level_of(candidate.assessment.score);
  if (planned.recipe.terrain && candidate.assessment.score < scale.edges.front()) candidate.level = 0;
  candidate.fingerprint = fingerprint_of(candidate.maze);
  candidate.digest = digest_of(candidate.maze);
  return candidate;
}

}  // namespace mazebook::book
