#include "puzzle/grading/score.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazebook::puzzle {
namespace {

// What each cell, right-angle turn and fork of the route costs. A cell of a wrong turn costs 1 if it is surely walked.
constexpr float kRouteCost = 2;
// The rest are hopeful solvers.
constexpr float kWandererShare = 0.25;
constexpr float kShareFromFinish = 0.2F;
// Where a wrong turn leads round to the goal after all, this share of solvers misses that way and stays lost.
constexpr float kStillLost = 0.75;

/// A figure for each way of judging how far is left: to the finish as the crow flies, and by rows and columns; then
/// likewise to the start, for those who work backward.
using Views [[gnu::vector_size(16)]] = float;

/// The chances that solvers get as far as one cell.
struct Visitors {
  Views hopeful{};
  float wanderer = 0;

  [[nodiscard]] Efforts<float> steps() const {
    const float onward = (hopeful[0] + hopeful[1]) / 2;
    const float backward = (hopeful[2] + hopeful[3]) / 2;
    const float hopefuls = (1 - kShareFromFinish) * onward + kShareFromFinish * backward;
    return {kWandererShare * wanderer + (1 - kWandererShare) * hopefuls, 2 * wanderer, hopeful[0], hopeful[1]};
  }
};

/// The cosine of the turn that a route makes before its cell `i`.
double straightness(const Grid& grid, const std::vector<int>& route, std::size_t i) {
  const Point before = grid.centres[route[i - 1]] - grid.centres[route[i - 2]];
  const Point after = grid.centres[route[i]] - grid.centres[route[i - 1]];
  const double lengths = std::sqrt(dot(before, before) * dot(after, after));
  return lengths > 0 ? dot(before, after) / lengths : 1;
}

/// Measures in the route's mean move, so that the score needs nothing but cells and passages, at any scale.
class Bearings {
 public:
  Bearings(const Grid& grid, const std::vector<int>& route)
      : centres_(grid.centres), start_(centres_[route.front()]), finish_(centres_[route.back()]) {
    double walked = 0;
    for (std::size_t i = 1; i < route.size(); ++i) walked += distance(centres_[route[i - 1]], centres_[route[i]]);
    moves_per_unit_ = walked > 0 ? static_cast<double>(route.size() - 1) / walked : 1;
  }

  [[nodiscard]] Views left_from(int cell) const {
    const Point ahead = (centres_[cell] - finish_) * moves_per_unit_;
    const Point behind = (centres_[cell] - start_) * moves_per_unit_;
    return Views{std::sqrt(static_cast<float>(dot(ahead, ahead))),
                 static_cast<float>(std::abs(ahead.x) + std::abs(ahead.y)),
                 std::sqrt(static_cast<float>(dot(behind, behind))),
                 static_cast<float>(std::abs(behind.x) + std::abs(behind.y))};
  }

 private:
  const std::vector<Point>& centres_;
  Point start_;
  Point finish_;
  double moves_per_unit_ = 1;
};

/// What a solver sees from one place on the route.
struct Outlook {
  Views right{};    ///< What is left after the right move.
  Views ceiling{};  ///< The most that will ever be left from then on.
};

std::vector<Outlook> outlooks_along(const std::vector<int>& route, const Bearings& bearings) {
  std::vector<Outlook> outlooks(route.size());
  const std::size_t last = route.size() - 1;
  for (std::size_t walked = 1; walked <= last; ++walked) {
    const auto look = [&](std::size_t place, std::size_t next, int first_view) {
      const Views left = bearings.left_from(route[next]);
      for (const int view : {first_view, first_view + 1}) {
        outlooks[place].right[view] = left[view];
        outlooks[place].ceiling[view] = std::max<float>(outlooks[next].ceiling[view], left[view]);
      }
    };
    look(last - walked, last - walked + 1, 0);
    look(walked, walked - 1, 2);
  }
  return outlooks;
}

/// The more a wrong turn seems to gain on the right one, the more wanderers take it.
float temptation(const Views& right, const Views& wrong) {
  return std::clamp(0.5F + 0.175F * (right[0] - wrong[0] + right[1] - wrong[1]), 0.15F, 0.85F);
}

/// For each cell, whether it has a way to the finish that is no longer than turning back. Empty if there are no loops.
std::vector<bool> find_escapes(const Maze& maze, const Exploration& tree) {
  int halves = 0;  // A tunnel has two mouths.
  for (const WallState wall : maze.walls)
    halves += 2 * static_cast<int>(wall == WallState::open) + static_cast<int>(wall == WallState::tunnel);
  if (halves / 2 < std::ssize(tree.order)) return {};
  const std::vector<int> moves_left = explore(maze, maze.finish.cell).moves();
  std::vector<bool> escapes(maze.cells.size());
  for (const int cell : tree.order) {
    maze.for_each_passage(cell, [&](int other) {
      if (other != tree.parent[cell] && moves_left[other] < moves_left[cell]) escapes[cell] = true;
    });
  }
  return escapes;
}

}  // namespace

Survey survey_of(const Maze& maze) {
  const Grid& grid = *maze.grid;
  Survey survey{explore(maze, maze.start.cell)};
  survey.route = survey.tree.route_to(maze.finish.cell);
  survey.fork.assign(maze.cells.size(), kNone);
  survey.lure.resize(maze.cells.size());
  const std::vector<int>& route = survey.route;
  for (std::size_t i = 0; i < route.size(); ++i) {
    survey.fork[route[i]] = static_cast<int>(i);
    survey.lure[route[i]] = {kRouteCost};
    survey.route_steps += kRouteCost * (i < 2 ? 1 : 2 - straightness(grid, route, i));
  }

  const Bearings bearings(grid, route);
  const std::vector<Outlook> outlooks = outlooks_along(route, bearings);
  const std::vector<bool> escapes = find_escapes(maze, survey.tree);
  std::vector<Visitors> visitors(maze.cells.size());
  const auto length = static_cast<double>(route.size());
  Efforts<double> effort{survey.route_steps, length, length, length};
  for (const int cell : survey.tree.order) {
    if (survey.fork[cell] != kNone) continue;
    const int parent = survey.tree.parent[cell];
    const Outlook& outlook = outlooks[survey.fork[cell] = survey.fork[parent]];
    const Views left = bearings.left_from(cell);
    Visitors here = visitors[parent];
    if (survey.on_route(parent)) {
      here = {Views{1, 1, 1, 1}, temptation(outlook.right, left)};
      ++survey.decisions;
    }
    // A hopeful solver goes on while the right way looks worse at some point.
    const float lost = !escapes.empty() && escapes[cell] ? kStillLost : 1;
    const Views hope = 0.5F + outlook.ceiling - left;
    const Views kept = here.hopeful < hope ? here.hopeful : hope;
    here.hopeful = lost * (kept > 0 ? kept : Views{});
    here.wanderer *= lost;
    visitors[cell] = here;
    survey.lure[cell] = here.steps();
    // So a dead end is seen and not walked into, and a fork is more work than a corridor.
    for (std::size_t i = 0; i < effort.size(); ++i) effort[i] += survey.lure[parent][i];
  }
  survey.effort = effort;
  survey.score = std::llround(effort[0]) * kScorePerStep;
  return survey;
}

Assessment assess_effort(const Maze& maze) { return survey_of(maze).assessment(); }

int turns_along(const Grid& grid, const std::vector<int>& route) {
  int turns = 0;
  for (std::size_t i = 2; i < route.size(); ++i) turns += straightness(grid, route, i) < 0.8 ? 1 : 0;
  return turns;
}

}  // namespace mazebook::puzzle
