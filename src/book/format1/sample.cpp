#include "book/format1/sample.hpp"

#include <algorithm>

#include "base/platform/parallel.hpp"

namespace mazebook::book::format1 {

std::vector<Score> sample_scores(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, int count) {
  constexpr int kMostRounds = 8;
  std::vector<Score> kept;
  std::vector<Score> all;
  for (int round = 0; round < kMostRounds && std::ssize(kept) * 2 < count; ++round) {
    const std::size_t first = all.size();
    all.resize(first + count);
    std::vector<std::uint8_t> duds(count);
    parallel_for(count, [&](std::size_t i) {
      const Maze maze = make_maze(recipe, grid, "sample " + std::to_string(first + i));
      const Assessment assessment = assess(maze);
      all[first + i] = assessment.score;
      duds[i] = is_dud(maze, assessment.route) ? 1 : 0;
    });
    for (int i = 0; i < count; ++i) {
      if (duds[i] == 0) kept.push_back(all[first + i]);
    }
  }
  if (kept.size() < 4) kept = all;
  std::sort(kept.begin(), kept.end());
  return kept;
}

}  // namespace mazebook::book::format1
