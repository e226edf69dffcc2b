#include "layout/sheets/loose_pages.hpp"

#include "layout/scene/credit.hpp"

namespace mazebook::layout {
namespace {

constexpr double kBorder = 18;
// The largest page that PDF readers are bound to open is 200 inches.
constexpr double kLargestMaze = inches(195);

}  // namespace

Page compose_maze_page(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle, bool with_answer,
                       TextMeasurer& measurer) {
  const Template& look = *book.sections[planned.section].look;
  const Grid& grid = *planned.grid;
  const double on_letter = scale_to_fit(grid.bounds.extent(), {inches(7), inches(9)});
  const double scale = std::min(std::clamp(on_letter, millimetres(3) / grid.step(), millimetres(20) / grid.step()),
                                scale_to_fit(grid.bounds.extent(), {kLargestMaze, kLargestMaze}));
  // The page grows to hold the marks, so a low maze keeps them too.
  const MarkSizes marks =
      puzzle_marks(look, {grid.bounds.width * scale, std::max(grid.bounds.height * scale, inches(2.5))});
  Extent area = area_for_scale(planned, look, scale, marks);
  // The words of the marks need some length, however thin the maze.
  area = {std::ceil(std::max(area.width, 10 * marks.label)), std::ceil(std::max(area.height, 10 * marks.label))};
  if (!look.pictures.empty()) area = area_for_scale(planned, look, scale, marks);

  Page page = plain_page({area.width + 2 * kBorder, area.height + 2 * kBorder});
  Pen pen(page, measurer, book.rules(), page.sheet.trim, book.draws_line_art());
  const MazeFit fit = fit_maze(planned, look, page.sheet.trim.inset(kBorder), marks);
  draw_marked_maze(pen, puzzle.maze, trace_puzzle(book, planned, puzzle),
                   with_answer ? *book.sections[planned.section].answer_look : look, book.labels, fit, planned.index,
                   with_answer);
  note_pictures_of(planned.recipe, pen);
  return page;
}

Page compose_comparison(const Book& book, const std::vector<Specimen>& specimens, bool with_answers,
                        TextMeasurer& measurer) {
  const Template& look = *book.look;
  const int count = static_cast<int>(specimens.size());
  const int columns = std::min(count, 4);
  const int rows = (count + columns - 1) / columns;
  const Extent bounds = specimens.front().planned.grid->bounds.extent();
  const double width = std::clamp(bounds.width * 6, 200.0, 2000.0);
  const Extent maze{width,
                    std::clamp(width * bounds.height / bounds.width, 60.0, 2.5 * width) + 2 * kAnswerMarks.depth()};
  const Extent pitch{maze.width + kBorder,
                     maze.height + 18 + 14.0 * static_cast<double>(specimens.front().caption.size()) + kBorder};

  Page page = plain_page({columns * pitch.width + kBorder, rows * pitch.height + kBorder});
  Pen pen(page, measurer, book.rules(), page.sheet.trim, book.draws_line_art());
  for (int i = 0; i < count; ++i) {
    const Specimen& specimen = specimens[i];
    const int row = i / columns;
    const Rect area{kBorder + i % columns * pitch.width, kBorder + row * pitch.height, maze.width, maze.height};
    const MazeFit fit = fit_maze(specimen.planned, look, area, kAnswerMarks);
    draw_marked_maze(pen, specimen.puzzle.maze, trace_puzzle(book, specimen.planned, specimen.puzzle), look,
                     book.labels, fit, 0, with_answers);
    note_pictures_of(specimen.planned.recipe, pen);
    Point at{area.centre().x, area.bottom() + 16};
    for (const std::string& line : specimen.caption) {
      const bool heading = &line == &specimen.caption.front();
      pen.line(line, heading ? heading_style(look).sized(15) : body_style(look).sized(10.5), at, Align::centre,
               area.width);
      at.y += heading ? 17 : 14;
    }
  }
  return page;
}

}  // namespace mazebook::layout
