#include "book/maze_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazebook::book {

// Written directly, since a tree of millions of cells would take a gigabyte.
std::string maze_as_json(const Puzzle& puzzle) {
  const Maze& maze = puzzle.maze;
  const Grid& grid = *maze.grid;
  std::vector<int> listed_as(grid.cell_count(), kNone);
  int listed = 0;
  std::string cells;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (maze.cells[cell] == CellKind::solid) continue;
    fmt::format_to(std::back_inserter(cells), "{}[{:.9g}, {:.9g}]", listed == 0 ? "" : ", ", grid.centres[cell].x,
                   grid.centres[cell].y);
    listed_as[cell] = listed++;
  }
  std::string passages;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    maze.for_each_passage(cell, [&](int other) {
      if (other > cell)
        fmt::format_to(std::back_inserter(passages), "{}[{}, {}]", passages.empty() ? "" : ", ", listed_as[cell],
                       listed_as[other]);
    });
  }
  std::vector<int> solution = puzzle.assessment.route;
  for (int& cell : solution) cell = listed_as[cell];

  return fmt::format(R"({{
  "shape": "{}",
  "size": "{}",
  "digest": "{}",
  "fingerprint": "{}",
  "difficulty": {},
  "start": {},
  "finish": {},
  "cells": [{}],
  "passages": [{}],
  "solution": [{}]
}}
)",
                     name_of(grid.shape), to_string(grid.size), puzzle.digest, to_hex(puzzle.fingerprint),
                     in_steps(puzzle.assessment.score), solution.front(), solution.back(), cells, passages,
                     fmt::join(solution, ", "));
}

}  // namespace mazebook::book
