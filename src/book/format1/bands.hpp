#pragma once

#include "book/format1/score.hpp"
#include "spec/section.hpp"

namespace mazebook::book::format1 {

/// Narrower bands would only make the search longer.
constexpr int kMostBands = 300;

/// How many bands a section has: one, unless its difficulty is a ramp.
int band_count(const Section& section);

/// Which of them the maze `index` has. The easiest is 0.
int band_rank(const Section& section, int index);

/// The section's levels on the scale `edges`, cut into its bands; each level gets the same share of them.
Band band_of(const Section& section, int rank, const LevelEdges& edges);

/// The scale of `difficulty` with `size`: from the 5th to the 95th percentile of a fixed sample of such mazes.
LevelEdges relative_levels(const Recipe& recipe, const std::shared_ptr<const Grid>& grid);

/// How many mazes that sample has.
int relative_sample_size(std::int64_t cells);

}  // namespace mazebook::book::format1
