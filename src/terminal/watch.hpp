#pragma once

#include <string>
#include <vector>

#include "maze/recipe.hpp"

namespace mazebook::terminal {

struct WatchOptions {
  std::vector<Recipe> recipes;  ///< Cycled. A size of {} fills the window.
  std::string seed;             ///< The first maze's. The second's is SEED-2, and so on.
  double speed = 1;
  int count = 0;  ///< 0 is for ever.
  bool ascii = false;
};

/// The screen saver. It returns after `count` mazes, or `q`. Ctrl-C, SIGTERM and SIGHUP take their usual effect once
/// the terminal is restored. Throws an InputError if an option is wrong, or standard output is no terminal.
void watch(const WatchOptions& options);

}  // namespace mazebook::terminal
