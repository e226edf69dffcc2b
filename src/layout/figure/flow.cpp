#include "layout/figure/flow.hpp"

#include "art/trace.hpp"
#include "maze/fitted/buckets.hpp"

namespace mazebook::layout {
namespace {

constexpr int kFlowRounds = 20;
constexpr double kLongestLink = 0.45;
// A point is pushed from what is nearer than the first, and never moves to within the second.
constexpr double kEasyDistance = 0.6;
constexpr double kLeastDistance = 0.38;
constexpr double kLongestMove = 0.07;
constexpr double kGrowth = 0.25;
// Nothing that starts farther away than this can come to matter.
constexpr double kFlowReach = 1.35;

/// A net with points added along its lines, each of which knows what lies near it.
class Flow {
 public:
  explicit Flow(Net& net) : net_(net) {
    for (Net::Strand& strand : net.strands) {
      Net::Strand fine{strand.front()};
      for (std::size_t i = 1; i < strand.size(); ++i) {
        const Segment line{net.points[strand[i - 1]], net.points[strand[i]]};
        const int steps = static_cast<int>(line.length() / kLongestLink) + 1;
        for (int step = 1; step < steps; ++step) {
          fine.push_back(static_cast<int>(net.points.size()));
          net.points.push_back(line.at(1.0 * step / steps));
        }
        fine.push_back(strand[i]);
      }
      strand = std::move(fine);
    }
  }

  /// `obstacles` must keep its order from here on. Only the first `pushing` of them push.
  void survey(const std::vector<Segment>& obstacles, std::size_t pushing) {
    pushing_ = static_cast<int>(pushing);
    std::vector<Point> middles;
    Rect area;
    for (const Segment& line : obstacles) area = area.including(middles.emplace_back(line.at(0.5)));
    const Buckets buckets(middles, area, 0.6);
    for (const Point point : net_.points) {
      buckets.for_each_in(Rect::around(point, {}).inset(-kFlowReach), [&](int index) {
        if (dot(middles[index] - point, middles[index] - point) < kFlowReach * kFlowReach) near_.push_back(index);
      });
      near_end_.push_back(near_.size());
    }
  }

  void step(const std::vector<Segment>& obstacles) {
    for (const Net::Strand& strand : net_.strands) {
      const auto at = [&](std::size_t index) { return net_.points[strand[index]]; };
      const std::size_t last = strand.size() - 1;
      for (std::size_t i = 1; i < last; ++i) {
        // Between its neighbours, but bent as they are: the mean alone would pull every curve straight.
        Point aim = midpoint(at(i - 1), at(i + 1));
        if (i > 1 && i + 1 < last) aim = aim + (aim - midpoint(at(i - 2), at(i + 2))) * 0.2;
        move(strand[i], aim, obstacles);
      }
      for (const std::size_t end : {std::size_t{0}, last}) {
        // A loose end grows on into whatever room there is, or else it would be pushed back to a thorn.
        const Point onward = at(end) - at(end == 0 ? 1 : last - 1);
        const double growth = length(onward) < kLongestLink + kLongestMove ? kGrowth / (length(onward) + 1e-9) : 0;
        if (is_loose(strand[end])) move(strand[end], at(end) + onward * growth, obstacles);
      }
    }
  }

 private:
  [[nodiscard]] bool is_loose(int point) const { return point < std::ssize(net_.loose) && net_.loose[point]; }

  void move(int index, Point between, const std::vector<Segment>& obstacles) {
    Point& point = net_.points[index];
    const auto near = std::span(near_).subspan(near_end_[index], near_end_[index + 1] - near_end_[index]);
    Point push;
    double weight = 0;
    double least = kLeastDistance + kLongestMove;
    for (const int other : near) {
      const Point away = point - obstacles[other].nearest_to(point);
      if (dot(away, away) >= kEasyDistance * kEasyDistance) continue;
      const double gap = length(away) + 1e-9;
      least = std::min(least, gap);
      if (other >= pushing_) continue;
      push = push + away * ((kEasyDistance - gap) / gap);
      weight += 1;
    }
    Point shift = (between - point) * 0.7 + push * (1.2 / std::max(weight, 2.0));
    if (length(shift) > kLongestMove) shift = unit(shift) * kLongestMove;
    const double limit = std::min(least, kLeastDistance);
    const auto crowds = [&](int other) { return obstacles[other].squared_distance(point + shift) < limit * limit; };
    if (least >= kLeastDistance + kLongestMove || std::none_of(near.begin(), near.end(), crowds)) point = point + shift;
  }

  Net& net_;
  int pushing_ = 0;
  std::vector<int> near_;
  std::vector<std::size_t> near_end_{0};
};

std::vector<Segment> followed_by(std::vector<Segment> first, const std::vector<Segment>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

}  // namespace

std::vector<Segment> Net::segments() const {
  std::vector<Segment> all;
  for (const Strand& strand : strands) {
    for (std::size_t i = 1; i < strand.size(); ++i) all.push_back({points[strand[i - 1]], points[strand[i]]});
  }
  return all;
}

void let_flow(Net& walls, Net& passages, const std::vector<Segment>& shore) {
  Flow of_walls(walls);
  Flow of_passages(passages);
  of_walls.survey(followed_by(passages.segments(), shore), passages.segments().size());
  of_passages.survey(followed_by(walls.segments(), shore), walls.segments().size() + shore.size());
  for (int round = 0; round < kFlowRounds; ++round) {
    of_passages.step(followed_by(walls.segments(), shore));
    of_walls.step(followed_by(passages.segments(), shore));
  }
}

void let_flow(Net& passages, const std::vector<Segment>& obstacles, int rounds) {
  Flow flow(passages);
  flow.survey(obstacles, obstacles.size());
  for (int round = 0; round < rounds; ++round) flow.step(obstacles);
}

Path curves_through(const Net& net) {
  std::vector<int> visits(net.points.size());
  for (const Net::Strand& strand : net.strands) {
    for (const int point : strand) ++visits[point];
  }
  Path path;
  for (const Net::Strand& strand : net.strands) {
    const auto at = [&](std::size_t index) { return net.points[strand[std::min(index, strand.size() - 1)]]; };
    const auto heading_at = [&](std::size_t index) {
      const Point along = at(index + 1) - at(index == 0 ? 0 : index - 1);
      return along * (1 / (length(along) + 1e-9));
    };
    path.move_to(at(0));
    for (std::size_t from = 0; from + 1 < strand.size();) {
      // Where the bend is gentle and no other strand joins, one curve does for two links.
      const bool skips = from + 2 < strand.size() && visits[strand[from + 1]] == 1 &&
                         dot(heading_at(from), heading_at(from + 2)) > 0.3;
      const std::size_t to = from + (skips ? 2 : 1);
      const double handle = (distance(at(from), at(to - 1)) + distance(at(to - 1), at(to))) / 3;
      append_curve(path, {{at(from), at(from) + heading_at(from) * handle, at(to) - heading_at(to) * handle, at(to)}});
      from = to;
    }
  }
  return path;
}

}  // namespace mazebook::layout
