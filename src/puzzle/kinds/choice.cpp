#include <algorithm>
#include <numeric>

#include "maze/openings.hpp"
#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// A lane winds from every start to a lobby round the finish. All lanes are made and scored alike, and only then is one
// let in, by lot. So nothing in the drawing, and no choosing by score, can favour the right start.
namespace mazebook::puzzle::kinds::choice {
namespace {

constexpr int kRoundsOfWinding = 4;
constexpr int kMostRoundsOfWinding = 12;
// A narrow maze may leave some lane no room to bend.
constexpr int kTriesForBends = 16;

/// `count` openings in different cells, spread along one side.
void spread_starts(Maze& maze, Side side, int count, Random& random) {
  const Grid& grid = *maze.grid;
  const auto along = [&](int wall) { return outward(side).x == 0 ? grid.middle_of(wall).x : grid.middle_of(wall).y; };
  std::vector<int> walls = grid.exposed_to(side);
  std::stable_sort(walls.begin(), walls.end(), [&](int a, int b) { return along(a) < along(b); });
  const auto taken = [&](int wall) {
    const auto same = [&](const Opening& other) { return other.cell == grid.walls[wall].a; };
    return same(maze.finish) || std::any_of(maze.starts.begin(), maze.starts.end(), same);
  };
  for (int i = 0; i < count && !walls.empty(); ++i) {
    const double share = (i + 0.35 + 0.3 * random.fraction()) / count;
    const int wall = walls[static_cast<std::size_t>(share * static_cast<double>(walls.size()))];
    if (!taken(wall)) maze.starts.push_back({grid.walls[wall].a, wall, side});
  }
}

/// Whether the eye could run down much of the maze without a turn.
bool has_long_straight(const Grid& grid, const Cells& lane) {
  const double longest = std::max(0.33 * std::max(grid.bounds.width, grid.bounds.height), 4.1 * grid.step());
  const auto step_to = [&](std::size_t i) { return unit(grid.centres[lane[i]] - grid.centres[lane[i - 1]]); };
  for (std::size_t from = 0, i = 2; i < lane.size(); ++i) {
    if (dot(step_to(i), step_to(i - 1)) < 0.99) from = i - 1;
    if (distance(grid.centres[lane[from]], grid.centres[lane[i]]) > longest) return true;
  }
  return false;
}

class Lanes {
 public:
  Lanes(const Maze& maze, std::span<const int> lobby)
      : grid_(*maze.grid), starts_(maze.starts), taken_(grid_.cell_count()), by_lobby_(grid_.cell_count()) {
    for (const int cell : lobby) {
      taken_[cell] = 1;
      for (const Link link : grid_.neighbours(cell)) by_lobby_[link.cell] = 1;
    }
  }

  /// Finds lanes that share no cell, if there are any: a flow, in which each new lane may push the others aside.
  bool lay() {
    before_.assign(grid_.cell_count(), kNone);
    ends_.clear();
    for (const Opening& start : starts_) before_[start.cell] = start.cell;
    for (const Opening& start : starts_) {
      if (taken_[start.cell] != 0 || !add_lane(start.cell)) return false;
    }
    lanes_.resize(starts_.size());
    for (const int end : ends_) {
      Cells lane = Exploration{{}, before_}.route_to(end);
      for (const int cell : lane) taken_[cell] = 1;
      const auto start =
          std::find_if(starts_.begin(), starts_.end(), [&](const Opening& at) { return at.cell == lane[0]; });
      lanes_[start - starts_.begin()] = std::move(lane);
    }
    return true;
  }

  /// Lets each lane look for a new way through the room that the others leave, of nearer to `length` cells.
  void wind(int length, Random& random) {
    Cells turns(lanes_.size());
    std::iota(turns.begin(), turns.end(), 0);
    random.shuffle(turns);
    const auto miss = [&](const Cells& lane) { return std::abs(std::ssize(lane) - length); };
    for (const int turn : turns) {
      Cells& lane = lanes_[turn];
      for (const int cell : lane) taken_[cell] = 0;
      Cells tried = wander(
          grid_, lane.front(), [&](int cell) { return by_lobby_[cell] != 0; },
          [&](int cell, const Flags& /*on_route*/) { return taken_[cell] == 0; }, random);
      if (miss(tried) <= miss(lane) + length / (has_long_straight(grid_, lane) ? 2 : 5)) lane = std::move(tried);
      for (const int cell : lane) taken_[cell] = 1;
    }
  }

  [[nodiscard]] const std::vector<Cells>& all() const { return lanes_; }
  [[nodiscard]] bool all_bend() const {
    return std::ranges::none_of(lanes_, [&](const Cells& lane) { return has_long_straight(grid_, lane); });
  }
  [[nodiscard]] const Flags& taken() const { return taken_; }

 private:
  // A cell holds one lane, so the search tells entering it (an even state) from leaving it (an odd one).
  bool add_lane(int start) {
    const Exploration search = explore(2 * before_.size(), 2 * start + 1, [&](int state, auto visit) {
      const int cell = state / 2;
      const bool used = before_[cell] != kNone;
      if (state % 2 == 0) return visit(2 * (used ? before_[cell] : cell) + 1);
      if (used) visit(state - 1);
      for (const Link link : grid_.neighbours(cell)) {
        if (taken_[link.cell] == 0 && before_[link.cell] != link.cell) visit(2 * link.cell);
      }
    });
    const auto end = std::find_if(search.order.begin(), search.order.end(), [&](int state) {
      return state % 2 == 1 && by_lobby_[state / 2] != 0 && std::count(ends_.begin(), ends_.end(), state / 2) == 0;
    });
    if (end == search.order.end()) return false;
    const Cells states = search.route_to(*end);
    for (std::size_t i = 1; i < states.size(); i += 2) {
      const int cell = states[i] / 2;
      before_[cell] = states[i - 1] / 2 == cell ? kNone : states[i - 1] / 2;
    }
    ends_.push_back(*end / 2);
    return true;
  }

  const Grid& grid_;
  const std::vector<Opening>& starts_;
  Flags taken_;
  Flags by_lobby_;
  Cells before_;  // On a lane, the cell before. A start is its own.
  Cells ends_;
  std::vector<Cells> lanes_;
};

/// Carves the lobby, the lanes and their wrong turns, but lets no lane in.
std::vector<Cells> carve_lanes(Maze& maze, Flags& in_lobby, Random& random) {
  const Grid& grid = *maze.grid;
  const Cells nearest = explore(maze.cells.size(), maze.finish.cell, [&](int cell, auto visit) {
                          for (const Link link : grid.neighbours(cell)) visit(link.cell);
                        }).order;
  // An outline may narrow toward the finish. The lobby then reaches back to where all lanes fit.
  for (std::size_t size = maze.starts.size() * (maze.starts.size() + 2) / 6; size <= nearest.size() / 3;
       size += 1 + size / 2) {
    const std::span<const int> lobby = std::span(nearest).first(size);
    Lanes lanes(maze, lobby);
    if (!lanes.lay()) continue;
    const auto length =
        static_cast<int>((0.3 + 0.3 * random.fraction()) * grid.cell_count() / static_cast<double>(maze.starts.size()));
    for (int round = 0; round < (lanes.all_bend() ? kRoundsOfWinding : kMostRoundsOfWinding); ++round)
      lanes.wind(length, random);

    Flags taken(grid.cell_count(), 1);
    for (const int cell : lobby.subspan(1)) taken[cell] = 0;
    grow_branches(maze, taken, {maze.finish.cell}, random);
    for (const int cell : lobby) in_lobby[cell] = 1;

    Cells forks(lobby.begin(), lobby.end());
    for (const Cells& lane : lanes.all()) {
      open_along(maze, lane);
      forks.insert(forks.end(), lane.begin(), lane.end());
    }
    random.shuffle(forks);
    taken = lanes.taken();
    for (const int fork : forks) grow_branches(maze, taken, {fork}, random);
    return lanes.all();
  }
  return {};
}

std::optional<Graded> attempt_choice(const Attempt& attempt) {
  const int count = attempt.recipe.settings.count;
  Maze maze = uncarved(attempt);
  Random random = attempt.stream("lanes");
  const std::vector<Side> sides = opening_sides(*maze.grid, attempt.recipe.openings);
  const int far_side = maze.finish.wall == kNone ? count / 2 : 0;
  spread_starts(maze, sides[0], count - far_side, random);
  spread_starts(maze, sides[1], far_side, random);
  if (std::ssize(maze.starts) < count) return std::nullopt;

  Flags in_lobby(maze.cells.size());
  const std::vector<Cells> lanes = carve_lanes(maze, in_lobby, random);
  if (lanes.empty()) return std::nullopt;
  const auto [shortest, longest] = std::minmax_element(
      lanes.begin(), lanes.end(), [](const Cells& a, const Cells& b) { return a.size() < b.size(); });
  if (shortest->size() < 4 || 2 * shortest->size() < longest->size()) return std::nullopt;

  const auto is_direct = [&](const Cells& lane) {
    const Point span = maze.grid->centres[lane.back()] - maze.grid->centres[lane.front()];
    return static_cast<double>(lane.size() - 1) * maze.grid->step() < 1.2 * length(span) ||
           has_long_straight(*maze.grid, lane);
  };
  if (attempt.number < kTriesForBends && std::any_of(lanes.begin(), lanes.end(), is_direct)) return std::nullopt;

  const Opening finish = maze.finish;
  Assessment assessment;
  for (int i = 0; i < count; ++i) {
    maze.signs.push_back({maze.starts[i].cell, kNone, role::kStart, tag(i)});
    maze.start = maze.starts[i];
    maze.finish = {lanes[i].back()};
    const Assessment lane = attempt.score_walls(maze);
    assessment.score += lane.score;
    assessment.decisions += lane.decisions;
  }
  // Trying starts at random, a solver follows this share of the lanes.
  assessment.score = assessment.score / kScorePerStep * (count + 1) / (2 * count) * kScorePerStep;

  const int right = attempt.stream("right start").below(count);
  const std::span<const Link> doors = maze.grid->neighbours(lanes[right].back());
  maze.walls[std::find_if(doors.begin(), doors.end(), [&](Link door) { return in_lobby[door.cell] != 0; })->wall] =
      WallState::open;
  maze.start = maze.starts[right];
  maze.finish = finish;
  maze.task.label = "choice_task";
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_choice(const Recipe& recipe) {
  const int count = recipe.settings.count;
  return {.lowest_level = std::max(count - 1, 1),
          .highest_level = 10,
          .cell = millimetres(3),
          .least_cells = 10 * count,
          .margin = 10};
}

}  // namespace

Kind kind() {
  return {.name = "choice",
          .summary = "Which of several starts gets there?",
          .openings = {Openings::opposite, Openings::centre},
          .steps_per_cell = 1.5,
          .settle =
              [](Recipe& recipe, double /*aspect*/) {
                KindSettings& settings = recipe.settings;
                if (settings.count == 0) settings.count = settings.aim > 0 && settings.aim < 62 ? 2 : 3;
              },
          .limits = limits_of_choice,
          .attempt = attempt_choice,
          .remedy = "puzzle.choice_needs",
          .example =
              [](Recipe& recipe) {
                recipe.size = {6, 6};
                recipe.settings.count = 3;
              }};
}

}  // namespace mazebook::puzzle::kinds::choice
