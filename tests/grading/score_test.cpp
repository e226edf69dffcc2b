#include "puzzle/grading/score.hpp"

#include "book/foreign_maze.hpp"
#include "book/maze_json.hpp"
#include "book/solvers.hpp"
#include "grading/books.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

double steps_of(std::string_view cells, std::string_view passages, int finish) {
  const std::string text =
      fmt::format(R"({{"cells": [{}], "passages": [{}], "start": 0, "finish": {}}})", cells, passages, finish);
  return in_steps(assess_effort(read_foreign_maze(parse_json("maze.json", text))).score);
}

TEST_CASE("a route costs two steps for each cell, turn and fork") {
  CHECK(steps_of("[0,0],[1,0],[2,0]", "[0,1],[1,2]", 2) == 6);
  CHECK(steps_of("[0,0],[1,0],[1,1]", "[0,1],[1,2]", 2) == 8);
  CHECK(steps_of("[0,0],[1,0],[2,0],[1,1]", "[0,1],[1,2],[1,3]", 2) == 8);
}

TEST_CASE("the score ignores units, cells out of reach, and passages listed twice") {
  CHECK(steps_of("[0,0],[40,0],[40,40],[0,40],[9,9]", "[0,1],[1,0],[2,1],[3,4]", 2) == 8);
}

TEST_CASE("a wrong turn costs more if it heads for the finish") {
  // The route goes round three sides of a square, and a wrong turn of three cells leaves its start.
  const auto with_wrong_turn = [](int direction) {
    return steps_of(
        fmt::format("[0,0],[0,4],[4,4],[4,0],[{},0],[{},0],[{},0]", direction, 2 * direction, 3 * direction),
        "[0,1],[1,2],[2,3],[0,4],[4,5],[5,6]", 3);
  };
  CHECK(with_wrong_turn(1) > with_wrong_turn(-3));
}

TEST_CASE("a maze read back from its JSON has the score that its book gave it") {
  const ChosenBook book = book_with(R"("pages": 14, "difficulty": {"from": 3, "to": 7}, "mix": [{}, {"shape": "hex"},
      {"shape": "triangle"}, {"shape": "circle"}, {"weave": 0.7}, {"braid": 0.5}, {"algorithm": "pathfinder"}])");
  for (const Puzzle& puzzle : book.puzzles) {
    const Maze read = read_foreign_maze(parse_json("maze.json", maze_as_json(puzzle)));
    CHECK(assess_effort(read).score == puzzle.assessment.score);
  }
}

TEST_CASE("two solvers who take no part in the choice find each page of a ramp harder", "[sweep]") {
  const auto [keys, least] = GENERATE(std::pair(R"("difficulty": {"from": "easy", "to": "expert"})", 0.98),
                                      std::pair(R"("difficulty": {"from": 1, "to": 10}, "size": 25)", 0.8));
  const ChosenBook book = book_with(fmt::format(R"("pages": 100, {})", keys));
  for (const auto effort : {hopeful_effort, wanderer_effort}) CHECK(correlation(book, effort) >= least);
}

TEST_CASE("they do even with Prim's mazes of one size, which differ least", "[sweep]") {
  constexpr int kSeeds = 10;
  double hopeful = 0;
  double wanderer = 0;
  for (int seed = 1; seed <= kSeeds; ++seed) {
    const ChosenBook book(fmt::format(
        R"({{"format": 2, "seed": {}, "pages": 100, "algorithm": "prim", "size": 25, "difficulty": {{"from": 1, "to": 10}}}})",
        seed));
    hopeful += correlation(book, hopeful_effort);
    wanderer += correlation(book, wanderer_effort);
  }
  CHECK(hopeful / kSeeds >= 0.8);
  CHECK(wanderer / kSeeds >= 0.8);
}

}  // namespace
}  // namespace mazebook::testing
