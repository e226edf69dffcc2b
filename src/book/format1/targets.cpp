#include "book/format1/targets.hpp"

#include <map>
#include <span>

#include "base/text.hpp"

namespace mazebook::book::format1 {
namespace {

// Cells carved in search of one section's mazes. It is about half a minute's work for two cores.
constexpr std::int64_t kLongestSearch = 600'000'000;

using Scales = std::map<Recipe, LevelEdges>;

int tries_for_relative(const Section& section) {
  return 2 + 12 * band_count(section) / (section.difficulty->highest - section.difficulty->lowest + 1);
}

/// A ramp that mixes algorithms or masks at one size must keep to the scores that all of them reach.
LevelEdges common_scale(const Section& section, const Scales& scales) {
  if (scales.size() == 1) return scales.begin()->second;
  Score lowest = 0;
  Score highest = INT64_MAX;
  std::vector<Message> ranges;
  for (const auto& [recipe, edges] : scales) {
    lowest = std::max(lowest, edges.front());
    highest = std::min(highest, edges.back());
    const Argument algorithm = as_choice(name_of(recipe.algorithm));
    const Message sort =
        recipe.mask ? phrase("book.algorithm_in_outline", {{"algorithm", algorithm}, {"outline", recipe.mask->source}})
                    : phrase("book.algorithm", {{"algorithm", algorithm}});
    ranges.push_back(phrase("book.score_range",
                            {{"sort", sort}, {"low", in_steps(edges.front())}, {"high", in_steps(edges.back())}}));
  }
  // An overlap of under a tenth would be no ramp to speak of, and a long search.
  if (highest * 10 < lowest * 11) {
    std::ranges::sort(ranges, {}, &Message::english);
    throw InputError(phrase("book.no_common_ramp_at", {{"size", to_string(scales.begin()->first.size)}}),
                     phrase("book.score_ranges", {{"ranges", ranges}}), section.place_of(&Section::difficulty));
  }
  LevelEdges edges{};
  for (int i = 0; i <= kLevelCount; ++i) edges[i] = lowest + (highest - lowest) * i / kLevelCount;
  return edges;
}

Target target_on(const LevelEdges& edges, const Section& section, int index, int curve) {
  const int rank = band_rank(section, index);
  const Band band = band_of(section, rank, edges);
  const Band range{band_of(section, 0, edges).low, band_of(section, band_count(section) - 1, edges).high};
  // Scores at one size spread over about their own mean, so a band's width says how often one lands in it.
  const Score by_width = std::min<Score>(band.middle() / (band.high - band.low), 5000);
  return {band, range, rank, curve, 2 + static_cast<int>(by_width)};
}

}  // namespace

void refuse_long_search(const Section& section, std::span<const PlannedMaze> mazes) {
  if (!section.difficulty || section.sizes.empty()) return;
  std::map<Recipe, std::int64_t> sample_work;
  std::int64_t work = 0;
  for (const PlannedMaze& maze : mazes) {
    const std::int64_t cells = cell_count(maze.recipe.shape, maze.recipe.size);
    work += cells * tries_for_relative(section);
    sample_work[maze.recipe] = cells * relative_sample_size(cells);
  }
  for (const auto& sample : sample_work) work += sample.second;
  if (work <= kLongestSearch) return;
  throw InputError(phrase("book.search_too_long", {{"count", std::ssize(mazes)}}),
                   phrase("book.shorten_search_or_ramp", {{"percent", 100 * kLongestSearch / work}}),
                   section.place_of(&Section::difficulty));
}

std::vector<std::optional<Target>> find_targets(const Book& book, const MazePlan& plan) {
  std::vector<std::optional<Target>> targets;
  int first_curve = 0;
  for (const Section& section : book.sections) {
    const std::span<const PlannedMaze> mazes(&plan[targets.size()], section.maze_count());
    const bool relative = section.difficulty && !section.sizes.empty();
    std::map<Size, Scales> scales;
    if (relative) {
      for (const PlannedMaze& maze : mazes) {
        Scales& of_size = scales[maze.recipe.size];
        if (!of_size.contains(maze.recipe)) of_size[maze.recipe] = relative_levels(maze.recipe, maze.grid);
      }
    }
    for (const PlannedMaze& maze : mazes) {
      if (!section.difficulty) {
        targets.emplace_back();
      } else if (!relative) {
        targets.emplace_back(target_on(kAbsoluteLevels, section, maze.index, first_curve));
      } else {
        const auto of_size = scales.find(maze.recipe.size);
        const LevelEdges edges =
            band_count(section) > 1 ? common_scale(section, of_size->second) : of_size->second.at(maze.recipe);
        targets.emplace_back(target_on(edges, section, maze.index,
                                       first_curve + static_cast<int>(std::distance(scales.begin(), of_size))));
      }
    }
    first_curve += static_cast<int>(scales.size()) + 1;
  }
  return targets;
}

}  // namespace mazebook::book::format1
