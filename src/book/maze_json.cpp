#include "book/maze_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "maze/floors.hpp"
#include "maze/terrain/trails.hpp"

namespace mazebook::book {
namespace {

/// `passages` has each passage's place in its list, by its cells, the lower first.
std::string signs_as_json(const Maze& maze, const std::map<std::pair<int, int>, int>& passages) {
  std::string signs;
  for (const Sign& sign : maze.signs) {
    const bool in_cell = sign.cell != kNone;
    const int index =
        in_cell ? sign.cell : passages.at(std::minmax(maze.grid->walls[sign.wall].a, maze.grid->walls[sign.wall].b));
    fmt::format_to(std::back_inserter(signs), R"({}{{"{}": {}, "role": "{}", "text": {}}})", signs.empty() ? "" : ", ",
                   in_cell ? "cell" : "passage", index, sign.role, to_compact_text(Json(sign.text)));
  }
  return signs;
}

/// Floors are counted from 1, as on the page.
std::string floors_as_json(const Grid& grid) {
  if (!grid.floors) return {};
  std::vector<int> floors(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) floors[cell] = grid.floors->floor_of(cell) + 1;
  return fmt::format("\n  \"floor\": [{}],", fmt::join(floors, ", "));
}

}  // namespace

// Written directly, since a tree of millions of cells would take a gigabyte.
std::string maze_as_json(const Puzzle& puzzle) {
  const Maze& maze = puzzle.maze;
  const Grid& grid = *maze.grid;
  std::vector<int> listed_as(grid.cell_count(), kNone);
  const std::vector<Point> laid = maze.land ? lay_trails(maze).places : std::vector<Point>();
  const std::vector<Point>& centres = maze.land ? laid : grid.centres;
  int listed = 0;
  std::string cells;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (maze.cells[cell] == CellKind::solid) continue;
    fmt::format_to(std::back_inserter(cells), "{}[{:.9g}, {:.9g}]", listed == 0 ? "" : ", ", centres[cell].x,
                   centres[cell].y);
    listed_as[cell] = listed++;
  }
  std::string passages;
  std::map<std::pair<int, int>, int> places;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    maze.for_each_passage(cell, [&](int other) {
      if (other > cell && !maze.signs.empty()) places.try_emplace({cell, other}, static_cast<int>(places.size()));
      if (other > cell)
        fmt::format_to(std::back_inserter(passages), "{}[{}, {}]", passages.empty() ? "" : ", ", listed_as[cell],
                       listed_as[other]);
    });
  }
  std::vector<int> solution = puzzle.assessment.route;
  for (int& cell : solution) cell = listed_as[cell];

  return fmt::format(R"({{
  "kind": "{}",
  "shape": "{}",
  "size": "{}",
  "digest": "{}",
  "fingerprint": "{}",
  "difficulty": {},
  "start": {},
  "finish": {},
  "cells": [{}],{}
  "passages": [{}],
  "signs": [{}],
  "solution": [{}]
}}
)",
                     maze.task.kind, name_of(grid.shape), to_string(grid.size), puzzle.digest,
                     to_hex(puzzle.fingerprint), in_steps(puzzle.assessment.score), solution.front(), solution.back(),
                     cells, floors_as_json(grid), passages, signs_as_json(maze, places), fmt::join(solution, ", "));
}

}  // namespace mazebook::book
