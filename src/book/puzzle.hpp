#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "book/plan.hpp"
#include "maze/identity.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book {

/// A maze with all that a book needs to know of it.
struct Puzzle {
  std::string seed;
  Maze maze;
  Assessment assessment;
  int level = 0;  ///< On the absolute scale of its format.
  Fingerprint fingerprint = 0;
  std::string digest;
  std::optional<Band> band;  ///< What difficulty asked for.
};

/// Only ever asked whether it holds a value, so its order decides nothing.
using FingerprintSet = std::unordered_set<Fingerprint>;

/// Made and scored, which is enough to reject it.
Puzzle make_candidate(const PlannedMaze& planned, std::string seed, Scorer scorer);

/// With its level and identity too, and the answer that its kind's rules give.
Puzzle completed(Puzzle candidate, const PlannedMaze& planned, const LevelScale& scale);

}  // namespace mazebook::book
