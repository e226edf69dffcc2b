#include "maze/fitted/faces.hpp"

#include <tuple>
#include <utility>

namespace mazebook::maze {
namespace {

/// Where a tile's wall meets the floor's edge.
struct Crossing {
  double share = 0;  // Of the way along the wall.
  int contour = 0;
  double walked = 0;
  int flank_ahead = 0;  // For one who walks on along the floor's edge.

  bool operator<(const Crossing& other) const {
    return std::tie(share, contour, walked) < std::tie(other.share, other.contour, other.walked);
  }
};

class TileCutter {
 public:
  TileCutter(const Grid& tiles, Point offset, const FloorEdge& floor_edge) : tiles_(tiles), edge_(floor_edge) {
    for (const Point corner : tiles.corners) {
      faces_.corners.push_back(corner + offset);
      on_floor_.push_back(floor_edge.is_floor(corner + offset));
    }
    for (const Wall& wall : tiles.walls) {
      if (!wall.outer()) cut(wall, offset);
    }
  }

  Faces finish() && {
    faces_.flanks = Regions(faces_.flank_count());
    join_round_corners();
    join_along_edge();
    return std::move(faces_);
  }

 private:
  void cut(const Wall& wall, Point offset) {
    const Segment line{faces_.corners[wall.from], faces_.corners[wall.to]};
    entries_.clear();
    exits_.clear();
    if (on_floor_[wall.from]) entries_.push_back({-1, kNone});
    if (on_floor_[wall.to]) exits_.push_back({2, kNone});
    edge_.for_each_in(Rect::between(line.from, line.to), [&](const FloorEdge::Stretch& stretch) {
      if (!line.crosses(stretch)) return;
      (stretch.side_of(line.to) > 0 ? entries_ : exits_)
          .push_back(
              {line.share_at(stretch), stretch.contour, stretch.walked + stretch.share_at(line) * stretch.length()});
    });
    // At a cusp, two curves may overlap by a hair. Pairing the nth way in with the nth way out is right even there.
    std::sort(entries_.begin(), entries_.end());
    std::sort(exits_.begin(), exits_.end());
    for (std::size_t i = 0; i < std::min(entries_.size(), exits_.size()); ++i) {
      const int right = faces_.flank_count();
      const auto corner_at = [&](Crossing crossing, int tile_corner, int flank_ahead) {
        if (crossing.contour == kNone) {
          meetings_.push_back({tile_corner, wall.a, right});
          meetings_.push_back({tile_corner, wall.b, right + 1});
          return tile_corner;
        }
        crossing.flank_ahead = flank_ahead;
        crossings_.push_back(crossing);
        faces_.corners.push_back(line.at(crossing.share));
        return static_cast<int>(faces_.corners.size()) - 1;
      };
      const int from = corner_at(entries_[i], wall.from, right + 1);
      faces_.pieces.push_back({from, corner_at(exits_[i], wall.to, right)});
      faces_.tile_centres.push_back(tiles_.centres[wall.a] + offset);
      faces_.tile_centres.push_back(tiles_.centres[wall.b] + offset);
    }
  }

  void join_round_corners() {
    std::vector<int> latest(tiles_.corners.size(), kNone);
    std::vector<int> earlier(meetings_.size());
    for (int i = 0; i < std::ssize(meetings_); ++i) {
      const Meeting& meeting = meetings_[i];
      earlier[i] = std::exchange(latest[meeting.corner], i);
      for (int other = earlier[i]; other != kNone; other = earlier[other]) {
        if (meetings_[other].tile == meeting.tile) faces_.flanks.join(meetings_[other].flank, meeting.flank);
      }
    }
  }

  void join_along_edge() {
    std::sort(crossings_.begin(), crossings_.end(), [](const Crossing& a, const Crossing& b) {
      return std::tie(a.contour, a.walked, a.flank_ahead) < std::tie(b.contour, b.walked, b.flank_ahead);
    });
    for (std::size_t i = 0, first = 0; i < crossings_.size(); ++i) {
      const Crossing& here = crossings_[i];
      const bool last = i + 1 == crossings_.size() || crossings_[i + 1].contour != here.contour;
      const Crossing& next = crossings_[last ? std::exchange(first, i + 1) : i + 1];
      faces_.flanks.join(here.flank_ahead, next.flank_ahead ^ 1);
      faces_.arcs.push_back(
          {here.contour, here.walked, next.walked + (last ? edge_.loops()[here.contour].length : 0), here.flank_ahead});
    }
  }

  /// A flank that ends at a corner of its tile.
  struct Meeting {
    int corner;
    int tile;
    int flank;
  };

  const Grid& tiles_;
  const FloorEdge& edge_;
  Faces faces_;
  std::vector<bool> on_floor_;
  std::vector<Crossing> entries_;
  std::vector<Crossing> exits_;
  std::vector<Crossing> crossings_;
  std::vector<Meeting> meetings_;
};

}  // namespace

Faces cut_tiles(const Grid& tiles, Point offset, const FloorEdge& floor_edge) {
  return TileCutter(tiles, offset, floor_edge).finish();
}

}  // namespace mazebook::maze
