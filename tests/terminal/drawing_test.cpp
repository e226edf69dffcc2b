#include "terminal/drawing.hpp"

#include <algorithm>
#include <set>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "maze/mask.hpp"
#include "maze/solve.hpp"
#include "support/catch.hpp"
#include "terminal/window.hpp"

namespace mazebook::testing {
namespace {

/// A drawing's characters, by place.
struct Sheet {
  explicit Sheet(const std::string& text) {
    REQUIRE(text.ends_with('\n'));
    for (const std::string& line : split(text.substr(0, text.size() - 1), '\n')) {
      columns = std::max(columns, static_cast<int>(lines.emplace_back(characters_of(line)).size()));
    }
  }

  [[nodiscard]] char32_t at(int column, int row) const {
    return column < std::ssize(lines.at(row)) ? lines[row].at(column) : U' ';
  }
  [[nodiscard]] int rows() const { return static_cast<int>(lines.size()); }

  std::vector<std::u32string> lines;
  int columns = 0;
};

bool among(char32_t character, std::u32string_view set) { return set.find(character) != std::u32string_view::npos; }

constexpr std::u32string_view kRouteLines = U"┗┃┏┛━┓╹╺╻╸*";

/// A diamond with a hole, so that the outline has steps, and an inside.
std::shared_ptr<const Mask> holed_diamond() {
  return std::make_shared<const Mask>(
      Mask{.bitmap = fill_rings({{50, 0, 100, 50, 50, 100, 0, 50}, {42, 42, 58, 42, 58, 58, 42, 58}})});
}

/// Calls `check(maze, sheet, route)` over masks, openings, seeds and styles. `route` holds the cells to be marked.
template <typename Check>
void for_each_drawing(Recipe recipe, Check check) {
  for (int seed = 0; seed < 40; ++seed) {
    recipe.mask = seed % 2 == 0 && recipe.size.columns > 2 ? holed_diamond() : nullptr;
    recipe.openings = static_cast<Openings>(seed % kOpeningsNames.size());
    const Maze maze = make_maze(recipe, std::to_string(seed));
    const std::vector<int> route = solve(maze);
    const TextStyle style{.ascii = (seed & 2) != 0, .solution = (seed & 4) != 0};
    const std::string text = draw_as_text(maze, style);
    INFO(text);
    REQUIRE(std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; }) == style.ascii);
    check(maze, Sheet(text), style.solution ? std::set(route.begin(), route.end()) : std::set<int>());
  }
}

char32_t letter_of(const Maze& maze, int cell) {
  return cell == maze.start.cell ? U'S' : (cell == maze.finish.cell ? U'F' : U' ');
}

void require_lines_read_back(const Maze& maze, const Sheet& sheet, const std::set<int>& route) {
  const Grid& grid = *maze.grid;
  const auto at = [&](Point point) {
    const Point place = point - grid.bounds.origin();
    return sheet.at(static_cast<int>(4 * place.x), static_cast<int>(2 * place.y));
  };
  for (int index = 0; index < grid.wall_count(); ++index) {
    const char32_t seen = at(grid.middle_of(index));
    const Wall& wall = grid.walls[index];
    if (maze.walls[index] == WallState::tunnel) {
      REQUIRE(among(seen, grid.normal_of(index).x == 0 ? U"═=" : U"║H"));
    } else if (maze.walls[index] == WallState::closed && !maze.is_opening(index)) {
      REQUIRE(among(seen, grid.normal_of(index).x == 0 ? U"─-" : U"│|"));
    } else {
      const bool crossed = route.contains(wall.a) && (wall.outer() || route.contains(wall.b));
      REQUIRE(among(seen, crossed ? kRouteLines : U" "));
    }
  }
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const char32_t letter = letter_of(maze, cell);
    const char32_t seen = at(grid.centres[cell]);
    REQUIRE((letter == U' ' && route.contains(cell) ? among(seen, kRouteLines) : seen == letter));
  }
}

void require_tiles_read_back(const Maze& maze, const Sheet& sheet, const std::set<int>& route) {
  const Grid& grid = *maze.grid;
  const auto at = [&](Point centre) {
    const Point place = centre - grid.bounds.origin();
    return sheet.at(2 * static_cast<int>(place.x + 1), static_cast<int>(place.y + 1));
  };
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const char32_t letter = letter_of(maze, cell);
    const char32_t seen = at(grid.centres[cell]);
    if (maze.cells[cell] == CellKind::solid) {
      REQUIRE(among(seen, U"█#"));
    } else {
      REQUIRE((letter == U' ' && route.contains(cell) ? among(seen, U"▒.") : seen == letter));
    }
  }
  const bool masked = grid.cell_count() < cell_count(grid.shape, grid.size);
  for (int index = 0; index < grid.wall_count(); ++index) {
    const Wall& wall = grid.walls[index];
    if (!wall.outer() || maze.cells[wall.a] == CellKind::solid) continue;
    const bool shut = among(at(grid.centres[wall.a] + grid.normal_of(index)), U"█#");
    if (!maze.is_opening(index)) REQUIRE(shut);
    if (maze.is_opening(index) && !masked) REQUIRE_FALSE(shut);
    if (shut) continue;
    for (Point tile = grid.centres[wall.a]; grid.bounds.inset(-1).contains(tile); tile = tile + grid.normal_of(index)) {
      REQUIRE_FALSE(among(at(tile), U"█#"));
    }
  }
}

TEST_CASE("walls, bridges, marks and the solution can be read back from the characters") {
  for_each_drawing({.size = {1, 2}}, require_lines_read_back);
  for_each_drawing({.algorithm = Algorithm::prim, .size = {11, 8}}, require_lines_read_back);
  for_each_drawing({.size = {13, 13}, .weave = 1, .braid = 0.5}, require_lines_read_back);
}

TEST_CASE("tiles, marks and the solution can be read back, and the frame has no gap but the openings") {
  for_each_drawing({.algorithm = Algorithm::pathfinder, .size = {1, 2}}, require_tiles_read_back);
  for_each_drawing({.algorithm = Algorithm::pathfinder, .size = {21, 18}}, require_tiles_read_back);
  for_each_drawing({.algorithm = Algorithm::pathfinder, .size = {16, 16}, .pathfinder = {.loops = true}},
                   require_tiles_read_back);
}

TEST_CASE("every line's end meets another line") {
  for_each_drawing({.size = {12, 12}, .braid = 0.5}, [](const Maze&, const Sheet& sheet, const std::set<int>&) {
    for (int row = 0; row < sheet.rows(); ++row) {
      for (int column = 0; column < sheet.columns; ++column) {
        const char32_t here = sheet.at(column, row);
        REQUIRE(among(here, U"╶╰╭├─┴┬┼") == among(sheet.at(column + 1, row), U"╴╯─┴╮┤┬┼"));
        if (row > 0) REQUIRE(among(here, U"╵╰│├╯┴┤┼") == among(sheet.at(column, row - 1), U"╷│╭├╮┤┬┼"));
      }
    }
  });
}

TEST_CASE("a route that goes under a bridge is hidden by it") {
  Maze maze = make_maze({.size = {3, 3}}, "any");
  std::ranges::fill(maze.walls, WallState::closed);
  maze.cells[4] = CellKind::bridge;
  for (const Link link : maze.grid->neighbours(4)) {
    maze.walls[link.wall] = link.cell / 3 == 1 ? WallState::tunnel : WallState::open;
  }
  maze.start = {3, maze.grid->exposed_to(Side::left)[1], Side::left};
  maze.finish = {5, maze.grid->exposed_to(Side::right)[1], Side::right};
  CHECK(split(draw_as_text(maze, {.solution = true}), '\n')[3] == "╺━S━║   ║━F━╸");
  CHECK(split(draw_as_text(maze, {.ascii = true, .solution = true}), '\n')[3] == "* S H   H F *");
}

TEST_CASE("colour adds nothing but colour, and ends with each line") {
  for (const Algorithm algorithm : {Algorithm::kruskal, Algorithm::pathfinder}) {
    const Maze maze = make_maze({.algorithm = algorithm, .size = {9, 9}}, "colour");
    std::string coloured = draw_as_text(maze, {.colour = true, .solution = true});
    REQUIRE(coloured.find("\x1b[38;5;") != std::string::npos);
    for (const std::string& line : split(coloured, '\n')) CHECK(line.rfind('\x1b') == line.rfind("\x1b[39m"));
    for (auto at = coloured.find('\x1b'); at != std::string::npos; at = coloured.find('\x1b')) {
      coloured.erase(at, coloured.find('m', at) - at + 1);
    }
    CHECK(coloured == draw_as_text(maze, {.solution = true}));
  }
}

TEST_CASE("only square cells are drawn as text") {
  CHECK_NOTHROW(draw_as_text(
      make_maze({.algorithm = Algorithm::pathfinder, .size = {12, 12}, .mask = holed_diamond()}, "1"), {}));
  for (const Shape shape : {Shape::hex, Shape::triangle, Shape::circle}) {
    const Recipe recipe{.shape = shape, .size = {4, 4}};
    CHECK_THROWS_AS(draw_as_text(make_maze(recipe, "1"), {}), InputError);
  }
}

TEST_CASE("the size that fills a window fits, and one cell more would not") {
  for (const Algorithm algorithm : {Algorithm::backtracker, Algorithm::pathfinder}) {
    const auto sheet_of = [&](Size size) {
      return Sheet(draw_as_text(make_maze({.algorithm = algorithm, .size = size}, "fill"), {}));
    };
    for (const Window window : {Window{80, 24}, {81, 25}, {82, 10}, {83, 51}, {9, 6}}) {
      const Size size = size_to_fill(algorithm, window);
      CHECK(sheet_of(size).columns <= window.columns);
      CHECK(sheet_of(size).rows() < window.rows);
      CHECK(sheet_of({size.columns + 1, size.rows}).columns > window.columns);
      CHECK(sheet_of({size.columns, size.rows + 1}).rows() >= window.rows);
    }
    CHECK(size_to_fill(algorithm, {1, 1}) == Size{2, 2});
  }
}

TEST_CASE("panels wrap into rows, each over its caption") {
  const Maze maze = make_maze({.size = {1, 2}, .openings = Openings::corners}, "1");
  const std::vector<TextPanel> panels{{maze, {"one", "żółw\x1b"}}, {maze, {"longest"}}, {maze, {"three"}}};
  CHECK(draw_side_by_side(panels, {.ascii = true}, 26) ==
        "+   +     +   +\n"
        "| S |     | S |\n"
        "+   +     +   +\n"
        "| F |     | F |\n"
        "+   +     +   +\n"
        "one       longest\n"
        "żółw\uFFFD\n"
        "\n"
        "+   +\n"
        "| S |\n"
        "+   +\n"
        "| F |\n"
        "+   +\n"
        "three\n");
  CHECK(Sheet(draw_side_by_side(panels, {}, 27)).rows() == 7);
  CHECK(Sheet(draw_side_by_side(panels, {}, 1)).rows() == 7 + 1 + 6 + 1 + 6);
  CHECK(draw_side_by_side({}, {}, 80).empty());
}

}  // namespace
}  // namespace mazebook::testing
