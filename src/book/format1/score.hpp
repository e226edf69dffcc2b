#pragma once

#include <array>
#include <vector>

#include "puzzle/assessment.hpp"

namespace mazebook::book::format1 {

/// The scale of `difficulty` without `size`. Its ends are mazes of about 4x6 and 36x47.
constexpr int kLevelCount = 10;
using LevelEdges = std::array<Score, kLevelCount + 1>;
constexpr LevelEdges kAbsoluteLevels{17'000,  25'000,  37'000,  56'000,  86'000, 134'000,
                                     206'000, 310'000, 450'000, 630'000, 860'000};

inline int level_of(Score score) { return LevelScale{kAbsoluteLevels}.level_of(score); }

Assessment assess(const Maze& maze);

/// Whether the route is nearly straight, or hugs an edge. Under 5x5, where every route does, no maze is a dud.
bool is_dud(const Maze& maze, const std::vector<int>& route);

}  // namespace mazebook::book::format1
