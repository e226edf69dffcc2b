#pragma once

#include "puzzle/grading/levels.hpp"
#include "spec/section.hpp"

namespace mazebook::book::format2 {

/// A part of a scale, between two heights.
struct Stretch {
  double from = 0;
  double to = 0;

  bool operator==(const Stretch&) const = default;
};

inline bool is_ramp(const Section& section) {
  return section.difficulty && section.difficulty->course != Difficulty::Course::level;
}

inline Stretch stretch_asked(const Section& section) {
  return {section.difficulty->lowest - 1.0, 1.0 * section.difficulty->highest};
}

/// A maze's place counted from the easy end of its ramp, or 0 if there is no ramp.
inline int rank_in(const Section& section, int index) {
  if (!is_ramp(section)) return 0;
  return section.difficulty->course == Difficulty::Course::falling ? section.maze_count() - 1 - index : index;
}

/// A ramp gives each of its mazes an equal share of the whole.
inline Stretch share_of(Stretch whole, const Section& section, int index) {
  if (!is_ramp(section)) return whole;
  const auto height = [&](int rank) { return whole.from + (whole.to - whole.from) * rank / section.maze_count(); };
  return {height(rank_in(section, index)), height(rank_in(section, index) + 1)};
}

/// At least one step wide, so that neighbours in a long ramp may share a band but never overlap in part.
inline Band band_on(const Levels& levels, Stretch stretch) {
  const Score low = score_at(levels, stretch.from);
  return {low, std::max(score_at(levels, stretch.to), low + kScorePerStep)};
}

}  // namespace mazebook::book::format2
