#include "layout/interior/answer_pages.hpp"

#include <algorithm>
#include <span>

namespace mazebook::layout {
namespace {

// Room for an answer's number and its puzzle's page, side by side in the smallest type.
constexpr double kNarrowestHeading = 75;

/// A key that is asked for has every answer, unless only some sections turn theirs off.
std::vector<int> mazes_to_answer(const Book& book, const MazePlan& plan, const Extract& extract) {
  std::vector<int> indices;
  for (int i = 0; i < std::ssize(plan); ++i) {
    if (extract.includes(plan[i]) && (!book.has_answers() || book.solutions_of(plan[i].section).wanted))
      indices.push_back(i);
  }
  return indices;
}

bool has_small_answers(const Book& book, const Section& section) {
  return book.format.small_answers && !book.is_large_print() &&
         (section.theme || !section.terrains.empty() || (section.age && section.age->oldest < kAdultYears));
}

double answer_cell(const Book& book, const PlannedMaze& maze, const Slot& slot) {
  return fit_maze(maze, *book.sections[maze.section].look, slot.maze, kAnswerMarks).cell;
}

class Packer {
 public:
  Packer(const Book& book, const MazePlan& plan, const Rect& body) : book_(book), plan_(plan), body_(body) {}

  /// The page that starts `waiting`. The last keeps the grid of the one before if it can, so the two look alike.
  [[nodiscard]] PlannedPage next_page(std::span<const int> waiting, int slots_before) const {
    const std::optional<int> asked = asked_for(waiting.front());
    const auto unlike = std::find_if(waiting.begin(),
                                     waiting.begin() + std::min<std::ptrdiff_t>(std::ssize(waiting), kMostSmallAnswers),
                                     [&](int maze) { return asked_for(maze) != asked; });
    const std::span<const int> alike(waiting.begin(), unlike);
    if (asked) return page_of(alike, *asked);
    std::vector<int> choices(kAnswersPerPage.begin(), kAnswersPerPage.end());
    if (has_small_answers(book_, book_.sections[plan_[waiting.front()].section]))
      choices.insert(choices.begin(), kMostSmallAnswers);
    for (const int slots : choices) {
      if (slots > slots_before && std::ssize(alike) <= slots_before) continue;
      PlannedPage page = page_of(alike, slots);
      const Slot slot = slot_of(page.answer_grid);
      const auto legible = [&](int maze) { return is_legible_answer(book_, plan_[maze], slot); };
      if (std::all_of(page.mazes.begin(), page.mazes.end(), legible)) return page;
    }
    return page_of(alike, 1);
  }

 private:
  [[nodiscard]] std::optional<int> asked_for(int maze) const {
    return book_.solutions_of(plan_[maze].section).per_page;
  }
  [[nodiscard]] Slot slot_of(AnswerGrid grid) const { return frame_answers(*book_.look, body_, grid).slots.front(); }

  /// Divided whichever way makes its smallest cells larger.
  [[nodiscard]] PlannedPage page_of(std::span<const int> mazes, int slots) const {
    mazes = mazes.first(std::min<std::size_t>(mazes.size(), slots));
    const auto smallest_cell = [&](bool crosswise) {
      const Slot slot = slot_of({slots, crosswise});
      double least = slot.heading.width < kNarrowestHeading ? 0 : body_.height;
      for (const int maze : mazes) least = std::min(least, answer_cell(book_, plan_[maze], slot));
      return least;
    };
    return {.kind = PageKind::answers,
            .mazes = {mazes.begin(), mazes.end()},
            .answer_grid = {slots, smallest_cell(true) > smallest_cell(false)}};
  }

  const Book& book_;
  const MazePlan& plan_;
  Rect body_;
};

}  // namespace

bool is_legible_answer(const Book& book, const PlannedMaze& maze, const Slot& slot) {
  const Section& section = book.sections[maze.section];
  // A grown-up reads a child's answers.
  const double of_templates = has_small_answers(book, section)
                                  ? 0
                                  : std::max(book.look->answer.smallest_cell, section.look->answer.smallest_cell);
  const double least =
      std::max({kSmallestAnswerCell, of_templates, kind_of(maze.recipe).limits(maze.recipe).answer_cell});
  return answer_cell(book, maze, slot) >= least && slot.heading.width >= kNarrowestHeading;
}

std::vector<PlannedPage> even_answer_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                           int per_page) {
  std::vector<PlannedPage> pages;
  for (const int maze : mazes_to_answer(book, plan, extract)) {
    if (pages.empty() || std::ssize(pages.back().mazes) == per_page)
      pages.push_back({.kind = PageKind::answers, .answer_grid = {per_page}});
    pages.back().mazes.push_back(maze);
  }
  return pages;
}

std::vector<PlannedPage> packed_answer_pages(const Book& book, const MazePlan& plan, const Extract& extract,
                                             const Rect& body) {
  const std::vector<int> mazes = mazes_to_answer(book, plan, extract);
  const Packer packer(book, plan, body);
  std::vector<PlannedPage> pages;
  for (std::span<const int> waiting = mazes; !waiting.empty(); waiting = waiting.subspan(pages.back().mazes.size()))
    pages.push_back(packer.next_page(waiting, pages.empty() ? 0 : pages.back().answer_grid.slots));
  return pages;
}

}  // namespace mazebook::layout
