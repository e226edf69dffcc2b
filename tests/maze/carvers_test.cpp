#include <algorithm>
#include <map>
#include <set>

#include "base/embedded.hpp"
#include "maze/samples.hpp"
#include "maze/solve.hpp"
#include "maze/texture.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// Calls `check(maze)` for the seeds "0" onward, naming the recipe and seed if it fails.
template <typename Check>
void for_each_seed(const Recipe& recipe, int seeds, Check check) {
  const auto grid = make_grid(recipe);
  INFO(describe(recipe));
  for (int seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    check(make_maze(recipe, grid, std::to_string(seed)));
  }
}

template <typename Measure>
double mean_of(const Recipe& recipe, int seeds, Measure measure) {
  double total = 0;
  for_each_seed(recipe, seeds, [&](const Maze& maze) { total += measure(maze); });
  return total / seeds;
}

void require_perfect(const Maze& maze) {
  const Passages passages(maze);
  REQUIRE(passages.connected());
  REQUIRE(passages.loops() == 0);
  REQUIRE(passages.moves_from(maze.start.cell)[maze.finish.cell] > 0);
}

void require_shortest_solution(const Maze& maze) {
  const Passages passages(maze);
  REQUIRE(passages.connected());
  const std::vector<int> route = solve(maze);
  REQUIRE(route.front() == maze.start.cell);
  REQUIRE(route.back() == maze.finish.cell);
  REQUIRE(std::ssize(route) == passages.moves_from(maze.start.cell)[maze.finish.cell] + 1);
  for (std::size_t i = 1; i < route.size(); ++i) {
    REQUIRE(std::ranges::count(passages.neighbours[route[i - 1]], route[i]) == 1);
  }
}

double dead_end_count(const Maze& maze) {
  return static_cast<double>(
      std::ranges::count_if(Passages(maze).neighbours, [](const auto& ways) { return ways.size() == 1; }));
}

double bridge_count(const Maze& maze) { return static_cast<double>(std::ranges::count(maze.cells, CellKind::bridge)); }

/// The mean distance across two moves (four among triangles), which is greatest where corridors are straight.
double straightness(const Maze& maze) {
  const std::vector<int> route = solve(maze);
  const std::size_t span = maze.grid->shape == Shape::triangle ? 4 : 2;
  double total = 0;
  for (std::size_t i = span; i < route.size(); ++i) {
    total += distance(maze.grid->centres[route[i - span]], maze.grid->centres[route[i]]);
  }
  return total / static_cast<double>(route.size() - span);
}

bool has_open_block(const Maze& maze) {
  std::set<std::pair<int, int>> path;
  for (int cell = 0; cell < maze.grid->cell_count(); ++cell) {
    if (maze.cells[cell] != CellKind::solid) path.emplace(maze.grid->sites[cell].column, maze.grid->sites[cell].row);
  }
  return std::ranges::any_of(path, [&](const auto& tile) {
    const auto [x, y] = tile;
    return path.contains({x + 1, y}) && path.contains({x, y + 1}) && path.contains({x + 1, y + 1});
  });
}

/// Pearson's statistic against an even spread over the 192 spanning trees of a 3x3 grid.
double chi_square_on_3x3(Algorithm algorithm) {
  constexpr int kTrees = 192;
  constexpr int kExpected = 100;
  std::map<std::vector<WallState>, int> seen;
  for_each_seed({algorithm, Shape::square, {3, 3}}, kTrees * kExpected, [&](const Maze& maze) { ++seen[maze.walls]; });
  REQUIRE(seen.size() <= kTrees);
  double statistic = static_cast<double>(kTrees - seen.size()) * kExpected;
  for (const auto& tree : seen) statistic += 1.0 * (tree.second - kExpected) * (tree.second - kExpected) / kExpected;
  return statistic;
}

TEST_CASE("one wall more or fewer is not a perfect maze") {
  const Maze maze = make_maze({.size = {4, 4}}, "planted");
  REQUIRE(Passages(maze).perfect());
  for (const Link link : maze.grid->links) {
    Maze spoilt = maze;
    spoilt.walls[link.wall] = maze.walls[link.wall] == WallState::open ? WallState::closed : WallState::open;
    CHECK_FALSE(Passages(spoilt).perfect());
  }
}

TEST_CASE("every algorithm gives a spanning tree on every shape and size") {
  for (const Shape shape : kShapes) {
    for (const Size size : assorted_sizes()) {
      for (const double twistiness : {0.0, 0.5, 1.0}) {
        for (const Recipe& recipe : under_each_algorithm({.shape = shape, .size = size, .twistiness = twistiness})) {
          if (twistiness == 0.5 || uses_twistiness(recipe.algorithm)) for_each_seed(recipe, 8, require_perfect);
        }
      }
    }
  }
}

TEST_CASE("every algorithm gives a spanning tree under every built-in mask") {
  const std::vector<std::string> names = project_file_stems("templates/masks");
  REQUIRE(names.size() >= 12);
  for (const std::string& name : names) {
    const auto mask = built_in_mask(name);
    for (const Shape shape : kShapes) {
      for (const Size size : {Size{4, 5}, {11, 11}, {26, 19}}) {
        for (const Recipe& recipe : under_each_algorithm({.shape = shape, .size = size, .mask = mask})) {
          for_each_seed(recipe, 2, require_perfect);
        }
      }
    }
  }
}

TEST_CASE("hunt-and-kill finds every cell of a grid with more than 64 x 64 of them") {
  for_each_seed({Algorithm::hunt_and_kill, Shape::square, {90, 70}}, 2, require_perfect);
}

TEST_CASE("the carvers match an independent implementation's figures") {
  // Percentages of the cells, as means of 150 mazes of 30x30 solved from corner to corner.
  struct Figures {
    Algorithm algorithm;
    double dead_ends;
    double solution;
  };
  for (const Figures& figures : {Figures{Algorithm::backtracker, 10.3, 27.0},
                                 {Algorithm::hunt_and_kill, 9.7, 14.1},
                                 {Algorithm::prim, 32.3, 7.5},
                                 {Algorithm::kruskal, 30.4, 10.1},
                                 {Algorithm::wilson, 29.2, 10.9}}) {
    const Recipe recipe{.algorithm = figures.algorithm, .size = {30, 30}, .openings = Openings::corners};
    INFO(describe(recipe));
    const auto solution_length = [](const Maze& maze) { return static_cast<double>(solve(maze).size()); };
    const auto reported_share = [](const Maze& maze) { return texture_of(maze).dead_end_share; };
    CHECK(mean_of(recipe, 150, dead_end_count) / 9 == Approx(figures.dead_ends).margin(0.4));
    CHECK(mean_of(recipe, 150, reported_share) * 100 == Approx(figures.dead_ends).margin(0.4));
    CHECK(mean_of(recipe, 150, solution_length) / 9 == Approx(figures.solution).epsilon(0.1));
  }
}

TEST_CASE("corridors turn more as twistiness rises") {
  for (const Algorithm algorithm : {Algorithm::backtracker, Algorithm::hunt_and_kill}) {
    for (const Shape shape : kShapes) {
      double previous = 100;
      for (const double twistiness : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const Recipe recipe{algorithm, shape, {16, 16}, twistiness};
        CAPTURE(describe(recipe), twistiness);
        const double measured = mean_of(recipe, 40, straightness);
        CHECK(measured < previous - 0.01);
        previous = measured;
      }
    }
  }
}

TEST_CASE("Wilson's algorithm is uniform over the spanning trees, and the others are not") {
  constexpr double kOneInAThousand = 257;  // With 191 degrees of freedom.
  CHECK(chi_square_on_3x3(Algorithm::wilson) < kOneInAThousand);
  CHECK(chi_square_on_3x3(Algorithm::backtracker) > kOneInAThousand);
  CHECK(chi_square_on_3x3(Algorithm::prim) > kOneInAThousand);
}

TEST_CASE("a woven maze is perfect, and its bridges cross straight") {
  for (const auto& mask : {std::shared_ptr<const Mask>(), built_in_mask("ring"), built_in_mask("star")}) {
    for (const Size size : {Size{3, 3}, {4, 7}, {24, 24}}) {
      for (const Recipe& recipe : under_each_algorithm({.size = size, .weave = 1, .mask = mask})) {
        for_each_seed(recipe, 6, [](const Maze& maze) {
          require_perfect(maze);
          require_shortest_solution(maze);
          const Passages passages(maze);
          for (int cell = 0; cell < maze.grid->cell_count(); ++cell) {
            if (maze.cells[cell] != CellKind::bridge) continue;
            const std::vector<int>& ends = passages.neighbours[cell];
            REQUIRE(ends.size() == 2);
            REQUIRE(midpoint(maze.grid->centres[ends[0]], maze.grid->centres[ends[1]]) == maze.grid->centres[cell]);
          }
        });
      }
    }
  }
}

TEST_CASE("more weave gives more bridges") {
  const auto bridges = [](double weave) { return mean_of({.size = {20, 20}, .weave = weave}, 20, bridge_count); };
  CHECK(bridges(0) == 0);
  CHECK(bridges(0.2) > 10);
  CHECK(bridges(1) > 2 * bridges(0.2));
}

TEST_CASE("a braided maze has loops, and its answer is a shortest route") {
  for (const Shape shape : kShapes) {
    for (const double weave : {0.0, 0.7}) {
      for (const Recipe& recipe :
           under_each_algorithm({.shape = shape, .size = {12, 12}, .weave = weave, .braid = 0.6})) {
        for_each_seed(recipe, 5, [](const Maze& maze) {
          REQUIRE(Passages(maze).loops() > 0);
          require_shortest_solution(maze);
        });
      }
    }
  }
}

TEST_CASE("more braid leaves fewer dead ends") {
  const auto dead_ends = [](double braid) { return mean_of({.size = {20, 20}, .braid = braid}, 20, dead_end_count); };
  CHECK(dead_ends(0.5) / dead_ends(0) == Approx(0.5).margin(0.1));
  CHECK(dead_ends(1) == 0);
}

TEST_CASE("pathfinder is perfect with no open block, or with loops connected") {
  for (const PathfinderPreset& preset : kPathfinderPresets) {
    CAPTURE(preset.name);
    for (const auto& mask : {std::shared_ptr<const Mask>(), built_in_mask("ring"), built_in_mask("cat")}) {
      for (const Openings openings : kAllOpenings) {
        const Recipe recipe{Algorithm::pathfinder, Shape::square, {37, 30}, 0.5, openings, 0, 0, preset.settings, mask};
        for_each_seed(recipe, 3, [&](const Maze& maze) {
          REQUIRE(maze.tiled);
          require_shortest_solution(maze);
          const Passages passages(maze);
          REQUIRE(passages.walkable > maze.grid->cell_count() / 3);
          REQUIRE((passages.loops() > 0) == preset.settings.loops);
          if (!preset.settings.loops) REQUIRE_FALSE(has_open_block(maze));
          // The drawing shows tiles alone, so path tiles that touch must be joined.
          REQUIRE(std::ranges::all_of(maze.grid->links, [&](Link link) {
            const Wall& wall = maze.grid->walls[link.wall];
            return (maze.walls[link.wall] == WallState::open) ==
                   (maze.cells[wall.a] == CellKind::floor && maze.cells[wall.b] == CellKind::floor);
          }));
        });
      }
    }
  }
}

TEST_CASE("the observer's steps replay to the finished maze, and do not change it") {
  for (const auto& mask : {std::shared_ptr<const Mask>(), built_in_mask("heart")}) {
    for (const Shape shape : kShapes) {
      for (const Recipe& recipe : under_each_algorithm({.shape = shape, .size = {13, 13}, .mask = mask})) {
        INFO(describe(recipe));
        const auto grid = make_grid(recipe);
        std::vector<WallState> walls(grid->walls.size(), WallState::closed);
        std::vector<CellKind> cells(grid->cell_count(), CellKind::floor);
        if (recipe.algorithm == Algorithm::recursive_division) {
          for (const Link link : grid->links) walls[link.wall] = WallState::open;
        }
        const Maze maze = make_maze(recipe, grid, "replay", [&](Step step) {
          if (step.kind == Step::Kind::open) walls.at(step.index) = WallState::open;
          if (step.kind == Step::Kind::close) walls.at(step.index) = WallState::closed;
          if (step.kind == Step::Kind::path) cells.at(step.index) = CellKind::floor;
          if (step.kind == Step::Kind::solid) cells.at(step.index) = CellKind::solid;
        });
        CHECK(walls == maze.walls);
        CHECK(cells == maze.cells);
        CHECK(make_maze(recipe, "replay").walls == maze.walls);
        CHECK(make_maze(recipe, "another").walls != maze.walls);
      }
    }
  }
}

TEST_CASE("keys that cannot go together are refused, with what would work") {
  const auto key_at_fault = [](const Recipe& recipe) { return find_conflict(recipe).value().member; };
  CHECK(key_at_fault({.size = {1, 1}}) == Member(&Recipe::size));
  CHECK(key_at_fault({.size = {3000, 3000}}) == Member(&Recipe::size));
  CHECK(key_at_fault({.shape = Shape::circle, .size = {4, 5}}) == Member(&Recipe::size));
  CHECK(key_at_fault({.shape = Shape::triangle, .size = {1, 5}}) == Member(&Recipe::size));
  CHECK(key_at_fault({.shape = Shape::hex, .weave = 0.5}) == Member(&Recipe::weave));
  CHECK(key_at_fault({.algorithm = Algorithm::pathfinder, .braid = 0.5}) == Member(&Recipe::braid));
  CHECK(key_at_fault({.shape = Shape::circle, .mask = built_in_mask("heart")}) == Member(&Recipe::mask));
  CHECK(find_conflict({Algorithm::pathfinder, Shape::hex})
            .value()
            .hint.english()
            .starts_with("it works on square. On hex,"));

  CHECK(under_each_algorithm({.size = {1, 2}}).size() == 8);
  CHECK(under_each_algorithm({.shape = Shape::hex, .size = {1, 2}}).size() == 7);
  CHECK(under_each_algorithm({.shape = Shape::triangle, .size = {2, 1}}).size() == 7);
  CHECK(under_each_algorithm({.shape = Shape::circle, .size = {2, 2}}).size() == 6);
}

}  // namespace
}  // namespace mazebook::testing
