#include "layout/interior/pagination.hpp"

#include "layout/scene/staging.hpp"

namespace mazebook::layout {
namespace {

void place_mazes(const Book& book, const MazePlan& plan, Pagination& result) {
  result.puzzles.resize(plan.size());
  result.answers.resize(plan.size());
  result.episodes = episodes_of(book, plan);
  for (int number = 1; number <= result.page_count(); ++number) {
    const PlannedPage& page = result.pages[number - 1];
    if (page.mazes.empty()) continue;
    const bool puzzles = page.kind == PageKind::puzzles;
    const PageFrame frame = frame_page(book, look_of_page(book, page), number, result.page_count());
    const Rect& body = frame.body;
    const std::vector<Slot> slots =
        puzzles ? frame_puzzles(book, book.sections[page.section], body, has_banner(book, page)).slots
                : frame_answers(*book.look, body, page.answer_grid).slots;
    for (std::size_t i = 0; i < page.mazes.size(); ++i) {
      const PlannedMaze& maze = plan[page.mazes[i]];
      const Section& section = book.sections[maze.section];
      if (puzzles) {
        Position& position =
            result.puzzles[page.mazes[i]].emplace(staging_of(section, maze).place(book, maze, frame, number, slots[i]));
        position.episode = result.episodes[page.mazes[i]];
        if (!position.episode) position.fit = with_room_for_pencil(book, maze, position.fit);
      } else {
        MazeFit fit = fit_maze(maze, *section.look, slots[i].maze, kAnswerMarks);
        const std::optional<Position>& puzzle = result.puzzles[page.mazes[i]];
        if (book.format.small_answers && puzzle && puzzle->fit.scale > 0 && fit.scale > puzzle->fit.scale) {
          const Extent size = area_for_scale(maze, *section.look, puzzle->fit.scale, kAnswerMarks);
          const Rect& room = slots[i].maze;
          fit = fit_maze(maze, *section.look, {room.centre().x - size.width / 2, room.y, size.width, size.height},
                         kAnswerMarks);
        }
        result.answers[page.mazes[i]] = {number, slots[i], at_top(fit, maze, *section.look)};
      }
    }
  }
}

std::vector<int> pages_of_puzzles(const std::vector<PlannedPage>& pages, std::size_t maze_count) {
  std::vector<int> numbers(maze_count);
  for (int i = 0; i < std::ssize(pages); ++i) {
    if (pages[i].kind != PageKind::puzzles) continue;
    for (const int maze : pages[i].mazes) numbers[maze] = i + 1;
  }
  return numbers;
}

bool answers_are_legible(const Book& book, const MazePlan& plan, const Pagination& pagination) {
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (pagination.answers[i] && !is_legible_answer(book, plan[i], pagination.answers[i]->slot)) return false;
  }
  return true;
}

Pagination paginate_with(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                         std::vector<PlannedPage> answers) {
  Pagination result{{}, answers.empty() ? kAnswersPerPage.front() : kMostSmallAnswers};
  for (const PlannedPage& page : answers)
    result.answers_per_page = std::min(result.answers_per_page, page.answer_grid.slots);
  result.pages = order_pages(book, plan, extract, inserts, std::move(answers));
  place_mazes(book, plan, result);
  result.puzzle_pages = pages_of_puzzles(
      extract.part == Part::key ? order_pages(book, plan, {Part::puzzles}, inserts, {}) : result.pages, plan.size());
  return result;
}

/// More pages can widen the gutter, and so need more pages. The count only grows, so this ends.
Pagination paginate_packed(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts) {
  const auto body_at = [&](int page_count) { return frame_page(book, *book.look, 1, page_count).body; };
  for (Rect body = body_at(1);;) {
    Pagination result = paginate_with(book, plan, extract, inserts, packed_answer_pages(book, plan, extract, body));
    if (body_at(result.page_count()).width >= body.width) return result;
    body = body_at(result.page_count());
  }
}

}  // namespace

std::optional<std::string> story_of(const Book& book, const MazePlan& plan, const Pagination& pagination, int index) {
  const std::vector<std::string>& captions = book.sections[plan[index].section].captions;
  std::string story = captions.empty() ? "" : captions[plan[index].index % captions.size()];
  if (const auto& episode = pagination.episodes[index]) story = episode->story;
  return story.empty() ? std::nullopt : std::optional(story);
}

const Template& look_of_page(const Book& book, const PlannedPage& page) {
  return page.section == kNone ? *book.look : *book.sections[page.section].look;
}

bool has_banner(const Book& book, const PlannedPage& page) {
  const Section& section = book.sections[page.section];
  // A worksheet is handed out alone, so each has its title.
  return section.look->name_line || (page.index == 0 && !section.title.empty() && !book.front.dividers);
}

std::optional<int> tightest(const std::vector<std::optional<Position>>& positions, int first, int end) {
  std::optional<int> found;
  for (int i = first; i < end && i < std::ssize(positions); ++i) {
    if (positions[i] && (!found || positions[i]->fit.cell < positions[*found]->fit.cell)) found = i;
  }
  return found;
}

Pagination paginate(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                    int answers_per_page) {
  return paginate_with(book, plan, extract, inserts, even_answer_pages(book, plan, extract, answers_per_page));
}

// Answers per page fix the page count, which fixes the gutter, which fixes the cells. So each choice is laid out in
// full and judged by its own margins, and there is no loop left to settle.
Pagination paginate(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts) {
  if (book.format.packed_answers) return paginate_packed(book, plan, extract, inserts);
  if (book.solutions.per_page) return paginate(book, plan, extract, inserts, *book.solutions.per_page);
  for (const int per_page : kAnswersPerPage) {
    Pagination result = paginate(book, plan, extract, inserts, per_page);
    if (answers_are_legible(book, plan, result)) return result;
  }
  return paginate(book, plan, extract, inserts, 1);
}

}  // namespace mazebook::layout
