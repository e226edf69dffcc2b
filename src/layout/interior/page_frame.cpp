#include "layout/interior/page_frame.hpp"

#include "book/usual_page.hpp"
#include "spec/values.hpp"

namespace mazebook::layout {
namespace {

// Between a printer's margin and ours, for half a line's width and for rounding in their checks.
constexpr double kSafety = 1.5;
constexpr double kLeastLineRoom = 12;

Rect take_top(Rect& from, double height) {
  const Rect taken{from.x, from.y, from.width, height};
  from = from.without_top(height);
  return taken;
}

Rect take_bottom(Rect& from, double height) {
  from = from.without_bottom(height);
  return {from.x, from.bottom(), from.width, height};
}

bool is_wide(const Rect& area) { return area.width > 0.95 * area.height; }

/// In reading order, with more rows than columns on an upright page.
std::vector<Rect> divide(const Rect& area, int count, Extent gap, bool crosswise = false) {
  int columns = count < 4 ? 1 : (count < 9 ? 2 : 3);
  int rows = count / columns;
  if (is_wide(area) != crosswise) std::swap(columns, rows);
  const Extent size{(area.width - gap.width * (columns - 1)) / columns, (area.height - gap.height * (rows - 1)) / rows};
  std::vector<Rect> cells;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      cells.push_back({area.x + column * (size.width + gap.width), area.y + row * (size.height + gap.height),
                       size.width, size.height});
    }
  }
  return cells;
}

}  // namespace

Rect safe_area_of(const Book& book, const Sheet& sheet, int page, int page_count) {
  const int side = as_left_bound(page, book.binds_right());
  Rect safe = safe_area(book.printer, sheet, side, page_count, book.binding);
  if (book.binding != Binding::coil || book.format.wide_coil_margin) return safe;
  const double spared = book.rules().gutter_for(page_count) - kCoilBite;
  if (side % 2 == 1) safe.x -= spared;
  safe.width += spared;
  return safe;
}

PageFrame frame_page(const Book& book, const Template& look, int page, int page_count) {
  const int side = as_left_bound(page, book.binds_right());
  PageFrame frame{sheet_of(book.printer, book.trim, book.bleed, side), side % 2 == 1 || !book.facing_pages};
  frame.safe = safe_area_of(book, frame.sheet, page, page_count);

  const Rect& trim = frame.sheet.trim;
  const Rect safe = frame.safe.inset(kSafety);
  const auto clear_of_band = [&](double margin) {
    return look.frame ? std::max(margin, kFrameBand + inches(0.3)) : margin;
  };
  const double left = clear_of_band(frame.right_hand ? look.margins.inside : look.margins.outside);
  const double right = clear_of_band(frame.right_hand ? look.margins.outside : look.margins.inside);
  const Point first{std::max(trim.x + left, safe.x), std::max(trim.y + clear_of_band(look.margins.top), safe.y)};
  const Point last{std::min(trim.right() - right, safe.right()),
                   std::min(trim.bottom() - clear_of_band(look.margins.bottom), safe.bottom())};
  frame.content = {first.x, first.y, last.x - first.x, last.y - first.y};
  frame.body = frame.content.without_bottom(2 * look.type.small);
  if (frame.body.width < inches(1.25) || frame.body.height < inches(1.25)) {
    throw InputError(phrase("layout.margins_leave_no_room", {{"trim", as_extent(book.trim)}}),
                     phrase("layout.use_smaller_margins"), book.place_of(&Book::trim));
  }
  return frame;
}

PuzzlePageFrame frame_puzzles(const Book& book, const Section& section, const Rect& body, bool with_banner) {
  const Template& look = *section.look;
  const bool several = section.per_page > 1;
  Rect area = body;
  PuzzlePageFrame frame;
  frame.name_line = take_top(area, look.name_line ? 2.8 * look.type.body : 0);
  frame.banner = take_top(area, with_banner ? 2.5 * look.type.heading : 0);
  const bool crosswise = book.format.page_decides_sizes && is_wide(area) != is_wide_page(book.trim);
  for (Rect cell : divide(area, section.per_page, {26, 14}, crosswise)) {
    Slot& slot = frame.slots.emplace_back();
    // In a small slot the type shrinks before the maze does.
    const double most = std::max(cell.height / 8, kLeastLineRoom);
    slot.heading = take_top(cell, std::min((several ? 1.05 : 1.4) * look.type.heading, most));
    const double caption = std::min((several ? 2.3 : 2.8) * look.type.body, std::max(most, 1.7 * kLeastLineRoom));
    slot.caption = take_top(cell, section.captions.empty() ? 0 : caption);
    slot.reference = take_bottom(cell, several ? 1.3 * look.type.small : 0);
    slot.maze = cell.inset(0, several ? 3 : 6);
  }
  return frame;
}

MazeFit with_room_for_pencil(const Book& book, const PlannedMaze& maze, const MazeFit& fit) {
  if (!book.format.marks_give_way || fit.cell >= kSmallestPuzzleCell) return fit;
  return fit_maze(maze, *book.sections[maze.section].look, fit.area, {fit.marks.arrow, 0, fit.marks.task});
}

AnswerPageFrame frame_answers(const Template& look, const Rect& body, AnswerGrid grid) {
  Rect area = body;
  AnswerPageFrame frame{take_top(area, 1.2 * look.type.heading)};
  for (Rect cell : divide(area.without_top(6), grid.slots, {16, 7}, grid.crosswise)) {
    Slot& slot = frame.slots.emplace_back();
    slot.heading = take_top(cell, 1.35 * look.type.small);
    slot.maze = cell;
  }
  return frame;
}

}  // namespace mazebook::layout
