#pragma once

#include <memory>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// Copies of one grid that lie side by side on the page. Cells and walls are numbered floor by floor.
struct Floors {
  std::shared_ptr<const Grid> plan;
  std::vector<Point> offsets;  ///< Of each floor from the plan.

  [[nodiscard]] int count() const { return static_cast<int>(offsets.size()); }
  /// From 0.
  [[nodiscard]] int floor_of(int cell) const { return cell / plan->cell_count(); }
};

/// In reading order, `across` to a row. Openings at the top or left are on the first floor, and others on the last.
std::shared_ptr<const Grid> stack_floors(std::shared_ptr<const Grid> plan, int count, int across);

/// One floor as a maze on the plan, with no signs. An opening that is on another floor has no cell.
Maze one_floor(const Maze& maze, int floor);

}  // namespace mazebook::maze
