// Walls are the Voronoi edges between rooms. Dots say which edges there are and how they join; where each crosses the
// line between two dots is then worked out exactly, so the walls show no trace of the dots.

#include "maze/drawn/partitions.hpp"

#include <array>
#include <optional>
#include <utility>

namespace mazebook::maze::drawn {
namespace {

constexpr double kWallStep = 0.2;
// Of the space between two lanes, in the darkest tone.
constexpr double kHeaviestShare = 0.6;
constexpr double kWidestSpace = 1.9;

std::optional<Point> equally_far_from(Point a, Point b, Point c) {
  const Point u = b - a;
  const Point v = c - a;
  if (std::abs(cross(u, v)) < 1e-6) return std::nullopt;
  return a + perpendicular(u * dot(v, v) - v * dot(u, u)) * (0.5 / cross(u, v));
}

void smooth_wall(std::vector<Point>& points) {
  for (int pass = 0; pass < 2; ++pass) {
    Point before = points.front();
    for (std::size_t i = 1; i + 1 < points.size(); ++i)
      before = std::exchange(points[i], (before + points[i] * 2 + points[i + 1]) * 0.25);
  }
}

}  // namespace

Partitioner::Partitioner(const FloorPlan& plan, const std::vector<Lane>& rooms)
    : plan_(plan), room_count_(static_cast<int>(rooms.size())), owners_(plan.zones) {
  std::vector<int> room_of;
  for (int room = 0; room < room_count_; ++room) {
    points_.insert(points_.end(), rooms[room].begin(), rooms[room].end());
    room_of.resize(points_.size(), room);
  }
  nearest_ = nearest_of(points_, plan.zones);
  for (int dot = 0; dot < owners_.count(); ++dot)
    owners_[dot] = nearest_[dot] < 0 ? room_count_ + plan.zones[dot] : room_of[nearest_[dot]];
}

int Partitioner::owner_at(int x, int y) const {
  return x < 0 || y < 0 || x >= owners_.width || y >= owners_.height ? kNone : owners_[y * owners_.width + x];
}

bool Partitioner::parts_owners(Seam seam) const {
  return owner_at(seam.x, seam.y) != (seam.down ? owner_at(seam.x - 1, seam.y) : owner_at(seam.x, seam.y - 1));
}

Partitioner::Crossing Partitioner::crossing_of(Seam seam) const {
  const Point middle = Point{seam.x + (seam.down ? 0 : 0.5), seam.y + (seam.down ? 0.5 : 0)} * (1.0 / kDots);
  const int one = owners_.dot_at(seam.x, seam.y);
  const int other = seam.down ? owners_.dot_at(seam.x - 1, seam.y) : owners_.dot_at(seam.x, seam.y - 1);
  if (one == other) return {middle, true};
  if (plan_.zones[one] != plan_.zones[other])
    return {plan_.in_feature[one] + plan_.in_feature[other] > 0 ? middle : plan_.edge_between(one, other), true};
  const auto lead_at = [&](Point place) {
    const Point to_one = points_[nearest_[one]] - place;
    const Point to_other = points_[nearest_[other]] - place;
    return dot(to_other, to_other) - dot(to_one, to_one);
  };
  const Point from = owners_.place_of(one);
  const Point to = owners_.place_of(other);
  const double fall = lead_at(from) - lead_at(to);
  return {fall > 0 ? from + (to - from) * std::clamp(lead_at(from) / fall, 0.0, 1.0) : middle};
}

bool Partitioner::is_junction(int x, int y) const {
  if (x % owners_.width == 0 && y % owners_.height == 0) return true;
  const std::array<Seam, 4> seams{{{x, y, false}, {x, y, true}, {x - 1, y, false}, {x, y - 1, true}}};
  return std::ranges::count_if(seams, [&](Seam seam) { return parts_owners(seam); }) > 2;
}

Point Partitioner::junction_at(int x, int y) const {
  const Point corner = Point{1.0 * x, 1.0 * y} * (1.0 / kDots);
  if (x % owners_.width == 0 || y % owners_.height == 0) return corner;
  std::array<Point, 2> sums{};  // Of all the crossings round it, and of the bold ones, which must not be kinked.
  std::array<int, 2> counts{};
  for (const Seam seam : {Seam{x, y, false}, Seam{x, y, true}, Seam{x - 1, y, false}, Seam{x, y - 1, true}}) {
    if (!parts_owners(seam)) continue;
    const Crossing crossing = crossing_of(seam);
    for (int sum = 0; sum < (crossing.bold ? 2 : 1); ++sum) {
      sums[sum] = sums[sum] + crossing.place;
      ++counts[sum];
    }
  }
  if (counts[1] > 0) return sums[1] * (1.0 / counts[1]);
  std::vector<int> dots;
  for (const int dot :
       {owners_.dot_at(x, y), owners_.dot_at(x - 1, y), owners_.dot_at(x, y - 1), owners_.dot_at(x - 1, y - 1)}) {
    if (std::ranges::none_of(dots, [&](int other) { return owners_[other] == owners_[dot]; })) dots.push_back(dot);
  }
  const auto lane_point = [&](int i) { return points_[nearest_[dots[i]]]; };
  const auto exact = dots.size() == 3 ? equally_far_from(lane_point(0), lane_point(1), lane_point(2)) : std::nullopt;
  return exact && distance(*exact, corner) < 1.2 / kDots ? *exact : sums[0] * (1.0 / counts[0]);
}

float Partitioner::weight_at(Point place, bool border) const {
  const int point = nearest_.at(place);
  // A wall that meets a feature must not blunt its edge.
  if (plan_.depth.at(place) < 0 && !border) return 0;
  if (border)
    return plan_.depth.at(place) < -0.15 || (plan_.is_shaded() && plan_.in_feature.at(place) != 0)
               ? 0.0F
               : static_cast<float>(kBorderWeight);
  const double space = point < 0 ? 0 : std::min(2 * distance(place, points_[point]), kWidestSpace);
  const double tone = plan_.tone_at(place);
  // A flat tone wants an even line. In a photograph it is the share of ink that matters.
  const double even = kLightestWall * (1 - tone) + (pitch_of(1) - kClearWidth - 0.06) * tone;
  const double wanted = plan_.is_shaded() ? kHeaviestShare * space * tone : (tone > 0 ? even : 0);
  const Rect box = box_of(plan_.design.size);
  const double from_frame = std::min({place.x, place.y, box.width - place.x, box.height - place.y});
  return static_cast<float>(std::min(wanted, kBorderWeight + 2 * from_frame));
}

/// From the corner at `x`, `y`, which is one end of `seam`, to the next junction or else round to itself.
Partition Partitioner::follow(Seam seam, int x, int y, std::vector<bool>& followed) const {
  const auto index_of = [&](Seam one) { return 2 * (one.y * (owners_.width + 1) + one.x) + (one.down ? 1 : 0); };
  if (!parts_owners(seam) || followed[index_of(seam)]) return {};
  const auto room_at = [&](int column, int row) {
    return owner_at(column, row) < room_count_ ? owner_at(column, row) : kNone;
  };
  Partition wall{.a = room_at(seam.x, seam.y),
                 .b = seam.down ? room_at(seam.x - 1, seam.y) : room_at(seam.x, seam.y - 1),
                 .border = crossing_of(seam).bold};
  if (wall.a == kNone) std::swap(wall.a, wall.b);
  const bool is_ring = !is_junction(x, y);
  std::vector<Point> points;
  if (!is_ring) points.push_back(junction_at(x, y));
  while (!followed[index_of(seam)]) {
    followed[index_of(seam)] = true;
    points.push_back(crossing_of(seam).place);
    int& moved = seam.down ? y : x;
    moved += seam.x == x && seam.y == y ? 1 : -1;
    if (is_junction(x, y)) break;
    for (const Seam next : {Seam{x, y, false}, Seam{x, y, true}, Seam{x - 1, y, false}, Seam{x, y - 1, true}}) {
      if (parts_owners(next) && !followed[index_of(next)]) seam = next;
    }
  }
  points.push_back(is_ring ? points.front() : junction_at(x, y));
  if (!is_ring && points.size() > 3) {
    // A junction may lie beyond the crossing next to it.
    points.erase(points.end() - 2);
    points.erase(points.begin() + 1);
  }
  wall.points = evenly_along(points, kWallStep);
  smooth_wall(wall.points);
  wall.weights.reserve(wall.points.size());
  for (const Point point : wall.points) wall.weights.push_back(weight_at(point, wall.border));
  return wall;
}

std::vector<Partition> Partitioner::walls() const {
  std::vector<Partition> walls;
  std::vector<bool> followed(std::size_t{2} * (owners_.width + 1) * (owners_.height + 1));
  const auto add = [&](Seam seam, int x, int y) {
    if (Partition wall = follow(seam, x, y, followed); !wall.points.empty()) walls.push_back(std::move(wall));
  };
  for (int y = 0; y <= owners_.height; ++y) {
    for (int x = 0; x <= owners_.width; ++x) {
      if (!is_junction(x, y)) continue;
      for (const Seam seam : {Seam{x, y, false}, Seam{x, y, true}, Seam{x - 1, y, false}, Seam{x, y - 1, true}})
        add(seam, x, y);
    }
  }
  // What is left are rings, which meet no other wall.
  for (int y = 0; y < owners_.height; ++y) {
    for (int x = 0; x < owners_.width; ++x) add({x, y, false}, x, y);
  }
  return walls;
}

std::vector<Partition> Partitioner::infill(const std::vector<bool>& kept) const {
  std::vector<Partition> blots;
  const Field<float>& depth = plan_.depth;
  const auto is_lost = [&](int dot) { return owners_[dot] >= room_count_ || !kept[owners_[dot]]; };
  for (int y = 1; y + 1 < owners_.height; ++y) {
    for (int x = 1; x + 1 < owners_.width; ++x) {
      const int dot = y * owners_.width + x;
      const float here = depth[dot];
      // A blot in a light part of a photograph would spoil the likeness.
      if (here < 0.08F || (plan_.is_shaded() && plan_.design.tones[dot] < 0.6F)) continue;
      const auto is_crest = [&](int step) { return 2 * here > depth[dot - step] + depth[dot + step] + 0.11F; };
      const auto widens_slowly = [&] {
        constexpr std::array<std::array<int, 2>, 8> kAround{
            {{3, 0}, {2, 2}, {0, 3}, {-2, 2}, {-3, 0}, {-2, -2}, {0, -3}, {2, -2}}};
        return std::ranges::all_of(kAround, [&](const auto& step) {
          const int other = depth.dot_at(x + step[0], y + step[1]);
          return plan_.zones[other] != plan_.zones[dot] || depth[other] < here + 0.11F;
        });
      };
      const Point place = owners_.place_of(dot);
      // A disc as wide as the floor is there, on the line down the middle of a nook.
      const bool in_nook = here < kLaneMargin + 0.08 && (is_crest(1) || is_crest(owners_.width)) && widens_slowly();
      const float weight = in_nook ? 2 * here : 1.6F / kDots;
      if (in_nook || is_lost(dot)) blots.push_back({{place, place + Point{0.02, 0}}, {weight, weight}});
    }
  }
  return blots;
}

}  // namespace mazebook::maze::drawn
