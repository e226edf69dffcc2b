#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "layout/figure/illustration.hpp"
#include "layout/figure/signs/sign_pen.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/figure/terrain_art.hpp"
#include "maze/floors.hpp"

namespace mazebook::layout {
namespace signs {
namespace {

constexpr double kTaskLeading = 1.2;
constexpr double kAnswerLineDepth = 12;
// Thinner lines than printers take would be needed below this.
constexpr double kSmallestStartPicture = 25;

/// What an answer comes to: its word, or the order of its keys.
std::string summary_of(const Maze& maze, const std::vector<int>& route) {
  std::string word;
  for (const std::string& letter : maze.task.blanks) word += letter.empty() ? " " : letter;
  std::vector<std::string> keys;
  for (const int cell : route) {
    for (const Sign& sign : maze.signs) {
      if (sign.role == role::kKey && sign.cell == cell)
        keys.push_back(fmt::format("{}. {}", keys.size() + 1, sign.text));
    }
  }
  return word + joined(keys, "   ");
}

std::string task_alone(const Maze& maze, const Labels& labels) {
  std::string text = labels(maze.task.label, {{"count", maze.task.count}});
  for (const auto& [name, value] : maze.task.fields) text = replaced(text, fmt::format("{{{}}}", name), value);
  return text;
}

/// With no walls to say where a step may go, words must.
bool needs_rule_of_steps(const Maze& maze) {
  return maze.task.board == Board::tiles && maze.task.marking == Marking::line;
}

/// The maze keeps its place, so on a small page the rule is put more briefly, and may take a line of the room above.
void draw_instructions(Pen& pen, const Maze& maze, const Lettering& style, const Labels& labels, Rect room) {
  std::string text = instructions_of(maze, labels);
  if (needs_rule_of_steps(maze)) {
    if (!pen.fits(text, style, room)) text = task_alone(maze, labels) + ' ' + labels("trail_brief_rule");
    if (!pen.fits(text, style, room)) room = room.without_top(-style.size);
  }
  pen.block(text, style, room, Align::centre, Anchor::middle);
}

/// Over a corner of each floor, away from any opening on that side.
void name_floors(const SignPen& signs, const Labels& labels) {
  const Floors& floors = *signs.grid.floors;
  const Rect& plan = floors.plan->bounds;
  const double size = std::clamp(0.5 * signs.cell, 7.0, signs.fit.marks.task > 0 ? 14.0 : 9.0);
  for (int floor = 0; floor < floors.count(); ++floor) {
    const Point corner = signs.at(plan.origin() + floors.offsets[floor]) - Point{0, 0.25 * size + 0.08 * signs.cell};
    const double width = plan.width * signs.fit.scale;
    const bool right = floor == 0 && signs.maze.start.side == Side::top &&
                       signs.at(signs.grid.middle_of(signs.maze.start.wall)).x < corner.x + width / 2;
    signs.pen.line(labels("floor", {{"number", floor + 1}}), heading_style(signs.look).sized(size),
                   corner + Point{right ? width : 0, 0}, right ? Align::right : Align::left,
                   std::max(0.42 * width, 48.0));
  }
}

}  // namespace

void draw_blanks(const SignPen& signs, const Rect& room, bool filled) {
  std::vector<std::string> blanks = signs.maze.task.blanks;
  if (filled && starts_right_to_left(joined(blanks))) std::ranges::reverse(blanks);
  const auto count = static_cast<double>(blanks.size());
  const double pitch = std::min(0.95 * room.height, room.width / count);
  for (std::size_t i = 0; i < blanks.size(); ++i) {
    if (blanks[i].empty()) continue;
    const Point centre = room.centre() + Point{(static_cast<double>(i) - (count - 1) / 2) * pitch, 0};
    const Rect box = Rect::around(centre, {0.86 * pitch, 0.86 * pitch});
    signs.pen.stroke(Path::rectangle(box, 0.12 * pitch), {signs.ink, std::min(0.04 * pitch, 1.5)}, kWhite);
    if (filled) signs.write(blanks[i], centre, 0.56 * pitch, box.width, signs.ink);
  }
}

}  // namespace signs

TaskRoom task_room(const Recipe& recipe, MarkSizes marks) {
  if (is_classic(recipe)) return {};
  const Limits limits = kind_of(recipe).limits(recipe);
  TaskRoom room{.line = 2.3 * marks.task,
                .margin = limits.margin,
                .least_cell = limits.answer_cell,
                .largest_cell = 3 * limits.answer_cell};
  if (marks.task == 0 && limits.summary) room.blanks = signs::kAnswerLineDepth;
  if (marks.task > 0 && limits.blanks) room.blanks = 3.4 * marks.task;
  return room;
}

double task_type(const Template& look, Extent area) {
  return std::clamp(std::min(area.width, 1.4 * area.height) / 30, 8.0, std::max(std::min(look.type.body, 15.0), 8.0));
}

std::string instructions_of(const Maze& maze, const Labels& labels) {
  return signs::task_alone(maze, labels) + (signs::needs_rule_of_steps(maze) ? ' ' + labels("trail_rule") : "");
}

void draw_task(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const Labels& labels,
               const MazeFit& fit, bool with_answer) {
  const signs::SignPen sign_pen(pen, maze, look, fit);
  if (maze.grid->floors) signs::name_floors(sign_pen, labels);
  if (fit.task_line.height > 0) {
    Lettering style = body_style(look).sized(fit.marks.task);
    style.leading = signs::kTaskLeading;
    signs::draw_instructions(pen, maze, style, labels, fit.task_line);
  }
  if (fit.blanks.height == 0) return;
  // They keep to the maze, which may not fill its area.
  Rect room = fit.blanks;
  room.y = std::min(room.y, fit.box.bottom() + fit.marks.depth() + 0.2 * fit.scale + (fit.marks.task > 0 ? 8 : 0));
  if (fit.marks.task > 0) return signs::draw_blanks(sign_pen, room, with_answer);
  if (with_answer)
    sign_pen.write(signs::summary_of(maze, art.terrain ? art.terrain->route : art.signed_art->route), room.centre(),
                   9.5, room.width, sign_pen.ink);
}

std::vector<Rect> start_picture_boxes(const Maze& maze, const MazeFit& fit) {
  std::vector<Rect> badges;
  double size = fit.marks.label;
  for (const Opening& start : maze.starts) {
    const Rect badge = signs::start_badge(maze, fit, start);
    for (std::size_t i = 0; i < badges.size(); ++i) {
      if (maze.starts[i].side == start.side)
        size = std::min(size, std::abs(cross(badges[i].centre() - badge.centre(), outward(start.side))) - 3);
    }
    badges.push_back(badge);
  }
  std::vector<Rect> boxes;
  for (std::size_t i = 0; i < badges.size() && size >= signs::kSmallestStartPicture; ++i) {
    const Point out = outward(maze.starts[i].side);
    // Beyond the whole outline, however low in it the start lies.
    const double reach =
        std::abs(dot({fit.box.width, fit.box.height}, out)) / 2 - dot(badges[i].centre() - fit.box.centre(), out);
    boxes.push_back(
        Rect::around(badges[i].centre() + out * (std::max(reach, badges[i].width / 2) + 1 + size / 2), {size, size}));
  }
  return boxes;
}

void draw_start_pictures(Pen& pen, const Maze& maze, const Template& look, const MazeFit& fit, int turn) {
  for (const Rect& box : start_picture_boxes(maze, fit))
    draw_mark_picture(pen, look, look.pictures[turn % look.pictures.size()].start, box, fit.box.centre());
}

}  // namespace mazebook::layout
