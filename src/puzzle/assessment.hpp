#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::puzzle {

/// The work of solving a maze with a pencil, in thousandths of a step. docs/difficulty.md explains the model.
using Score = std::int64_t;
constexpr Score kScorePerStep = 1000;
constexpr double in_steps(Score score) { return static_cast<double>(score) / kScorePerStep; }

struct Assessment {
  Score score = 0;
  std::vector<int> route;  ///< As `solve` gives it.
  int decisions = 0;       ///< The wrong turns that leave the route.
  /// 0 if the model's two kinds of solver agree about the maze; more, the easier one of them finds it than the other.
  double imbalance = 0;
};

/// Scores from `low` up to, but not including, `high`.
struct Band {
  Score low = 0;
  Score high = 0;

  [[nodiscard]] bool contains(Score score) const { return score >= low && score < high; }
  [[nodiscard]] Score middle() const { return (low + high) / 2; }
};

/// What scores mean, in one format.
struct LevelScale {
  std::span<const Score> edges;  ///< The score at which each level starts, and last, where the highest ends.

  [[nodiscard]] int highest_level() const { return static_cast<int>(edges.size()) - 1; }
  /// From 1. Scores beyond the scale count as its ends.
  [[nodiscard]] int level_of(Score score) const {
    int level = 1;
    while (level < highest_level() && score >= edges[level]) ++level;
    return level;
  }
};

/// A format's measure of finding one's way among a maze's walls.
using Scorer = Assessment (*)(const Maze&);

}  // namespace mazebook::puzzle
