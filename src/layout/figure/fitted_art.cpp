#include "layout/figure/fitted_art.hpp"

#include <algorithm>
#include <utility>

#include "layout/figure/fillets.hpp"
#include "layout/figure/flow.hpp"
#include "layout/figure/trails.hpp"
#include "maze/fitted/fitting.hpp"
#include "maze/fitted/floor_edge.hpp"

// A fitted grid's walls are only straight stand-ins; its Fitting has the true pieces of wall, the ways through doors
// and the gaps in the outline. From those come two nets of lines, the standing walls and the open passages. Lattice
// cells are drawn from them as they are, and organic ones flow first. The outline is the picture's own curves.
namespace mazebook::layout {
namespace {

// In corridor widths.
constexpr double kShortestStub = 0.3;
constexpr double kFittedTubeWidth = 0.58;
constexpr double kTubeOverhang = 0.12;
constexpr double kTubeSetback = 0.22;  // So that the round end of a tube stays within the overhang, and off the arrow.
constexpr double kTubeBend = 0.4;
constexpr int kAnswerRounds = 6;

std::vector<Net::Strand> strands_of(const std::vector<Point>& points, const std::vector<Edge>& edges) {
  std::vector<Net::Strand> strands;
  for_each_trail(points, edges, [&](int first, const std::vector<TrailStep>& trail) {
    Net::Strand& strand = strands.emplace_back(1, first);
    for (const TrailStep step : trail) strand.push_back(step.node);
  });
  return strands;
}

/// The pieces of wall that stand, joined into strands. A corner where other pieces were opened and one is left is an
/// end in the open, which may move when the walls flow; any other end lies on the outline, and stays.
/// Without the stubs that are left where the outline just clips a cell's corner. A wall that ends in the open parts
/// nothing, so taking it away opens nothing.
Net inner_walls(const Maze& maze) {
  const Grid& grid = *maze.grid;
  std::vector<int> lines_at(grid.corners.size());
  std::vector<int> standing_at(grid.corners.size());
  std::vector<Edge> edges;
  for (const Fitting::Line& line : grid.fitting->lines) {
    const bool stands = line.door == kNone || maze.walls[line.door] == WallState::closed;
    if (stands) edges.push_back({line.from, line.to});
    for (const int corner : {line.from, line.to}) {
      ++lines_at[corner];
      standing_at[corner] += stands ? 1 : 0;
    }
  }
  const auto in_the_open = [&](int corner) { return standing_at[corner] == 1 && lines_at[corner] > 1; };
  std::erase_if(edges, [&](Edge edge) {
    return (in_the_open(edge.from) || in_the_open(edge.to)) &&
           distance(grid.corners[edge.from], grid.corners[edge.to]) < kShortestStub * grid.step();
  });
  Net net{grid.corners, strands_of(grid.corners, edges)};
  for (int corner = 0; corner < std::ssize(grid.corners); ++corner) net.loose.push_back(in_the_open(corner));
  return net;
}

/// The middle lines of a maze's passages. Its first points are the cells' centres.
class Passages {
 public:
  /// Each open door adds its way, from centre to centre. Ways share those points, so the strands meet at forks.
  explicit Passages(const Maze& maze) : maze_(maze), grid_(*maze.grid), ways_(grid_.fitting->ways.size()) {
    net.points = grid_.centres;
    std::vector<Edge> edges;
    for (int wall = 0; wall < std::ssize(ways_); ++wall) {
      if (maze.walls[wall] == WallState::closed && !maze.is_opening(wall)) continue;
      Net::Strand& way = ways_[wall];
      way.push_back(grid_.walls[wall].a);
      for (const Point point : grid_.fitting->ways[wall]) {
        way.push_back(static_cast<int>(net.points.size()));
        net.points.push_back(point);
      }
      if (!grid_.walls[wall].outer()) way.push_back(grid_.walls[wall].b);
      // The answer must pass every point that the passage will bend at.
      if (grid_.traits().tile == nullptr) subdivide(way, net.points);
      for (std::size_t i = 1; i < way.size(); ++i) edges.push_back({way[i - 1], way[i]});
    }
    net.strands = strands_of(net.points, edges);
    for (int cell = 0; cell < grid_.cell_count(); ++cell)
      net.loose.push_back(maze.passage_count(cell) == 1 && cell != maze.finish.cell);
  }

  /// The ways of a route's doors, end to end, so that an answer lies exactly in its passages. A new strand starts at
  /// stairs, and beyond a bridge: there both ways stop short of the bridge's centre, which leaves the gap.
  [[nodiscard]] Net along(const std::vector<int>& route) const {
    if (route.size() < 2) return {};
    Net result{net.points, {{}}};
    const auto pass = [&](int wall, int from) {
      const Net::Strand& way = ways_[wall];
      Net::Strand& strand = result.strands.back();
      if (!strand.empty()) strand.pop_back();
      from == way.front() ? strand.insert(strand.end(), way.begin(), way.end())
                          : strand.insert(strand.end(), way.rbegin(), way.rend());
    };
    if (maze_.start.wall != kNone && route.front() == maze_.start.cell) pass(maze_.start.wall, kNone);
    for (std::size_t i = 1; i < route.size(); ++i) {
      const Link out = link_toward(route[i - 1], route[i]);
      if (out.wall == kNone) {
        result.strands.push_back({route[i]});
        continue;
      }
      pass(out.wall, route[i - 1]);
      if (out.cell == route[i]) continue;
      result.strands.back().pop_back();
      result.strands.emplace_back();
      pass(link_toward(route[i], route[i - 1]).wall, out.cell);
      result.strands.back().erase(result.strands.back().begin());
    }
    if (maze_.finish.wall != kNone && route.back() == maze_.finish.cell) pass(maze_.finish.wall, route.back());
    std::erase_if(result.strands, [](const Net::Strand& strand) { return strand.empty(); });
    return result;
  }

  /// Ends each opening's passage a little short of the outline, and returns where.
  std::vector<Point> set_back(const std::vector<int>& openings) {
    std::vector<Point> ends;
    for (const int wall : openings) {
      Point& end = net.points[ways_[wall].back()];
      const Point inward = net.points[ways_[wall].rbegin()[1]] - end;
      end = end + inward * std::min(kTubeSetback * grid_.step() / length(inward), 0.9);
      ends.push_back(end);
    }
    return ends;
  }

  Net net;

 private:
  /// To `other`, or to the bridge that a tunnel to it runs under. There is none for stairs.
  [[nodiscard]] Link link_toward(int cell, int other) const {
    for (const Link link : grid_.neighbours(cell)) {
      if (link.cell == other || (maze_.walls[link.wall] == WallState::tunnel && maze_.beyond(link) == other))
        return link;
    }
    return {};
  }

  const Maze& maze_;
  const Grid& grid_;
  std::vector<Net::Strand> ways_;  // For each wall that is open, from its cell `a`.
};

/// With the corners rounded by up to `bend`, but for those at which `forks` has another strand: cutting such a
/// corner would leave the other strand hanging.
Path lines_through(const Net& net, double bend, const Net& forks) {
  std::vector<int> visits(forks.points.size());
  for (const Net::Strand& strand : forks.strands) {
    for (const int point : strand) ++visits[point];
  }
  Path path;
  for (const Net::Strand& strand : net.strands) {
    path.move_to(net.points[strand.front()]);
    for (std::size_t i = 1; i + 1 < strand.size(); ++i) {
      const Point corner = net.points[strand[i]];
      const Point back = net.points[strand[i - 1]] - corner;
      const Point on = net.points[strand[i + 1]] - corner;
      const double reach = std::min({bend, length(back) / 2, length(on) / 2});
      if (reach == 0 || visits[strand[i]] > 1 || std::abs(cross(back, on)) < 1e-6) {
        path.line_to(corner);
        continue;
      }
      path.line_to(corner + unit(back) * reach);
      path.bend_to(corner + unit(on) * reach, corner);
    }
    path.line_to(net.points[strand.back()]);
  }
  return path;
}

/// The floor's edge where it does, or does not, meet the bare page, less the `gaps`. It walks each contour from gap to
/// gap, and keeps the parts of curves between. A gap may run past the contour's start, so it is also cut a lap earlier.
Path trace_floor_edge(const Fitting& fitting, bool on_ground, const std::vector<Fitting::Gap>& gaps) {
  Path path;
  for (int index = 0; index < std::ssize(fitting.subject->floor); ++index) {
    const Contour& contour = fitting.subject->floor[index];
    const auto count = static_cast<double>(contour.size());
    std::vector<std::pair<double, double>> cuts{{count, count}};
    for (const Fitting::Gap& gap : gaps) {
      if (gap.contour == index) cuts.insert(cuts.end(), {{gap.from, gap.to}, {gap.from - count, gap.to - count}});
    }
    std::sort(cuts.begin(), cuts.end());
    double from = 0;
    for (const auto& [cut_from, cut_to] : cuts) {
      for (auto curve = static_cast<int>(from); from < cut_from && curve < cut_from; ++curve) {
        if (contour[curve].on_ground == on_ground)
          append_curve(path, contour[curve].part(std::max(from - curve, 0.0), std::min(cut_from - curve, 1.0)));
      }
      from = std::max(from, cut_to);
    }
  }
  return path.placed(fitting.from_subject({}), fitting.scale);
}

/// The floor's edge as short lines, less the `gaps`, for flowing lines to keep clear of. An answer must be free to
/// leave by a gap.
std::vector<Segment> floor_edge_segments(const Fitting& fitting, const std::vector<Fitting::Gap>& gaps) {
  std::vector<Segment> segments;
  const FloorEdge floor_edge(*fitting.subject, fitting.scale);
  for (const FloorEdge::Stretch& line : floor_edge.stretches()) {
    const auto share_at = [&](double curve) { return (curve - line.curve_from) / (line.curve_to - line.curve_from); };
    double from = 0;
    double to = 1;
    for (const Fitting::Gap& gap : gaps) {
      if (gap.contour != line.contour) continue;
      for (const double lap : {0.0, static_cast<double>(fitting.subject->floor[gap.contour].size())}) {
        // A gap is longer than a line, so it cuts off one end or the whole.
        if (share_at(gap.from - lap) <= 0) from = std::max(from, share_at(gap.to - lap));
        if (share_at(gap.to - lap) >= 1) to = std::min(to, share_at(gap.from - lap));
      }
    }
    if (from < to) segments.push_back({line.at(from), line.at(to)});
  }
  return segments;
}

std::vector<int> opening_walls(const Maze& maze) {
  const Fitting& fitting = *maze.grid->fitting;
  std::vector<int> walls;
  for (int wall = fitting.door_count; wall < std::ssize(fitting.ways); ++wall) {
    if (maze.is_opening(wall)) walls.push_back(wall);
  }
  return walls;
}

/// Carries each tube out across the outline, from where it has been `set_back` to.
Path trace_overhangs(const Maze& maze, const std::vector<Point>& set_back, double reach) {
  const Grid& grid = *maze.grid;
  Path path;
  auto end = set_back.begin();
  for (const int wall : opening_walls(maze)) {
    const Point middle = grid.middle_of(wall);
    path.append(Path::polyline({*end++, middle, middle + grid.normal_of(wall) * (bulge_at(grid, wall) + reach)}));
  }
  return path;
}

}  // namespace

double bulge_at(const Grid& grid, int mouth) {
  constexpr int kSamples = 12;
  const Fitting& fitting = *grid.fitting;
  const Fitting::Gap& gap = fitting.gaps[mouth - fitting.door_count];
  const Contour& contour = fitting.subject->floor[gap.contour];
  double most = 0;
  for (int sample = 1; sample < kSamples; ++sample) {
    const double along = gap.from + (gap.to - gap.from) * sample / kSamples;
    const Point point = contour[static_cast<std::size_t>(along) % contour.size()].at(along - std::floor(along));
    most = std::max(most, dot(fitting.from_subject(point) - grid.middle_of(mouth), grid.normal_of(mouth)));
  }
  return most;
}

// Where lines flow, the walls and all the passages settle together. The answer then flows again by itself among the
// finished walls, since it need not bend toward the forks that it passes. In tubes it must stay on their middle line.
MazeArt trace_fitted_maze(const Maze& maze, const std::vector<int>& route, const Template& look) {
  const Grid& grid = *maze.grid;
  const Fitting& fitting = *grid.fitting;
  const bool tubes = look.walls.style.has(Along::paths) || maze.has_bridges();

  Net walls = inner_walls(maze);
  Passages passages(maze);
  std::vector<Fitting::Gap> gaps;
  for (const int wall : opening_walls(maze)) gaps.push_back(fitting.gaps[wall - fitting.door_count]);

  MazeArt art;
  art.round = true;
  const bool flows = grid.traits().tile == nullptr;
  const double bend = tubes ? kTubeBend * grid.step() : 0;
  if (flows) {
    std::vector<Segment> obstacles = floor_edge_segments(fitting, gaps);
    let_flow(walls, passages.net, obstacles);
    Path curves = curves_through(walls);
    if (!tubes) {
      art.fillets = shared(fillets_of(walls, curves, passages.net, obstacles));
      curves.append(*art.fillets);
    }
    art.lines = shared(std::move(curves));
    for (const std::vector<Point>& wall : flattened(*art.lines, 3)) {
      for (std::size_t i = 1; i < wall.size(); ++i) obstacles.push_back({wall[i - 1], wall[i]});
    }
    Net answer = passages.along(route);
    let_flow(answer, obstacles, tubes ? 0 : kAnswerRounds);
    art.answer = shared(curves_through(answer));
  } else {
    art.lines = shared(lines_through(walls, 0, walls));
    art.answer = shared(lines_through(passages.along(route), bend, passages.net));
  }
  art.outline = shared(trace_floor_edge(fitting, true, tubes ? std::vector<Fitting::Gap>() : gaps));
  art.art_edges = shared(trace_floor_edge(fitting, false, {}));
  if (!tubes) return art;
  const std::vector<Point> ends = passages.set_back(opening_walls(maze));
  art.lines = shared(flows ? curves_through(passages.net) : lines_through(passages.net, bend, passages.net));
  art.corridor_width = kFittedTubeWidth * grid.step();
  art.mouth_edges = shared(trace_overhangs(maze, ends, kTubeOverhang * grid.step()));
  art.mouth_floors = shared(trace_overhangs(maze, ends, (kTubeOverhang + 0.02) * grid.step()));
  trace_bridges(maze, art);
  return art;
}

}  // namespace mazebook::layout
