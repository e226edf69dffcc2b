#pragma once

#include <string>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::terminal {

struct TextStyle {
  bool ascii = false;
  bool colour = false;
  bool solution = false;
};

/// Lines that each end in a newline. Throws an InputError if the cells are not square.
std::string draw_as_text(const Maze& maze, TextStyle style);
/// Likewise for a maze with signs, whose `route` they decide.
std::string draw_as_text(const Maze& maze, const std::vector<int>& route, TextStyle style);

struct TextPanel {
  Maze maze;
  std::vector<std::string> caption;
};

/// As many to a row as fit, and at least one, each with its caption under it.
std::string draw_side_by_side(const std::vector<TextPanel>& panels, TextStyle style, int window_columns);

}  // namespace mazebook::terminal
