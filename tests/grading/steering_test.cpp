#include "puzzle/grading/steering.hpp"

#include "base/diagnostic.hpp"
#include "maze/identity.hpp"
#include "maze/openings.hpp"
#include "maze/samples.hpp"
#include "puzzle/grading/levels.hpp"
#include "puzzle/grading/moves.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr const char* kCarvingSeed = "0123456789abcdef";

std::vector<Recipe> steered_recipes() {
  std::vector<Recipe> recipes = under_each_algorithm({.size = {15, 19}});
  for (const Shape shape : {Shape::hex, Shape::triangle, Shape::circle})
    recipes.push_back({.shape = shape, .size = {11, 11}, .openings = Openings::centre});
  recipes.push_back({.size = {15, 19}, .weave = 1});
  recipes.push_back({.size = {15, 19}, .braid = 0.4});
  recipes.push_back({.size = {15, 19}, .openings = Openings::farthest});
  recipes.push_back({.size = {22, 22}, .mask = built_in_mask("heart")});
  recipes.push_back({.algorithm = Algorithm::pathfinder, .size = {21, 25}, .openings = Openings::farthest});
  return recipes;
}

TEST_CASE("steering comes nearer its band, keeps a maze whole, and is replayed by the seed alone") {
  for (const Recipe& recipe : steered_recipes()) {
    const auto grid = make_grid(recipe);
    const Maze carved = make_maze(recipe, grid, kCarvingSeed);
    const Score natural = assess_effort(carved).score;
    for (const double factor : {0.85, 1.3}) {
      CAPTURE(describe(recipe), factor);
      const Score aim = whole_steps(in_steps(natural) * factor);
      const Steered steered = steer(recipe, grid, kCarvingSeed, {aim, aim + kScorePerStep});
      CHECK(std::abs(steered.assessment.score - aim) < std::abs(natural - aim));
      CHECK(steered.assessment.score == assess_effort(steered.maze).score);
      const Passages passages(steered.maze);
      CHECK(passages.connected());
      CHECK(passages.loops() == Passages(carved).loops());
      CHECK(digest_of(remake_maze(recipe, grid, steered.seed)) == digest_of(steered.maze));
    }
  }
}

TEST_CASE("steering leaves a fully braided maze without dead ends, and farthest openings farthest apart") {
  const Band harder{600'000, 601'000};
  const Recipe braided{.size = {20, 20}, .braid = 1};
  const Steered loops = steer(braided, make_grid(braided), kCarvingSeed, harder);
  REQUIRE(loops.seed != kCarvingSeed);
  for (const std::vector<int>& neighbours : Passages(loops.maze).neighbours) CHECK(neighbours.size() > 1);

  const Recipe farthest{.size = {20, 20}, .openings = Openings::farthest};
  const Steered steered = steer(farthest, make_grid(farthest), kCarvingSeed, harder);
  REQUIRE(steered.seed != kCarvingSeed);
  Maze again = steered.maze;
  move_openings_farthest_apart(again);
  CHECK(assess_effort(again).route.size() == steered.assessment.route.size());
}

TEST_CASE("moves that are not this maze's are refused, and other seeds are plain text") {
  const Recipe recipe{.size = {6, 6}};
  const auto grid = make_grid(recipe);
  for (const char* moves : {"~", "~1", "~zzzz.1", "~-1.2", "~0.0", "~1.1", "~a b.c"})
    CHECK_THROWS_AS(remake_maze(recipe, grid, kCarvingSeed + std::string(moves)), InputError);
  CHECK(digest_of(remake_maze(recipe, grid, "a~1.2")) == digest_of(make_maze(recipe, grid, "a~1.2")));

  // Every pair of walls is either refused or leaves a perfect maze.
  int accepted = 0;
  for (const char opened : std::string("0123456789abcdefghij")) {
    for (const char closed : std::string("0123456789abcdefghij")) {
      std::optional<Maze> maze;
      try {
        maze = remake_maze(recipe, grid, std::string(kCarvingSeed) + '~' + opened + '.' + closed);
      } catch (const InputError&) {
        continue;
      }
      CHECK(Passages(*maze).perfect());
      ++accepted;
    }
  }
  CHECK(accepted > 0);
}

}  // namespace
}  // namespace mazebook::testing
