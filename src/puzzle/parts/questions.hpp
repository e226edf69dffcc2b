#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "maze/kind_settings.hpp"

namespace mazebook::puzzle {

/// A sum with one of `operations` (of + - * /) in which no number is negative, a fraction or over `up_to`.
Question random_sum(std::string_view operations, int up_to, Random& random);

/// The value of a sum that `random_sum` wrote.
int value_of_sum(const std::string& text);

/// The same for answers that a teacher would mark alike: "Paris" and "paris", or "0.5", "0,50" and "2/4".
std::string meaning_of(std::string_view answer);

/// Likewise in any alphabet, and for "50%" and "1/2", "1½" and "1.5", or "$5" and "$5.00".
std::string wider_meaning_of(std::string_view answer);

/// All that a reader might take an answer for: "1.000" is one, or a thousand. Two that share any must not meet in a
/// box.
std::vector<std::string> readings_of(std::string_view answer);

/// About how wide a text is, in ems, when a long one is wrapped into a box a little wider than it is tall.
double wrapped_width(std::string_view text);
/// The most lines that it then takes.
int lines_when_wrapped(std::string_view text);

/// The lengths, in ems of their type, of a board of boxes whose widest texts are known.
struct BoxMeasures {
  double question = 0;
  double answer = 0;

  [[nodiscard]] double box() const { return std::max(question + 0.8, 1.25 * pill()); }
  [[nodiscard]] double pill() const { return std::max(answer + 0.7, 1.8); }
  /// Where cells have more than four sides, answers also stand by a box's corners.
  [[nodiscard]] double pitch(bool right_angles) const { return (box() + pill() + 0.7) * (right_angles ? 1 : 1.12); }
};

}  // namespace mazebook::puzzle
