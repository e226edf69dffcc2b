// A lane grows both ways from a seed, along the grain, until it meets an edge or comes too near another. Where the
// grain has a phase, each step is pulled back to a whole value of it, which keeps lanes parallel and ornaments
// symmetric. What is left is filled as Jobard and Lefer space streamlines (1997): each new lane starts beside an old
// one.

#include "maze/drawn/lanes.hpp"

#include <cmath>
#include <optional>

#include "base/buckets.hpp"

namespace mazebook::maze::drawn {
namespace {

constexpr double kLaneStep = 0.3;
constexpr double kClosestLanes = kClearWidth + kLightestWall + 0.05;
// A lane runs on so many steps toward an edge, so that the walls beside it reach the edge without bending.
constexpr int kStepsIntoMargin = 3;
// A lane's own points count as in its way after so many steps.
constexpr int kOwnSteps = 7;
constexpr double kSharpestTurn = 0.55;
// In steps.
constexpr int kShortestRoom = 12;
constexpr int kLongestRoom = 36;

class LaneLayer {
 public:
  explicit LaneLayer(const FloorPlan& plan)
      : plan_(plan), size_(plan.design.size), latest_(static_cast<std::size_t>(size_.columns) * size_.rows, kNone) {}

  /// `seeds` are places all over the zone, the most urgent first.
  void fill(int zone, const std::vector<Point>& seeds) {
    zone_ = zone;
    grain_ = plan_.part_of(zone).grain;
    if (!grain_.phase && !grain_.direction) grain_ = along_edges(seeds);
    std::size_t flanked = lanes_.size();
    if (grain_.phase) {
      for (int doubled = 0; doubled <= grain_.doublings; ++doubled) {
        density_ = 1 << doubled;
        for (const Point seed : seeds) start_on_level(seed);
      }
    }
    density_ = 0;
    // Long lanes have the first choice.
    for (const int fewest_steps : {9, 3}) {
      fewest_steps_ = fewest_steps;
      for (const Point seed : seeds) {
        for (; flanked < lanes_.size(); ++flanked) flank(Lane(lanes_[flanked]));
        grow(seed);
      }
    }
  }

  std::vector<Lane> finish() && { return std::move(lanes_); }

 private:
  struct Mark {
    Point place;
    int step = 0;         // From its lane's seed.
    int earlier = kNone;  // In its square.
  };

  /// Offsets of the zone's edges, spaced so that the innermost leave no gap.
  [[nodiscard]] Grain along_edges(const std::vector<Point>& seeds) const {
    double deepest = 0;
    for (const Point seed : seeds) deepest = std::max<double>(deepest, plan_.depth.at(seed));
    const double usual = pitch_of(plan_.part_of(zone_).tone);
    const double first = kLaneMargin + 0.03 + (usual - pitch_of(0)) / 4;
    const double halves = std::floor(2 * (deepest - first) / usual);
    const double pitch = halves < 2 ? usual : std::min(2 * (deepest - first) / halves, 1.15 * usual);
    return {[=, &depth = plan_.depth](Point place) { return (interpolated(depth, place) - first) / pitch; }};
  }

  [[nodiscard]] int square_of(Point place) const {
    return static_cast<int>(place.y) * size_.columns + static_cast<int>(place.x);
  }

  [[nodiscard]] bool in_zone(Point place, double margin) const {
    return box_of(size_).inset(0.1).contains(place) && plan_.zones.at(place) == zone_ &&
           interpolated(plan_.depth, place) >= margin;
  }

  /// Whether no lane is within `share` of the pitch there.
  [[nodiscard]] bool is_free(Point place, double share, int step = 0) const {
    const double reach = std::max(kClosestLanes, share * pitch_of(plan_.tone_at(place)));
    const int right = std::min(static_cast<int>(place.x + reach), size_.columns - 1);
    const int bottom = std::min(static_cast<int>(place.y + reach), size_.rows - 1);
    for (int y = static_cast<int>(std::max(place.y - reach, 0.0)); y <= bottom; ++y) {
      for (int x = static_cast<int>(std::max(place.x - reach, 0.0)); x <= right; ++x) {
        for (int i = latest_[y * size_.columns + x]; i != kNone; i = marks_[i].earlier) {
          const Point offset = marks_[i].place - place;
          if (dot(offset, offset) >= reach * reach) continue;
          if (i >= first_own_ ? std::abs(marks_[i].step - step) > kOwnSteps : plan_.zones.at(marks_[i].place) == zone_)
            return false;
        }
      }
    }
    return true;
  }

  void mark(Point place, int step) {
    marks_.push_back({place, step, latest_[square_of(place)]});
    latest_[square_of(place)] = static_cast<int>(marks_.size()) - 1;
  }

  /// Of the phase, which may jump by a whole number.
  [[nodiscard]] Point slope_at(Point place) const {
    constexpr double kSpan = 0.3;
    const auto rise = [&](Point way) {
      const double change = grain_.phase(place + way) - grain_.phase(place - way);
      return (change - std::round(change)) / kSpan;
    };
    return {rise({kSpan / 2, 0}), rise({0, kSpan / 2})};
  }

  [[nodiscard]] Point along_at(Point place) const {
    if (grain_.direction) return grain_.direction(place);
    const Point slope = slope_at(place);
    return perpendicular(slope) * (1 / (length(slope) + 1e-12));
  }

  /// The move from `place` to the nearest line on which a lane may lie.
  [[nodiscard]] Point to_level(Point place, Point slope) const {
    const double phase = grain_.phase(place) * density_;
    return slope * ((std::round(phase) - phase) / (density_ * dot(slope, slope) + 1e-12));
  }

  void start_on_level(Point seed) {
    fewest_steps_ = grain_.doublings > 0 ? 6 : 3;
    if (!is_free(seed, 0) && grain_.doublings > 0) return;
    const Point slope = slope_at(seed);
    const Point move = to_level(seed, slope);
    // Rays that are still too close would be laid in scraps.
    if (length(move) > 0.4 || length(slope) * density_ * kClosestLanes > 1.1) return;
    grow(seed + move + to_level(seed + move, slope));
  }

  void flank(const Lane& lane) {
    for (std::size_t i = 1; i < lane.size(); i += 3) {
      const Point aside = perpendicular(unit(lane[i] - lane[i - 1])) * (1.04 * pitch_of(plan_.tone_at(lane[i])));
      grow(lane[i] + aside);
      grow(lane[i] - aside);
    }
  }

  /// Nothing where the grain turns too sharply.
  [[nodiscard]] std::optional<Point> step_from(Point place, Point way) const {
    Point along = along_at(place + way * (kLaneStep / 2));
    if (dot(along, way) < 0) along = along * -1;
    Point next = place + along * kLaneStep;
    if (density_ > 0) next = next + to_level(next, slope_at(next));
    const double stride = distance(place, next);
    if (stride < kLaneStep / 2 || stride > 1.3 * kLaneStep) return std::nullopt;
    return dot(next - place, way) < (density_ > 0 ? kSharpestTurn : 0.88) * stride ? std::nullopt : std::optional(next);
  }

  void grow(Point seed) {
    if (!in_zone(seed, kLaneMargin) || !is_free(seed, density_ > 0 ? 0.85 : 0.95)) return;
    Lane lane{seed};
    mark(seed, 0);
    int steps = 0;
    for (const int sense : {-1, 1}) {
      std::ranges::reverse(lane);
      Point way = along_at(seed) * sense;
      for (int step = sense, in_margin = 0; in_margin < kStepsIntoMargin; step += sense) {
        const std::optional<Point> next = step_from(lane.back(), way);
        if (!next || !in_zone(*next, 0.1) || !is_free(*next, 0.8, step)) break;
        ++(in_margin == 0 && in_zone(*next, kLaneMargin - 0.02) ? steps : in_margin);
        way = unit(*next - lane.back());
        lane.push_back(*next);
        mark(*next, step);
      }
    }
    if (steps >= fewest_steps_) {
      lanes_.push_back(std::move(lane));
      first_own_ = static_cast<int>(marks_.size());
    }
    for (; std::ssize(marks_) > first_own_; marks_.pop_back())
      latest_[square_of(marks_.back().place)] = marks_.back().earlier;
  }

  const FloorPlan& plan_;
  Size size_;
  std::vector<Lane> lanes_;
  std::vector<Mark> marks_;
  std::vector<int> latest_;  // For each square, its last mark.
  int first_own_ = 0;        // Of the marks of the lane that is growing.
  int zone_ = 0;
  Grain grain_;
  int density_ = 0;  // Lanes to a unit of phase, or 0 if they may lie anywhere.
  int fewest_steps_ = 0;
};

/// Lanes that were free to lie anywhere leave uneven gaps, which would read as tone. So they push each other apart.
void even_out(const FloorPlan& plan, std::vector<Lane>& lanes) {
  constexpr int kRounds = 10;
  constexpr double kFarthest = 1.3 * pitch_of(1);
  const Rect box = box_of(plan.design.size);
  for (int round = 0; round < kRounds; ++round) {
    std::vector<Point> points;
    std::vector<const Lane*> owners;
    for (const Lane& lane : lanes) {
      points.insert(points.end(), lane.begin(), lane.end());
      owners.resize(points.size(), &lane);
    }
    const Buckets buckets(points, box, 1);
    for (Lane& lane : lanes) {
      const Lane before = lane;
      const int last = static_cast<int>(lane.size()) - 1;
      for (int i = 0; i <= last; ++i) {
        const Point aside = perpendicular(unit(before[std::min(i + 1, last)] - before[std::max(i - 1, 0)]));
        const double reach = std::min(1.35 * pitch_of(plan.tone_at(before[i])), kFarthest);
        double push = 0;
        double nearest = kFarthest;
        buckets.for_each_in(Rect::around(before[i], {2 * reach, 2 * reach}), [&](int other) {
          const Point away = before[i] - points[other];
          if (owners[other] == &lane || dot(away, away) >= reach * reach) return;
          nearest = std::min(nearest, length(away));
          push += dot(away, aside) * (reach / length(away) - 1);
        });
        const bool is_end = i == 0 || i == last;
        const Point bend = is_end ? Point() : midpoint(before[i - 1], before[i + 1]) - before[i];
        // Its neighbours move too, so it takes only half of the room to spare.
        const double most = std::max((nearest - kClosestLanes) / 2, 0.0);
        const double wanted = 0.08 * push + 0.7 * dot(bend, aside);
        const Point moved = before[i] + aside * (wanted * push > 0 ? std::clamp(wanted, -0.03 - most, 0.03 + most)
                                                                   : std::clamp(wanted, -most, most));
        if (interpolated(plan.depth, moved) >= std::min(kLaneMargin, interpolated(plan.depth, before[i])))
          lane[i] = moved;
      }
    }
  }
}

}  // namespace

std::vector<Lane> lay_lanes(const FloorPlan& plan) {
  std::vector<int> dots;
  for (int y = 0; y < plan.zones.height; y += 2) {
    for (int x = y / 2 % 2; x < plan.zones.width; x += 2) {
      if (const int dot = plan.zones.dot_at(x, y); plan.depth[dot] > kLaneMargin - 0.1) dots.push_back(dot);
    }
  }
  if (const Field<float>& edges = plan.design.edges; !edges.values.empty())
    std::ranges::stable_sort(dots, [&](int a, int b) { return edges[a] > edges[b]; });
  std::vector<std::vector<Point>> seeds(plan.pieces.size());
  for (const int dot : dots) seeds[plan.zones[dot]].push_back(plan.zones.place_of(dot));
  LaneLayer layer(plan);
  for (int zone = 0; zone < std::ssize(seeds); ++zone) {
    if (!seeds[zone].empty()) layer.fill(zone, seeds[zone]);
  }
  std::vector<Lane> lanes = std::move(layer).finish();
  if (plan.is_shaded()) even_out(plan, lanes);
  return lanes;
}

std::vector<Lane> cut_into_rooms(const std::vector<Lane>& lanes, Random& random) {
  constexpr int kShortestEnd = 7;
  std::vector<Lane> rooms;
  for (const Lane& lane : lanes) {
    const int count = static_cast<int>(lane.size());
    for (int first = 0; first < count;) {
      // Or the first cuts of neighbouring lanes would line up.
      const int least = first == 0 ? kShortestEnd : kShortestRoom;
      const int wanted = first + least + random.below(kLongestRoom - least);
      int end = std::min(first + kShortestEnd, count);
      while (end < std::min(wanted, count) &&
             dot(unit(lane[end] - lane[end - 1]), lane[first + 1] - lane[first]) > -0.1)
        ++end;
      if (count - end < kShortestEnd) end = count;
      rooms.emplace_back(lane.begin() + first, lane.begin() + end);
      first = end;
    }
  }
  return rooms;
}

}  // namespace mazebook::maze::drawn
