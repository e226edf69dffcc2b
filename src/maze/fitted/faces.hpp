#pragma once

#include <vector>

#include "base/regions.hpp"
#include "maze/fitted/floor_edge.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {

/// What is left of some tiles when they are cut along the floor's edge: pieces of their walls, and the faces between
/// them.
///
/// Piece `p` has the flank `2p` on its right hand and `2p + 1` on its left. A face is known by the flanks round it.
struct Faces {
  struct Piece {
    int from = 0;  ///< Corner.
    int to = 0;
  };

  /// The floor's edge from one piece's end to the next.
  struct Arc {
    int contour = 0;
    double from = 0;  ///< As walked along the contour.
    double to = 0;
    int flank = 0;
  };

  std::vector<Point> corners;
  std::vector<Piece> pieces;
  std::vector<Point> tile_centres;  ///< For each flank.
  std::vector<Arc> arcs;            ///< In order along each contour.
  Regions flanks{0};                ///< Those round one face are joined.

  [[nodiscard]] int flank_count() const { return 2 * static_cast<int>(pieces.size()); }
  /// With its face on the right hand.
  [[nodiscard]] Segment segment_of(int flank) const {
    const Piece piece = pieces[flank / 2];
    return flank % 2 == 0 ? Segment{corners[piece.from], corners[piece.to]}
                          : Segment{corners[piece.to], corners[piece.from]};
  }
};

/// `tiles`, moved by `offset`, must cover the floor.
Faces cut_tiles(const Grid& tiles, Point offset, const FloorEdge& floor_edge);

}  // namespace mazebook::maze
