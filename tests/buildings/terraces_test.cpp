#include "maze/isometric/terraces.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <vector>

#include "maze/solve.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr std::array kAllBuildings{Building::castle, Building::temple, Building::ship};

TEST_CASE("a building of any size is one perfect maze, inside its bounds, with no landing in front of another") {
  Random random("1", "sizes");
  std::vector<Size> sizes{{8, 8}, {8, 24}, {24, 8}, {9, 8}, {20, 60}, {60, 20}};
  while (sizes.size() < 24) sizes.push_back({8 + random.below(17), 8 + static_cast<int>(sizes.size()) % 17});
  for (const Building building : kAllBuildings) {
    for (const Size size : sizes) {
      const Recipe recipe{
          .algorithm = random.pick(std::array{Algorithm::backtracker, Algorithm::prim, Algorithm::wilson}),
          .shape = Shape::isometric,
          .size = size,
          .building = building};
      const std::string seed = std::to_string(random.next());
      CAPTURE(name_of(building), to_string(size), seed);
      REQUIRE_FALSE(find_conflict(recipe));
      const Maze maze = make_maze(recipe, seed);
      const Grid& grid = *maze.grid;
      CHECK(std::ssize(explore(maze, maze.start.cell).order) == grid.cell_count());
      CHECK(std::ranges::count(maze.walls, WallState::open) == grid.cell_count() - 1);
      CHECK(maze.start.cell == grid.cell_count() - 1);
      CHECK(maze.finish.cell == 0);
      double nearest = 1;
      for (int cell = 0; cell < grid.cell_count(); ++cell) {
        for (int other = 0; other < cell; ++other)
          nearest = std::min(nearest, distance(grid.centres[cell], grid.centres[other]));
      }
      // A landing is seen as a diamond whose height is the walkway's width.
      CHECK(nearest > 1.3 * kWalkway);
      CHECK(std::ranges::all_of(grid.centres, [&](Point centre) { return grid.bounds.inset(0.35).contains(centre); }));
    }
  }
}

TEST_CASE("each seed raises another building, with several levels and with bridges over open ways") {
  for (const Building building : kAllBuildings) {
    const Recipe recipe{.shape = Shape::isometric, .size = {20, 25}, .building = building};
    std::set<std::vector<double>> skylines;
    int crossed = 0;
    for (int seed = 0; seed < 20; ++seed) {
      const Maze maze = make_maze(recipe, std::to_string(seed));
      std::vector<double> heights;
      heights.reserve(maze.grid->centres.size());
      for (const Point centre : maze.grid->centres) heights.push_back(centre.y);
      skylines.insert(heights);
      CHECK(maze.grid->terraces->landings.front().level >= 3);
      for (const Terraces::Crossing& crossing : maze.grid->terraces->crossings)
        crossed +=
            maze.walls[crossing.over] == WallState::open && maze.walls[crossing.under] == WallState::open ? 1 : 0;
    }
    CHECK(skylines.size() == 20);
    CHECK(crossed >= 20 * 3);
  }
}

}  // namespace
}  // namespace mazebook::testing
