#pragma once

#include <string>

#include "input/json.hpp"

namespace mazebook::book {

/// What became of one book's mazes in another, by their digests.
struct MazeChanges {
  int kept = 0;  ///< Under the same number.
  int moved = 0;
  int added = 0;
  int removed = 0;

  [[nodiscard]] bool any() const { return moved + added + removed > 0; }
};

/// Each is a manifest's list of mazes.
MazeChanges compare_mazes(const Json& then, const Json& now);

/// As in "76 mazes kept, 20 moved, 3 added". Other counts of none are left out.
std::string describe(const MazeChanges& changes);

Json counts_of(const MazeChanges& changes);

}  // namespace mazebook::book
