#include "maze/drawn/inking.hpp"

#include <cmath>
#include <span>

#include "base/buckets.hpp"
#include "base/segment.hpp"

namespace mazebook::maze::drawn {
namespace {

// Pens go up in steps too small to see. The finest is widened on the page if the printer needs it.
constexpr double kFinestPen = 0.085;
constexpr double kPenStep = 0.025;
constexpr int kPenCount = 44;
constexpr double kStraightEnough = 0.007;

bool is_passable(const Maze& maze, int wall) { return maze.walls[wall] == WallState::open || maze.is_opening(wall); }

/// The middles of all the passages.
class Passages {
 public:
  explicit Passages(const Maze& maze) {
    const Grid& grid = *maze.grid;
    for (const std::vector<Point>& lane : grid.artwork->lanes) {
      for (std::size_t i = 0; i < lane.size(); ++i) add({lane[i == 0 ? 0 : i - 1], lane[i]});
    }
    for (int wall = 0; wall < grid.wall_count(); ++wall) {
      if (!is_passable(maze, wall)) continue;
      const std::vector<Point> way = grid.artwork->way_through(grid, wall);
      for (std::size_t i = 1; i < way.size(); ++i) add({way[i - 1], way[i]});
    }
    buckets_ = Buckets(middles_, grid.bounds, 0.7);
  }

  /// The widest that a wall can be there, up to `wanted`.
  [[nodiscard]] double room_at(Point place, double wanted) const {
    const double reach = (wanted + kClearWidth) / 2 + kStraightEnough;
    double least = reach * reach;
    buckets_.for_each_in(Rect{place.x, place.y, 0, 0}.inset(-reach - kLongestPiece / 2),
                         [&](int i) { least = std::min(least, pieces_[i].squared_distance(place)); });
    return 2 * (std::sqrt(least) - kStraightEnough) - kClearWidth;
  }

 private:
  static constexpr double kLongestPiece = 0.4;

  void add(const Segment& line) {
    const int count = static_cast<int>(line.length() / kLongestPiece) + 1;
    for (int i = 0; i < count; ++i) {
      pieces_.push_back({line.at(1.0 * i / count), line.at((i + 1.0) / count)});
      middles_.push_back(pieces_.back().at(0.5));
    }
  }

  std::vector<Segment> pieces_;
  std::vector<Point> middles_;
  Buckets buckets_;
};

/// Carries `path` on from the first of `points` to the last, through as few of them as keep its shape.
void add_simplified(Path& path, std::span<const Point> points) {
  const Segment chord{points.front(), points.back()};
  const auto off_chord = [&](Point point) { return chord.squared_distance(point); };
  const auto farthest = std::ranges::max_element(points, {}, off_chord);
  if (off_chord(*farthest) <= kStraightEnough * kStraightEnough) return path.line_to(points.back());
  add_simplified(path, {points.begin(), farthest + 1});
  add_simplified(path, {farthest, points.end()});
}

/// Its points from `first` to `last`.
void ink_stretch(const Partition& wall, int first, int last, const Passages& passages, std::vector<PenLines>& pens) {
  const auto pen_at = [&](int i) {
    const double width = wall.weights[i] > kLightestWall ? passages.room_at(wall.points[i], wall.weights[i]) : 0;
    return std::clamp(static_cast<int>((width - kFinestPen) / kPenStep), 0, kPenCount - 1);
  };
  if (first >= last) return;
  std::vector<int> allowed(last - first + 1);
  for (int i = first; i <= last; ++i) allowed[i - first] = pen_at(i);
  // The least of a few, or a wall that is squeezed at every other point would look like beads.
  const auto pen_after = [&](int i) {
    return *std::min_element(allowed.begin() + std::max(i - 1 - first, 0),
                             allowed.begin() + (std::min(i + 2, last) - first + 1));
  };
  for (int from = first, to = first; from < last; from = to) {
    while (to < last && pen_after(to) == pen_after(from)) ++to;
    Path& path = pens[pen_after(from)].path;
    path.move_to(wall.points[from]);
    add_simplified(path, std::span(wall.points).subspan(from, to - from + 1));
  }
}

}  // namespace

std::vector<PenLines> ink_walls(const Maze& maze) {
  const Artwork& art = *maze.grid->artwork;
  std::vector<const Door*> open_doors(art.partitions.size());
  for (int wall = 0; wall < maze.grid->wall_count(); ++wall) {
    if (is_passable(maze, wall)) open_doors[art.doors[wall].partition] = &art.doors[wall];
  }
  const Passages passages(maze);
  std::vector<PenLines> pens(kPenCount);
  for (int pen = 0; pen < kPenCount; ++pen) pens[pen].width = kFinestPen + pen * kPenStep;
  for (std::size_t i = 0; i < art.partitions.size(); ++i) {
    const Partition& wall = art.partitions[i];
    // A passage may lead through a nook after all.
    const bool is_blot = wall.a == kNone && wall.b == kNone && !wall.border;
    if (is_blot && passages.room_at(wall.points[0], wall.weights[0]) < 0.9 * wall.weights[0]) continue;
    const int last = static_cast<int>(wall.points.size()) - 1;
    ink_stretch(wall, 0, open_doors[i] != nullptr ? open_doors[i]->first - 1 : last, passages, pens);
    if (open_doors[i] != nullptr) ink_stretch(wall, open_doors[i]->last + 1, last, passages, pens);
  }
  std::erase_if(pens, [](const PenLines& pen) { return pen.path.empty(); });
  return pens;
}

Path trace_tunnels(const Maze& maze) {
  const Grid& grid = *maze.grid;
  Path path;
  for (int wall = 0; wall < grid.wall_count(); ++wall) {
    if (grid.artwork->doors[wall].tunnel && is_passable(maze, wall))
      path.append(Path::polyline(grid.artwork->way_through(grid, wall)));
  }
  return path;
}

Path trace_route(const Maze& maze, const std::vector<int>& route) {
  const Grid& grid = *maze.grid;
  const Artwork& art = *grid.artwork;
  if (route.size() < 2) return {};
  const auto place_in = [&](int cell, int wall) {
    return grid.walls[wall].a == cell ? art.doors[wall].in_a : art.doors[wall].in_b;
  };
  std::vector<Point> points{art.doors[maze.start.wall].middle};
  int entrance = maze.start.wall;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const int cell = route[i];
    const bool is_last = i + 1 == route.size();
    if (is_last && cell != maze.finish.cell) break;
    const int exit = is_last ? maze.finish.wall : grid.wall_between(cell, route[i + 1]);
    const int to = place_in(cell, exit);
    for (int at = place_in(cell, entrance); at != to; at += at < to ? 1 : -1) points.push_back(art.lanes[cell][at]);
    points.push_back(art.lanes[cell][to]);
    points.push_back(art.doors[exit].middle);
    entrance = exit;
  }
  // Its corners are eased, by much less than the room that it has.
  std::vector<Point> eased = points;
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const Point pull = (midpoint(points[i - 1], points[i + 1]) - points[i]) * 0.5;
    eased[i] = points[i] + pull * std::min(1.0, 0.1 / (length(pull) + 1e-9));
  }
  Path path;
  path.move_to(eased.front());
  add_simplified(path, eased);
  return path;
}

}  // namespace mazebook::maze::drawn
