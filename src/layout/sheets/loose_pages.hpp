#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

// Pages that belong to no book, and are sized to what is on them.

/// One maze with its marks and nothing else.
Page compose_maze_page(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle, bool with_answer,
                       TextMeasurer& measurer);

struct Specimen {
  PlannedMaze planned;
  Puzzle puzzle;
  std::vector<std::string> caption;  ///< Its first line is the heading.
};

/// Mazes side by side, each over its caption.
Page compose_comparison(const Book& book, const std::vector<Specimen>& specimens, bool with_answers,
                        TextMeasurer& measurer);

}  // namespace mazebook::layout
