#include "art/pieces.hpp"

#include <utility>

#include "base/regions.hpp"

namespace mazebook::art {

void Block::include(int x, int y) {
  *this = area() == 0 ? Block{x, y, x + 1, y + 1}
                      : Block{std::min(left, x), std::min(top, y), std::max(right, x + 1), std::max(bottom, y + 1)};
}

std::vector<Piece> number_pieces(RunRows& rows, bool corners_join) {
  // For now, each run's label is its own number.
  std::vector<int> labels;
  for_each_run(rows, [&](int /*y*/, int /*left*/, Run& run) {
    labels.push_back(std::exchange(run.label, static_cast<int>(labels.size())));
  });
  Regions joined(static_cast<int>(labels.size()));
  for_each_contact(rows, [&](int one, int other, int length) {
    if (labels[one] == labels[other] && (length > 0 || corners_join)) joined.join(one, other);
  });

  std::vector<Piece> pieces;
  std::vector<int> piece_of(labels.size(), -1);
  for_each_run(rows, [&](int y, int left, Run& run) {
    int& piece = piece_of[joined.root(run.label)];
    if (piece < 0) {
      piece = static_cast<int>(pieces.size());
      pieces.push_back({labels[run.label]});
    }
    run.label = piece;
    pieces[piece].area += run.end - left;
    for (const int x : {left, run.end - 1}) pieces[piece].block.include(x, y);
  });
  return pieces;
}

Pieces pieces_of(const std::vector<std::uint8_t>& labels, int width, bool corners_join) {
  RunRows rows;
  for (auto start = labels.begin(); start != labels.end(); start += width) {
    std::vector<Run>& row = rows.emplace_back();
    for (int x = 1; x <= width; ++x) {
      if (x == width || start[x] != start[x - 1]) row.push_back({x, start[x - 1]});
    }
  }
  Pieces pieces{{}, number_pieces(rows, corners_join)};
  pieces.at.reserve(labels.size());
  for_each_run(rows,
               [&](int /*y*/, int left, Run run) { pieces.at.insert(pieces.at.end(), run.end - left, run.label); });
  return pieces;
}

}  // namespace mazebook::art
