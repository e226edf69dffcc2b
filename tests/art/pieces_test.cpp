#include "art/pieces.hpp"

#include "base/random.hpp"
#include "base/regions.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {

TEST_CASE("two pixels are of one piece just when a chain of like neighbours joins them") {
  const bool corners_join = GENERATE(false, true);
  Random random("pieces", "labels");
  for (int round = 0; round < 200; ++round) {
    const int width = 1 + random.below(9);
    const int count = width * (1 + random.below(9));
    std::vector<std::uint8_t> labels(count);
    for (std::uint8_t& label : labels) label = random.below(3);
    Regions chains(count);
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < a; ++b) {
        const int across = std::abs(a % width - b % width);
        const int down = a / width - b / width;
        if (labels[a] == labels[b] && (corners_join ? std::max(across, down) : across + down) == 1) chains.join(a, b);
      }
    }
    const Pieces pieces = pieces_of(labels, width, corners_join);
    int wrong = 0;
    for (int a = 0; a < count; ++a) {
      const Piece& piece = pieces.all[pieces.at[a]];
      if (piece.label != labels[a] || piece.area != chains.size_of(a)) ++wrong;
      for (int b = 0; b < a; ++b) wrong += (pieces.at[a] == pieces.at[b]) != (chains.root(a) == chains.root(b)) ? 1 : 0;
    }
    CHECK(wrong == 0);
  }
}

}  // namespace mazebook::testing
