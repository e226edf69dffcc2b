#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace mazebook::testing {

using Walk = std::vector<int>;

/// A puzzle as its JSON, or its page, gives it. Nothing here knows how it was made.
struct PlainPuzzle {
  using Pair = std::pair<int, int>;  // The lower cell first.
  struct Mark {
    std::string role;
    std::string text;
  };

  std::vector<Point> cells;
  std::vector<std::vector<int>> ways;  ///< For each cell, those that a passage joins it to.
  std::map<int, Mark> in_cells;
  std::map<Pair, Mark> in_passages;
  std::vector<int> floors;
  int start = 0;
  int finish = 0;
  Walk solution;

  static PlainPuzzle from_json(const std::string& text);

  void join(int a, int b);
  [[nodiscard]] std::string text_in(int cell) const { return in_cells.contains(cell) ? in_cells.at(cell).text : ""; }
  [[nodiscard]] std::string text_between(int a, int b) const;
  /// For each cell, the moves to it from `from`, or -1.
  [[nodiscard]] std::vector<int> distances(int from) const;
  /// Up to two walks from `from` to the finish that enter no cell twice. `may_step` sees the walk so far.
  [[nodiscard]] std::vector<Walk> walks(int from,
                                        const std::function<bool(const Walk&, int next)>& may_step = {}) const;
};

}  // namespace mazebook::testing
