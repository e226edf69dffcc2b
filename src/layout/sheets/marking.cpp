#include "layout/sheets/marking.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "layout/page/direction.hpp"

namespace mazebook::layout {
namespace {

constexpr double kMarkingMargin = inches(0.55);
constexpr double kMarkingHead = 40;
constexpr double kMarkingPadding = 2.5;
constexpr double kTickRoom = 22;
constexpr double kPupilShare = 0.24;

struct MarkingTable {
  const Book& book;
  TextMeasurer& measurer;
  Rect body;
  double type = 12;

  [[nodiscard]] Rect answers_in(const Rect& line) const {
    return Rect::between({line.x + kPupilShare * line.width, line.y}, {line.right() - kTickRoom, line.bottom()})
        .inset(4, kMarkingPadding);
  }

  [[nodiscard]] double height_of(const MarkingRow& row) const {
    const TextRun run{row.answers + ' ', &book.look->body_font, type, 0, 1.2, answers_in(body).width - 1};
    return std::min(measurer.measure(run).box.height + 2 * kMarkingPadding + 0.5, body.height);
  }

  void draw(Pen& pen, const MarkingRow& row, const Rect& line) const {
    const bool from_right = book.labels.right_to_left();
    const Lettering name = heading_style(*book.look).sized(type).coloured(kBlack);
    const double room = kPupilShare * line.width - 4;
    draw_row(pen, line, from_right, [&] {
      pen.line(pen.shortened(row.pupil, name, room), name, {line.x, line.y + kMarkingPadding + 0.95 * type},
               Align::left, room);
      pen.stroke(
          Path::rectangle(Rect::around({line.right() - 6, line.y + kMarkingPadding + 0.6 * type}, {type, type}), 1.5),
          {Colour::grey(0.35), 0.75});
    });
    Rect box = answers_in(line);
    if (from_right) box.x = line.x + line.right() - box.right();
    pen.block(row.answers, {&book.look->body_font, type, kBlack, 0, 1.2}, box, Align::left);
    pen.rule({line.x, line.bottom()}, line.far_corner(), Colour::grey(0.7));
  }
};

}  // namespace

std::string answer_in_words(const Puzzle& puzzle) {
  const Maze& maze = puzzle.maze;
  const std::vector<int>& route = puzzle.assessment.route;
  std::string word;
  for (const std::string& letter : maze.task.blanks) word += letter.empty() ? " " : letter;
  if (!word.empty()) return word;

  constexpr std::array kTold{role::kStart, role::kKey, role::kJump, role::kSpelling, role::kAnswer};
  std::vector<std::string> passed;
  std::vector<bool> told(maze.signs.size());
  for (std::size_t step = 0; step < route.size(); ++step) {
    for (std::size_t i = 0; i < maze.signs.size(); ++i) {
      const Sign& sign = maze.signs[i];
      if (told[i] || std::ranges::count(kTold, sign.role) == 0) continue;
      const Wall* wall = sign.cell == kNone ? &maze.grid->walls[sign.wall] : nullptr;
      told[i] = wall == nullptr
                    ? sign.cell == route[step]
                    : step > 0 && std::minmax(wall->a, wall->b) == std::minmax(route[step - 1], route[step]);
      if (told[i]) passed.push_back(sign.text);
    }
  }
  // An answer may have a decimal comma.
  return joined(passed, joined(passed, "").find(',') == std::string::npos ? ", " : "; ");
}

std::vector<Page> compose_marking(const Book& book, const std::vector<MarkingRow>& rows, TextMeasurer& measurer) {
  const Rect content = Rect{0, 0, book.trim.width, book.trim.height}.inset(kMarkingMargin);
  MarkingTable table{book, measurer, content.without_top(kMarkingHead)};
  const auto whole_height = [&] {
    double height = 0;
    for (const MarkingRow& row : rows) height += table.height_of(row);
    return height;
  };
  while (table.type > 9 && whole_height() > table.body.height) table.type -= 1;

  std::vector<Page> pages;
  for (std::size_t next = 0; next < rows.size();) {
    Pen pen(pages.emplace_back(plain_page(book.trim)), measurer, rules_of(Printer::home), content);
    draw_row(pen, content, book.labels.right_to_left(), [&] {
      const Lettering style = heading_style(*book.look).sized(18).coloured(kBlack);
      const double taken =
          pen.line(book.labels("solutions"), style, {content.x, content.y + 18}, Align::left, content.width / 2);
      const Lettering small = body_style(*book.look).sized(11);
      const double room = content.width - taken - 12;
      pen.line(pen.shortened(book.title, small, room), small, {content.right(), content.y + 18}, Align::right, room);
    });
    pen.rule(table.body.origin(), {content.right(), table.body.y}, kBlack, 1);
    for (double top = table.body.y; next < rows.size(); ++next) {
      const double height = table.height_of(rows[next]);
      if (top + height > content.bottom() + 0.01) break;
      table.draw(pen, rows[next], {content.x, top, content.width, height});
      top += height;
    }
  }
  return pages;
}

}  // namespace mazebook::layout
