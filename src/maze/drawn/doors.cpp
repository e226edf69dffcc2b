#include "maze/drawn/doors.hpp"

#include <map>
#include <optional>
#include <set>

#include "base/buckets.hpp"
#include "base/regions.hpp"
#include "base/segment.hpp"

namespace mazebook::maze::drawn {
namespace {

// Walls are judged by their points, and the line between two of them can be this much nearer.
constexpr double kChordSlack = 0.012;
constexpr double kLongestStepToDoor = 1.7;
constexpr double kLongestTunnel = 6;
constexpr int kLongestStub = 3;  // In a wall's points.
constexpr double kBorderDoorsApart = 10;
constexpr double kBorderDoorChance = 0.3;
// The share of the width, on each side of the middle, in which a route can pass from one half to the other.
constexpr double kGateReach = 0.2;

class DoorFinder {
 public:
  DoorFinder(const FloorPlan& plan, const std::vector<Partition>& walls) : plan_(plan), walls_(walls) {
    for (int wall = 0; wall < std::ssize(walls); ++wall) {
      for (std::size_t i = 0; i < walls[wall].points.size(); ++i)
        add(walls[wall].points[i], wall, walls[wall].border ? walls[wall].weights[i] : 0);
    }
    for (const Point point : plan.feature_edges) add(point, kNone, kFeatureOutline);
    buckets_ = Buckets(places_, box_of(plan.design.size), 0.6);
  }

  [[nodiscard]] Lane clear_stretch(const Lane& lane) const {
    Lane longest;
    Lane latest;
    for (const Point point : lane) {
      if (plan_.depth.at(point) < 0 || obstacle_to({point, point}, kNoWall) != Obstacle::none) {
        latest.clear();
        continue;
      }
      latest.push_back(point);
      if (latest.size() > longest.size()) longest = latest;
    }
    return longest;
  }

  /// As near as it can be to a place chosen at random. Most are at an end, since that leaves walls long.
  [[nodiscard]] std::optional<Door> door_in(int wall, const std::vector<Lane>& rooms, Random& random) const {
    const Partition& partition = walls_[wall];
    const int count = static_cast<int>(partition.points.size());
    const int end = random.chance(0.5) ? 0 : count - 1;
    const int anywhere = random.below(count);
    const int wanted = partition.border || count < 10 ? count / 2 : (random.chance(0.7) ? end : anywhere);
    std::optional<Door> tunnel;
    // It tries the points and the places half way between them, by turns on each side of the wanted one.
    for (int tried = 0; tried < 4 * count; ++tried) {
      const int half_steps = 2 * wanted + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2);
      if (half_steps < 4 || half_steps > 2 * (count - 1) - 4) continue;
      const Point middle = midpoint(partition.points[half_steps / 2], partition.points[(half_steps + 1) / 2]);
      const std::optional<Door> door = door_at(wall, middle, rooms);
      if (door && !door->tunnel) return door;
      if (!tunnel) tunnel = door;
    }
    return tunnel;
  }

 private:
  enum class Obstacle : std::uint8_t { none, feature, wall };
  static constexpr int kNoWall = -2;

  void add(Point place, int wall, double weight) {
    places_.push_back(place);
    wall_of_.push_back(wall);
    reaches_.push_back((kClearWidth + std::max(weight, kLightestWall)) / 2 + kChordSlack);
  }

  [[nodiscard]] Obstacle obstacle_to(const Segment& way, int own_wall) const {
    Obstacle worst = Obstacle::none;
    buckets_.for_each_in(Rect::between(way.from, way.to).inset(-kLaneMargin), [&](int i) {
      if (wall_of_[i] != own_wall && way.squared_distance(places_[i]) < reaches_[i] * reaches_[i])
        worst = std::max(worst, wall_of_[i] == kNone ? Obstacle::feature : Obstacle::wall);
    });
    return worst;
  }

  [[nodiscard]] std::optional<Door> door_at(int wall, Point middle, const std::vector<Lane>& rooms) const {
    const Partition& partition = walls_[wall];
    const auto nearest_in = [&](int room) {
      const auto squared = [&](Point point) { return dot(point - middle, point - middle); };
      return static_cast<int>(std::ranges::min_element(rooms[room], {}, squared) - rooms[room].begin());
    };
    const bool is_mouth = partition.b == kNone;
    Door door{.partition = wall,
              .middle = middle,
              .in_a = nearest_in(partition.a),
              .in_b = is_mouth ? 0 : nearest_in(partition.b)};
    const Segment in{rooms[partition.a][door.in_a], middle};
    const Segment out{middle, is_mouth ? middle : rooms[partition.b][door.in_b]};
    const double longer = std::max(in.length(), out.length());
    if (longer > kLongestTunnel || dot(in.to - in.from, out.to - out.from) < 0.6 * in.length() * out.length())
      return std::nullopt;
    Obstacle obstacle = obstacle_to(in, wall);
    if (obstacle != Obstacle::wall) obstacle = std::max(obstacle, obstacle_to(out, wall));
    door.tunnel = obstacle == Obstacle::feature;
    if (obstacle == Obstacle::wall || (!door.tunnel && longer > kLongestStepToDoor)) return std::nullopt;

    // The wall's round ends stand back from the way, at their full weight. A mouth is wider, to be found at once.
    const int count = static_cast<int>(partition.points.size());
    door.first = count;
    for (int i = 0; i < count; ++i) {
      const double reach =
          (kClearWidth + std::max<double>(partition.weights[i], kLightestWall)) / 2 + (is_mouth ? 0.2 : kChordSlack);
      if (std::min(in.squared_distance(partition.points[i]), out.squared_distance(partition.points[i])) > reach * reach)
        continue;
      door.first = std::min(door.first, i);
      door.last = i;
    }
    // A stub would look like a flaw.
    const auto is_end = [&](int i) { return i == 0 || i == count - 1 || plan_.depth.at(partition.points[i]) < 0; };
    const auto past_stub = [&](int from, int step) {
      for (int i = from; !partition.border && std::abs(i - from) <= kLongestStub; i += step) {
        if (is_end(i)) return i;
      }
      return from;
    };
    door.first = past_stub(door.first, -1);
    door.last = past_stub(door.last, 1);
    return door;
  }

  const FloorPlan& plan_;
  const std::vector<Partition>& walls_;
  std::vector<Point> places_;
  std::vector<int> wall_of_;  // kNone for the edge of a feature.
  std::vector<double> reaches_;
  Buckets buckets_;
};

bool is_on_frame(const Partition& wall, Size size) {
  const Rect inner = box_of(size).inset(0.01);
  return std::ranges::none_of(wall.points, [&](Point point) { return inner.contains(point); });
}

}  // namespace

std::vector<Door> find_doors(const FloorPlan& plan, const std::vector<Partition>& walls, std::vector<Lane>& rooms,
                             Random& random) {
  const DoorFinder finder(plan, walls);
  for (Lane& lane : rooms) lane = finder.clear_stretch(lane);
  const auto is_room = [&](int room) { return room != kNone && !rooms[room].empty(); };
  std::vector<Door> doors;
  for (int wall = 0; wall < std::ssize(walls); ++wall) {
    if (!is_room(walls[wall].a) || (!is_room(walls[wall].b) && !is_on_frame(walls[wall], plan.design.size))) continue;
    if (const std::optional<Door> door = finder.door_in(wall, rooms, random)) doors.push_back(*door);
  }
  return doors;
}

std::vector<Door> usable_doors(const FloorPlan& plan, const std::vector<Partition>& walls,
                               const std::vector<Lane>& rooms, const std::vector<Door>& doors, Random& random) {
  const Rect box = box_of(plan.design.size);
  const Point onward = box.width > 1.3 * box.height ? Point{1, 0} : Point{0, 1};
  const auto middle_of = [&](int room) { return rooms[room][rooms[room].size() / 2]; };
  const auto is_past_half = [&](int room) { return dot(middle_of(room) - box.centre(), onward) > 0; };
  const auto zone_of = [&](int room) { return plan.zones.at(middle_of(room)); };
  const auto off_middle = [&](const Door& door) {
    return std::abs(cross(door.middle - box.centre(), onward) / cross({box.width, box.height}, onward));
  };

  std::vector<Door> shuffled = doors;
  std::erase_if(shuffled, [&](const Door& door) { return walls[door.partition].b == kNone; });
  random.shuffle(shuffled);
  std::vector<Door> usable;
  std::multimap<double, Door> spare;  // By how loath we are to use each.
  std::set<std::pair<int, int>> joined;
  std::map<std::pair<int, int>, std::vector<Point>> in_borders;
  Regions regions(static_cast<int>(rooms.size()));
  for (const Door& door : shuffled) {
    const Partition& wall = walls[door.partition];
    const bool on_ground = plan.part_of(zone_of(wall.a)).ground && plan.part_of(zone_of(wall.b)).ground;
    const bool skirts = is_past_half(wall.a) != is_past_half(wall.b) && (on_ground || off_middle(door) > kGateReach);
    std::vector<Point>& others =
        in_borders[{std::min(zone_of(wall.a), zone_of(wall.b)), std::max(zone_of(wall.a), zone_of(wall.b))}];
    const auto crowds = [&](Point other) { return distance(other, door.middle) < kBorderDoorsApart; };
    const bool breaks_line = wall.border && (!random.chance(kBorderDoorChance) || std::ranges::any_of(others, crowds));
    if (door.tunnel || skirts || breaks_line) {
      spare.emplace((door.tunnel ? 1 : 0) + (skirts ? 0.6 + off_middle(door) + (on_ground ? 1 : 0) : 0), door);
    } else if (joined.insert(std::minmax(wall.a, wall.b)).second) {
      if (wall.border) others.push_back(door.middle);
      regions.join(wall.a, wall.b);
      usable.push_back(door);
    }
  }
  for (const auto& [cost, door] : spare) {
    const Partition& wall = walls[door.partition];
    // A few rooms are not worth a cut through the art.
    constexpr int kFewestBeyondTunnel = 5;
    const int beyond = std::min(regions.size_of(wall.a), regions.size_of(wall.b));
    if (door.tunnel && beyond < (plan.is_shaded() ? 1 : kFewestBeyondTunnel)) continue;
    if (regions.join(wall.a, wall.b)) usable.push_back(door);
  }
  return usable;
}

}  // namespace mazebook::maze::drawn
