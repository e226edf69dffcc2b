#include "puzzle/grading/moves.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "maze/openings.hpp"
#include "maze/solve.hpp"

namespace mazebook::puzzle {
namespace {

constexpr int kMoveRadix = 36;
constexpr std::size_t kCarvingSeedLength = 16;

void set_tile(Maze& maze, int tile, CellKind kind) {
  maze.cells[tile] = kind;
  for (const Link link : maze.grid->neighbours(tile)) {
    const bool open = kind == CellKind::floor && maze.cells[link.cell] == CellKind::floor;
    maze.walls[link.wall] = open ? WallState::open : WallState::closed;
  }
}

/// A user's own seed may hold a tilde too, but hardly after sixteen hexadecimal digits.
bool has_moves(std::string_view seed) {
  return seed.find_first_not_of("0123456789abcdef") == kCarvingSeedLength && seed[kCarvingSeedLength] == '~';
}

int wall_number(std::string_view digits) {
  int number = kNone;
  const char* const end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, number, kMoveRadix).ptr == end ? number : kNone;
}

}  // namespace

bool can_open(const Maze& maze, int wall) {
  const Grid& grid = *maze.grid;
  if (maze.tiled) return wall >= 0 && wall < grid.cell_count() && maze.cells[wall] == CellKind::solid;
  if (wall < 0 || wall >= grid.wall_count() || maze.walls[wall] != WallState::closed) return false;
  const auto links = grid.neighbours(grid.walls[wall].a);
  return std::any_of(links.begin(), links.end(), [&](Link link) { return link.wall == wall; });
}

bool can_close(const Maze& maze, int wall) {
  const Grid& grid = *maze.grid;
  if (maze.tiled) {
    return wall >= 0 && wall < grid.cell_count() && maze.cells[wall] == CellKind::floor && wall != maze.start.cell &&
           wall != maze.finish.cell;
  }
  return wall >= 0 && wall < grid.wall_count() && maze.walls[wall] == WallState::open &&
         maze.cells[grid.walls[wall].a] != CellKind::bridge && maze.cells[grid.walls[wall].b] != CellKind::bridge;
}

Rework::Rework(Maze maze, Openings openings, std::string seed)
    : maze_(std::move(maze)),
      openings_(openings),
      seed_(std::move(seed)),
      first_start_(maze_.start),
      first_finish_(maze_.finish) {}

void Rework::add(WallMove move) {
  moves_.push_back(move);
  shift(move);
}

void Rework::undo() {
  const WallMove last = moves_.back();
  moves_.pop_back();
  shift({last.closed, last.opened});
}

void Rework::shift(WallMove move) {
  if (maze_.tiled) {
    set_tile(maze_, move.opened, CellKind::floor);
    set_tile(maze_, move.closed, CellKind::solid);
  } else {
    maze_.walls[move.opened] = WallState::open;
    maze_.walls[move.closed] = WallState::closed;
  }
  if (openings_ != Openings::farthest) return;
  maze_.start = first_start_;
  maze_.finish = first_finish_;
  if (!moves_.empty()) move_openings_farthest_apart(maze_);
}

std::string Rework::seed() const {
  std::string text = seed_;
  for (const WallMove move : moves_) {
    for (const int wall : {move.opened, move.closed}) {
      std::array<char, 8> digits{};
      text += text.size() == seed_.size() ? '~' : '.';
      text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), wall, kMoveRadix).ptr);
    }
  }
  return text;
}

Maze remake_maze(const Recipe& recipe, std::shared_ptr<const Grid> grid, std::string_view seed) {
  if (!has_moves(seed)) return make_maze(recipe, std::move(grid), seed);
  const auto misfit = [] { return InputError(phrase("puzzle.moves_do_not_fit"), phrase("puzzle.give_whole_recipe")); };
  const std::string carving_seed(seed.substr(0, kCarvingSeedLength));
  const std::vector<std::string> walls = split(seed.substr(kCarvingSeedLength + 1), '.');
  if (walls.size() % 2 != 0) throw misfit();
  Rework rework(make_maze(recipe, std::move(grid), carving_seed), recipe.openings, carving_seed);
  for (std::size_t i = 0; i < walls.size(); i += 2) {
    const WallMove move{wall_number(walls[i]), wall_number(walls[i + 1])};
    if (!can_open(rework.maze(), move.opened) || !can_close(rework.maze(), move.closed)) throw misfit();
    rework.add(move);
  }
  Maze maze = std::move(rework).take_maze();
  const auto floor = std::ssize(maze.cells) - std::count(maze.cells.begin(), maze.cells.end(), CellKind::solid);
  if (maze.start.cell == maze.finish.cell || std::ssize(explore(maze, maze.start.cell).order) != floor) throw misfit();
  return maze;
}

}  // namespace mazebook::puzzle
