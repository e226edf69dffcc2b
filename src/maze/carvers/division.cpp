#include <algorithm>
#include <iterator>
#include <numeric>

#include "maze/carvers/carving.hpp"

namespace mazebook::maze {
namespace {

/// Columns `left` up to `right` and rows `top` up to `bottom`, the second of each not included.
struct Chamber {
  int left;
  int top;
  int right;
  int bottom;

  [[nodiscard]] int columns() const { return right - left; }
  [[nodiscard]] int rows() const { return bottom - top; }
  [[nodiscard]] bool contains(Site site) const {
    return site.column >= left && site.column < right && site.row >= top && site.row < bottom;
  }
};

void leave_one_door(Carving& carving, const std::vector<int>& walls) {
  if (walls.empty()) return;
  const int door = carving.random.pick(walls);
  for (const int wall : walls) {
    if (wall != door) carving.close(wall);
  }
}

class Divider {
 public:
  explicit Divider(Carving& carving)
      : carving_(carving), grid_(carving.grid), cell_at_(std::size_t(grid_.size.columns) * grid_.size.rows, kNone) {
    for (int cell = 0; cell < grid_.cell_count(); ++cell) cell_at_[index_of(grid_.sites[cell])] = cell;
  }

  void run() {
    std::vector<Chamber> chambers{{0, 0, grid_.size.columns, grid_.size.rows}};
    while (!chambers.empty()) {
      Chamber first = chambers.back();
      chambers.pop_back();
      if (first.columns() == 1 && first.rows() == 1) continue;

      const bool upright =
          first.columns() == first.rows() ? carving_.random.chance(0.5) : first.columns() > first.rows();
      Chamber second = first;
      Chamber border = first;  // The line of `first` that touches `second`.
      if (upright) {
        border.left = first.left + carving_.random.below(first.columns() - 1);
        border.right = first.right = second.left = border.left + 1;
      } else {
        border.top = first.top + carving_.random.below(first.rows() - 1);
        border.bottom = first.bottom = second.top = border.top + 1;
      }
      wall_off(border, second);
      chambers.push_back(second);
      chambers.push_back(first);
    }
  }

 private:
  [[nodiscard]] int index_of(Site site) const { return site.row * grid_.size.columns + site.column; }

  /// Closes every wall between the two but one.
  void wall_off(const Chamber& border, const Chamber& beyond) {
    between_.clear();
    for (int row = border.top; row < border.bottom; ++row) {
      for (int column = border.left; column < border.right; ++column) {
        const int cell = cell_at_[index_of({column, row})];
        if (cell == kNone) continue;
        for (const Link link : grid_.neighbours(cell)) {
          if (beyond.contains(grid_.sites[link.cell])) between_.push_back(link.wall);
        }
      }
    }
    leave_one_door(carving_, between_);
  }

  Carving& carving_;
  const Grid& grid_;
  std::vector<int> cell_at_;
  std::vector<int> between_;
};

/// For cells that have no rows and columns: a straight line parts them by their centres.
void divide_by_lines(Carving& carving) {
  const Grid& grid = carving.grid;
  std::vector<int> chamber_of(grid.cell_count());
  std::vector<std::vector<int>> chambers(1, std::vector<int>(grid.cell_count()));
  std::iota(chambers[0].begin(), chambers[0].end(), 0);
  for (int number = 1; !chambers.empty(); ++number) {
    std::vector<int> first = std::move(chambers.back());
    chambers.pop_back();
    if (first.size() < 2) continue;
    Rect box = Rect::around(grid.centres[first[0]], {});
    for (const int cell : first) box = box.including(grid.centres[cell]);
    const Point across = box.width > box.height ? Point{1, 0} : Point{0, 1};
    const double line =
        dot(box.origin() + Point{box.width, box.height} * (0.1 + 0.8 * carving.random.fraction()), across);
    const auto beyond = [&](int cell) { return dot(grid.centres[cell], across) > line; };
    std::vector<int> second;
    std::copy_if(first.begin(), first.end(), std::back_inserter(second), beyond);
    std::erase_if(first, beyond);

    for (const int cell : second) chamber_of[cell] = number;
    std::vector<int> between;
    for (const int cell : first) {
      for (const Link link : grid.neighbours(cell)) {
        if (chamber_of[link.cell] == number) between.push_back(link.wall);
      }
    }
    leave_one_door(carving, between);
    chambers.push_back(std::move(second));
    chambers.push_back(std::move(first));
  }
}

}  // namespace

void carve_division(Carving& carving) {
  for (const Link link : carving.grid.links) carving.maze.walls[link.wall] = WallState::open;
  if (carving.grid.fitting) {
    divide_by_lines(carving);
  } else {
    Divider(carving).run();
  }
  // Under a mask, or among triangles, a chamber can be in pieces, and one door does not reach them all.
  if (carving.recipe.mask || carving.grid.fitting || carving.grid.traits().zigzags) carve_kruskal(carving);
}

}  // namespace mazebook::maze
