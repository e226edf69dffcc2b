#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "maze/grid.hpp"

namespace mazebook::puzzle {

/// A route with fixed ends, on squares or hexagons, that can be pulled over one corner of the grid at a time. It never
/// crosses itself.
class ElasticRoute {
 public:
  ElasticRoute(const Grid& grid, const std::vector<int>& cells);

  /// Pulls it toward the greatest sum of its cells' `worth`. A pull that loses n is taken about `heat` times in n, at
  /// first, and never at the last.
  void anneal(const std::vector<int>& worth, int heat, int sweeps, Random& random);

  /// Of the rings of cells round the two ends of the wall between neighbours, the one that loses least worth.
  [[nodiscard]] std::span<const int> best_ring(int cell, int other, const std::vector<int>& worth) const;

  [[nodiscard]] bool holds(int cell) const { return next_[cell] != kNone; }
  [[nodiscard]] std::vector<int> cells() const;

 private:
  /// The cells round a corner, in order. At the edge of the grid there are none.
  struct Ring {
    std::array<int, 4> cells{};
    int size = 0;
  };

  /// A ring's cells, from the first of the `held` that the route runs through. It holds none if it cannot be pulled.
  struct Pull {
    std::array<int, 4> cells{};
    int held = 0;
    int gain = 0;
  };

  template <int Size>
  [[nodiscard]] Pull pull_over(const Ring& ring, const std::vector<int>& worth) const;

  const Grid& grid_;
  int first_;
  std::vector<int> next_;  // The last cell is its own.
  std::vector<Ring> rings_;
};

}  // namespace mazebook::puzzle
