#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "puzzle/assessment.hpp"

namespace mazebook::puzzle {

/// The score at which each of format 2's levels starts, and last, where level 12 ends.
using Levels = std::array<Score, 13>;

/// The scale of `difficulty` without `size`. Levels 1 to 10 are those of typical mazes from 5x6 to 36x47.
constexpr Levels kLevelEdges{42'000,  62'000,    90'000,    134'000,   200'000,   310'000,  475'000,
                             710'000, 1'040'000, 1'350'000, 1'740'000, 3'400'000, 3'650'000};

/// Above it, levels are reached by a maze's making and not by its size.
constexpr int kHighestNaturalLevel = 10;
/// Level 12 starts at this many times the typical score of its size. It promises 2, and typical scores are sampled.
constexpr double kExtremeStrain = 2.2;

inline Score whole_steps(double steps) { return std::llround(steps) * kScorePerStep; }

/// A height on a scale counts levels: level 3 runs from height 2 to height 3.
inline Score score_at(const Levels& levels, double height) {
  const int below = std::clamp(static_cast<int>(height), 0, static_cast<int>(levels.size()) - 2);
  return whole_steps(in_steps(levels[below]) + in_steps(levels[below + 1] - levels[below]) * (height - below));
}

/// Below 0 or above 12 for a score that is off the scale.
inline double height_of(const Levels& levels, Score score) {
  const int below = LevelScale{levels}.level_of(score) - 1;
  return below + in_steps(score - levels[below]) / std::max(in_steps(levels[below + 1] - levels[below]), 1.0);
}

}  // namespace mazebook::puzzle
