#include <algorithm>
#include <map>
#include <numeric>

#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// Each key lies at the end of a side turning of its own. Its door bars the route, or else the way to the next key.
namespace mazebook::puzzle::kinds::keys {
namespace {

constexpr int kShortestDetour = 2;
constexpr int kStepsForKey = 4;
constexpr int kStepsForExtraMove = 2;
// From this many keys, a solver may have to pass a locked turning and come back to it.
constexpr int kKeysToGoBack = 4;

struct Detour {
  int fork = 0;  ///< A place on the route.
  Cells cells;   ///< From the fork's cell to the key's.
};

/// For each of `count` stretches of the route, its longest turning that is not too long. Fewer if one has none.
std::vector<Detour> find_detours(const Maze& maze, const Cells& route, int count) {
  const Exploration tree = explore(maze, maze.start.cell);
  std::vector<int> fork(maze.cells.size(), kNone);
  std::vector<int> depth(maze.cells.size());
  for (int i = 0; i < std::ssize(route); ++i) fork[route[i]] = i;
  const int forks = static_cast<int>(route.size()) - 2;
  const int longest = std::max(forks / 3, 8);
  Cells ends(count, kNone);
  for (const int cell : tree.order) {
    if (fork[cell] != kNone) continue;
    fork[cell] = fork[tree.parent[cell]];
    depth[cell] = depth[tree.parent[cell]] + 1;
    if (fork[cell] < forks && depth[cell] >= kShortestDetour && depth[cell] <= longest && maze.passage_count(cell) == 1)
      ends[fork[cell] * count / forks] = cell;
  }
  std::vector<Detour> detours;
  for (const int end : ends) {
    if (end == kNone) break;
    const Cells way = tree.route_to(end);
    detours.push_back({fork[end], {way.begin() + fork[end], way.end()}});
  }
  return detours;
}

/// Bars a passage of `way` that is clear of the other signs.
bool add_door(Maze& maze, std::span<const int> way, const std::string& text, Random& random) {
  const Grid& grid = *maze.grid;
  std::vector<int> walls;
  for (std::size_t i = 1; i < way.size(); ++i) {
    const int wall = grid.wall_between(way[i - 1], way[i]);
    const auto crowds = [&](const Sign& sign) {
      const Point at = sign.cell == kNone ? grid.middle_of(sign.wall) : grid.centres[sign.cell];
      return distance(at, grid.middle_of(wall)) < 0.95 * grid.step();
    };
    const bool under_picture = maze.land && (maze.land->is_on_stand(way[i - 1]) || maze.land->is_on_stand(way[i]));
    if (!under_picture && std::none_of(maze.signs.begin(), maze.signs.end(), crowds)) walls.push_back(wall);
  }
  if (walls.empty()) return false;
  maze.signs.push_back({kNone, random.pick(walls), role::kDoor, text});
  return true;
}

std::optional<Graded> attempt_keys(const Attempt& attempt) {
  const int count = attempt.recipe.settings.count;
  Maze maze = make_maze(attempt.recipe, attempt.grid, attempt.seed);
  Assessment assessment = attempt.score_walls(maze);
  const Cells& route = assessment.route;
  std::vector<Detour> detours = find_detours(maze, route, count);
  if (std::ssize(detours) < count) return std::nullopt;

  Random random = attempt.stream("keys");
  int extra_moves = 0;
  if (count >= kKeysToGoBack) {
    const int first = random.below(count - 1);
    extra_moves += 2 * (detours[first + 1].fork - detours[first].fork);
    std::swap(detours[first], detours[first + 1]);
  }
  Cells tags(count);
  std::iota(tags.begin(), tags.end(), 0);
  random.shuffle(tags);
  for (int i = 0; i < count; ++i) {
    maze.signs.push_back({detours[i].cells.back(), kNone, role::kKey, tag(tags[i])});
    extra_moves += 2 * (static_cast<int>(detours[i].cells.size()) - 1);
  }

  int reached = 0;
  for (int i = 0; i < count; ++i) {
    reached = std::max(reached, detours[i].fork);
    const bool last = i + 1 == count;
    const int next = last ? static_cast<int>(route.size()) - 1 : detours[i + 1].fork;
    const bool bars_next_key = !last && (next < reached || (count > 2 && random.chance(0.25)));
    const std::span<const int> way = bars_next_key ? std::span<const int>(detours[i + 1].cells)
                                                   : std::span(route).subspan(reached, next - reached + 1);
    if (!add_door(maze, way, tag(tags[i]), random)) return std::nullopt;
  }
  std::stable_sort(maze.signs.begin(), maze.signs.end(), [](const Sign& a, const Sign& b) { return a.text < b.text; });

  maze.task.label = "keys_task";
  assessment.score += (kStepsForExtraMove * extra_moves + kStepsForKey * count) * kScorePerStep;
  return Graded{std::move(maze), std::move(assessment)};
}

Rules rules_of_keys(const Recipe& /*recipe*/, const Maze& maze) {
  std::map<std::string, int> bits;
  for (const Sign& sign : maze.signs) bits.try_emplace(sign.text, 1 << bits.size());
  std::vector<int> gives(maze.cells.size());
  std::vector<int> needs(maze.walls.size());
  for (const Sign& sign : maze.signs) (sign.role == role::kKey ? gives[sign.cell] : needs[sign.wall]) = bits[sign.text];
  return {[&maze, gives, needs](State from, std::vector<State>& next) {
            for (const Link link : maze.grid->neighbours(from.cell)) {
              if (maze.walls[link.wall] == WallState::open && (needs[link.wall] & ~from.held) == 0)
                next.push_back({link.cell, from.held | gives[link.cell]});
            }
          },
          1 << bits.size()};
}

void settle_keys(Recipe& recipe, double /*aspect*/) {
  KindSettings& settings = recipe.settings;
  if (settings.count > 0) return;
  const std::int64_t steps = settings.aim > 0 ? settings.aim : 2 * cell_count(recipe.shape, recipe.size);
  settings.count = 1;
  for (const int enough : {110, 240, 560, 1100}) settings.count += steps >= enough ? 1 : 0;
}

Limits limits_of_keys(const Recipe& recipe) {
  const int count = recipe.settings.count;
  return {.lowest_level = count + 1,
          .highest_level = 10,
          .cell = millimetres(6),
          .answer_cell = 14,
          .least_cells = 15 * count,
          .summary = true};
}

}  // namespace

Kind kind() {
  return {.name = "keys",
          .summary = "Fetch each key before its door",
          .carved = true,
          .steps_per_cell = 2.2,
          .steps_on_terrain = 2.05,
          .settle = settle_keys,
          .limits = limits_of_keys,
          .attempt = attempt_keys,
          .remedy = "puzzle.keys_needs",
          .rules = rules_of_keys,
          .example = [](Recipe& recipe) { recipe.settings.count = 1; }};
}

}  // namespace mazebook::puzzle::kinds::keys
