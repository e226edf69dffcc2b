#pragma once

#include <array>
#include <vector>

#include "layout/interior/page_frame.hpp"

namespace mazebook::layout {

constexpr std::array<int, 5> kAnswersPerPage{9, 6, 4, 2, 1};
/// Of children's mazes, where a format has small answers.
constexpr int kMostSmallAnswers = 12;

/// Whether an answer can be read in that slot, by the printers' floor, its templates' and its kind's.
bool is_legible_answer(const Book& book, const PlannedMaze& maze, const Slot& slot);

/// The extract's answers, `per_page` to each page.
std::vector<PlannedPage> even_answer_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                           int per_page);

/// In order, each page with as many as stay legible in `body`, or as their section asks for.
std::vector<PlannedPage> packed_answer_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                             const Rect& body);

}  // namespace mazebook::layout
