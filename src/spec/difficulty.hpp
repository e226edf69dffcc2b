#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "input/form.hpp"

namespace mazebook::spec {

/// Each name covers two levels. Format 1 lacks the last.
constexpr std::array<std::string_view, 6> kLevelNames{"toddler", "easy", "medium", "hard", "expert", "extreme"};
constexpr int kHighestLevel = 2 * kLevelNames.size();

/// Which of the names a level has, from 0.
constexpr int tier_of(int level) { return (level - 1) / 2; }

/// A child's first mazes lie below the scale: one path to trace, then one fork, then two.
constexpr std::string_view kFirstLevelName = "first";

/// Levels `lowest` to `highest`, both included.
struct Difficulty {
  enum class Course : std::uint8_t { level, rising, falling };

  int lowest = 5;
  int highest = 6;
  Course course = Course::level;
  bool lowest_is_named = true;
  bool highest_is_named = true;

  /// A name is met by either of its levels.
  [[nodiscard]] int most_lowest() const { return lowest + (lowest_is_named ? 1 : 0); }
  [[nodiscard]] int least_highest() const { return highest - (highest_is_named ? 1 : 0); }
};

/// A level's number or name.
Form level_form();
/// Of a clean level, or a ramp between two.
Difficulty difficulty_of(const Json& clean);
/// The clean value that is nearest to `difficulty`, and keeps to those levels.
Json nearest_within(const Difficulty& difficulty, int lowest, int highest);

}  // namespace mazebook::spec
