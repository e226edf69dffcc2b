#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <limits>
#include <optional>

#include "puzzle/grading/levels.hpp"
#include "spec/section.hpp"

namespace mazebook::book::format2 {

/// A part of a scale, between two heights.
struct Stretch {
  double from = 0;
  double to = 0;

  auto operator<=>(const Stretch&) const = default;
};

constexpr Stretch kWholeScale{0, kHighestLevel};
constexpr Stretch kAnyHeight{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
/// Less of a level than this is not worth the name.
constexpr double kLeastStretch = 0.1;

inline Stretch common_part(Stretch a, Stretch b) { return {std::max(a.from, b.from), std::min(a.to, b.to)}; }

/// Below 0, the gap between them.
inline double overlap(Stretch a, Stretch b) { return common_part(a, b).to - common_part(a, b).from; }
inline bool overlaps(Stretch a, Stretch b) { return overlap(a, b) > 0.999 * kLeastStretch; }

/// The part of `asked` that is within reach. If all of it is too easy to be had, the easiest that can.
inline Stretch within(Stretch asked, Stretch reach) {
  const double to = std::min(asked.to, reach.to);
  const double from = std::max(std::min(asked.from, to - kLeastStretch), reach.from);
  return {from, from + kLeastStretch > to ? std::max(to, from + 0.5) : to};
}

/// Both are included.
struct LevelRange {
  int lowest = 1;
  int highest = 0;
};

inline LevelRange levels_in(Stretch stretch) {
  const Stretch real = common_part(stretch, kWholeScale);
  return {static_cast<int>(real.from + kLeastStretch) + 1, static_cast<int>(std::ceil(real.to - kLeastStretch))};
}

inline std::optional<double> aspect_of(const Section& variant) {
  return variant.has(&Section::aspect) ? std::optional(variant.aspect) : std::nullopt;
}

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
