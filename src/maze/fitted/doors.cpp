#include "maze/fitted/doors.hpp"

namespace mazebook::maze {
namespace {

/// Takes from `flanks` the last one, and all that are joined to it end to end.
std::vector<int> take_chain(const Faces& faces, std::vector<int>& flanks) {
  std::vector<int> chain{flanks.back()};
  flanks.pop_back();
  for (std::size_t next = 0; next < chain.size(); ++next) {
    const Faces::Piece piece = faces.pieces[chain[next] / 2];
    std::erase_if(flanks, [&](int flank) {
      const Faces::Piece other = faces.pieces[flank / 2];
      const bool joined =
          other.from == piece.from || other.from == piece.to || other.to == piece.from || other.to == piece.to;
      if (joined) chain.push_back(flank);
      return joined;
    });
  }
  return chain;
}

struct Gate {
  double merit = 0;
  Point point;
  Point into_a;
};

/// Places to cross the chain: the roomiest and most direct first.
std::vector<Gate> gates_in(const Faces& faces, const std::vector<int>& chain, const Barriers& barriers,
                           const Segment& direct) {
  constexpr double kRoomyGate = 0.42;
  std::vector<Gate> gates;
  for (const int flank : chain) {
    const Segment line = faces.segment_of(flank);
    if (line.from == line.to) continue;
    const auto add = [&](double share) {
      const Point point = line.at(share);
      const double room = barriers.room_at(point, barriers.wall_clearance());
      if (room < barriers.wall_clearance()) return;
      const double detour = distance(direct.from, point) + distance(point, direct.to) - direct.length();
      gates.push_back({std::min(room, kRoomyGate) - 0.3 * detour, point, unit(perpendicular(line.to - line.from))});
    };
    add(0.5);
    if (!gates.empty() && gates.back().merit > kRoomyGate - 1e-6) break;
    if (line.crosses(direct)) add(line.share_at(direct));
    for (const double share : {0.4, 0.6, 0.3, 0.7, 0.15, 0.85, 0.0, 1.0}) add(share);
  }
  std::stable_sort(gates.begin(), gates.end(), [](const Gate& a, const Gate& b) { return a.merit > b.merit; });
  gates.resize(std::min<std::size_t>(gates.size(), 3));
  return gates;
}

}  // namespace

std::optional<Door> find_door(const Faces& faces, std::vector<int> shared, const DoorSide& a, const DoorSide& b) {
  while (!shared.empty()) {
    std::vector<int> chain = take_chain(faces, shared);
    Barriers barriers(a.barriers.widening());
    barriers.reserve(a.barriers.all().size() + b.barriers.all().size());
    for (const DoorSide* side : {&a, &b}) {
      for (const Barriers::Barrier& barrier : side->barriers.all()) {
        if (std::none_of(chain.begin(), chain.end(), [&](int flank) { return flank / 2 == barrier.piece; }))
          barriers.add(barrier, barrier.piece);
      }
    }
    for (const Gate& gate : gates_in(faces, chain, barriers, {a.centre, b.centre})) {
      auto way = barriers.way_in(gate.point, gate.into_a, a.centre);
      const auto onward = way ? barriers.way_in(gate.point, gate.into_a * -1, b.centre) : std::nullopt;
      if (!way || !onward) continue;
      way->push_back(gate.point);
      way->insert(way->end(), onward->begin(), onward->end());
      return Door{a.room, b.room, std::move(chain), *std::move(way)};
    }
  }
  return std::nullopt;
}

}  // namespace mazebook::maze
