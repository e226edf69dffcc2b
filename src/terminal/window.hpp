#pragma once

#include "maze/recipe.hpp"

namespace mazebook::terminal {

struct Window {
  int columns = 80;
  int rows = 24;
};

/// Of standard output; 80x24 if that is no terminal.
Window current_window();

/// Whether standard output is a terminal, and NO_COLOR is unset or empty.
bool colour_allowed();

/// The largest maze whose drawing fits, with a line left for the prompt; never under 2x2.
Size size_to_fill(Algorithm algorithm, Window window);

}  // namespace mazebook::terminal
