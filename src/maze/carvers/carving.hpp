#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

/// What a carver works with. Every wall starts closed, and the openings are already placed.
struct Carving {
  const Grid& grid;
  const Recipe& recipe;
  Maze& maze;
  Random random;
  const StepObserver& observer;

  void report(Step::Kind kind, int index) const {
    if (observer) observer({kind, index});
  }
  void open(int wall) {
    maze.walls[wall] = WallState::open;
    report(Step::Kind::open, wall);
  }
  void close(int wall) {
    maze.walls[wall] = WallState::closed;
    report(Step::Kind::close, wall);
  }
  int random_cell() { return random.below(grid.cell_count()); }
};

/// A flag for each cell. Bytes are quicker than std::vector<bool>'s bits.
using CellFlags = std::vector<std::uint8_t>;

/// Some of one cell's links, however many it has. The flags must not change while it is in use.
class LinkChoices {
 public:
  /// The links to the neighbours whose flag is `wanted`.
  LinkChoices(const Grid& grid, int cell, const CellFlags& flags, bool wanted)
      : links_(grid.neighbours(cell)), flags_(flags), wanted_(wanted) {
    for (const Link link : links_) size_ += count_of(link);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  Link operator[](std::size_t index) const {
    std::size_t met = 0;
    std::size_t position = 0;
    for (const Link link : links_) {
      met += count_of(link);
      position += static_cast<std::size_t>(met <= index);
    }
    return links_[position];
  }

 private:
  // A number and not a branch, which would be mispredicted half the time.
  [[nodiscard]] std::size_t count_of(Link link) const {
    return static_cast<std::size_t>((flags_[link.cell] != 0) == wanted_);
  }

  std::span<const Link> links_;
  const CellFlags& flags_;
  bool wanted_;
  std::size_t size_ = 0;
};

/// The next step of a walk along `trail`, biased by the recipe's twistiness.
Link choose_step(Carving& carving, std::span<const int> trail, const LinkChoices& choices);

void carve_backtracker(Carving& carving);
void carve_prim(Carving& carving);
/// Keeps the passages that are open already.
void carve_kruskal(Carving& carving);
void carve_hunt_and_kill(Carving& carving);
void carve_wilson(Carving& carving);
void carve_growing_tree(Carving& carving);
void carve_division(Carving& carving);
void carve_pathfinder(Carving& carving);

}  // namespace mazebook::maze
