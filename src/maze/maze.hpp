#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "maze/grid.hpp"
#include "maze/recipe.hpp"
#include "maze/signs.hpp"

namespace mazebook::maze {

enum class WallState : std::uint8_t {
  closed,
  open,
  tunnel,  ///< The mouth of a passage that runs under a bridge cell.
};

enum class CellKind : std::uint8_t {
  floor,
  bridge,  ///< One passage runs over it, and another under it.
  solid,   ///< A pathfinder maze's wall tile, or the land between a terrain's paths.
};

/// Where the route starts or finishes.
struct Opening {
  int cell = kNone;
  int wall = kNone;  ///< The gap in the outer wall, or kNone for a finish in the centre, or on a terrain.
  Side side = Side::top;
};

struct Maze {
  std::shared_ptr<const Grid> grid;
  std::vector<WallState> walls;  ///< Outer walls stay closed here, even at the openings.
  std::vector<CellKind> cells;
  Opening start;
  Opening finish;
  bool tiled = false;  ///< Its walls are whole tiles, and not lines between cells.
  std::vector<Sign> signs;
  Task task;
  std::vector<Opening> starts;  ///< Where the solver must choose among several, all of them. `start` is the right one.
  std::vector<int> stairs;      ///< With several floors, for each cell, the other end of its stairs, or kNone.
  std::shared_ptr<const Land> land;  ///< On a terrain.

  /// Calls `visit(neighbour)` for each cell one move away. A tunnel is one move, to the cell beyond the bridge.
  template <typename Visit>
  void for_each_passage(int cell, Visit visit) const {
    for (const Link link : grid->neighbours(cell)) {
      if (walls[link.wall] == WallState::open) {
        visit(link.cell);
      } else if (walls[link.wall] == WallState::tunnel && cells[cell] != CellKind::bridge) {
        visit(beyond(link));
      }
    }
    if (!stairs.empty() && stairs[cell] != kNone) visit(stairs[cell]);
  }

  /// The cell at the far end of the tunnel that `mouth` leads into.
  [[nodiscard]] int beyond(Link mouth) const;
  [[nodiscard]] int passage_count(int cell) const;
  [[nodiscard]] bool has_bridges() const { return std::ranges::find(cells, CellKind::bridge) != cells.end(); }
  /// Every start, and then the finish.
  [[nodiscard]] std::vector<Opening> openings() const {
    std::vector<Opening> all = starts.empty() ? std::vector{start} : starts;
    all.push_back(finish);
    return all;
  }
  [[nodiscard]] bool is_opening(int wall) const {
    return wall == start.wall || wall == finish.wall ||
           std::any_of(starts.begin(), starts.end(), [&](const Opening& other) { return other.wall == wall; });
  }
};

/// One thing that a carver did.
struct Step {
  enum class Kind : std::uint8_t {
    open,   ///< `index` is a wall.
    close,  ///< `index` is a wall. Recursive division starts with every inner wall open.
    look,   ///< `index` is a cell that the carver is considering or backing through.
    path,   ///< `index` is a tile that became path.
    solid,  ///< `index` is a tile that became wall, for now.
  };
  Kind kind = Kind::open;
  int index = 0;
};

using StepObserver = std::function<void(Step)>;

/// The maze of a recipe and a seed. `grid` is `make_grid(recipe)`, which many mazes can share.
/// `observer`, if any, sees the carving; bridges, loops and farthest openings come after it.
Maze make_maze(const Recipe& recipe, std::shared_ptr<const Grid> grid, std::string_view seed,
               const StepObserver& observer = {});

inline Maze make_maze(const Recipe& recipe, std::string_view seed) {
  return make_maze(recipe, make_grid(recipe), seed);
}

}  // namespace mazebook::maze
