#include <algorithm>

#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// Some wrong turns are let back in, so that several ways reach the finish. Each other way is then spoilt: by an item on
// a stretch of the route that it misses, or by a hazard on a stretch of its own.
namespace mazebook::puzzle::kinds::collect {
namespace {

// The number of ways doubles with each.
constexpr int kMostLoops = 6;
constexpr int kStepsForItem = 2;
constexpr int kStepsForLoop = 4;

/// Up to `most` of the ways that pass every item and no hazard, and use no passage twice.
std::vector<Cells> ways_through(const Maze& maze, std::size_t most) {
  const std::vector<const Sign*> hazards = signs_by_cell(maze, role::kHazard);
  const auto passes_items = [&](const Cells& way) {
    return std::ranges::all_of(maze.signs, [&](const Sign& sign) {
      return sign.role != role::kItem || std::ranges::count(way, sign.cell) > 0;
    });
  };
  std::vector<Cells> ways;
  Flags used(maze.walls.size());
  Cells way{maze.start.cell};
  Cells walls;
  Cells tried{0};  // For each cell of the way, how many of its links.
  while (!way.empty() && ways.size() < most) {
    const std::span<const Link> links = maze.grid->neighbours(way.back());
    if (way.back() != maze.finish.cell && tried.back() < std::ssize(links)) {
      const Link link = links[tried.back()++];
      if (maze.walls[link.wall] != WallState::open || used[link.wall] != 0 || hazards[link.cell] != nullptr) continue;
      used[link.wall] = 1;
      walls.push_back(link.wall);
      way.push_back(link.cell);
      tried.push_back(0);
      continue;
    }
    if (way.back() == maze.finish.cell && passes_items(way)) ways.push_back(way);
    way.pop_back();
    tried.pop_back();
    if (walls.empty()) break;
    used[walls.back()] = 0;
    walls.pop_back();
  }
  return ways;
}

bool is_plain_cell(const Maze& maze, int cell) {
  return maze.cells[cell] == CellKind::floor && maze.passage_count(cell) == 2 && cell != maze.start.cell &&
         cell != maze.finish.cell && !(maze.land && maze.land->is_on_stand(cell));
}

/// Joins dead ends to paths that leave the route somewhere else. Returns how many.
int add_loops(Maze& maze, const Cells& route, int most, Random& random) {
  const Exploration tree = explore(maze, maze.start.cell);
  Cells fork(maze.cells.size(), kNone);
  for (int i = 0; i < std::ssize(route); ++i) fork[route[i]] = i;
  Cells off_route;
  for (const int cell : tree.order) {
    if (fork[cell] != kNone) continue;
    fork[cell] = fork[tree.parent[cell]];
    off_route.push_back(cell);
  }
  random.shuffle(off_route);
  int loops = 0;
  for (const int cell : off_route) {
    for (const Link link : maze.grid->neighbours(cell)) {
      if (loops == most || maze.passage_count(cell) != 1 || !is_plain_cell(maze, link.cell)) continue;
      if (std::abs(fork[link.cell] - fork[cell]) < 2) continue;
      maze.walls[link.wall] = WallState::open;
      ++loops;
    }
  }
  return loops;
}

/// On the one of `cells` that is farthest from the other signs. False if none is free.
bool add_sign(Maze& maze, Cells cells, std::string_view what, Random& random) {
  const auto room_at = [&](int cell) {
    const Site at = maze.grid->sites.empty() ? Site{} : maze.grid->sites[cell];
    int room = 6;
    for (const Sign& sign : maze.signs) {
      const Site other = maze.grid->sites.empty() ? Site{sign.cell == cell ? 0 : 2} : maze.grid->sites[sign.cell];
      room = std::min(room, std::abs(other.column - at.column) + std::abs(other.row - at.row));
    }
    return room;
  };
  std::erase_if(cells, [&](int cell) { return !is_plain_cell(maze, cell) || room_at(cell) == 0; });
  if (cells.empty()) return false;
  random.shuffle(cells);
  maze.signs.push_back({std::ranges::max(cells, {}, room_at), kNone, what, {}});
  return true;
}

Cells without(Cells cells, const Cells& others) {
  std::erase_if(cells, [&](int cell) { return std::ranges::count(others, cell) > 0; });
  return cells;
}

std::optional<Graded> attempt_collect(const Attempt& attempt) {
  const int count = attempt.recipe.settings.count;
  Maze maze = make_maze(attempt.recipe, attempt.grid, attempt.seed);
  Assessment assessment = attempt.score_walls(maze);
  const Cells& route = assessment.route;
  Random random = attempt.stream("collect");
  const int loops = add_loops(maze, route, std::clamp(attempt.grid->cell_count() / 16, 2, kMostLoops), random);
  if (loops < (attempt.number < 8 ? 2 : 1)) return std::nullopt;

  int items = 0;
  int hazards = 0;
  for (std::vector<Cells> ways = ways_through(maze, 2); ways.size() > 1; ways = ways_through(maze, 2)) {
    const Cells& other = ways[0] == route ? ways[1] : ways[0];
    if (items < count && 2 * items + 1 < hazards && add_sign(maze, without(route, other), role::kItem, random)) {
      ++items;
    } else if (add_sign(maze, without(other, route), role::kHazard, random)) {
      ++hazards;
    } else {
      return std::nullopt;
    }
  }
  for (; items < count; ++items) {
    if (!add_sign(maze, route, role::kItem, random)) return std::nullopt;
  }
  std::ranges::sort(maze.signs, {}, &Sign::cell);

  maze.task = {.label = "collect_task", .count = count};
  assessment.score += (kStepsForItem * count + kStepsForLoop * loops) * kScorePerStep;
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_collect(const Recipe& recipe) {
  const int count = recipe.settings.count;
  return {.lowest_level = count <= 3 ? 1 : (count <= 6 ? 2 : 4),
          .highest_level = 9,
          .cell = millimetres(7),
          .answer_cell = 7,
          .least_cells = 12 + 3 * count,
          .most_cells = 2500};
}

}  // namespace

Kind kind() {
  return {.name = "collect",
          .summary = "Gather every carrot, pass no fox, and use no path twice",
          .needs = &FormatRules::terrains,
          .outlines = false,
          .carved = true,
          .steps_per_cell = 1.7,
          .steps_on_terrain = 1.65,
          .settle =
              [](Recipe& recipe, double /*aspect*/) {
                KindSettings& settings = recipe.settings;
                const std::int64_t steps = settings.aim > 0 ? settings.aim : 2 * cell_count(recipe.shape, recipe.size);
                if (settings.count == 0) settings.count = steps < 90 ? 3 : 5;
              },
          .limits = limits_of_collect,
          .attempt = attempt_collect,
          .remedy = "puzzle.collect_needs",
          .search =
              [](const Maze& maze) {
                std::vector<Cells> ways = ways_through(maze, 2);
                return ways.size() == 1 ? std::move(ways.front()) : Cells();
              },
          .example = [](Recipe& recipe) { recipe.settings.count = 2; }};
}

}  // namespace mazebook::puzzle::kinds::collect
