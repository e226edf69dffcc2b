#include "maze/terrain/beads.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "base/buckets.hpp"
#include "maze/terrain/land.hpp"

// Smoothing a lattice gives stiff paths. So the strings are first swirled, and then left to settle: springs keep
// its length, it resists bending, and beads that are far apart along the strings push each other away. Forces promise
// nothing, so the gaps are measured every few steps, and the last state that had them all is the one that is kept.
namespace mazebook::maze {
namespace relaxing {
namespace {

constexpr int kRounds = 12;
constexpr int kStepsInRound = 10;
constexpr double kLongestStep = 0.03;
constexpr double kWantedGap = 1.14;
constexpr double kLeastGap = kWidestPath + 0.18;
constexpr double kRoomForEnd = 0.34;
constexpr double kEdgeMargin = 0.44;
constexpr double kLeastMargin = kWidestPath / 2 + 0.04;
// The ends of a half circle are this share of its length apart. No bend or fork may be tighter.
constexpr double kTightestTurn = 0.7;
constexpr int kFarAlong = 9;
constexpr double kLengthOfSwirl = 3.4;
constexpr double kLengthOfBay = 3.3;
constexpr double kDepthOfBay = 0.2;

struct Pair {
  int a = 0;
  int b = 0;
  double apart = 0;
};

class Relaxer {
 public:
  Relaxer(Beads& beads, double winding)
      : beads_(beads), points_(beads.points), links_(points_.size()), room_(points_.size()) {
    for (const std::vector<int>& chain : beads.chains) {
      for (std::size_t i = 1; i < chain.size(); ++i) {
        springs_.push_back(
            {chain[i - 1], chain[i], distance(points_[chain[i - 1]], points_[chain[i]]) * (1 + 0.17 * winding)});
        links_[chain[i - 1]].push_back(chain[i]);
        links_[chain[i]].push_back(chain[i - 1]);
      }
    }
    for (const int end : beads.ends) room_[end] = kRoomForEnd;
    for (const Point point : points_) {
      const double turns = (point.x + point.y) / kLengthOfBay;
      shore_.push_back(winding * kDepthOfBay * (heading(turns - std::floor(turns)).x + 0.6));
    }
    measure_strings();
  }

  /// Bends the whole sheet, so that paths that run side by side wind together. It is still round the pictures.
  void swirl(double height, Random& random) {
    const Point phase{random.fraction(), 0.5 * random.fraction()};
    const auto sine = [](double turns) { return heading(turns - std::floor(turns)).x; };
    const auto shift_at = [&](Point at) {
      double share = 1;
      for (const Rect& box : beads_.obstacles) share = std::min(share, distance(at, box.nearest_to(at)) / 1.5);
      const double across = height * sine(phase.x + at.y / kLengthOfSwirl + at.x / 11);
      return Point{across, height * sine(phase.y + (at.x + across) / kLengthOfSwirl - at.y / 9)} * share;
    };
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      const int hold = beads_.holds[bead];
      if (hold != Beads::kFixed) points_[bead] = points_[bead] + shift_at(beads_.points[hold >= 0 ? hold : bead]);
    }
  }

  /// Returns whether any state had all its gaps.
  bool settle() {
    bool kept = false;
    find_pairs();
    for (int round = 0; round < kRounds; ++round) {
      for (int step = 0; step < kStepsInRound; ++step) advance();
      if (!find_pairs() || !clears_obstacles()) continue;
      beads_.points = points_;
      kept = true;
    }
    return kept;
  }

 private:
  /// Beads of one crossing are neighbours too, since their strings must meet there.
  void measure_strings() {
    std::vector<std::vector<int>> joined = links_;
    std::map<int, std::vector<int>> crossings;
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      if (beads_.holds[bead] >= 0) crossings[beads_.holds[bead]].push_back(bead);
    }
    for (auto& [middle, members] : crossings) {
      for (const int bead : members) {
        if (bead == middle || distance(points_[bead], points_[middle]) > 0.01) continue;
        joined[middle].push_back(bead);
        joined[bead].push_back(middle);
      }
      crossings_.push_back(std::move(members));
    }
    near_.resize(points_.size());
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      std::vector<std::pair<int, int>>& near = near_[bead];
      near.emplace_back(bead, 0);
      for (std::size_t i = 0; i < near.size() && near[i].second < kFarAlong - 1; ++i) {
        for (const int next : joined[near[i].first]) {
          if (steps_between(bead, next) == kFarAlong) near.emplace_back(next, near[i].second + 1);
        }
      }
    }
  }

  [[nodiscard]] int steps_between(int bead, int other) const {
    const auto found = std::ranges::find(near_[bead], other, &std::pair<int, int>::first);
    return found == near_[bead].end() ? kFarAlong : found->second;
  }

  /// Returns whether all keep their least gap.
  bool find_pairs() {
    constexpr double kReach = kWantedGap + 2 * kRoomForEnd;
    pairs_.clear();
    bool apart = true;
    const Buckets buckets(points_, beads_.area, 1);
    for (int a = 0; a < std::ssize(points_); ++a) {
      if (links_[a].empty()) continue;
      buckets.for_each_in(Rect::around(points_[a], {2 * kReach, 2 * kReach}), [&](int b) {
        if (b <= a || links_[b].empty()) return;
        const double now = distance(points_[a], points_[b]);
        const double most = kWantedGap + room_[a] + room_[b];
        if (now > most + 0.15) return;
        const int steps = steps_between(a, b);
        if (steps < 3 || (beads_.holds[a] >= 0 && beads_.holds[a] == beads_.holds[b])) return;
        pairs_.push_back({a, b, steps == kFarAlong ? most : std::min(most, kTightestTurn * steps / 4)});
        apart = apart && now >= std::min(kLeastGap, 0.4 * steps / 4);
      });
    }
    return apart;
  }

  [[nodiscard]] bool is_by_stand(int bead) const {
    return std::ranges::any_of(near_[bead], [&](const std::pair<int, int>& other) {
      return other.second < 2 && beads_.holds[other.first] == Beads::kFixed;
    });
  }

  [[nodiscard]] bool clears_obstacles() const {
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      if (links_[bead].empty() || is_by_stand(bead)) continue;
      const Point at = points_[bead];
      const auto touches = [&](const Rect& box) { return distance(at, box.nearest_to(at)) < kLeastMargin; };
      if (!beads_.area.inset(kLeastMargin).contains(at) ||
          std::ranges::any_of(std::span(beads_.obstacles).subspan(beads_.yielding), touches))
        return false;
    }
    return true;
  }

  void advance() {
    std::vector<Point> force(points_.size());
    const auto part = [&](int a, int b, Point by) {
      force[a] = force[a] - by;
      force[b] = force[b] + by;
    };
    for (const auto [a, b, rest] : springs_) {
      const Point along = points_[b] - points_[a];
      part(a, b, along * (0.2 * (rest / (length(along) + 1e-9) - 1)));
    }
    for (const auto [a, b, wanted] : pairs_) {
      const Point along = points_[b] - points_[a];
      if (const double squared = dot(along, along); squared < wanted * wanted)
        part(a, b, along * (0.035 * (wanted / std::sqrt(squared + 1e-9) - 1)));
    }
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      const std::vector<int>& links = links_[bead];
      if (links.empty()) continue;
      const Point at = points_[bead];
      if (links.size() == 2) {
        const Point straighter = (points_[links[0]] + points_[links[1]] - at * 2) * 0.11;
        for (const int link : links) part(link, bead, straighter);
      }
      if (links.size() == 3 && beads_.holds[bead] == Beads::kLoose) {
        // A fork's arms pull on it alike, which turns a T into a Y.
        for (const int link : links) part(link, bead, unit(points_[link] - at) * 0.05);
      }
      const double margin = kEdgeMargin + room_[bead] / 2;
      // One bead of a crossing must move all the others.
      const double strength = beads_.holds[bead] >= 0 ? 1.5 : 0.4;
      force[bead] = force[bead] +
                    (beads_.area.inset(std::max(margin + shore_[bead], kEdgeMargin)).nearest_to(at) - at) * strength;
      for (const Rect& box : beads_.obstacles) {
        const Point out = at - box.nearest_to(at);
        if (const double squared = dot(out, out); squared > 0 && squared < margin * margin)
          force[bead] = force[bead] + out * (strength * (margin / std::sqrt(squared) - 1));
      }
    }
    for (const std::vector<int>& crossing : crossings_) {
      Point mean;
      for (const int bead : crossing) mean = mean + force[bead] * (1 / static_cast<double>(crossing.size()));
      for (const int bead : crossing) force[bead] = mean;
    }
    for (int bead = 0; bead < std::ssize(points_); ++bead) {
      if (beads_.holds[bead] == Beads::kFixed) continue;
      points_[bead] = points_[bead] + force[bead] * std::min(kLongestStep / (length(force[bead]) + 1e-9), 1.0);
    }
  }

  Beads& beads_;
  std::vector<Point> points_;
  std::vector<std::vector<int>> links_;
  std::vector<double> room_;
  std::vector<double> shore_;  // The edge has bays, or a path along it would be straight.
  std::vector<Pair> springs_;
  std::vector<Pair> pairs_;
  std::vector<std::vector<int>> crossings_;
  std::vector<std::vector<std::pair<int, int>>> near_;  // For each bead, those a few steps away, with their steps.
};

}  // namespace
}  // namespace relaxing

void relax(Beads& beads, double winding, Random random) {
  for (const double share : {1.0, 0.4}) {
    relaxing::Relaxer relaxer(beads, share * winding);
    relaxer.swirl(0.3 * share * winding, random);
    if (relaxer.settle()) return;
  }
}

}  // namespace mazebook::maze
