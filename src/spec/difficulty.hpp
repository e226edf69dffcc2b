#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::spec {

/// Each name covers two levels.
constexpr std::array<std::string_view, 5> kLevelNames{"toddler", "easy", "medium", "hard", "expert"};
constexpr int kHighestLevel = 2 * kLevelNames.size();

/// Which of the names a level has, from 0.
constexpr int tier_of(int level) { return (level - 1) / 2; }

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

}  // namespace mazebook::spec
