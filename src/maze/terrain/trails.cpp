#include "maze/terrain/trails.hpp"

#include <algorithm>
#include <array>

#include "base/random.hpp"
#include "maze/terrain/beads.hpp"

// Each passage becomes a few beads on a string. They start on the lattice, with its corners rounded, which is how a
// street stays. On a winding terrain they are then relaxed.
namespace mazebook::maze {
namespace laying {
namespace {

constexpr int kBeadsToCell = 4;
constexpr double kEndMargin = 0.34;

using Strand = std::vector<int>;

/// `share` of the way round a quarter turn.
Point round_corner(Point from, Point corner, Point to, double share) {
  const Point turned = heading(share / 4);
  return from + (corner - from) * turned.x + (to - corner) * (1 + turned.y);
}

class Layer {
 public:
  explicit Layer(const Maze& maze) : maze_(maze), grid_(*maze.grid), land_(*maze.land) {
    beads_.points = grid_.centres;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      maze.for_each_passage(cell, [&](int other) {
        if (other > cell) string_passage(cell, other);
      });
    }
    round_corners();
    find_chains();
    pin();
  }

  Trails lay() {
    std::uint64_t bits = maze_.start.cell;
    for (const WallState wall : maze_.walls) bits = scramble(bits) + static_cast<int>(wall);
    const Random random = Random("trails", "").branch(bits);
    if (land_.terrain->winding > 0) relax(beads_, land_.terrain->winding, random);

    Trails trails;
    trails.places.assign(beads_.points.begin(), beads_.points.begin() + grid_.cell_count());
    for (const Strand& chain : beads_.chains) trails.lines.push_back(line_of(chain));
    for (const auto& [cells, strand] : strands_) trails.ways[cells] = line_of(strand);
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      const std::vector<int> others = passages_of(cell);
      if (maze_.cells[cell] == CellKind::bridge) {
        const Strand& one = strands_.at({cell, others[0]});
        const Strand& other = strands_.at({cell, others[1]});
        trails.decks.push_back(line_of({one[2], one[1], cell, other[1], other[2]}));
      }
      for (std::size_t i = 0; others.size() > 2 && i < others.size(); ++i)
        trails.fillets.push_back(fillet(cell, others[i], others[(i + 1) % others.size()]));
    }
    add_ends(trails);
    return trails;
  }

 private:
  [[nodiscard]] std::vector<int> passages_of(int cell) const {
    std::vector<int> others;
    maze_.for_each_passage(cell, [&](int other) { others.push_back(other); });
    return others;
  }

  [[nodiscard]] Line line_of(const Strand& strand) const {
    Line line(strand.size());
    std::ranges::transform(strand, line.begin(), [&](int bead) { return beads_.points[bead]; });
    return line;
  }

  void string_passage(int from, int to) {
    const int count = grid_.wall_between(from, to) == kNone ? 2 * kBeadsToCell : kBeadsToCell;
    Strand strand{from};
    for (int i = 1; i < count; ++i) {
      strand.push_back(static_cast<int>(beads_.points.size()));
      beads_.points.push_back(grid_.centres[from] + (grid_.centres[to] - grid_.centres[from]) * (1.0 * i / count));
    }
    strand.push_back(to);
    strands_[{to, from}] = {strand.rbegin(), strand.rend()};
    strands_[{from, to}] = std::move(strand);
  }

  void round_corners() {
    std::vector<Point>& points = beads_.points;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      const std::vector<int> others = passages_of(cell);
      if (others.size() != 2) continue;
      const Strand& in = strands_.at({cell, others[0]});
      const Strand& out = strands_.at({cell, others[1]});
      const Point corner = points[cell];
      if (std::abs(cross(points[in[2]] - corner, points[out[2]] - corner)) < 1e-9) continue;
      const std::array turn{in[1], cell, out[1]};
      for (int i = 0; i < 3; ++i) points[turn[i]] = round_corner(points[in[2]], corner, points[out[2]], (i + 1) / 4.0);
    }
  }

  void find_chains() {
    for (const auto& [cells, first] : strands_) {
      if (maze_.passage_count(cells.first) == 2) continue;
      Strand chain = first;
      for (int before = cells.first; maze_.passage_count(chain.back()) == 2;) {
        const int here = chain.back();
        const std::vector<int> others = passages_of(here);
        const Strand& next = strands_.at({here, others[0] == before ? others[1] : others[0]});
        chain.insert(chain.end(), next.begin() + 1, next.end());
        before = here;
      }
      // It is met from both ends.
      if (chain[1] < chain[chain.size() - 2]) beads_.chains.push_back(std::move(chain));
    }
  }

  /// Pictures stand on level paths, and bridges keep their right angles.
  void pin() {
    beads_.holds.assign(beads_.points.size(), Beads::kLoose);
    beads_.area = grid_.bounds;
    beads_.obstacles = land_.landmarks;
    beads_.yielding = land_.landmarks.size();
    for (const std::vector<Stand>* stands : {&land_.starts, &land_.goals}) {
      for (const Stand& stand : *stands) {
        beads_.obstacles.push_back(stand.box);
        for (std::size_t i = 1; i < stand.cells.size(); ++i) {
          for (const int bead : strands_.at({stand.cells[i - 1], stand.cells[i]})) beads_.holds[bead] = Beads::kFixed;
        }
        beads_.holds[stand.cells.back()] = Beads::kLoose;
      }
    }
    for (const auto& [cells, strand] : strands_) {
      const bool tunnel = strand.size() > kBeadsToCell + 1;
      if (!tunnel && maze_.cells[cells.first] != CellKind::bridge) continue;
      const int bridge = tunnel ? (cells.first + cells.second) / 2 : cells.first;
      for (int i = 0; i <= 2; ++i) beads_.holds[strand[(tunnel ? kBeadsToCell : 0) + i]] = bridge;
    }
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      if (maze_.passage_count(cell) == 1 && !land_.is_on_stand(cell)) beads_.ends.push_back(cell);
    }
  }

  [[nodiscard]] Line fillet(int fork, int one, int other) const {
    const Point from = beads_.points[strands_.at({fork, one})[2]];
    const Point to = beads_.points[strands_.at({fork, other})[2]];
    Line line{from};
    for (int i = 1; i < 4; ++i) line.push_back(round_corner(from, beads_.points[fork], to, i / 4.0));
    line.push_back(to);
    return line;
  }

  /// Each is as large as clears the other paths, and leaves a stretch of its own in view.
  void add_ends(Trails& trails) const {
    const double widest = std::clamp(0.4 + 0.035 * std::min(grid_.size.columns, grid_.size.rows), 0.5, 0.9);
    for (const int end : beads_.ends) {
      const Point centre = beads_.points[end];
      const Rect& area = beads_.area;
      double radius = std::min(
          {widest, centre.x - area.x, area.right() - centre.x, centre.y - area.y + 0.1, area.bottom() - centre.y});
      for (const Strand& chain : beads_.chains) {
        const auto count = static_cast<int>(chain.size());
        const int own = chain.front() == end ? 0 : (chain.back() == end ? count - 1 : kNone);
        if (own != kNone) radius = std::min(radius, 0.5 * (count - 1) / kBeadsToCell);
        for (int i = 0; i < count; ++i) {
          if (own == kNone || std::abs(i - own) > kBeadsToCell + 1)
            radius = std::min(radius, distance(centre, beads_.points[chain[i]]) - kEndMargin);
        }
      }
      for (const int other : beads_.ends) {
        if (other != end) radius = std::min(radius, distance(centre, beads_.points[other]) / 2 - 0.05);
      }
      for (const Rect& box : beads_.obstacles)
        radius = std::min(radius, distance(centre, box.nearest_to(centre)) - 0.08);
      trails.ends.push_back({end, centre, std::max(radius, kWidestPath / 2 + 0.04)});
    }
  }

  const Maze& maze_;
  const Grid& grid_;
  const Land& land_;
  Beads beads_;
  std::map<std::pair<int, int>, Strand> strands_;
};

}  // namespace
}  // namespace laying

Trails lay_trails(const Maze& maze) { return laying::Layer(maze).lay(); }

}  // namespace mazebook::maze
