#pragma once

#include <string>
#include <vector>

#include "book/puzzle.hpp"
#include "layout/page/page.hpp"

namespace mazebook::layout {

/// What a solver writes down or passes: the secret word, the right start, the answers in order. Empty for a maze whose
/// answer is only its route.
std::string answer_in_words(const Puzzle& puzzle);

struct MarkingRow {
  std::string pupil;
  std::string answers;
};

/// A line for each pupil, with a box to tick, on as few pages as stay legible.
std::vector<Page> compose_marking(const Book& book, const std::vector<MarkingRow>& rows, TextMeasurer& measurer);

}  // namespace mazebook::layout
