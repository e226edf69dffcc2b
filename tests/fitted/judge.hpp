#pragma once

#include <string>

#include "layout/figure/maze_art.hpp"

// Judges a fitted maze by the lines that are drawn, with geometry that shares nothing with the fitter's.
namespace mazebook::testing {

/// What is drawn of a maze with no loops, in cell widths.
struct Drawn {
  Path walls;
  Path outline;   ///< The floor's edge, whether it meets the page or art, with the openings left out.
  Path art;       ///< The edge of the art.
  Path passages;  ///< The middle of every one.
  Path answer;
};

Drawn drawn_of(const Maze& maze);

/// "" if the maze is sound. Otherwise, the first thing that is wrong.
std::string judge_fitted(const Maze& maze, const Drawn& drawn);

inline std::string judge_fitted(const Maze& maze) { return judge_fitted(maze, drawn_of(maze)); }

}  // namespace mazebook::testing
