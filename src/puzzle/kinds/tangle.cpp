#include <algorithm>
#include <numeric>

#include "maze/terrain/trailblazer.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// Lines without forks wind from one side to the other, over and under each other. All are made and scored alike, and
// only then is one given the goal, by lot.
namespace mazebook::puzzle::kinds::tangle {
namespace {

constexpr int kStepsForCrossing = 3;
constexpr double kLureOfCrossings = 8;
constexpr int kColumnsForLargePictures = 9;
// Each so many tries, one crossing fewer will do.
constexpr int kTriesForCrossing = 14;

/// A line that met no other could be followed at a glance.
bool all_cross(const Grid& grid, const std::vector<Cells>& lines) {
  Flags crosses(lines.size());
  for (std::size_t under = 0; under < lines.size(); ++under) {
    for (std::size_t i = 1; i < lines[under].size(); ++i) {
      const int from = lines[under][i - 1];
      const int to = lines[under][i];
      for (std::size_t over = 0; over < lines.size() && grid.wall_between(from, to) == kNone; ++over) {
        if (over != under && std::ranges::count(lines[over], (from + to) / 2) > 0) crosses[over] = crosses[under] = 1;
      }
    }
  }
  return std::ranges::count(crosses, 0) == 0;
}

std::optional<Graded> attempt_tangle(const Attempt& attempt) {
  const Grid& grid = *attempt.grid;
  const int count = attempt.recipe.settings.count;
  const auto [columns, rows] = grid.size;
  Random random = attempt.stream("tangle");
  Trailblazer blazer(attempt.recipe, attempt.grid, kLureOfCrossings, random.branch(0));
  const int side = columns >= kColumnsForLargePictures && rows >= 3 * count ? 2 : 1;
  std::vector<Stand> starts;
  std::vector<Stand> goals;
  for (int i = 0; i < count; ++i) {
    const int row = (rows - side) * (2 * i + 1) / (2 * count) + (2 * i + 1 > count ? 1 : 0);
    const Site corner{0, std::clamp(row, i * side, std::max(rows - (count - i) * side, i * side))};
    const std::optional<Stand> start = blazer.add_stand(corner, side, true);
    const std::optional<Stand> goal = blazer.add_stand({columns - side, corner.row}, side, false);
    if (!start || !goal) return std::nullopt;
    starts.push_back(*start);
    goals.push_back(*goal);
  }
  random.shuffle(goals);

  Cells order(count);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const int open_cells = grid.cell_count() - 2 * count * side * (side - 1);
  const auto length = static_cast<int>((0.6 + 0.3 * random.fraction()) * open_cells / count);
  std::vector<Cells> lines;
  for (const int line : order) {
    if (lines.emplace_back(blazer.join(starts[line], goals[line], length)).empty()) return std::nullopt;
  }
  const auto crossings = static_cast<int>(std::ranges::count(blazer.maze().cells, CellKind::bridge));
  if (!all_cross(grid, lines) ||
      crossings < std::min(1 + grid.cell_count() / 12, 3 + grid.cell_count() / 32) - attempt.number / kTriesForCrossing)
    return std::nullopt;

  Maze maze = std::move(blazer).finish(starts, goals);
  Assessment assessment;
  for (int i = 0; i < count; ++i) {
    maze.start = maze.starts.emplace_back(Opening{starts[i].cells.front()});
    maze.finish = {goals[i].cells.front()};
    maze.signs.push_back({maze.start.cell, kNone, role::kStart, tag(i)});
    assessment.score += attempt.score_walls(maze).score;
  }
  // Trying at random, one follows this share of the lines.
  assessment.score =
      (assessment.score / kScorePerStep * (count + 1) / (2 * count) + kStepsForCrossing * crossings) * kScorePerStep;

  const int right = attempt.stream("right start").below(count);
  maze.start = maze.starts[right];
  maze.finish = {goals[right].cells.front()};
  maze.task.label = "tangle_task";
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_tangle(const Recipe& recipe) {
  const int count = recipe.settings.count;
  return {.lowest_level = std::max(count - 1, 1),
          .highest_level = 7,
          .cell = millimetres(4),
          .least_cells = 18 * count,
          .most_cells = 900};
}

}  // namespace

Kind kind() {
  return {.name = "tangle",
          .summary = "Whose line leads to the kite?",
          .needs = &FormatRules::terrains,
          .shapes = {Shape::square},
          .openings = {Openings::opposite},
          .outlines = false,
          .steps_on_terrain = 1.25,
          .own_terrain = "ribbon",
          .settle =
              [](Recipe& recipe, double /*aspect*/) {
                KindSettings& settings = recipe.settings;
                const std::int64_t steps = settings.aim > 0 ? settings.aim : cell_count(recipe.shape, recipe.size);
                if (settings.count == 0) settings.count = steps < 100 ? 2 : (steps < 300 ? 3 : 4);
              },
          .limits = limits_of_tangle,
          .attempt = attempt_tangle,
          .remedy = "puzzle.tangle_needs",
          .example =
              [](Recipe& recipe) {
                recipe.size = {8, 6};
                recipe.settings.count = 2;
                recipe.terrain = std::make_shared<const Terrain>();
              }};
}

}  // namespace mazebook::puzzle::kinds::tangle
