#include "maze/fitted/faces.hpp"

#include <tuple>
#include <utility>

namespace mazebook::maze {
namespace {

/// Where a tile's wall meets the shore.
struct Landing {
  double share = 0;  // Of the way along the wall.
  int contour = 0;
  double walked = 0;
  int flank_ahead = 0;  // For one who walks on along the shore.

  bool operator<(const Landing& other) const {
    return std::tie(share, contour, walked) < std::tie(other.share, other.contour, other.walked);
  }
};

class TileCutter {
 public:
  TileCutter(const Grid& tiles, Point offset, const Shore& shore) : tiles_(tiles), shore_(shore) {
    for (const Point corner : tiles.corners) {
      faces_.corners.push_back(corner + offset);
      on_floor_.push_back(shore.is_floor(corner + offset));
    }
    for (const Wall& wall : tiles.walls) {
      if (!wall.outer()) cut(wall, offset);
    }
  }

  Faces finish() && {
    faces_.flanks = Regions(faces_.flank_count());
    join_round_corners();
    join_along_shore();
    return std::move(faces_);
  }

 private:
  void cut(const Wall& wall, Point offset) {
    const Segment line{faces_.corners[wall.from], faces_.corners[wall.to]};
    entries_.clear();
    exits_.clear();
    if (on_floor_[wall.from]) entries_.push_back({-1, kNone});
    if (on_floor_[wall.to]) exits_.push_back({2, kNone});
    shore_.for_each_in(Rect::between(line.from, line.to), [&](const Shore::Stretch& stretch) {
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
      const auto corner_at = [&](Landing landing, int tile_corner, int flank_ahead) {
        if (landing.contour == kNone) {
          meetings_.push_back({tile_corner, wall.a, right});
          meetings_.push_back({tile_corner, wall.b, right + 1});
          return tile_corner;
        }
        landing.flank_ahead = flank_ahead;
        landings_.push_back(landing);
        faces_.corners.push_back(line.at(landing.share));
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

  void join_along_shore() {
    std::sort(landings_.begin(), landings_.end(), [](const Landing& a, const Landing& b) {
      return std::tie(a.contour, a.walked, a.flank_ahead) < std::tie(b.contour, b.walked, b.flank_ahead);
    });
    for (std::size_t i = 0, first = 0; i < landings_.size(); ++i) {
      const Landing& here = landings_[i];
      const bool last = i + 1 == landings_.size() || landings_[i + 1].contour != here.contour;
      const Landing& next = landings_[last ? std::exchange(first, i + 1) : i + 1];
      faces_.flanks.join(here.flank_ahead, next.flank_ahead ^ 1);
      faces_.arcs.push_back({here.contour, here.walked, next.walked + (last ? shore_.loops()[here.contour].length : 0),
                             here.flank_ahead});
    }
  }

  /// A flank that ends at a corner of its tile.
  struct Meeting {
    int corner;
    int tile;
    int flank;
  };

  const Grid& tiles_;
  const Shore& shore_;
  Faces faces_;
  std::vector<bool> on_floor_;
  std::vector<Landing> entries_;
  std::vector<Landing> exits_;
  std::vector<Landing> landings_;
  std::vector<Meeting> meetings_;
};

}  // namespace

Faces cut_tiles(const Grid& tiles, Point offset, const Shore& shore) {
  return TileCutter(tiles, offset, shore).finish();
}

}  // namespace mazebook::maze
