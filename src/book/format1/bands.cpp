#include "book/format1/bands.hpp"

#include "book/format1/sample.hpp"

namespace mazebook::book::format1 {

int band_count(const Section& section) {
  const bool ramp = section.difficulty && section.difficulty->course != Difficulty::Course::level;
  return ramp ? std::min(section.maze_count(), kMostBands) : 1;
}

int band_rank(const Section& section, int index) {
  const bool falling = section.difficulty && section.difficulty->course == Difficulty::Course::falling;
  return (falling ? section.maze_count() - 1 - index : index) * band_count(section) / section.maze_count();
}

Band band_of(const Section& section, int rank, const LevelEdges& edges) {
  const Difficulty& difficulty = *section.difficulty;
  const int bands = band_count(section);
  const auto edge = [&](int boundary) {
    const int progress = boundary * (difficulty.highest - difficulty.lowest + 1);  // In levels, times `bands`.
    const int level = difficulty.lowest - 1 + progress / bands;
    if (progress % bands == 0) return edges[level];
    return edges[level] + (edges[level + 1] - edges[level]) * (progress % bands) / bands;
  };
  // Where tiny mazes have few scores, edges coincide.
  return {edge(rank), std::max(edge(rank + 1), edge(rank) + 1)};
}

int relative_sample_size(std::int64_t cells) { return std::clamp(static_cast<int>(2'000'000 / cells), 40, 400); }

LevelEdges relative_levels(const Recipe& recipe, const std::shared_ptr<const Grid>& grid) {
  const std::vector<Score> scores = sample_scores(recipe, grid, relative_sample_size(grid->cell_count()));
  LevelEdges edges{};
  for (std::size_t i = 0; i < edges.size(); ++i) edges[i] = scores[scores.size() * (5 + 9 * i) / 100];
  return edges;
}

}  // namespace mazebook::book::format1
