#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "book/masks.hpp"
#include "puzzle/grading/steering.hpp"
#include "spec/book.hpp"

namespace mazebook::book {

/// What difficulty asks of one maze.
struct Target {
  Band band;
  Band range;     ///< Of all the bands of its section.
  int curve = 0;  ///< A section's mazes on one curve have scores in the order of their ranks.
  int rank = 0;
  Balance balance{};
};

struct AlteredMaze;
struct ReusedMaze;

/// One place in the book, and the kind of maze that goes there. It is enough to lay out the pages.
struct PlannedMaze {
  int number = 0;   ///< As printed.
  int section = 0;  ///< From 0.
  int index = 0;    ///< In the section, from 0.
  Recipe recipe;
  std::shared_ptr<const Grid> grid;
  std::optional<Target> target;  ///< Format 1 finds its own when it chooses.
  std::shared_ptr<const ReusedMaze> reused;
  int variant = 0;  ///< Which of its section's variants it is of.
  std::shared_ptr<const AlteredMaze> altered;
};

using MazePlan = std::vector<PlannedMaze>;

/// Called, from any thread, each time one more maze or page is done.
using Tick = std::function<void()>;

/// Mazes of one shape, size and mask share a grid. Throws an InputError if one cannot be made, or they are too many.
void make_grids(const Book& book, MazePlan& plan);
/// Likewise, but a maze with no size, or no room at its size, is left with no grid.
void make_possible_grids(const Book& book, MazePlan& plan);

}  // namespace mazebook::book
