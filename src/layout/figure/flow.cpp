#include "layout/figure/flow.hpp"

#include "art/trace.hpp"
#include "base/buckets.hpp"
#include "maze/fitted/fitting.hpp"

// Organic cells have straight, jagged walls. To turn them into curves, the walls and the middle lines of the passages
// become two chains of beads, which take turns to move: each bead toward a smooth line between its neighbours, and away
// from the other chain. A move that would pinch a passage is refused, so the maze stays the one that was carved.
namespace mazebook::layout {
namespace {

constexpr int kFlowRounds = 12;
constexpr double kLongestLink = 0.45;
// A point is pushed from what is nearer than the first, and no line ever moves to within the second.
constexpr double kEasyDistance = 0.6;
constexpr double kLeastDistance = 0.37;
constexpr double kCheckedDistance = 0.7;
constexpr double kLongestMove = 0.07;
constexpr double kGrowth = 0.25;
// What lies near each point is looked up this often, and this far round it.
constexpr int kRoundsToSurvey = 6;
constexpr double kFlowReach = 1.05;

/// A net with points added along its lines, each of which knows what lies near it.
class Flow {
 public:
  explicit Flow(Net& net) : net_(net) {
    for (Net::Strand& strand : net.strands) subdivide(strand, net.points);
    joined_.resize(net.points.size());
    for (const Net::Strand& strand : net.strands) {
      for (std::size_t i = 1; i < strand.size(); ++i) {
        joined_[strand[i - 1]].push_back(strand[i]);
        joined_[strand[i]].push_back(strand[i - 1]);
      }
    }
  }

  /// Moves each point a little, in place, so that it sees where the one before went. The points where strands meet
  /// stay. `obstacles` must keep its order from step to step, since what lies near is remembered by index. Only the
  /// first `pushing` push: the rest are the floor's edge, on which walls must be free to end.
  void step(const std::vector<Segment>& obstacles, std::size_t pushing) {
    if (steps_++ % kRoundsToSurvey == 0) survey(obstacles);
    pushing_ = static_cast<int>(pushing);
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

  /// Notes how far the curves may stray from the lines: half of what each has to spare.
  void finish(const std::vector<Segment>& obstacles) {
    survey(obstacles);
    net_.leeway.clear();
    for (int index = 0; index < std::ssize(net_.points); ++index) {
      const double room = std::sqrt(squared_room(index, net_.points[index], near(index), obstacles));
      net_.leeway.push_back(std::max(room - kOutlineClearance, 0.0) / 2);
    }
  }

 private:
  [[nodiscard]] bool is_loose(int point) const { return point < std::ssize(net_.loose) && net_.loose[point]; }
  [[nodiscard]] std::span<const int> near(int point) const {
    return std::span(near_).subspan(near_end_[point], near_end_[point + 1] - near_end_[point]);
  }

  /// Lists the obstacles near each point. Points move slowly, so one list serves for several steps, and a step need not
  /// search.
  void survey(const std::vector<Segment>& obstacles) {
    std::vector<Point> middles;
    Rect area;
    for (const Segment& line : obstacles) area = area.including(middles.emplace_back(line.at(0.5)));
    const Buckets buckets(middles, area, 0.6);
    near_.clear();
    near_end_.assign(1, 0);
    for (int index = 0; index < std::ssize(net_.points); ++index) {
      const Point point = net_.points[index];
      const auto note = [&](int other) {
        if (dot(middles[other] - point, middles[other] - point) < kFlowReach * kFlowReach) near_.push_back(other);
      };
      if (!joined_[index].empty()) buckets.for_each_in(Rect::around(point, {}).inset(-kFlowReach), note);
      near_end_.push_back(near_.size());
    }
  }

  /// Between `others` and the lines that end at a point, were it `at`. Two lines that do not cross are nearest at an
  /// end
  /// of one, so only ends are measured.
  [[nodiscard]] double squared_room(int index, Point at, std::span<const int> others,
                                    const std::vector<Segment>& obstacles) const {
    double least = 1;
    for (const int other : others) {
      const Segment& obstacle = obstacles[other];
      least = std::min(least, obstacle.squared_distance(at));
      for (const int next : joined_[index]) {
        const Segment link{at, net_.points[next]};
        least = std::min({least, link.squared_distance(obstacle.from), link.squared_distance(obstacle.to)});
      }
    }
    return least;
  }

  /// The move is a pull toward `aim` and the mean push of what is too near, cut short so that no line can be jumped. It
  /// is made only if it leaves the least room, or more than there was: a point that starts too near can still escape.
  void move(int index, Point aim, const std::vector<Segment>& obstacles) {
    Point& point = net_.points[index];
    Point push;
    double weight = 0;
    close_.clear();
    close_edge_.clear();
    for (const int other : near(index)) {
      const Point away = point - obstacles[other].nearest_to(point);
      if (dot(away, away) >= kCheckedDistance * kCheckedDistance) continue;
      (other < pushing_ ? close_ : close_edge_).push_back(other);
      if (other >= pushing_ || dot(away, away) >= kEasyDistance * kEasyDistance) continue;
      const double gap = length(away) + 1e-9;
      push = push + away * ((kEasyDistance - gap) / gap);
      weight += 1;
    }
    Point shift = (aim - point) * 0.7 + push * (1.2 / std::max(weight, 2.0));
    if (length(shift) > kLongestMove) shift = unit(shift) * kLongestMove;
    const auto keeps_clear = [&](auto room_at) {
      const double after = room_at(point + shift);
      return after >= kLeastDistance * kLeastDistance || after >= room_at(point);
    };
    // A wall's line may end on the floor's edge, so there only the point itself is kept away.
    const auto from_edge = [&](Point at) {
      double least = 1;
      for (const int other : close_edge_) least = std::min(least, obstacles[other].squared_distance(at));
      return least;
    };
    if (keeps_clear(from_edge) && keeps_clear([&](Point at) { return squared_room(index, at, close_, obstacles); }))
      point = point + shift;
  }

  Net& net_;
  std::vector<std::vector<int>> joined_;
  int steps_ = 0;
  int pushing_ = 0;
  std::vector<int> near_;
  std::vector<std::size_t> near_end_;
  std::vector<int> close_;
  std::vector<int> close_edge_;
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

void subdivide(Net::Strand& strand, std::vector<Point>& points) {
  Net::Strand fine{strand.front()};
  for (std::size_t i = 1; i < strand.size(); ++i) {
    const Segment line{points[strand[i - 1]], points[strand[i]]};
    const int steps = static_cast<int>(line.length() / kLongestLink) + 1;
    for (int step = 1; step < steps; ++step) {
      fine.push_back(static_cast<int>(points.size()));
      points.push_back(line.at(1.0 * step / steps));
    }
    fine.push_back(strand[i]);
  }
  strand = std::move(fine);
}

// The two take turns, each against where the other now lies, so that they settle evenly apart.
void let_flow(Net& walls, Net& passages, const std::vector<Segment>& floor_edge) {
  Flow of_walls(walls);
  Flow of_passages(passages);
  for (int round = 0; round < kFlowRounds; ++round) {
    const std::vector<Segment> round_passages = followed_by(walls.segments(), floor_edge);
    of_passages.step(round_passages, round_passages.size());
    const std::vector<Segment> round_walls = followed_by(passages.segments(), floor_edge);
    of_walls.step(round_walls, round_walls.size() - floor_edge.size());
  }
  of_passages.finish(followed_by(walls.segments(), floor_edge));
  of_walls.finish(passages.segments());
}

void let_flow(Net& passages, const std::vector<Segment>& obstacles, int rounds) {
  Flow flow(passages);
  for (int round = 0; round < rounds; ++round) flow.step(obstacles, obstacles.size());
  flow.finish(obstacles);
}

// At each point the curve runs parallel to the line between its neighbours, which makes it smooth. Its handles are
// shortened where it would stray past its leeway, so a tight bend is sharper and never touches a wall.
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
    const auto leeway = [&](std::size_t index) { return net.leeway[strand[index]]; };
    const auto curve_between = [&](std::size_t from, std::size_t to, double handle) {
      return Curve{{at(from), at(from) + heading_at(from) * handle, at(to) - heading_at(to) * handle, at(to)}};
    };
    path.move_to(at(0));
    for (std::size_t from = 0; from + 1 < strand.size(); ++from) {
      const Point link = at(from + 1) - at(from);
      const double room = std::min(leeway(from), leeway(from + 1));
      // Where the bend is gentle and no other strand joins, one curve does for two links.
      if (from + 2 < strand.size() && visits[strand[from + 1]] == 1) {
        const Curve both = curve_between(from, from + 2, (length(link) + distance(at(from + 1), at(from + 2))) / 3);
        const Segment first{at(from), at(from + 1)};
        const Segment second{at(from + 1), at(from + 2)};
        const double most = std::min(room, leeway(from + 2));
        const auto keeps_close = [&](double t) {
          return std::min(first.squared_distance(both.at(t)), second.squared_distance(both.at(t))) < most * most;
        };
        if (dot(heading_at(from), heading_at(from + 2)) > 0.3 && keeps_close(0.25) && keeps_close(0.5) &&
            keeps_close(0.75)) {
          append_curve(path, both);
          ++from;
          continue;
        }
      }
      // A curve strays from its chord by at most three quarters of what its handles do.
      const double slant =
          std::max(std::abs(cross(heading_at(from), link)), std::abs(cross(heading_at(from + 1), link))) /
          (length(link) + 1e-9);
      append_curve(path, curve_between(from, from + 1, std::min(length(link) / 3, room / (0.75 * slant + 1e-9))));
    }
  }
  return path;
}

}  // namespace mazebook::layout
