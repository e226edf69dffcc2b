#include "book/solvers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/random.hpp"

namespace mazebook::testing {
namespace {

double distance_to_finish(const Maze& maze, int cell) {
  const Point offset = maze.grid->centres[cell] - maze.grid->centres[maze.finish.cell];
  return std::abs(offset.x) + std::abs(offset.y);
}

int wander(const Maze& maze, Random& random) {
  std::vector<bool> seen(maze.cells.size());
  std::vector<int> trail{maze.start.cell};
  int moves = 0;
  for (; trail.back() != maze.finish.cell; ++moves) {
    seen[trail.back()] = true;
    std::vector<int> ways;
    maze.for_each_passage(trail.back(), [&](int cell) {
      if (!seen[cell]) ways.push_back(cell);
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    random.shuffle(ways);  // Ties would otherwise always go one way.
    const auto nearer = [&](int a, int b) { return distance_to_finish(maze, a) < distance_to_finish(maze, b); };
    trail.push_back(random.chance(0.7) ? *std::min_element(ways.begin(), ways.end(), nearer) : random.pick(ways));
  }
  return moves;
}

}  // namespace

double hopeful_effort(const Maze& maze) {
  std::vector<bool> known(maze.cells.size());
  std::set<std::pair<double, int>> frontier{{0, maze.start.cell}};
  known[maze.start.cell] = true;
  int looks = 1;
  for (; frontier.begin()->second != maze.finish.cell; ++looks) {
    maze.for_each_passage(frontier.extract(frontier.begin()).value().second, [&](int cell) {
      if (!known[cell]) frontier.emplace(distance_to_finish(maze, cell), cell);
      known[cell] = true;
    });
  }
  return looks;
}

double wanderer_effort(const Maze& maze) {
  constexpr int kWalks = 20;
  Random random("wanderer", "");
  double moves = 0;
  for (int walk = 0; walk < kWalks; ++walk) moves += wander(maze, random);
  return moves / kWalks;
}

double rank_correlation_with_order(const std::vector<double>& values) {
  const double middle = static_cast<double>(values.size() - 1) / 2;
  double product = 0;
  double rank_spread = 0;
  double order_spread = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto below = std::count_if(values.begin(), values.end(), [&](double other) { return other < values[i]; });
    const auto ties = std::count(values.begin(), values.end(), values[i]);
    const double rank = static_cast<double>(below) + static_cast<double>(ties - 1) / 2 - middle;
    const double order = static_cast<double>(i) - middle;
    product += rank * order;
    rank_spread += rank * rank;
    order_spread += order * order;
  }
  return product / std::sqrt(rank_spread * order_spread);
}

double correlation(const ChosenBook& book, double (*effort)(const Maze&)) {
  return rank_correlation_with_order(book.each([&](const Puzzle& puzzle) { return effort(puzzle.maze); }));
}

}  // namespace mazebook::testing
