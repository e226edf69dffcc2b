#pragma once

#include <vector>

#include "maze/maze.hpp"
#include "support/chosen_book.hpp"

// Two models of a solver that take no part in choosing mazes. They walk, where the score only reckons.
namespace mazebook::testing {

/// The cells looked at by a solver who always goes on from the known cell that is nearest the finish.
double hopeful_effort(const Maze& maze);

/// The mean number of pencil moves of a solver who mostly turns toward the finish, and backs out of dead ends.
double wanderer_effort(const Maze& maze);

/// Spearman's correlation between `values` and their order.
double rank_correlation_with_order(const std::vector<double>& values);

/// How closely a solver's effort follows the order of a book's mazes.
double correlation(const ChosenBook& book, double (*effort)(const Maze&));

}  // namespace mazebook::testing
