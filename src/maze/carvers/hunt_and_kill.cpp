#include <bit>

#include "maze/carvers/carving.hpp"

namespace mazebook::maze {
namespace {

/// A set of cells that finds its lowest in a few steps, where scanning the grid for it would be quadratic.
/// Each bit of a level says whether a word of the level below has any bit set.
class CellSet {
 public:
  explicit CellSet(std::size_t capacity) {
    do {
      capacity = (capacity + kBits - 1) / kBits;
      levels_.emplace_back(capacity);
    } while (capacity > 1);
  }

  void insert(std::size_t index) {
    for (auto& level : levels_) {
      level[index / kBits] |= bit(index);
      index /= kBits;
    }
  }

  void erase(std::size_t index) {
    for (auto& level : levels_) {
      level[index / kBits] &= ~bit(index);
      index /= kBits;
      if (level[index] != 0) return;
    }
  }

  [[nodiscard]] bool empty() const { return levels_.back()[0] == 0; }

  [[nodiscard]] int lowest() const {
    std::size_t index = 0;
    for (std::size_t level = levels_.size(); level-- > 0;)
      index = index * kBits + std::countr_zero(levels_[level][index]);
    return static_cast<int>(index);
  }

 private:
  static constexpr std::size_t kBits = 64;
  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % kBits); }

  std::vector<std::vector<std::uint64_t>> levels_;
};

}  // namespace

void carve_hunt_and_kill(Carving& carving) {
  const Grid& grid = carving.grid;
  CellFlags visited(grid.cell_count());
  CellSet beside_visited(grid.cell_count());
  std::vector<int> trail{carving.random_cell()};
  while (true) {
    const int cell = trail.back();
    visited[cell] = 1;
    beside_visited.erase(cell);
    const LinkChoices onward(grid, cell, visited, false);
    for (std::size_t i = 0; i < onward.size(); ++i) beside_visited.insert(onward[i].cell);

    if (!onward.empty()) {
      const Link step = choose_step(carving, trail, onward);
      carving.open(step.wall);
      trail.push_back(step.cell);
    } else if (!beside_visited.empty()) {
      const int found = beside_visited.lowest();
      carving.report(Step::Kind::look, found);
      const Link back = carving.random.pick(LinkChoices(grid, found, visited, true));
      carving.open(back.wall);
      trail = {back.cell, found};
    } else {
      return;
    }
  }
}

}  // namespace mazebook::maze
