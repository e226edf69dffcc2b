#pragma once

#include <cstddef>

#include "input/json.hpp"
#include "maze/maze.hpp"

namespace mazebook::book {

/// Of cells, and of passages.
constexpr std::size_t kMostListedInMaze = 90'000;

/// A maze from any tool, given as `cells`, `passages`, `start` and `finish`. It can be solved and scored, but has no
/// walls to draw. Cells out of reach are solid. Throws an InputError unless the start leads to the finish.
Maze read_foreign_maze(const Json& document);

}  // namespace mazebook::book
