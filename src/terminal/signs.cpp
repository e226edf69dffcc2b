#include "terminal/signs.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mazebook::terminal {
namespace {

int columns_of(const std::string& text) { return static_cast<int>(characters_of(text).size()); }

bool is_on(std::span<const int> route, int cell) { return std::find(route.begin(), route.end(), cell) != route.end(); }

Point point_of(const Grid& grid, const Sign& sign) {
  return (sign.cell == kNone ? grid.middle_of(sign.wall) : grid.centres[sign.cell]) - grid.bounds.origin();
}

std::string spelling_of(const Scene& scene, const Sign& sign) {
  // A cell has no room for a word, so it has the number of a line of the legend.
  if (sign.role == role::kSpelling) return std::to_string(&sign - scene.maze.signs.data() + 1);
  if (sign.role == role::kKey) return ascii_lowercase(sign.text);
  if (sign.role == role::kStairs) return (scene.maze.stairs[sign.cell] > sign.cell ? ">" : "<") + sign.text;
  return scene.ascii ? replaced(replaced(sign.text, "×", "x"), "÷", "/") : sign.text;
}

Canvas paint_among_walls(const Scene& scene) {
  const Grid& grid = *scene.maze.grid;
  const bool shaded = scene.maze.task.marking == Marking::shading;
  Canvas canvas = paint_lines({scene.maze, scene.ascii, shaded ? std::span<const int>() : scene.route});
  const auto write = [&](const std::string& text, Point at, TerminalColour ink) {
    canvas.write(text, static_cast<int>(4 * at.x) - columns_of(text) / 2, static_cast<int>(2 * at.y), ink);
  };
  for (std::size_t i = 0; shaded && i < scene.route.size(); ++i) {
    const Point centre = grid.centres[scene.route[i]];
    for (const Point at : {centre, midpoint(centre, grid.centres[scene.route[i == 0 ? 0 : i - 1]])})
      write(scene.ascii ? "###" : "███", at, scene.route_ink);
  }
  for (const Sign& sign : scene.maze.signs) write(spelling_of(scene, sign), point_of(grid, sign), kOwnColour);
  return canvas;
}

/// Signs alone, in columns, with the route's in brackets.
Canvas paint_table(const Scene& scene) {
  const Maze& maze = scene.maze;
  const Grid& grid = *maze.grid;
  int in_cells = 1;
  int in_passages = -1;
  for (const Sign& sign : maze.signs) {
    int& widest = sign.cell == kNone ? in_passages : in_cells;
    widest = std::max(widest, columns_of(sign.text));
  }
  const bool landings = maze.task.marking == Marking::landings && !scene.route.empty();
  const int pitch = in_cells + in_passages + (landings ? 7 : 4);
  Canvas canvas(pitch * static_cast<int>(grid.bounds.width) + 5, 2 * static_cast<int>(grid.bounds.height) + 1);
  const auto write = [&](const std::string& text, Point at, const std::string& suffix = "",
                         TerminalColour ink = kOwnColour) {
    canvas.write(text + suffix, 2 + static_cast<int>(pitch * at.x) - columns_of(text) / 2, static_cast<int>(2 * at.y),
                 ink);
  };
  const auto write_cell = [&](const std::string& text, int cell) {
    const Point at = grid.centres[cell] - grid.bounds.origin();
    const auto order = std::find(scene.route.begin(), scene.route.end(), cell) - scene.route.begin();
    if (is_on(scene.route, cell))
      return write('[' + text + ']', at, landings ? std::to_string(order) : "", scene.route_ink);
    write(maze.task.board == Board::boxes ? '(' + text + ')' : text, at);
  };
  write_cell("*", maze.finish.cell);
  for (const Sign& sign : maze.signs) {
    sign.cell == kNone ? write(spelling_of(scene, sign), point_of(grid, sign))
                       : write_cell(spelling_of(scene, sign), sign.cell);
  }
  write("S", grid.middle_of(maze.start.wall) - grid.bounds.origin());
  const Point inside = grid.centres[maze.finish.cell] + Point{0, 0.5};
  write("F", (maze.finish.wall == kNone ? inside : grid.middle_of(maze.finish.wall)) - grid.bounds.origin());
  return canvas;
}

}  // namespace

Canvas paint_signed(const Scene& scene) {
  return scene.maze.task.board == Board::walls ? paint_among_walls(scene) : paint_table(scene);
}

}  // namespace mazebook::terminal
