#include "maze/fitted/organic.hpp"

#include <array>
#include <map>

#include "base/random.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {
namespace {

constexpr int kRelaxingRounds = 9;
// Tiles off the floor are there to bound the others. With them, no point is farther than kWidestTile from a seed.
constexpr double kFillerPitch = 1.2;
constexpr double kFillerDistance = 1.4;
constexpr double kWidestTile = 2.4;

/// Calls `visit(column, row)` for each point of the floor within `reach` points of `centre`, across and down.
template <typename Visit>
void for_each_floor_point(const Depths& depths, Point centre, int reach, Visit visit) {
  const int middle_column = depths.column_of(centre.x);
  const int middle_row = depths.row_of(centre.y);
  for (int row = middle_row - reach; row <= middle_row + reach; ++row) {
    for (int column = middle_column - reach; column <= middle_column + reach; ++column) {
      if (depths.at(column, row) > 0) visit(column, row);
    }
  }
}

/// Seeds at random, but none near another. Those along the floor's edge come first, so that thin limbs get theirs.
std::vector<Point> scatter_seeds(const Depths& depths, Random& random) {
  constexpr double kSpacing = 0.95;
  std::array<std::vector<int>, 2> places;
  for (int place = 0; place < depths.columns() * depths.rows(); ++place) {
    const double depth = depths.at(place % depths.columns(), place / depths.columns());
    if (depth >= 0.27) places[depth < 0.5 ? 0 : 1].push_back(place);
  }
  std::vector<std::uint8_t> taken(static_cast<std::size_t>(depths.columns()) * depths.rows());
  std::vector<Point> seeds;
  for (const bool inland : {false, true}) {
    random.shuffle(places[inland ? 1 : 0]);
    for (const int place : places[inland ? 1 : 0]) {
      if (taken[place] != 0) continue;
      const Point seed = depths.point_of(place % depths.columns(), place / depths.columns());
      seeds.push_back(seed);
      for_each_floor_point(depths, seed, depths.per_unit(), [&](int column, int row) {
        const Point offset = depths.point_of(column, row) - seed;
        if (dot(offset, offset) < kSpacing * kSpacing) taken[row * depths.columns() + column] = 1;
      });
    }
  }
  return seeds;
}

/// Lloyd's method: each seed moves to the middle of the floor that is nearest to it, and a little past it for speed.
void relax_seeds(std::vector<Point>& seeds, const Depths& depths) {
  struct Claim {
    double squared_distance = 1.2;
    int seed = kNone;
  };
  std::vector<Point> points;
  std::vector<Claim> unclaimed;  // Off the floor, no seed can be near enough.
  for (int row = 0; row < depths.rows(); ++row) {
    for (int column = 0; column < depths.columns(); ++column) {
      points.push_back(depths.point_of(column, row));
      unclaimed.push_back(depths.at(column, row) > 0 ? Claim{} : Claim{0});
    }
  }
  std::vector<Claim> claims;
  for (int round = 0; round < kRelaxingRounds; ++round) {
    claims = unclaimed;
    for (int seed = 0; seed < std::ssize(seeds); ++seed) {
      const Point at = seeds[seed];
      const int reach = depths.per_unit();
      const int left = std::max(depths.column_of(at.x) - reach, 0);
      const int right = std::min(depths.column_of(at.x) + reach + 1, depths.columns());
      const int bottom = std::min(depths.row_of(at.y) + reach + 1, depths.rows());
      for (int row = std::max(depths.row_of(at.y) - reach, 0); row < bottom; ++row) {
        for (int place = row * depths.columns() + left; place < row * depths.columns() + right; ++place) {
          const Point offset = points[place] - at;
          if (dot(offset, offset) < claims[place].squared_distance) claims[place] = {dot(offset, offset), seed};
        }
      }
    }
    std::vector<Point> sums(seeds.size());
    std::vector<int> counts(seeds.size());
    for (std::size_t place = 0; place < claims.size(); ++place) {
      const int seed = claims[place].seed;
      if (seed == kNone) continue;
      sums[seed] = sums[seed] + points[place];
      ++counts[seed];
    }
    const double stride = round + 2 < kRelaxingRounds ? 1.6 : 1;
    for (std::size_t seed = 0; seed < seeds.size(); ++seed) {
      if (counts[seed] > 0) seeds[seed] = seeds[seed] + (sums[seed] * (1.0 / counts[seed]) - seeds[seed]) * stride;
    }
  }
}

Point jitter(Random& random, double most) {
  const double across = random.fraction() - 0.5;
  return Point{across, random.fraction() - 0.5} * (2 * most);
}

void add_fillers(std::vector<Point>& seeds, const Rect& area, Random& random) {
  const Buckets on_floor(seeds, area, kFillerDistance);
  for (int row = 0; row * kFillerPitch < area.height; ++row) {
    for (int column = 0; column * kFillerPitch < area.width; ++column) {
      const Point point =
          area.origin() + Point{column + 0.25 + 0.5 * (row % 2), row + 0.5} * kFillerPitch + jitter(random, 0.05);
      bool crowded = false;
      on_floor.for_each_in(Rect::around(point, {}).inset(-kFillerDistance),
                           [&](int seed) { crowded = crowded || distance(seeds[seed], point) < kFillerDistance; });
      if (!crowded) seeds.push_back(point);
    }
  }
}

struct VoronoiCorner {
  Point point;
  int next_neighbour = kNone;  // The seed beyond the wall that starts here.
};

/// The corners, clockwise, of all that is nearer to `seeds[own]` than to any other.
std::vector<VoronoiCorner> voronoi_tile(const std::vector<Point>& seeds, const Buckets& buckets, int own) {
  const Point seed = seeds[own];
  std::vector<VoronoiCorner> tile;
  tile.reserve(kSides.size());
  for (const Side side : kSides)
    tile.push_back({seed + (outward(side) - perpendicular(outward(side))) * (2 * kWidestTile)});
  std::vector<VoronoiCorner> kept;
  const auto clip = [&](int other) {
    const auto beyond = [&](Point point) { return dot(point - midpoint(seed, seeds[other]), seeds[other] - seed); };
    if (std::none_of(tile.begin(), tile.end(),
                     [&](const VoronoiCorner& corner) { return beyond(corner.point) > 1e-10; }))
      return;
    kept.clear();
    for (std::size_t i = 0; i < tile.size(); ++i) {
      const Segment wall{tile[i].point, tile[(i + 1) % tile.size()].point};
      const double from = beyond(wall.from);
      const double to = beyond(wall.to);
      if (from <= 0) kept.push_back(tile[i]);
      if ((from <= 0) != (to <= 0))
        kept.push_back({wall.at(from / (from - to)), from <= 0 ? other : tile[i].next_neighbour});
    }
    tile.swap(kept);
  };
  // The nearest seeds nearly always settle it. A seed can cut a corner only from within twice its distance.
  buckets.for_each_in(Rect::around(seed, {}).inset(-1.3), clip);
  double reach = 0;
  for (const VoronoiCorner& corner : tile) reach = std::max(reach, 2 * distance(corner.point, seed));
  if (reach > 1.3) buckets.for_each_in(Rect::around(seed, {}).inset(-std::min(reach, 2 * kWidestTile)), clip);
  return tile;
}

}  // namespace

void tile_organically(const FloorEdge& floor_edge, const Depths& depths, int attempt, const TileSink& add) {
  Random random = Random("organic", "seeds").branch(attempt);
  std::vector<Point> seeds = scatter_seeds(depths, random);
  relax_seeds(seeds, depths);
  // No four may lie on one circle, or their tiles would disagree about which of them meet.
  for (Point& seed : seeds) seed = seed + jitter(random, 0.01);
  const auto floor_seeds = static_cast<int>(seeds.size());
  const Rect area = floor_edge.bounds().inset(-kWidestTile - 2 * kFillerPitch);
  add_fillers(seeds, area, random);
  const Buckets buckets(seeds, area, 1);

  std::map<std::array<int, 3>, TileCorner> corners;
  // Voronoi's walls differ much in length. Toward the middle of its three seeds, a corner leaves more of them wide
  // enough to be doors.
  const auto corner_between = [&](std::array<int, 3> three, Point point) {
    std::sort(three.begin(), three.end());
    if (three[0] != kNone && three[2] < floor_seeds && distance(point, seeds[three[0]]) < 1)
      point = point * 0.25 + (seeds[three[0]] + seeds[three[1]] + seeds[three[2]]) * 0.25;
    return corners.try_emplace(three, TileCorner{static_cast<int>(corners.size()), point}).first->second;
  };
  std::vector<TileCorner> outline;
  for (int seed = 0; seed < std::ssize(seeds); ++seed) {
    if (!floor_edge.bounds().inset(-kWidestTile).contains(seeds[seed])) continue;
    const std::vector<VoronoiCorner> tile = voronoi_tile(seeds, buckets, seed);
    outline.clear();
    int before = tile.back().next_neighbour;
    for (const VoronoiCorner& corner : tile) {
      outline.push_back(corner_between({seed, before, corner.next_neighbour}, corner.point));
      before = corner.next_neighbour;
    }
    add({}, seeds[seed], outline);
  }
}

Subject pebble(Extent extent) {
  const double shorter = std::min(extent.width, extent.height);
  const double radius = 0.2 * shorter;
  const double swell = 0.035 * shorter;
  const Rect box{0, 0, extent.width, extent.height};
  const std::array<Point, 4> corners{{{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}}};

  // The control points of a B-spline: round each corner, then in and out along the side that follows it.
  std::vector<Point> controls;
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Segment edge{corners[side], corners[(side + 1) % corners.size()]};
    const Point along = unit(edge.to - edge.from);
    const double run = edge.length() - 2 * radius;
    const int steps = 2 * std::max(1, static_cast<int>(std::round(run / (0.36 * shorter))));
    for (int step = 0; step <= steps; ++step)
      controls.push_back(edge.from + along * (radius + run * step / steps) +
                         perpendicular(along) * (step % 2 * 2 * swell));
  }
  Contour contour;
  const auto control = [&](std::size_t index) { return controls[index % controls.size()]; };
  const auto knot = [&](std::size_t index) {
    return (control(index) + control(index + 1) * 4 + control(index + 2)) * (1.0 / 6);
  };
  for (std::size_t i = 0; i < controls.size(); ++i) {
    const Curve middle = Curve::line(control(i + 1), control(i + 2));
    contour.push_back({{knot(i), middle.points[1], middle.points[2], knot(i + 1)}});
  }
  Subject subject;
  subject.floor = {contour};
  subject.bounds = Rect::around(knot(0), {});
  for (const std::vector<Point>& part : flattened(path_of(subject.floor))) {
    for (const Point point : part) subject.bounds = subject.bounds.including(point);
  }
  return subject;
}

}  // namespace mazebook::maze
