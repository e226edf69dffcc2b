#include "puzzle/parts/paths.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "maze/openings.hpp"

namespace mazebook::puzzle::kinds {
namespace {

std::vector<const Sign*> signs_by(const Maze& maze, std::string_view role, int Sign::*place, int count) {
  std::vector<const Sign*> signs(count);
  for (const Sign& sign : maze.signs) {
    if (sign.role == role) signs[sign.*place] = &sign;
  }
  return signs;
}

}  // namespace

Maze uncarved(const Attempt& attempt) {
  Maze maze{attempt.grid};
  maze.walls.assign(attempt.grid->wall_count(), WallState::closed);
  maze.cells.assign(attempt.grid->cell_count(), CellKind::floor);
  place_openings(maze, attempt.recipe.openings, attempt.stream("openings"));
  return maze;
}

Maze open_board(const Attempt& attempt) {
  Maze maze = uncarved(attempt);
  for (const Link link : attempt.grid->links) maze.walls[link.wall] = WallState::open;
  return maze;
}

void open_along(Maze& maze, const Cells& route) {
  for (std::size_t i = 1; i < route.size(); ++i)
    maze.walls[maze.grid->wall_between(route[i - 1], route[i])] = WallState::open;
}

void grow_branches(Maze& maze, Flags& taken, const Cells& heads, Random& random) {
  std::vector<Cells> branches;
  branches.reserve(heads.size());
  for (const int head : heads) branches.push_back({head});
  std::vector<Link> choices;
  const auto advance = [&](Cells& branch) {
    choices.clear();
    for (const Link link : maze.grid->neighbours(branch.back())) {
      if (taken[link.cell] == 0) choices.push_back(link);
    }
    if (choices.empty()) return branch.pop_back();
    const Link link = random.pick(choices);
    maze.walls[link.wall] = WallState::open;
    for (const int cell : {link.cell, maze.stairs.empty() ? kNone : maze.stairs[link.cell]}) {
      if (cell == kNone) continue;
      taken[cell] = 1;
      branch.push_back(cell);
    }
  };
  while (!branches.empty()) {
    for (Cells& branch : branches) advance(branch);
    std::erase_if(branches, [](const Cells& branch) { return branch.empty(); });
  }
}

int aim_of(const Attempt& attempt) {
  if (attempt.aim > 0) return attempt.aim;
  const double usual = kind_of(attempt.recipe).steps_per_cell * attempt.grid->cell_count();
  return static_cast<int>(usual * (0.7 + 0.4 * attempt.stream("aim").fraction()));
}

std::vector<const Sign*> signs_by_cell(const Maze& maze, std::string_view role) {
  return signs_by(maze, role, &Sign::cell, maze.grid->cell_count());
}

std::vector<const Sign*> signs_by_wall(const Maze& maze, std::string_view role) {
  return signs_by(maze, role, &Sign::wall, maze.grid->wall_count());
}

std::string tag(int index) { return {"ABCDEFGHJKLMNPQRSTUVWXYZ"[index]}; }

std::vector<std::string> letters_of(std::string_view text) {
  std::vector<std::string> letters;
  for (const char32_t character : characters_of(composed(text))) {
    const bool accent = character >= 0x300 && character < 0x370;
    if (!accent || letters.empty()) letters.emplace_back();
    letters.back() += utf8(character);
  }
  return letters;
}

}  // namespace mazebook::puzzle::kinds
