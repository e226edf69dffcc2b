#include "terminal/window.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace mazebook::terminal {

Window current_window() {
  winsize size{};
  // A serial line, or a pseudo-terminal that nobody has sized, reports 0 by 0.
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
  return {size.ws_col, size.ws_row};
}

bool colour_allowed() {
  const char* refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

Size size_to_fill(Algorithm algorithm, Window window) {
  const int rows = window.rows - 1;
  const Size most = algorithm == Algorithm::pathfinder ? Size{window.columns / 2 - 2, rows - 2}
                                                       : Size{(window.columns - 1) / 4, (rows - 1) / 2};
  return {std::max(most.columns, 2), std::max(most.rows, 2)};
}

}  // namespace mazebook::terminal
