#include "maze/drawn/drawn.hpp"

#include <cmath>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/regions.hpp"
#include "maze/drawn/doors.hpp"
#include "maze/drawn/partitions.hpp"
#include "maze/mask.hpp"

namespace mazebook::maze::drawn {
namespace {

constexpr int kMostDesignsTried = 8;

Design design_of(const Recipe& recipe, int tried, Random& random) {
  if (recipe.shape == Shape::ornament) return ornament_design(recipe.size, random);
  if (!recipe.mask) return abstract_design(recipe.size, random);
  if (recipe.mask->photo) return photo_design(*recipe.mask->photo, recipe.size);
  // A picture that walls itself in is tried again with more ground round it.
  return picture_design(recipe.mask->subject->drawing, recipe.size, 1.7 + 0.3 * tried, random);
}

/// Rooms with the walls and doors between them.
struct Building {
  std::vector<Lane> rooms;
  std::vector<Partition> walls;
  std::vector<Door> doors;
  std::vector<Door> mouths;
  std::vector<bool> reached;  // For each room, whether it is in the largest set that doors join.
};

Building building_of(const FloorPlan& plan, const std::vector<Lane>& rooms, Random& random) {
  const Partitioner partitioner(plan, rooms);
  Building made{rooms, partitioner.walls(), {}, {}, std::vector<bool>(rooms.size())};
  made.mouths = find_doors(plan, made.walls, made.rooms, random);
  made.doors = usable_doors(plan, made.walls, made.rooms, made.mouths, random);

  const int count = static_cast<int>(rooms.size());
  Regions regions(count);
  for (const Door& door : made.doors) regions.join(made.walls[door.partition].a, made.walls[door.partition].b);
  int largest = 0;
  for (int room = 0; room < count; ++room) largest = regions.size_of(room) > regions.size_of(largest) ? room : largest;
  for (int room = 0; room < count; ++room) made.reached[room] = regions.root(room) == regions.root(largest);
  const auto is_lost = [&](const Door& door) { return !made.reached[made.walls[door.partition].a]; };
  std::erase_if(made.doors, is_lost);
  std::erase_if(made.mouths, [&](const Door& door) { return made.walls[door.partition].b != kNone || is_lost(door); });
  std::ranges::move(partitioner.infill(made.reached), std::back_inserter(made.walls));
  return made;
}

/// Whether some zone that was meant for floor has no way in, and so is blotted out.
bool has_blotted_zone(const FloorPlan& plan, const Building& building) {
  std::vector<bool> entered(plan.pieces.size());
  for (std::size_t room = 0; room < building.rooms.size(); ++room) {
    if (building.reached[room] && !building.rooms[room].empty())
      entered[plan.zones.at(building.rooms[room].front())] = true;
  }
  return !std::ranges::all_of(plan.zones.values, [&](int zone) { return entered[zone]; });
}

/// The design again, with any zone that has no lane clear of its walls made a feature. Doors can then tunnel through
/// it, where a blot would cut the maze in two. Nothing if there is no such zone.
std::optional<Design> without_barren_zones(const FloorPlan& plan, const Building& building) {
  std::vector<bool> barren(plan.pieces.size());
  for (const int zone : plan.zones.values) barren[zone] = true;
  for (const Lane& lane : building.rooms) {
    if (!lane.empty()) barren[plan.zones.at(lane.front())] = false;
  }
  if (std::ranges::find(barren, true) == barren.end()) return std::nullopt;
  Design design = plan.design;
  design.parts.resize(plan.pieces.size());
  for (int piece = 0; piece < std::ssize(plan.pieces); ++piece) {
    design.parts[piece] = plan.part_of(piece);
    if (barren[piece]) design.parts[piece].role = Role::solid;
  }
  return design;
}

/// Those of one side. They are away from the corners, and cut no feature, if any are.
std::vector<Door> mouths_on(const Building& building, const Rect& box, Side side) {
  const Point out = outward(side);
  const double half_depth = std::abs(dot({box.width, box.height}, out)) / 2;
  const double half_breadth = (box.width + box.height) / 2 - half_depth;
  const auto fault_of = [&](const Door& door) {
    return (door.tunnel ? 2 : 0) + (std::abs(cross(door.middle - box.centre(), out)) > 0.85 * half_breadth ? 1 : 0);
  };
  std::vector<Door> mouths = building.mouths;
  std::erase_if(mouths, [&](const Door& door) { return dot(door.middle - box.centre(), out) < half_depth - 0.01; });
  int least = 3;
  for (const Door& door : mouths) least = std::min(least, fault_of(door));
  std::erase_if(mouths, [&](const Door& door) { return fault_of(door) > least; });
  return mouths;
}

/// Nothing unless every side has a way in.
std::optional<Grid> grid_of(const Recipe& recipe, Building building, Features features) {
  Grid grid{recipe.shape, recipe.size, box_of(recipe.size)};
  Artwork art{.features = std::move(features)};
  std::vector<int> cell_of(building.rooms.size(), kNone);
  for (std::size_t room = 0; room < building.rooms.size(); ++room) {
    if (!building.reached[room] || building.rooms[room].empty()) continue;
    cell_of[room] = grid.cell_count();
    grid.centres.push_back(building.rooms[room][building.rooms[room].size() / 2]);
    art.lanes.push_back(std::move(building.rooms[room]));
  }
  for (Partition& wall : building.walls) {
    for (int* room : {&wall.a, &wall.b}) *room = *room == kNone ? kNone : cell_of[*room];
  }
  const auto add = [&](const Door& door, Point out) {
    const Partition& wall = building.walls[door.partition];
    const int corner = static_cast<int>(grid.corners.size());
    grid.corners.push_back(door.middle - perpendicular(out) * (kClearWidth / 2));
    grid.corners.push_back(door.middle + perpendicular(out) * (kClearWidth / 2));
    grid.walls.push_back({wall.a, wall.b, corner, corner + 1});
    art.doors.push_back(door);
  };
  for (const Door& door : building.doors)
    add(door, unit(door.middle - art.lanes[building.walls[door.partition].a][door.in_a]));
  for (const Side side : kSides) {
    for (const Door& door : mouths_on(building, grid.bounds, side)) {
      grid.exposed[static_cast<int>(side)].push_back(grid.wall_count());
      add(door, outward(side));
    }
    if (grid.exposed_to(side).empty() || grid.cell_count() < 4) return std::nullopt;
  }
  link_neighbours(grid);
  art.partitions = std::move(building.walls);
  grid.artwork = std::make_shared<const Artwork>(std::move(art));
  return grid;
}

}  // namespace

std::vector<Point> Artwork::way_through(const Grid& grid, int wall) const {
  const Door& door = doors[wall];
  std::vector<Point> way{lanes[grid.walls[wall].a][door.in_a], door.middle};
  if (!grid.walls[wall].outer()) way.push_back(lanes[grid.walls[wall].b][door.in_b]);
  return way;
}

Recipe stand_in_recipe(Recipe recipe) {
  if (!traits_of(recipe.shape).drawn) return recipe;
  const auto fewer = [](int count) { return static_cast<int>(std::lround(count / std::sqrt(kAreaOfCell))); };
  recipe.shape = Shape::square;
  recipe.size = {fewer(recipe.size.columns), fewer(recipe.size.rows)};
  recipe.mask = nullptr;
  return recipe;
}

Grid stand_in_grid(const Recipe& recipe) {
  Grid grid = *make_grid(stand_in_recipe(recipe));
  const Point stretch{recipe.size.columns / grid.bounds.width, recipe.size.rows / grid.bounds.height};
  for (std::vector<Point>* points : {&grid.centres, &grid.corners}) {
    for (Point& point : *points) point = {point.x * stretch.x, point.y * stretch.y};
  }
  grid.shape = recipe.shape;
  grid.size = recipe.size;
  grid.bounds = box_of(recipe.size);
  return grid;
}

std::shared_ptr<const Grid> grid_of_seed(const Recipe& recipe, std::string_view seed) {
  const bool is_drawn_seed = seed.size() == 16 && seed.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  Random random(is_drawn_seed ? seed.substr(0, kDesignDigits) : seed, "design");
  for (int tried = 0; tried < kMostDesignsTried; ++tried) {
    FloorPlan plan(design_of(recipe, tried, random));
    std::vector<Lane> rooms = cut_into_rooms(lay_lanes(plan), random);
    if (rooms.empty()) continue;
    Building building = building_of(plan, rooms, random);
    // A blot or a tunnel would spoil an ornament's symmetry, and the next one is as good.
    const bool is_flawed = has_blotted_zone(plan, building) || std::ranges::any_of(building.doors, &Door::tunnel);
    if (!recipe.mask && is_flawed && tried + 2 < kMostDesignsTried) continue;
    if (std::optional<Design> mended = plan.is_shaded() ? std::nullopt : without_barren_zones(plan, building)) {
      plan = FloorPlan(*std::move(mended));
      rooms = cut_into_rooms(lay_lanes(plan), random);
      if (rooms.empty()) continue;
      building = building_of(plan, rooms, random);
    }
    // Rooms that no door reaches give their floor to their neighbours.
    std::vector<Lane> reached;
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      if (building.reached[room]) reached.push_back(rooms[room]);
    }
    if (reached.size() < rooms.size()) building = building_of(plan, reached, random);
    if (std::optional<Grid> grid = grid_of(recipe, std::move(building), std::move(plan.features)))
      return std::make_shared<const Grid>(*std::move(grid));
  }
  throw InputError(phrase("maze.no_room_in_design", {{"size", to_string(recipe.size)}}),
                   phrase("maze.choose_larger_size"));
}

}  // namespace mazebook::maze::drawn
