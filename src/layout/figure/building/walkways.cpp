#include "layout/figure/building/walkways.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::layout::building {
namespace {

constexpr double kRiser = kStorey / 4;
constexpr double kBeamDepth = 0.09;
constexpr int kPlanks = 13;
// Along the way beneath, from the middle of a crossing: where it is seen to pass the bridge's two edges.
constexpr double kUnderFrom = -kStorey - kWalkway / 2;
constexpr double kUnderTo = -kStorey + kWalkway / 2 + kBeamDepth;

/// Clockwise, so that strips that overlap still fill.
Path strip(Point from, Point to, Point aside) {
  if (cross(to - from, aside) < 0) aside = aside * -1;
  return Path::polygon({from - aside, to - aside, to + aside, from + aside});
}

bool is_open(const Maze& maze, int wall) { return maze.walls[wall] == WallState::open; }

void add_flight(Walkways& walkways, const Terraces& terraces, const Flight& flight) {
  const std::vector<Point> profile = flight.profile(terraces);
  for (std::size_t i = 1; i < profile.size(); ++i) {
    const Path part = strip(profile[i - 1], profile[i], flight.aside());
    walkways.tops.append(part);
    if (profile.size() > 2 && i % 2 == 1) walkways.risers.append(part);
  }
  for (const double hand : {-1, 1}) walkways.kerbs.append(Path::polyline(profile).placed(flight.aside() * hand, 1));
}

void add_bridge(Walkways& walkways, const Terraces& terraces, const Flight& flight) {
  const Point from = terraces.seen(flight.from, flight.top);
  const Point to = terraces.seen(flight.to, flight.top);
  const Point aside = flight.aside();
  const Point down{0, kBeamDepth / 2};
  walkways.beams.append(strip(from + aside + down, to + aside + down, down));
  walkways.decks.append(strip(from, to, aside));
  const Point plank = (to - from) * (1.0 / kPlanks);
  for (int i = 1; i < kPlanks; i += 2) walkways.planks.append(strip(from + plank * i, from + plank * (i + 1), aside));
  for (const double hand : {-1, 1}) walkways.rails.append(Path::polyline({from + aside * hand, to + aside * hand}));
}

/// `doors` are the points of the plan at which flights meet it.
void add_platform(Walkways& walkways, const Terraces& terraces, const Platform& platform,
                  const std::vector<Point>& doors) {
  walkways.tops.append(Path::polygon(platform.corners(terraces)));
  const double half = platform.side / 2;
  for (const Side side : kSides) {
    const Point middle = platform.centre + outward(side) * half;
    const Point along = perpendicular(outward(side));
    const auto add_kerb = [&](double from, double to) {
      if (to - from < 1e-6) return;
      walkways.kerbs.move_to(terraces.seen(middle + along * from, platform.height));
      walkways.kerbs.line_to(terraces.seen(middle + along * to, platform.height));
    };
    const auto door = std::ranges::find_if(doors, [&](Point at) { return std::abs(cross(at - middle, along)) < 1e-6; });
    if (door == doors.end()) {
      add_kerb(-half, half);
    } else {
      add_kerb(-half, dot(*door - middle, along) - kWalkway / 2);
      add_kerb(dot(*door - middle, along) + kWalkway / 2, half);
    }
  }
}

/// Where the middle of the way under a bridge is seen, so far from the crossing.
Point beneath(const Grid& grid, const Terraces::Crossing& crossing, double along) {
  const Flight under = flight_of(grid, crossing.under);
  return grid.terraces->seen(crossing.place.plan() + unit(under.to - under.from) * along, under.top);
}

}  // namespace

std::vector<Point> Flight::profile(const Terraces& terraces) const {
  const auto steps = static_cast<int>(std::lround((top - bottom) / kRiser));
  std::vector<Point> points;
  points.reserve(2 * steps + 2);
  if (steps == 0) points.push_back(terraces.seen(from, top));
  for (int step = 0; step < steps; ++step) {
    const Point plan = from + (to - from) * (1.0 * step / steps);
    for (const int fallen : {step, step + 1})
      points.push_back(terraces.seen(plan, top + (bottom - top) * fallen / steps));
  }
  points.push_back(terraces.seen(to, bottom));
  return points;
}

Point Flight::aside() const {
  const Point way = unit(to - from);
  return projected(Point{way.y, way.x} * (kWalkway / 2), 0);
}

Flight flight_of(const Grid& grid, int wall) {
  const Terraces::Place& back = grid.terraces->landings[grid.walls[wall].a];
  const Terraces::Place& front = grid.terraces->landings[grid.walls[wall].b];
  const Point to_edge = unit(front.plan() - back.plan()) * (kWalkway / 2);
  return {back.plan() + to_edge, front.plan() - to_edge, back.height(), front.height()};
}

Flight causeway_of(const Terraces& terraces) {
  const Terraces::Place& start = terraces.landings.back();
  const Point way = unit(terraces.causeway);
  return {start.plan() + way * (kWalkway / 2), start.plan() + terraces.causeway - way * (terraces.stage() / 2),
          start.height(), start.height() - terraces.descent};
}

std::vector<Point> Platform::corners(const Terraces& terraces) const {
  const auto at = [&](double x, double y) { return terraces.seen(centre + Point{x, y} * (side / 2), height); };
  return {at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)};
}

Platform stage_of(const Terraces& terraces) {
  return {terraces.landings.back().plan() + terraces.causeway, terraces.stage(), causeway_of(terraces).bottom};
}

Platform court_of(const Terraces& terraces) {
  const double back = (kWalkway - terraces.court) / 2;
  return {{back, back}, terraces.court, terraces.landings.front().height()};
}

Walkways trace_walkways(const Maze& maze) {
  const Grid& grid = *maze.grid;
  const Terraces& terraces = *grid.terraces;
  Walkways walkways;
  std::vector<bool> is_bridge(grid.wall_count());
  for (const Terraces::Crossing& crossing : terraces.crossings) {
    is_bridge[crossing.over] = true;
    if (!is_open(maze, crossing.over) || !is_open(maze, crossing.under)) continue;
    walkways.shadows.append(strip(beneath(grid, crossing, kUnderTo), beneath(grid, crossing, kUnderTo + 0.14),
                                  flight_of(grid, crossing.under).aside()));
  }
  std::vector<std::vector<Point>> doors(grid.cell_count());
  for (int wall = 0; wall < grid.wall_count(); ++wall) {
    if (!is_open(maze, wall)) continue;
    const Flight flight = flight_of(grid, wall);
    (is_bridge[wall] ? add_bridge : add_flight)(walkways, terraces, flight);
    doors[grid.walls[wall].a].push_back(flight.from);
    doors[grid.walls[wall].b].push_back(flight.to);
  }
  const Flight causeway = causeway_of(terraces);
  add_flight(walkways, terraces, causeway);
  doors.back().push_back(causeway.from);
  add_platform(walkways, terraces, stage_of(terraces), {causeway.to});
  add_platform(walkways, terraces, court_of(terraces), doors.front());
  for (int cell = 1; cell < grid.cell_count(); ++cell) {
    const Terraces::Place& landing = terraces.landings[cell];
    add_platform(walkways, terraces, {landing.plan(), kWalkway, landing.height()}, doors[cell]);
  }
  return walkways;
}

Path trace_route(const Maze& maze, const std::vector<int>& route) {
  if (route.empty()) return {};
  const Grid& grid = *maze.grid;
  const Terraces& terraces = *grid.terraces;
  const Flight causeway = causeway_of(terraces);
  Path path = Path::polyline({terraces.seen(causeway.to, causeway.bottom), terraces.seen(causeway.from, causeway.top),
                              grid.centres[route[0]]});
  for (std::size_t i = 1; i < route.size(); ++i) {
    const int wall = grid.wall_between(route[i - 1], route[i]);
    const Flight flight = flight_of(grid, wall);
    std::vector<Point> ends{terraces.seen(flight.from, flight.top), terraces.seen(flight.to, flight.bottom)};
    const auto crossing = std::ranges::find(terraces.crossings, wall, &Terraces::Crossing::under);
    const bool hidden = crossing != terraces.crossings.end() && is_open(maze, crossing->over);
    if (hidden) ends = {beneath(grid, *crossing, kUnderFrom - 0.08), beneath(grid, *crossing, kUnderTo + 0.08)};
    if (grid.walls[wall].a != route[i - 1]) std::swap(ends[0], ends[1]);
    path.line_to(ends[0]);
    hidden ? path.move_to(ends[1]) : path.line_to(ends[1]);
    path.line_to(grid.centres[route[i]]);
  }
  if (route.back() == maze.finish.cell)
    path.line_to(terraces.seen(court_of(terraces).centre, court_of(terraces).height));
  return path;
}

}  // namespace mazebook::layout::building
