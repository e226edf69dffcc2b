#pragma once

#include <array>
#include <set>
#include <vector>

#include "book/plan.hpp"
#include "layout/edition/edition.hpp"
#include "layout/page/page.hpp"

namespace mazebook::layout {

enum class Part : std::uint8_t { book, puzzles, key };
constexpr std::array<std::string_view, 3> kPartNames{"book", "puzzles", "key"};

/// What goes in one PDF.
struct Extract {
  Part part = Part::book;
  std::set<int> numbers;  ///< Of the mazes to reprint. None means all.
  Edition edition;

  [[nodiscard]] bool whole_book() const { return part == Part::book && numbers.empty(); }
  [[nodiscard]] bool includes(const PlannedMaze& maze) const {
    return numbers.empty() || numbers.contains(maze.number);
  }
};

struct Inserts {
  std::vector<InsertedPage> front;
  std::vector<InsertedPage> back;
};

enum class PageKind : std::uint8_t {
  blank,
  title,
  copyright,
  dedication,
  belongs_to,
  how_to_play,
  contents,
  map,
  divider,
  puzzles,
  answers,
  doodle,
  notes,
  certificate,
  closing,
  inserted
};

/// How a page of answers is divided.
struct AnswerGrid {
  int slots = 0;
  bool crosswise = false;  ///< With the counts of columns and rows exchanged.
};

struct PlannedPage {
  PageKind kind = PageKind::blank;
  int section = kNone;     ///< Of puzzles or a divider. The solutions' divider has none.
  std::vector<int> mazes;  ///< Indices in the plan.
  int index = 0;           ///< Among the pages of its kind: in the section, the contents or the solutions.
  std::optional<InsertedPage> inserted;
  AnswerGrid answer_grid;
};

/// How many lines one page of contents holds.
int contents_lines_per_page(const Book& book);

/// Whether the extract's PDF has answers in it.
bool prints_answers(const Book& book, const Extract& extract);

/// The pages in order, with `answers` where the extract has any, and those that printers ask for. `total_pages` is met
/// if a few notes pages can do it.
std::vector<PlannedPage> order_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                     const Inserts& inserts, std::vector<PlannedPage> answers);

// More would look like stuffing.
constexpr int kMostPaddingPages = 8;

}  // namespace mazebook::layout
