#include "maze/fitted/mouths.hpp"

namespace mazebook::maze {
namespace {

// An arc up to this long opens from wall to wall, as a plain maze's cell does. In a longer one, a gap is cut.
constexpr double kWidestMouth = 1.2;
constexpr double kUsualMouth = 0.9;
constexpr double kNarrowestChord = 0.7;
constexpr double kLeastFacing = 0.55;
// The way out from a mouth must be wide enough for an arrow, and should be for a hero: a share of the picture's side.
constexpr double kNarrowestLane = 1.2;
constexpr double kRoomyLane = 0.16;

class MouthFinder {
 public:
  MouthFinder(const FloorPlan& plan, const FloorEdge& floor_edge, const Fitting& fitting, double step)
      : plan_(plan), edge_(floor_edge), fitting_(fitting), step_(step) {}

  /// The one that faces a side most squarely.
  [[nodiscard]] std::optional<Mouth> best_in(const Faces::Arc& arc) const {
    const double length = arc.to - arc.from;
    const double width = length <= kWidestMouth ? length : kUsualMouth;
    const int steps = static_cast<int>(std::ceil((length - width) / 0.4)) * 2;
    std::optional<Mouth> best;
    double most = 0;
    for (int step = 0; step <= steps; ++step) {
      const double from = arc.from + (step == 0 ? 0 : (length - width) * step / steps);
      const Segment chord{edge_.spot_at(arc.contour, from).point, edge_.spot_at(arc.contour, from + width).point};
      if (chord.length() < std::max(kNarrowestChord, 0.85 * width)) continue;
      const Point out = unit(perpendicular(chord.from - chord.to));
      const int room = plan_.room_of(arc.flank);
      const double merit = 2 + std::max(std::abs(out.x), std::abs(out.y) + 0.15) + chord.length() / width -
                           0.3 * distance(chord.at(0.5), plan_.rooms()[room].centre);
      if (merit <= most) continue;
      if (auto mouth = mouth_at(room, arc.contour, from, from + width)) {
        best = std::move(mouth);
        most = merit;
      }
    }
    if (!best) return std::nullopt;
    const double longer = std::max(edge_.bounds().width, edge_.bounds().height);
    best->roomy_sides = sides_seen_from(best->chord.at(0.5), unit(perpendicular(best->chord.from - best->chord.to)),
                                        std::max(kRoomyLane * longer, kNarrowestLane));
    return best;
  }

 private:
  [[nodiscard]] bool is_bare(const Rect& box) const {
    return !fitting_.covers({box.x * step_, box.y * step_, box.width * step_, box.height * step_});
  }

  [[nodiscard]] std::vector<Side> sides_seen_from(Point middle, Point out, double lane) const {
    const Point doorstep = middle + out * 0.8;
    if (!is_bare(Rect::around(middle + out * 0.45, {0.4, 0.4})) || !is_bare(Rect::around(doorstep, {0.8, 0.8})))
      return {};
    const double far = edge_.bounds().width + edge_.bounds().height;
    std::vector<Side> sides;
    for (const Side side : kSides) {
      const Point aside = perpendicular(outward(side)) * (lane / 2);
      if (dot(out, outward(side)) >= kLeastFacing &&
          is_bare(Rect::between(doorstep + outward(side) * (lane / 4) - aside, doorstep + outward(side) * far + aside)))
        sides.push_back(side);
    }
    return sides;
  }

  [[nodiscard]] std::optional<Mouth> mouth_at(int index, int contour, double from, double to) const {
    const FloorEdge::Spot first = edge_.spot_at(contour, from);
    const FloorEdge::Spot last = edge_.spot_at(contour, to);
    const auto in_gap = [&](const FloorEdge::Stretch& line) {
      const bool after_first = &line >= first.stretch;
      const bool before_last = &line <= last.stretch;
      return line.contour == contour &&
             (first.stretch <= last.stretch ? after_first && before_last : after_first || before_last);
    };
    const Room& room = plan_.rooms()[index];
    Mouth mouth{index, {first.point, last.point}, {contour, first.curve, last.curve}};
    if (last.curve < first.curve) mouth.gap.to += static_cast<double>(fitting_.subject->floor[contour].size());
    const Point middle = mouth.chord.at(0.5);
    const Point out = unit(perpendicular(first.point - last.point));
    mouth.sides = sides_seen_from(middle, out, kNarrowestLane);
    if (mouth.sides.empty()) return std::nullopt;

    Barriers barriers(edge_.widening());
    barriers.add({first.stretch->from, first.point});
    barriers.add({last.point, last.stretch->to});
    for (const int flank : room.flanks) barriers.add(plan_.faces().segment_of(flank), flank / 2);
    bool on_ground = true;
    edge_.for_each_in(room.bounds.inset(-1), [&](const FloorEdge::Stretch& line) {
      if (!in_gap(line)) barriers.add(line);
      if (in_gap(line) && !line.on_ground) on_ground = false;
    });
    if (!on_ground || !barriers.lets_pass({middle, middle + out * 0.5})) return std::nullopt;
    auto way = barriers.way_in(middle, out * -1, room.centre);
    if (!way) return std::nullopt;
    mouth.way = *std::move(way);
    mouth.way.push_back(middle);
    return mouth;
  }

  const FloorPlan& plan_;
  const FloorEdge& edge_;
  const Fitting& fitting_;
  double step_;
};

}  // namespace

std::vector<Faces::Arc> arcs_of_cells(const FloorPlan& plan, const FloorEdge& floor_edge) {
  std::vector<Faces::Arc> arcs;
  std::size_t first = 0;  // Of the contour.
  const auto same_room = [&](const Faces::Arc& a, const Faces::Arc& b) {
    return plan.room_of(a.flank) == plan.room_of(b.flank);
  };
  const std::vector<Faces::Arc>& all = plan.faces().arcs;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (arcs.size() > first && same_room(arcs.back(), all[i])) {
      arcs.back().to = all[i].to;
    } else {
      arcs.push_back(all[i]);
    }
    if (i + 1 < all.size() && all[i + 1].contour == all[i].contour) continue;
    if (arcs.size() > first + 1 && same_room(arcs.back(), arcs[first])) {
      arcs.back().to = arcs[first].to + floor_edge.loops()[all[i].contour].length;
      arcs.erase(arcs.begin() + static_cast<std::ptrdiff_t>(first));
    }
    first = arcs.size();
  }
  std::erase_if(arcs, [&](const Faces::Arc& arc) { return !plan.rooms()[plan.room_of(arc.flank)].in_maze; });
  return arcs;
}

std::vector<Mouth> find_mouths(const FloorPlan& plan, const FloorEdge& floor_edge, const Fitting& fitting,
                               double step) {
  const MouthFinder finder(plan, floor_edge, fitting, step);
  std::vector<Mouth> mouths;
  for (const Faces::Arc& arc : arcs_of_cells(plan, floor_edge)) {
    if (auto mouth = finder.best_in(arc)) mouths.push_back(*std::move(mouth));
  }
  return mouths;
}

}  // namespace mazebook::maze
