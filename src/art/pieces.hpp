#pragma once

// The connected pieces of an image whose pixels have labels.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::art {

/// A block of pixels. Its right and bottom are not part of it.
struct Block {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
  [[nodiscard]] std::int64_t area() const { return std::int64_t{width()} * height(); }
  void include(int x, int y);
};

/// Pixels of one label, side by side. It starts where the run before it ends.
struct Run {
  int end = 0;
  int label = 0;
};
using RunRows = std::vector<std::vector<Run>>;

/// Calls `visit(y, left, run)` for each run, in reading order.
template <typename Rows, typename Visit>
void for_each_run(Rows& rows, Visit visit) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (std::size_t i = 0; i < rows[y].size(); ++i) visit(y, i == 0 ? 0 : rows[y][i - 1].end, rows[y][i]);
  }
}

/// Calls `visit(label, other_label, length)` for every two runs that touch. At a corner the length is 0.
template <typename Visit>
void for_each_contact(const RunRows& rows, Visit visit) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::vector<Run>& row = rows[y];
    for (std::size_t i = 1; i < row.size(); ++i) visit(row[i - 1].label, row[i].label, 1);
    if (y == 0) continue;
    auto above = rows[y - 1].begin();
    int x = 0;
    for (auto run = row.begin(); run != row.end();) {
      const int end = std::min(run->end, above->end);
      visit(above->label, run->label, end - x);
      if (above->end == run->end && run + 1 != row.end()) {
        visit(above->label, run[1].label, 0);
        visit(above[1].label, run->label, 0);
      }
      x = end;
      if (above->end == end) ++above;
      if (run->end == end) ++run;
    }
  }
}

struct Piece {
  int label = 0;
  int area = 0;
  Block block;
};

/// Gives each run the number of its piece in place of its label. Pieces are numbered in reading order.
std::vector<Piece> number_pieces(RunRows& rows, bool corners_join = false);

struct Pieces {
  std::vector<int> at;  ///< For each pixel. The first pixel's is 0.
  std::vector<Piece> all;
};

/// The same for a label to each pixel.
Pieces pieces_of(const std::vector<std::uint8_t>& labels, int width, bool corners_join = false);

}  // namespace mazebook::art
