#include "maze/floors.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::maze {
namespace {

void append_floor(Grid& grid, const Grid& plan, Point offset) {
  const int cells = grid.cell_count();
  const int walls = grid.wall_count();
  const int corners = static_cast<int>(grid.corners.size());
  const int links = static_cast<int>(grid.links.size());
  grid.sites.insert(grid.sites.end(), plan.sites.begin(), plan.sites.end());
  for (const Point centre : plan.centres) grid.centres.push_back(centre + offset);
  for (const Point corner : plan.corners) grid.corners.push_back(corner + offset);
  // An arc is about the middle of its own floor, so only the plan can draw it.
  for (const Wall& wall : plan.walls)
    grid.walls.push_back(
        {wall.a + cells, wall.outer() ? kNone : wall.b + cells, wall.from + corners, wall.to + corners});
  for (const Link link : plan.links) grid.links.push_back({link.cell + cells, link.wall + walls});
  for (int cell = 1; cell <= plan.cell_count(); ++cell) grid.first_link.push_back(plan.first_link[cell] + links);
  grid.bounds = grid.bounds.including(Point{plan.bounds.right(), plan.bounds.bottom()} + offset);
}

}  // namespace

std::shared_ptr<const Grid> stack_floors(std::shared_ptr<const Grid> plan, int count, int across) {
  Grid grid{plan->shape, plan->size, plan->bounds};
  grid.first_link = {0};
  // Room for a floor's name, in whole cells so that characters can draw it too.
  const double gap = std::max(std::round(std::sqrt(plan->bounds.width * plan->bounds.height * count) / 12), 1.0);
  const Point pitch{plan->bounds.width + gap, plan->bounds.height + gap};
  Floors floors{std::move(plan)};
  for (int floor = 0; floor < count; ++floor) {
    const int row = floor / across;
    // A short last row keeps to the right, where its way out is clear.
    const int skipped = std::max((row + 1) * across - count, 0);
    floors.offsets.push_back({(floor % across + skipped) * pitch.x, row * pitch.y});
    append_floor(grid, *floors.plan, floors.offsets.back());
  }
  grid.exposed = floors.plan->exposed;
  for (const Side side : {Side::right, Side::bottom}) {
    for (int& wall : grid.exposed[static_cast<int>(side)]) wall += (count - 1) * floors.plan->wall_count();
  }
  grid.floors = std::make_shared<const Floors>(std::move(floors));
  return std::make_shared<const Grid>(std::move(grid));
}

Maze one_floor(const Maze& maze, int floor) {
  const Floors& floors = *maze.grid->floors;
  const int cells = floors.plan->cell_count();
  const int walls = floors.plan->wall_count();
  const auto on_plan = [&](const Opening& opening) {
    return floors.floor_of(opening.cell) == floor ? Opening{opening.cell % cells, opening.wall % walls, opening.side}
                                                  : Opening{};
  };
  const auto first_wall = maze.walls.begin() + std::ptrdiff_t{floor} * walls;
  return {floors.plan,
          {first_wall, first_wall + walls},
          std::vector(cells, CellKind::floor),
          on_plan(maze.start),
          on_plan(maze.finish)};
}

}  // namespace mazebook::maze
