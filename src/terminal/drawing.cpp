#include "terminal/drawing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "maze/floors.hpp"
#include "maze/solve.hpp"
#include "terminal/scene.hpp"
#include "terminal/signs.hpp"

namespace mazebook::terminal {
namespace {

constexpr int kColumnsBetweenPanels = 3;

Canvas picture_of(const Maze& maze, TextStyle style) {
  require_square_cells(maze.grid->shape, maze.grid->fitting != nullptr, maze.land != nullptr);
  const std::vector<int> route = style.solution ? solve(maze) : std::vector<int>();
  return paint({maze, style.ascii, route});
}

/// The pictures stand on one line, so that their captions can be compared across the row.
Canvas row_of(std::span<const TextPanel> panels, std::span<const Canvas> pictures, int pitch) {
  int picture_rows = 0;
  int caption_rows = 0;
  for (const Canvas& picture : pictures) picture_rows = std::max(picture_rows, picture.rows());
  for (const TextPanel& panel : panels) caption_rows = std::max(caption_rows, static_cast<int>(panel.caption.size()));

  Canvas row(pitch * static_cast<int>(panels.size()), picture_rows + caption_rows);
  for (int i = 0; i < std::ssize(panels); ++i) {
    row.paste(pictures[i], i * pitch, picture_rows - pictures[i].rows());
    int line = picture_rows;
    for (const std::string& text : panels[i].caption) row.write(text, i * pitch, line++);
  }
  return row;
}

}  // namespace

std::string draw_as_text(const Maze& maze, TextStyle style) { return picture_of(maze, style).to_text(style.colour); }

std::string draw_as_text(const Maze& maze, const std::vector<int>& route, TextStyle style) {
  if (maze.task.label.empty()) return draw_as_text(maze, style);
  const Grid& plan = maze.grid->floors ? *maze.grid->floors->plan : *maze.grid;
  require_square_cells(plan.shape, plan.fitting != nullptr);
  return paint_signed({maze, style.ascii, style.solution ? std::span(route) : std::span<const int>()})
      .to_text(style.colour);
}

std::string draw_side_by_side(const std::vector<TextPanel>& panels, TextStyle style, int window_columns) {
  std::vector<Canvas> pictures;
  int widest = 0;
  for (const TextPanel& panel : panels) {
    widest = std::max(widest, pictures.emplace_back(picture_of(panel.maze, style)).columns());
    for (const std::string& text : panel.caption) {
      widest = std::max(widest, static_cast<int>(characters_of(text).size()));
    }
  }
  const int pitch = widest + kColumnsBetweenPanels;
  const std::size_t across = std::max((window_columns + kColumnsBetweenPanels) / pitch, 1);

  std::vector<std::string> rows;
  for (std::size_t first = 0; first < panels.size(); first += across) {
    const std::size_t count = std::min(across, panels.size() - first);
    rows.push_back(row_of({&panels[first], count}, {&pictures[first], count}, pitch).to_text(style.colour));
  }
  return joined(rows, "\n");
}

}  // namespace mazebook::terminal
