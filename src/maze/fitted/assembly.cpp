#include "maze/fitted/assembly.hpp"

#include <utility>

#include "maze/fitted/mouths.hpp"

namespace mazebook::maze {
namespace {

constexpr int kFewestFittedCells = 4;

/// Finds the two sides whose mouths lie farthest apart. A page has most room for marks above and below.
void choose_sides(const Grid& grid, const Rect& bounds, Fitting& fitting) {
  struct Crossing {
    std::array<Side, 2> sides;
    double liking;
  };
  constexpr std::array<Crossing, 8> kCrossings{{{{Side::top, Side::bottom}, 1},
                                                {{Side::left, Side::right}, 0.66},
                                                {{Side::top, Side::right}, 0.5},
                                                {{Side::left, Side::bottom}, 0.5},
                                                {{Side::top, Side::left}, 0.5},
                                                {{Side::right, Side::bottom}, 0.5},
                                                {{Side::top, Side::top}, 0.2},
                                                {{Side::bottom, Side::bottom}, 0.2}}};
  double most = 0;
  for (const Crossing& crossing : kCrossings) {
    double sum = 0;
    double pairs = 0;
    for (const int one : grid.exposed_to(crossing.sides[0])) {
      for (const int other : grid.exposed_to(crossing.sides[1])) {
        if (grid.walls[one].a != grid.walls[other].a) sum += distance(grid.middle_of(one), grid.middle_of(other));
        ++pairs;
      }
    }
    if (sum * crossing.liking <= most * pairs) continue;
    most = sum * crossing.liking / pairs;
    fitting.sides = crossing.sides;
    fitting.span = sum / pairs / std::max(bounds.width, bounds.height);
  }
}

class Assembly {
 public:
  Assembly(Shape shape, const FloorPlan& plan, const FloorEdge& floor_edge, Fitting fitting)
      : plan_(plan), faces_(plan.faces()), edge_(floor_edge), grid_{shape}, fitting_(std::move(fitting)) {}

  std::optional<Grid> finish() && {
    add_cells();
    add_doors();
    add_mouths();
    choose_sides(grid_, edge_.bounds(), fitting_);
    if (fitting_.span == 0) return std::nullopt;
    add_other_walls();
    link_neighbours(grid_);

    const double step = grid_.step();
    const auto in_cell_widths = [&](std::vector<Point>& points) {
      for (Point& point : points) point = point * step;
    };
    in_cell_widths(grid_.centres);
    in_cell_widths(grid_.corners);
    for (std::vector<Point>& way : fitting_.ways) in_cell_widths(way);
    grid_.bounds = {0, 0, edge_.bounds().width * step, edge_.bounds().height * step};
    grid_.fitting = std::make_shared<const Fitting>(std::move(fitting_));
    return std::move(grid_);
  }

 private:
  void add_cells() {
    for (const Room& room : plan_.rooms()) {
      cell_of_.push_back(room.in_maze ? grid_.cell_count() : kNone);
      if (room.in_maze) grid_.centres.push_back(room.centre);
    }
    corner_of_.assign(faces_.corners.size(), kNone);
  }

  int add_corner(Point point) {
    grid_.corners.push_back(point);
    return static_cast<int>(grid_.corners.size()) - 1;
  }

  /// With the flank's face on the right hand.
  Fitting::Line line_of(int flank, int door) {
    std::array ends{faces_.pieces[flank / 2].from, faces_.pieces[flank / 2].to};
    for (int& end : ends) {
      if (corner_of_[end] == kNone) corner_of_[end] = add_corner(faces_.corners[end]);
      end = corner_of_[end];
    }
    return {ends[flank % 2], ends[1 - flank % 2], door};
  }

  void add_doors() {
    in_door_.resize(faces_.pieces.size());
    for (const Door& door : plan_.doors()) {
      const std::size_t first = fitting_.lines.size();
      for (const int flank : door.flanks) {
        in_door_[flank / 2] = true;
        fitting_.lines.push_back(line_of(flank, grid_.wall_count()));
      }
      const auto chain = std::span(fitting_.lines).subspan(first);
      Wall wall{cell_of_[door.a], cell_of_[door.b], chain.front().from, chain.front().to};
      // Each piece but the first follows on from one that is listed before it.
      for (const Fitting::Line& line : chain.subspan(1)) {
        if (line.from == wall.to && line.to != wall.from) wall.to = line.to;
        if (line.to == wall.from && line.from != wall.to) wall.from = line.from;
      }
      grid_.walls.push_back(wall);
      fitting_.ways.push_back(door.way);
    }
    fitting_.door_count = grid_.wall_count();
  }

  void add_mouths() {
    std::array<std::vector<int>, kSides.size()> roomy;
    for (Mouth& mouth : find_mouths(plan_, edge_, fitting_, grid_.step())) {
      for (const Side side : mouth.sides) grid_.exposed[static_cast<int>(side)].push_back(grid_.wall_count());
      for (const Side side : mouth.roomy_sides) roomy[static_cast<int>(side)].push_back(grid_.wall_count());
      const int from = add_corner(mouth.chord.from);
      grid_.walls.push_back({cell_of_[mouth.room], kNone, from, add_corner(mouth.chord.to)});
      fitting_.ways.push_back(std::move(mouth.way));
      fitting_.gaps.push_back(mouth.gap);
    }
    for (std::size_t side = 0; side < roomy.size(); ++side) {
      if (!roomy[side].empty()) grid_.exposed[side] = std::move(roomy[side]);
    }
  }

  void add_other_walls() {
    for (int flank = 0; flank < faces_.flank_count(); ++flank) {
      const int cell = cell_of_[plan_.room_of(flank)];
      if (in_door_[flank / 2] || cell <= cell_of_[plan_.room_of(flank ^ 1)]) continue;
      const Fitting::Line line = fitting_.lines.emplace_back(line_of(flank, kNone));
      grid_.walls.push_back({cell, kNone, line.from, line.to});
    }
    for (const Faces::Arc& arc : arcs_of_cells(plan_, edge_)) {
      const int steps = static_cast<int>((arc.to - arc.from) / 1.1) + 1;
      int from = add_corner(edge_.spot_at(arc.contour, arc.from).point);
      for (int step = 1; step <= steps; ++step) {
        const int to = add_corner(edge_.spot_at(arc.contour, arc.from + (arc.to - arc.from) * step / steps).point);
        grid_.walls.push_back({cell_of_[plan_.room_of(arc.flank)], kNone, std::exchange(from, to), to});
      }
    }
  }

  const FloorPlan& plan_;
  const Faces& faces_;
  const FloorEdge& edge_;
  Grid grid_;
  Fitting fitting_;
  std::vector<int> cell_of_;    // For each room.
  std::vector<int> corner_of_;  // For each of the faces'.
  std::vector<bool> in_door_;   // For each piece.
};

}  // namespace

std::optional<Grid> assemble_grid(Shape shape, const FloorPlan& plan, const FloorEdge& floor_edge, Fitting fitting) {
  if (plan.cell_count() < kFewestFittedCells) return std::nullopt;
  return Assembly(shape, plan, floor_edge, std::move(fitting)).finish();
}

}  // namespace mazebook::maze
