#pragma once

#include "layout/interior/answer_pages.hpp"
#include "layout/journey/episode.hpp"

namespace mazebook::layout {

/// A maze or an answer in its place.
struct Position {
  int page = 0;  ///< In the PDF, from 1.
  Slot slot;
  MazeFit fit;
  std::shared_ptr<const Episode> episode;  ///< If the puzzle has a scene of its own.
};

/// The pages of one PDF and the place of every maze on them. It needs no maze carved and no font loaded.
struct Pagination {
  std::vector<PlannedPage> pages;
  int answers_per_page = 0;  ///< The fewest on a full page.
  // Each has an entry for every maze of the plan.
  std::vector<std::optional<Position>> puzzles;
  std::vector<std::optional<Position>> answers;
  Episodes episodes;
  std::vector<int> puzzle_pages;  ///< What an answer refers to: in a separate key, the page in the book.

  [[nodiscard]] int page_count() const { return static_cast<int>(pages.size()); }
};

/// Unless the spec says how many answers go on a page, it is the most that stay legible: in format 1 on every page
/// alike, and in format 2 page by page.
Pagination paginate(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts);
Pagination paginate(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                    int answers_per_page);

/// The index of the maze with the smallest cells, if any is placed.
std::optional<int> tightest(const std::vector<std::optional<Position>>& positions, int first = 0, int end = INT32_MAX);

/// The line that is printed with the maze at that index in the plan, if there is one.
std::optional<std::string> story_of(const Book& book, const MazePlan& plan, const Pagination& pagination, int index);

const Template& look_of_page(const Book& book, const PlannedPage& page);
bool has_banner(const Book& book, const PlannedPage& page);

}  // namespace mazebook::layout
