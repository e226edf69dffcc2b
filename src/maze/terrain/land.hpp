#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::maze {

/// All of a terrain that shapes its paths. Lengths are in cell widths.
struct Terrain {
  std::string name;  ///< Or its file's path.
  bool built_in = true;
  double width = 0.42;
  double winding = 1;  ///< 0 keeps paths to rows and columns, as streets are.
  double bridges = 0;  ///< How readily one path passes under another. It alone decides a maze.
};

/// A path may be drawn this wide, to give the `passage` that a book asks for.
constexpr double kWidestPath = 0.56;

/// Room for a picture that stands on the last stretch of a path.
struct Stand {
  Rect box;
  std::vector<int> cells;  ///< From the path's end, along the foot of the box, to the first cell beyond it.
};

/// What a maze on a terrain has besides its passages. The cells that no path uses are solid.
struct Land {
  std::shared_ptr<const Terrain> terrain;
  std::vector<Stand> starts;
  std::vector<Stand> goals;
  std::vector<Rect> landmarks;

  [[nodiscard]] bool is_on_stand(int cell) const {
    const auto holds = [&](const Stand& stand) { return std::ranges::count(stand.cells, cell) > 0; };
    return std::ranges::any_of(starts, holds) || std::ranges::any_of(goals, holds);
  }
};

}  // namespace mazebook::maze
