#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::maze {

/// Where a route begins and ends: `up` from the page's side to a door, `down` from the top to a place at the side of
/// the path, or `across` from the page's side to such a place.
enum class Course : std::uint8_t { up, down, across };

/// All of a terrain that shapes its paths. Lengths are in cell widths.
struct Terrain {
  std::string name;  ///< Or its file's path.
  bool built_in = true;
  double width = 0.42;
  double winding = 1;  ///< 0 keeps paths to rows and columns, as streets are.
  double bridges = 0;  ///< How readily one path passes under another. It and the course alone decide a maze.
  Course course = Course::up;
};

/// A path may be drawn this wide, to give the `passage` that a book asks for.
constexpr double kWidestPath = 0.56;

/// Room for a picture that stands on the last stretch of a path.
struct Stand {
  Rect box;
  std::vector<int> cells;  ///< From the path's end to the first cell beyond the box.
  bool has_door = false;   ///< The path leaves the middle of its foot, downward. Otherwise it runs along the foot.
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
