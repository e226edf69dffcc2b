#pragma once

#include <array>
#include <string_view>

#include "maze/difficulty.hpp"

namespace mazebook::maze {

constexpr int kLevelCount = 10;

/// Each name covers two levels.
constexpr std::array<std::string_view, 5> kLevelNames{"toddler", "easy", "medium", "hard", "expert"};

/// The score at which each level starts, and last, where level 10 ends.
using LevelEdges = std::array<Score, kLevelCount + 1>;

/// The scale of `difficulty` without `size`. Its ends are mazes of about 4x6 and 36x47.
constexpr LevelEdges kAbsoluteLevels{17'000,  25'000,  37'000,  56'000,  86'000, 134'000,
                                     206'000, 310'000, 450'000, 630'000, 860'000};

/// The absolute level, from 1 to 10. Scores beyond the scale count as its ends.
constexpr int level_of(Score score) {
  int level = 1;
  while (level < kLevelCount && score >= kAbsoluteLevels[level]) ++level;
  return level;
}

/// Which of the five names a level has, from 0.
constexpr int tier_of(int level) { return (level - 1) / 2; }

}  // namespace mazebook::maze
