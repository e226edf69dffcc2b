#include "maze/terrain/carve.hpp"

#include <algorithm>
#include <optional>

#include "maze/terrain/trailblazer.hpp"

// A carver that fills a grid leaves stubs everywhere, and as many forks as it likes. Here the route comes first, then
// a wrong turn in each stretch of it, and then those grow side by side until the page is full. What is left is scenery.
namespace mazebook::maze {
namespace terrain_carving {
namespace {

constexpr int kUsualDrafts = 4;
constexpr int kMostDrafts = 200;
constexpr int kCellsToLandmark = 56;
constexpr int kMostLandmarks = 5;
// In a smaller maze, one cell is already a long way.
constexpr int kCellsForLongTurns = 40;
constexpr int kFewestCellsForBridges = 30;
constexpr double kFullest = 0.93;

struct Draft {
  Maze maze;
  int forks = 0;
  double merit = 0;
};

/// Returns the ends of those that found room, of one wrong turn in each of `count` stretches of the route.
std::vector<int> add_wrong_turns(Trailblazer& blazer, const std::vector<int>& route, int count, int length,
                                 Random& random) {
  std::vector<int> ends;
  const auto fork_among = [&](std::size_t from, std::size_t to) {
    std::vector<std::pair<double, int>> places;
    for (std::size_t i = std::max<std::size_t>(from, 1); i < std::min(to, route.size() - 1); ++i) {
      if (!blazer.may_fork(route[i])) continue;
      const bool crowded =
          blazer.maze().passage_count(route[i - 1]) > 2 || blazer.maze().passage_count(route[i + 1]) > 2;
      places.emplace_back((blazer.room_beside(route[i], 12) + 3 * random.fraction()) * (crowded ? 0.3 : 1), route[i]);
    }
    std::ranges::sort(places, std::greater());
    return std::ranges::any_of(places, [&](const auto& place) {
      const int end = blazer.branch(place.second, length);
      if (end != kNone) ends.push_back(end);
      return end != kNone;
    });
  };
  for (int i = 0; i < count; ++i) fork_among(route.size() * i / count, route.size() * (i + 1) / count);
  while (std::ssize(ends) < count && fork_among(0, route.size())) {
  }
  return ends;
}

void grow(Trailblazer& blazer, std::vector<int> ends) {
  while (!ends.empty() && blazer.fill() < kFullest) {
    for (int& end : ends) end = blazer.extend(end);
    std::erase(ends, kNone);
  }
}

/// Wrong turns fork too, where they pass a patch that nothing has reached.
void fill_patches(Trailblazer& blazer, const std::vector<int>& route, Random& random) {
  constexpr int kLeastPatch = 4;
  std::vector<int> cells(blazer.maze().cells.size());
  for (int cell = 0; cell < std::ssize(cells); ++cell) cells[cell] = cell;
  for (const int cell : route) cells[cell] = kNone;
  std::erase(cells, kNone);
  random.shuffle(cells);
  for (int round = 0; round < 2; ++round) {
    for (const int cell : cells) {
      if (!blazer.may_fork(cell) || blazer.room_beside(cell, kLeastPatch) < kLeastPatch) continue;
      if (const int end = blazer.branch(cell, kLeastPatch - 1); end != kNone) grow(blazer, {end});
    }
  }
}

std::optional<Draft> draft(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, int length, int forks,
                           Random random) {
  const auto [columns, rows] = grid->size;
  const int cells = grid->cell_count();
  // A kind's rules may know nothing of tunnels.
  const bool bridged = recipe.kind == "classic" && cells >= kFewestCellsForBridges;
  Trailblazer blazer(recipe, grid, bridged ? std::max(recipe.terrain->bridges, recipe.weave) : 0, random.branch(0));

  const int side = blazer.picture_side();
  const bool from_left = random.chance(0.6);
  const Course course = recipe.terrain->course;
  const auto any_site = [&](bool at_top) {
    const int column = random.below(columns - side + 1);
    return Site{column, at_top ? 0 : random.below(rows - side + 1)};
  };
  Site hero = any_site(course == Course::down);
  if (course != Course::down) hero.column = from_left ? 0 : columns - side;
  Site goal = any_site(random.chance(0.8));
  if (course == Course::down) goal.row = rows - side;
  const int apart = std::abs(goal.column - hero.column) + std::abs(goal.row - hero.row);
  if (5 * apart < 3 * (columns + rows - 2 * side)) return std::nullopt;
  const std::optional<Stand> start = course == Course::down ? blazer.add_door({hero.column + side / 2, 0}, side)
                                                            : blazer.add_stand(hero, side, from_left);
  const std::optional<Stand> finish = course == Course::up
                                          ? blazer.add_door({goal.column + side / 2, goal.row}, side)
                                          : blazer.add_stand(goal, side, 2 * goal.column + side < columns);
  if (!start || !finish) return std::nullopt;
  const int wanted = cells < kFewestCellsForBridges ? 0 : std::min(1 + cells / kCellsToLandmark, kMostLandmarks);
  for (int tries = 0, kept = 0; tries < 4 * wanted && kept < wanted; ++tries) {
    const int column = random.below(columns);
    const Size block = cells < kCellsToLandmark ? Size{2, 1} : Size{side + kept % 2, side};
    kept += blazer.add_landmark({column, random.below(rows)}, block) ? 1 : 0;
  }

  const std::vector<int> route = blazer.join(*start, *finish, length);
  if (route.empty()) return std::nullopt;
  if (cells >= kFewestCellsForBridges) blazer.keep_clear_of(*finish);
  const std::vector<int> ends = add_wrong_turns(blazer, route, forks, cells < kCellsForLongTurns ? 1 : 2, random);
  grow(blazer, ends);
  if (cells >= kCellsForLongTurns) fill_patches(blazer, route, random);
  const double miss = std::abs(static_cast<double>(route.size()) / length - 1);
  const double merit = blazer.fill() - miss - 2.0 * (forks - static_cast<int>(ends.size())) / std::max(forks, 1) +
                       (blazer.maze().has_bridges() ? 0.2 : 0);
  return Draft{std::move(blazer).finish({*start}, {*finish}), static_cast<int>(ends.size()), merit};
}

}  // namespace
}  // namespace terrain_carving

Maze carve_terrain(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, std::string_view seed) {
  using namespace terrain_carving;
  Random random(seed, "terrain");
  const int cells = grid->cell_count();
  const int forks = recipe.forks.value_or(2 + cells / 14);
  // Routes vary in length, so that a search can find a score.
  const double usual_share = std::min(0.33 + 4.5 / cells + (forks == 0 ? 0.08 : 0), 0.72);
  const int length = static_cast<int>(cells * usual_share * (0.78 + 0.44 * random.fraction())) + 1;

  std::optional<Draft> best;
  int made = 0;
  // A child's first mazes must have just their number of forks. In a large one a few more or less do not matter.
  const auto will_do = [&] { return made >= kUsualDrafts && (best->forks == forks || cells > 2 * kCellsForLongTurns); };
  for (int number = 0; !best || (!will_do() && number < kMostDrafts); ++number) {
    std::optional<Draft> tried = draft(recipe, grid, length, forks, random.branch(number));
    if (!tried) continue;
    ++made;
    if (!best || tried->merit > best->merit) best = std::move(tried);
  }
  return std::move(best->maze);
}

Grid stretched(Grid grid, double aspect) {
  constexpr double kMostStretch = 1.35;
  const double taller = std::clamp(grid.bounds.width / aspect / grid.bounds.height, 1 / kMostStretch, kMostStretch);
  const Point by{std::max(1 / taller, 1.0), std::max(taller, 1.0)};
  for (std::vector<Point>* points : {&grid.centres, &grid.corners}) {
    for (Point& point : *points) point = {point.x * by.x, point.y * by.y};
  }
  grid.bounds = Rect::holding(grid.corners);
  return grid;
}

}  // namespace mazebook::maze
