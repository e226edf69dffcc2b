#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::maze {

struct Mask;

struct Question {
  std::string text;
  std::string answer;
  std::vector<std::string> slips;  ///< Wrong answers that a pupil might give.
};

/// The settings of a recipe's kind, each as a single value. A kind reads only its own.
struct KindSettings {
  /// While a size is being chosen, the score that it is for, in steps. Otherwise 0.
  int aim = 0;
  /// Of starts, keys, items or floors. 0 leaves it to the kind.
  int count = 0;
  /// How many floors stand in a row, or 0 for a maze of one floor.
  int floors_across = 0;

  std::shared_ptr<const Mask> picture;

  std::string word;
  /// Each word and its misspellings, as in "said/sed/siad,does/duz/dose".
  std::string spellings;

  int count_by = 0;
  std::string letters;
  std::string only;
  std::string decoys;

  std::string operations;  ///< Of + - * /
  int up_to = 0;
  std::shared_ptr<const std::vector<Question>> questions;
  std::string questions_file;
  double widest_question = 0;  ///< Of those, in ems.
  double widest_answer = 0;
  /// Its size may take all of the usual page, with nothing to spare for a template that has less room.
  bool tight = false;

  /// Without the corrections to release 2.0.0's decoys and wrong answers, to remake a maze that it recorded.
  bool uncorrected = false;

  auto operator<=>(const KindSettings&) const = default;
};

}  // namespace mazebook::maze
