#include "maze/fitted/rooms.hpp"

#include <iterator>
#include <utility>

#include "maze/fitted/doors.hpp"

namespace mazebook::maze {
namespace {

// A room with less clearance than this would look pinched beside the others.
constexpr double kLeastRoom = 0.32;
// With this much, a tile's own centre is kept, and the answer runs straight.
constexpr double kAmpleRoom = 0.42;
// Where the floor narrows to less than this, it is walled off, unless it ends within a nook's length.
constexpr double kNarrowestMouth = 0.5;
constexpr double kLongestNook = 0.8;
constexpr std::size_t kUsualBarriers = 32;

}  // namespace

FloorPlan::FloorPlan(Faces faces, const FloorEdge& floor_edge)
    : faces_(std::move(faces)),
      edge_(&floor_edge),
      least_room_(kLeastRoom + floor_edge.widening()),
      ample_room_(kAmpleRoom + floor_edge.widening() / 2) {
  gather_rooms();
  merge_slivers();
  find_doors();
  keep_largest_part();
  attach_alcoves();
}

void FloorPlan::gather_rooms() {
  room_of_.assign(faces_.flank_count(), kNone);
  for (int flank = 0; flank < faces_.flank_count(); ++flank) {
    const Segment line = faces_.segment_of(flank);
    int& face = room_of_[faces_.flanks.root(flank)];
    if (face == kNone) {
      face = static_cast<int>(rooms_.size());
      rooms_.push_back({{}, Rect::around(line.from, {})});
      rooms_.back().flanks.reserve(6);
    }
    room_of_[flank] = face;
    rooms_[face].flanks.push_back(flank);
    rooms_[face].bounds = rooms_[face].bounds.including(line.from).including(line.to);
  }
  for (const Faces::Arc& arc : faces_.arcs) {
    Rect& bounds = rooms_[room_of_[arc.flank]].bounds;
    const int steps = static_cast<int>((arc.to - arc.from) / 0.2) + 1;
    for (int step = 1; step < steps; ++step)
      bounds = bounds.including(edge_->spot_at(arc.contour, arc.from + (arc.to - arc.from) * step / steps).point);
  }
  for (Room& room : rooms_) {
    std::erase_if(room.flanks, [&](int flank) { return room_of_[flank] == room_of_[flank ^ 1]; });
    find_centre(room);
  }
}

Barriers FloorPlan::barriers_round(const Room& room) const {
  Barriers barriers(edge_->widening());
  barriers.reserve(kUsualBarriers);
  for (const int flank : room.flanks) barriers.add(faces_.segment_of(flank), flank / 2);
  const Rect near = room.bounds.inset(-kOutlineClearance - edge_->widening() - 0.1);
  edge_->for_each_in(near, [&](const Segment& line) {
    if (near.overlaps(Rect::between(line.from, line.to))) barriers.add(line);
  });
  return barriers;
}

void FloorPlan::find_centre(Room& room) const {
  room.clearance = 0;
  if (room.flanks.empty() || std::min(room.bounds.width, room.bounds.height) < 2 * least_room_ - 0.05) return;
  const Barriers barriers = barriers_round(room);
  // A point is in the room if it can be seen from the inner side of one of its walls.
  const auto in_room = [&](Point point) {
    return std::any_of(room.flanks.begin(), room.flanks.end(), [&](int flank) {
      const Segment wall = faces_.segment_of(flank);
      const Segment sight{wall.at(0.5), point};
      return wall.side_of(point) > 0 &&
             std::none_of(barriers.all().begin(), barriers.all().end(),
                          [&](const auto& barrier) { return barrier.piece != flank / 2 && barrier.crosses(sight); });
    });
  };
  const Point home = faces_.tile_centres[room.flanks.front()];
  double best = 0.2;
  const auto consider = [&](Point point) {
    const double pull = 0.04 * distance(point, home);
    const double clearance = barriers.room_at(point, best + pull);
    if (clearance - pull <= best || !in_room(point)) return;
    best = clearance - pull;
    room.centre = point;
    room.clearance = clearance;
  };
  consider(home);
  if (room.clearance >= ample_room_) return;

  constexpr double kPitch = 0.16;
  const Rect inner = room.bounds.inset(0.22).moved(home * -1);
  const auto steps_to = [&](double offset) { return static_cast<int>(std::floor(offset / kPitch)); };
  for (int row = steps_to(inner.y) + 1; row <= steps_to(inner.bottom()); ++row) {
    for (int column = steps_to(inner.x) + 1; column <= steps_to(inner.right()); ++column)
      consider(home + Point{column * kPitch, row * kPitch});
  }
  for (const double step : {kPitch / 2, kPitch / 4, kPitch / 8}) {
    if (room.clearance == 0) break;
    const Point from = room.centre;
    for (const Side side : kSides) {
      consider(from + outward(side) * step);
      consider(from + (outward(side) + perpendicular(outward(side))) * step);
    }
  }
}

FloorPlan::Neighbour FloorPlan::closest_to(const Room& room, bool in_maze) const {
  Neighbour closest;
  for (const int flank : room.flanks) {
    Neighbour other{room_of_[flank ^ 1]};
    if (rooms_[other.room].in_maze != in_maze) continue;
    for (const int own : room.flanks) {
      if (room_of_[own ^ 1] == other.room) other.shared += faces_.segment_of(own).length();
    }
    if (other.shared > closest.shared) closest = other;
  }
  return closest;
}

void FloorPlan::merge(int room, int into) {
  std::vector<int>& flanks = rooms_[into].flanks;
  std::vector<int> moved = std::exchange(rooms_[room].flanks, {});
  flanks.insert(flanks.end(), moved.begin(), moved.end());
  for (const int flank : moved) room_of_[flank] = into;
  std::erase_if(flanks, [&](int flank) { return room_of_[flank ^ 1] == into; });
  rooms_[into].bounds = rooms_[into].bounds.joined_to(rooms_[room].bounds);
  rooms_[room].clearance = 0;
  merged_into_[room] = into;
}

void FloorPlan::merge_slivers() {
  merged_into_.assign(rooms_.size(), kNone);
  std::vector<std::pair<double, int>> slivers;
  for (int room = 0; room < std::ssize(rooms_); ++room) {
    const Rect& bounds = rooms_[room].bounds;
    if (rooms_[room].clearance < least_room_) slivers.emplace_back(bounds.width * bounds.height, room);
  }
  std::sort(slivers.begin(), slivers.end());
  for (int round = 0; round < 2; ++round) {
    for (const auto& sliver : slivers) {
      const Room& room = rooms_[sliver.second];
      if (room.clearance >= least_room_) continue;
      const Neighbour other = closest_to(room, false);
      const bool nook = length({room.bounds.width, room.bounds.height}) < kLongestNook;
      if (other.room == kNone || (other.shared < kNarrowestMouth && !nook)) continue;
      merge(sliver.second, other.room);
      if (rooms_[other.room].clearance < ample_room_) find_centre(rooms_[other.room]);
    }
  }
}

void FloorPlan::find_doors() {
  std::vector<Barriers> barriers(rooms_.size());
  for (std::size_t room = 0; room < rooms_.size(); ++room) {
    if (rooms_[room].clearance >= least_room_) barriers[room] = barriers_round(rooms_[room]);
  }
  std::vector<int> tried_from(rooms_.size(), kNone);
  std::vector<int> shared;
  for (int a = 0; a < std::ssize(rooms_); ++a) {
    if (rooms_[a].clearance < least_room_) continue;
    for (const int flank : rooms_[a].flanks) {
      const int b = room_of_[flank ^ 1];
      if (b < a || rooms_[b].clearance < least_room_ || std::exchange(tried_from[b], a) == a) continue;
      shared.clear();
      std::copy_if(rooms_[a].flanks.begin(), rooms_[a].flanks.end(), std::back_inserter(shared),
                   [&](int own) { return room_of_[own ^ 1] == b; });
      if (auto door = find_door(faces_, shared, {a, rooms_[a].centre, barriers[a]}, {b, rooms_[b].centre, barriers[b]}))
        doors_.push_back(*std::move(door));
    }
  }
}

void FloorPlan::keep_largest_part() {
  if (doors_.empty()) return;
  Regions parts(static_cast<int>(rooms_.size()));
  for (const Door& door : doors_) parts.join(door.a, door.b);
  int largest = doors_.front().a;
  for (const Door& door : doors_) {
    if (parts.size_of(door.a) > parts.size_of(largest)) largest = door.a;
  }
  for (int room = 0; room < std::ssize(rooms_); ++room) rooms_[room].in_maze = parts.root(room) == parts.root(largest);
  std::erase_if(doors_, [&](const Door& door) { return !rooms_[door.a].in_maze; });
  cell_count_ = parts.size_of(largest);
}

// A room with no door would look like a mistake. Where it lies wide open to a cell but for a wall, the wall goes.
void FloorPlan::attach_alcoves() {
  std::vector<std::pair<int, int>> alcoves;
  for (int room = 0; room < std::ssize(rooms_); ++room) {
    if (rooms_[room].in_maze) continue;
    const Neighbour other = closest_to(rooms_[room], true);
    if (other.shared >= 2 * kOutlineClearance) alcoves.emplace_back(room, other.room);
  }
  for (const auto& [room, cell] : alcoves) merge(room, cell);
  // The flanks of walls that went were left with the rooms that they had then.
  for (int& room : room_of_) {
    while (merged_into_[room] != kNone) room = merged_into_[room];
  }
}

}  // namespace mazebook::maze
