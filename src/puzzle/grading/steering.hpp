#pragma once

#include <string>

#include "puzzle/grading/score.hpp"

namespace mazebook::puzzle {

/// Each solver's steps for one step of score, in typical mazes of a recipe. Keeping to them makes a maze that scores
/// higher harder for both. Zero leaves that solver out of account.
using Balance = Efforts<double>;

struct Steered {
  std::string seed;  ///< For `remake_maze`.
  Maze maze;
  Assessment assessment;
  int surveys = 0;  ///< What it cost: each is one pass over the grid.
};

/// Carves a maze, and moves walls one at a time until its score is in `band`, or as near as it will come. The maze
/// stays in one piece and keeps its number of loops. `seed` is sixteen hexadecimal digits.
Steered steer(const Recipe& recipe, std::shared_ptr<const Grid> grid, const std::string& seed, Band band,
              Balance balance = {});

}  // namespace mazebook::puzzle
