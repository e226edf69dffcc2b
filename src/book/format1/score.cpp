#include "book/format1/score.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "maze/solve.hpp"

namespace mazebook::book::format1 {
namespace {

// Each cell deeper into a wrong turn, this share of solvers keeps going.
constexpr double kPersistence = 0.9995;
// The wanderer also retraces each wrong step, at twice the speed.
constexpr double kThereAndBack = 1.5;
// Where a wrong turn leads round to the goal after all, this share of solvers misses that way and stays lost.
constexpr float kPastEscape = 0.75;

// The hopeful solver's steps over the wanderer's, where neither finds the maze much easier than its score says.
constexpr double kLeastFairRatio = 0.5;
constexpr double kMostFairRatio = 0.9;

/// A solver judges how far the goal is either as the crow flies or by rows and columns. This holds a figure for each.
using BothWays = std::array<double, 2>;

/// The steps that two kinds of solver take from one end of a maze to the other.
struct Effort {
  double wanderer = 0;  ///< Follows their nose, and backs out of dead ends.
  BothWays hopeful{};   ///< Always resumes wherever is nearest the goal.

  [[nodiscard]] double mean_hopeful() const { return std::sqrt(hopeful[0] * hopeful[1]); }
  /// A geometric mean, three parts hopeful: the wanderer's effort says little more than the maze's size does.
  [[nodiscard]] double mean() const { return std::sqrt(std::sqrt(wanderer * mean_hopeful()) * mean_hopeful()); }
};

/// The shortest routes from one end of a maze, and what they meet on the way.
struct Survey {
  Exploration tree;
  std::vector<std::uint8_t> children;
  /// In a maze with loops, whether a cell has a way to the goal that is no longer than turning back.
  std::vector<bool> escapes;

  Survey(const Maze& maze, int origin) : tree(explore(maze, origin)), children(maze.cells.size()) {
    for (std::size_t i = 1; i < tree.order.size(); ++i) ++children[tree.parent[tree.order[i]]];
  }

  void find_escapes(const Maze& maze, const std::vector<int>& moves_to_goal) {
    escapes.resize(children.size());
    for (const int cell : tree.order) {
      maze.for_each_passage(cell, [&](int other) {
        if (other != tree.parent[cell] && moves_to_goal[other] < moves_to_goal[cell]) escapes[cell] = true;
      });
    }
  }

  [[nodiscard]] bool is_escape(int cell) const { return !escapes.empty() && escapes[cell]; }
};

bool has_loops(const Maze& maze) {
  const auto count = [](const auto& states, auto state) { return std::count(states.begin(), states.end(), state); };
  return count(maze.walls, WallState::open) + count(maze.walls, WallState::tunnel) / 2 >=
         std::ssize(maze.cells) - count(maze.cells, CellKind::solid);
}

Effort effort_along(const Maze& maze, const Survey& survey, const std::vector<int>& route) {
  const Exploration& tree = survey.tree;
  const Grid& grid = *maze.grid;
  const Point goal = grid.centres[route.back()];
  const double steps_per_unit = 1 / grid.step();
  const auto remaining = [&](int cell) {
    const Point offset = (grid.centres[cell] - goal) * steps_per_unit;
    return BothWays{length(offset), std::abs(offset.x) + std::abs(offset.y)};
  };

  struct Reach {
    double lured = 0;    // The chance that the wanderer gets here.
    BothWays ceiling{};  // The farthest from the goal that the right way strays after the fork.
    BothWays hope{};     // The chance that the hopeful solver gets here.
    int next = kNone;    // On the route: the right way on.
    float trapped = 1;   // The share of them who have found no other way on.
  };
  std::vector<Reach> reach(grid.cell_count());
  BothWays ceiling{};
  for (std::size_t i = route.size() - 1; i-- > 0;) {
    const BothWays left = remaining(route[i + 1]);
    ceiling = {std::max(ceiling[0], left[0]), std::max(ceiling[1], left[1])};
    reach[route[i]] = {1, ceiling, {1, 1}, route[i + 1]};
  }
  reach[route.back()].next = route.back();  // Nobody goes on past the goal.

  const auto steps = static_cast<double>(route.size());
  Effort effort{steps, {steps, steps}};
  for (const int cell : tree.order) {
    Reach& here = reach[cell];
    if (here.next != kNone) continue;
    const Reach& before = reach[tree.parent[cell]];
    const BothWays left = remaining(cell);
    here = before;
    here.next = kNone;
    if (survey.is_escape(cell)) here.trapped *= kPastEscape;
    if (before.next == kNone) {
      here.lured *= kPersistence;
    } else {
      // At the fork, the more a wrong turn seems to gain on the right one, the more solvers take it.
      const BothWays right = remaining(before.next);
      here.lured *= std::clamp(0.5 + 0.175 * (right[0] - left[0] + right[1] - left[1]), 0.05, 0.95);
    }
    // A dead end is seen and not walked into, and a fork is more work than a corridor.
    const double work = 1.0 * here.trapped * survey.children[cell];
    effort.wanderer += kThereAndBack * here.lured * work;
    // The hopeful solver goes on while the right way looks worse at some point.
    for (const int way : {0, 1}) {
      here.hope[way] = std::clamp(0.5 + here.ceiling[way] - left[way], 0.0, here.hope[way]);
      effort.hopeful[way] += here.hope[way] * work;
    }
  }
  return effort;
}

int turn_count(const Grid& grid, const std::vector<int>& route) {
  int turns = 0;
  for (std::size_t i = 2; i < route.size(); ++i) {
    const Point before = unit(grid.centres[route[i - 1]] - grid.centres[route[i - 2]]);
    if (dot(before, unit(grid.centres[route[i]] - grid.centres[route[i - 1]])) < 0.8) ++turns;
  }
  return turns;
}

bool nearly_straight(const Maze& maze, const std::vector<int>& route) {
  const Grid& grid = *maze.grid;
  double walked = 0;
  Rect covered = Rect::around(grid.centres[route.front()], {});
  for (std::size_t i = 1; i < route.size(); ++i) {
    walked += distance(grid.centres[route[i - 1]], grid.centres[route[i]]);
    covered = covered.including(grid.centres[route[i]]);
  }
  const double direct = distance(grid.centres[route.front()], grid.centres[route.back()]);
  const bool narrow = covered.width < std::max(1.5 * grid.step(), grid.bounds.width / 6) ||
                      covered.height < std::max(1.5 * grid.step(), grid.bounds.height / 6);
  const int turns = turn_count(grid, route);
  // In a large maze with loops every shortest route is fairly direct, so there its many turns are enough.
  const bool direct_route = walked < 1.35 * direct && (turns < 40 || !has_loops(maze));
  return direct_route || narrow || turns < 4;
}

bool hugs_an_edge(const Grid& grid, const std::vector<int>& route) {
  const auto share_of_route = [&](auto counts) {
    return static_cast<double>(std::count_if(route.begin(), route.end(), counts)) / static_cast<double>(route.size());
  };
  for (const Side side : kSides) {
    const Point out = outward(side);
    const double depth = std::abs(dot({grid.bounds.width, grid.bounds.height}, out));
    const double margin_starts = depth / 2 - std::max(grid.step(), depth / 8);
    const auto in_margin = [&](int cell) {
      return dot(grid.centres[cell] - grid.bounds.centre(), out) > margin_starts;
    };
    if (share_of_route(in_margin) >= 0.45) return true;
  }

  // Round a corner or along a mask's curve. In letters nearly every cell is at the edge, so the bar follows the grid.
  std::vector<bool> at_edge(grid.cell_count());
  for (const Wall& wall : grid.walls) {
    if (wall.outer()) at_edge[wall.a] = true;
  }
  const double grid_share = static_cast<double>(std::count(at_edge.begin(), at_edge.end(), true)) / grid.cell_count();
  return share_of_route([&](int cell) { return at_edge[cell]; }) > 0.45 + 0.55 * grid_share;
}

}  // namespace

Assessment assess(const Maze& maze) {
  Survey from_start(maze, maze.start.cell);
  // Without loops, the wrong turns are the same from either end.
  std::optional<Survey> from_finish;
  if (has_loops(maze)) {
    from_finish.emplace(maze, maze.finish.cell);
    from_start.find_escapes(maze, from_finish->tree.moves());
    from_finish->find_escapes(maze, from_start.tree.moves());
  }

  Assessment result{0, from_start.tree.route_to(maze.finish.cell)};
  const std::vector<int>& route = result.route;
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    if (from_start.children[route[i]] == 1) continue;
    maze.for_each_passage(route[i], [&](int turn) {
      if (turn != route[i + 1] && from_start.tree.parent[turn] == route[i] && turn != route[0] &&
          !from_start.is_escape(turn))
        ++result.decisions;
    });
  }

  const Effort onward = effort_along(maze, from_start, route);
  const double forward = onward.mean();
  const double backward =
      effort_along(maze, from_finish ? *from_finish : from_start, {route.rbegin(), route.rend()}).mean();
  // Most people start at the start; some start at the finish; some try both and keep the easier.
  const double steps = 0.8 * forward + 0.1 * backward + 0.1 * std::min(forward, backward);
  result.score = std::llround((steps + result.decisions) * kScorePerStep);
  for (const double hopeful : onward.hopeful) {
    const double ratio = hopeful / onward.wanderer;
    result.imbalance = std::max({result.imbalance, kLeastFairRatio / ratio - 1, ratio / kMostFairRatio - 1});
  }
  return result;
}

bool is_dud(const Maze& maze, const std::vector<int>& route) {
  const Grid& grid = *maze.grid;
  const bool small =
      grid.cell_count() < 25 || (!grid.traits().rings && std::min(grid.size.columns, grid.size.rows) < 5);
  return !small && (nearly_straight(maze, route) || hugs_an_edge(grid, route));
}

}  // namespace mazebook::book::format1
