#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include "maze/mask.hpp"
#include "maze/openings.hpp"
#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/elastic_route.hpp"
#include "puzzle/parts/hidden_picture.hpp"
#include "puzzle/parts/paths.hpp"

// A short route through the picture swells until it fills it. Corridors like its own then fill the rest, and open
// onto it all round, so that no long wall outlines the picture.
namespace mazebook::puzzle::kinds::reveal {
namespace {

constexpr int kSamples = 5;  // Across a cell, and down it.
constexpr int kFull = kSamples * kSamples;
constexpr int kEagerTries = 8;
constexpr double kEagerOverlap = 0.92;
constexpr double kLeastOverlap = 0.88;
// After so many tries, the picture is too thin for its grid. Every few more thicken it by this much of a cell.
constexpr int kTriesAsDrawn = 32;
constexpr int kTriesAtThickness = 3;
constexpr double kThickeningStep = 0.15;
constexpr double kMostThickening = 0.9;
// The picture guides a solver once it starts to show.
constexpr double kEaseOfShading = 0.5;

Bitmap picture_for(const Attempt& attempt) {
  Bitmap picture = hidden_picture(*attempt.recipe.settings.picture);
  if (attempt.number < kTriesAsDrawn) return picture;
  const int steps = 1 + (attempt.number - kTriesAsDrawn) / kTriesAtThickness;
  const double cell = 1 / scale_to_fit({1.0 * picture.width, 1.0 * picture.height}, attempt.grid->bounds.extent());
  return thickened(picture, static_cast<int>(std::ceil(cell * std::min(steps * kThickeningStep, kMostThickening))));
}

/// For each cell, how many of its samples the picture covers, when it takes `share` of the room.
std::vector<int> cover_of(const Bitmap& bitmap, const Grid& grid, double share) {
  const Point middle{bitmap.width / 2.0, bitmap.height / 2.0};
  const double pixels = 1 / (share * scale_to_fit({2 * middle.x, 2 * middle.y}, grid.bounds.extent()));
  const Point centre = grid.bounds.centre();
  std::vector<int> cover(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    std::array<int, kSamples> columns{};
    std::array<int, kSamples> rows{};
    for (int i = 0; i < kSamples; ++i) {
      const double offset = (i + 0.5) * (1.0 / kSamples) - 0.5;
      const Point pixel = middle + (grid.centres[cell] + Point{offset, offset} - centre) * pixels;
      columns[i] = pixel.x < 0 ? -1 : static_cast<int>(pixel.x);
      rows[i] = pixel.y < 0 ? -1 : static_cast<int>(pixel.y);
    }
    int covered = 0;
    for (const int row : rows) {
      for (const int column : columns) covered += static_cast<int>(bitmap.inside(column, row));
    }
    cover[cell] = covered;
  }
  return cover;
}

/// The ways from `origin` that cross the fewest cells outside the picture.
Exploration ways_through(const Grid& grid, const Flags& inside, int origin) {
  Exploration tree{{}, Cells(grid.cell_count(), kNone)};
  tree.parent[origin] = origin;
  for (std::deque<int> queue{origin}; !queue.empty();) {
    const int cell = queue.front();
    queue.pop_front();
    tree.order.push_back(cell);
    for (const Link link : grid.neighbours(cell)) {
      if (tree.parent[link.cell] != kNone) continue;
      tree.parent[link.cell] = cell;
      inside[link.cell] != 0 ? queue.push_front(link.cell) : queue.push_back(link.cell);
    }
  }
  return tree;
}

/// Where the picture comes nearest to a side, so that the way in spoils it least.
Opening opening_near_picture(const Grid& grid, const Flags& inside, Side side, Random& random) {
  Cells cells;
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (inside[cell] != 0) cells.push_back(cell);
  }
  random.shuffle(cells);
  const Point out = outward(side);
  const Point tip = grid.centres[*std::max_element(
      cells.begin(), cells.end(), [&](int a, int b) { return dot(grid.centres[a], out) < dot(grid.centres[b], out); })];
  const std::vector<int>& walls = grid.exposed_to(side);
  const int wall = *std::min_element(walls.begin(), walls.end(), [&](int a, int b) {
    return distance(grid.middle_of(a), tip) < distance(grid.middle_of(b), tip);
  });
  return {grid.walls[wall].a, wall, side};
}

Cells route_filling(const Maze& maze, const std::vector<int>& cover, const Flags& inside, Random& random) {
  const Grid& grid = *maze.grid;
  std::vector<int> worth(grid.cell_count());
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    const std::span<const Link> links = grid.neighbours(cell);
    // A gap in the middle of the picture looks worse than a nick in its edge.
    const bool deep = std::all_of(links.begin(), links.end(), [&](Link link) { return inside[link.cell] != 0; });
    worth[cell] = inside[cell] != 0 ? cover[cell] + (deep ? kFull / 2 : 0) : cover[cell] - 3 * kFull / 2;
  }
  const Exploration tree = ways_through(grid, inside, maze.start.cell);
  ElasticRoute route(grid, tree.route_to(maze.finish.cell));

  // The route must go out to a thin limb or an island, and come back. For a while, a way two cells wide lures it.
  std::vector<int> gain = worth;
  for (std::size_t i = tree.order.size(); i-- > 1;)
    gain[tree.parent[tree.order[i]]] += std::max(gain[tree.order[i]], 0);
  Flags worth_reaching(grid.cell_count());
  std::vector<int> lure = worth;
  for (const int cell : tree.order) {
    const int parent = tree.parent[cell];
    worth_reaching[cell] = route.holds(cell) || (gain[cell] > 0 && worth_reaching[parent] != 0) ? 1 : 0;
    if (worth_reaching[cell] == 0 || route.holds(cell)) continue;
    for (const int other : route.best_ring(cell, parent, lure)) lure[other] = std::max(lure[other], kFull / 2);
  }
  const int sweeps = 14 + static_cast<int>(0.6 * std::sqrt(grid.cell_count()));
  route.anneal(lure, 5, sweeps, random);
  route.anneal(worth, 3, sweeps / 2, random);
  return route.cells();
}

double overlap_of(const Cells& route, const Flags& inside) {
  const auto shared = std::count_if(route.begin(), route.end(), [&](int cell) { return inside[cell] != 0; });
  return static_cast<double>(shared) /
         static_cast<double>(std::ssize(route) + std::count(inside.begin(), inside.end(), 1) - shared);
}

void carve_surroundings(Maze& maze, Cells route, Random& random) {
  Flags taken(maze.cells.size());
  for (const int cell : route) taken[cell] = 1;
  random.shuffle(route);
  // Each wall of the outline is about as likely to be open as any other wall.
  const double doors = 1.5 / maze.grid->traits().least_neighbours;
  Cells heads;
  for (const int cell : route) {
    for (const Link link : maze.grid->neighbours(cell)) {
      if (taken[link.cell] != 0 || !random.chance(doors)) continue;
      maze.walls[link.wall] = WallState::open;
      taken[link.cell] = 1;
      heads.push_back(link.cell);
    }
  }
  grow_branches(maze, taken, heads, random);
  grow_branches(maze, taken, route, random);
}

std::optional<Graded> attempt_reveal(const Attempt& attempt) {
  const Grid& grid = *attempt.grid;
  Random random = attempt.stream("picture");
  const std::vector<int> cover = cover_of(picture_for(attempt), grid, 0.82 + 0.17 * random.fraction());
  Flags inside(cover.size());
  std::transform(cover.begin(), cover.end(), inside.begin(), [](int samples) { return 2 * samples >= kFull ? 1 : 0; });
  if (std::count(inside.begin(), inside.end(), 1) < 20) return std::nullopt;

  Maze maze = uncarved(attempt);
  const std::vector<Side> sides = opening_sides(grid, attempt.recipe.openings);
  maze.start = opening_near_picture(grid, inside, sides[0], random);
  maze.finish = opening_near_picture(grid, inside, sides[1], random);
  const Cells route = route_filling(maze, cover, inside, random);
  if (overlap_of(route, inside) < (attempt.number < kEagerTries ? kEagerOverlap : kLeastOverlap)) return std::nullopt;

  open_along(maze, route);
  carve_surroundings(maze, route, random);
  maze.task = {.label = "reveal_task", .marking = Marking::shading};
  Assessment assessment = attempt.score_walls(maze);
  assessment.score = std::llround(kEaseOfShading * in_steps(assessment.score)) * kScorePerStep;
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_reveal(const Recipe& recipe) {
  Limits limits{
      .lowest_level = 5, .highest_level = 10, .cell = millimetres(3), .least_cells = 64, .most_cells = 10'000};
  // The openings are on the sides that the picture touches, so that the way in is short.
  if (const Mask* picture = recipe.settings.picture.get()) {
    const double aspect = 1.0 * picture->bitmap.width / picture->bitmap.height;
    limits.aspect = aspect > 1.2 ? std::max(0.75 * aspect, 1.45) : std::max(aspect, 0.75);
  }
  return limits;
}

}  // namespace

Kind kind() {
  return {.name = "reveal",
          .summary = "Shade the route, and a picture appears",
          .shapes = {Shape::square, Shape::hex},
          .openings = {Openings::opposite},
          .outlines = false,
          .steps_per_cell = 0.9,
          .samples = 3,
          .limits = limits_of_reveal,
          .attempt = attempt_reveal,
          .remedy = "puzzle.reveal_needs",
          .example = [](Recipe& recipe) {
            const Polyline heart{50, 22, 66, 0, 86, 0, 100, 16, 100, 42, 50, 92, 0, 42, 0, 16, 14, 0, 34, 0};
            recipe.size = {14, 13};
            recipe.settings.picture = std::make_shared<const Mask>(Mask{MaskKind::built_in, "", fill_rings({heart})});
          }};
}

}  // namespace mazebook::puzzle::kinds::reveal
