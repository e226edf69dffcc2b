#include <algorithm>

#include "grading/books.hpp"
#include "puzzle/grading/score.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// The median score of mazes of the same keys as they come.
Score typical_score(const PlannedMaze& planned) {
  std::vector<Score> scores(61);
  for (std::size_t i = 0; i < scores.size(); ++i)
    scores[i] = assess_effort(make_maze(planned.recipe, planned.grid, std::to_string(i))).score;
  std::sort(scores.begin(), scores.end());
  return scores[scores.size() / 2];
}

TEST_CASE("a ramp never falls, however long and whatever its looks", "[sweep]") {
  const std::string keys = GENERATE(
      R"("pages": 1200, "difficulty": {"from": 1, "to": 5})",
      R"("pages": 300, "difficulty": {"from": 1, "to": 2}, "shape": "circle")",
      R"("pages": 300, "difficulty": {"from": 1, "to": 10}, "size": 12)",
      R"("pages": 12, "difficulty": {"from": 1, "to": 10}, "size": 4)",
      R"("pages": 40, "difficulty": {"from": 3, "to": 9}, "size": {"from": "8x10", "to": "20x26"})",
      R"("pages": 30, "difficulty": {"from": 1, "to": 10}, "size": 16, "algorithm": ["prim", "backtracker"])",
      R"("pages": 64, "difficulty": {"from": "toddler", "to": "hard"}, "mix": [{"shape": "hex"}, {"weave": 0.5},
         {"mask": ["heart", "star"]}, {"shape": "circle"}, {"shape": "triangle", "algorithm": "wilson"}, {"braid": 0.3},
         {"algorithm": "pathfinder"}, {"openings": "farthest"}])");
  CAPTURE(keys);
  const ChosenBook book = book_with(keys);
  const std::vector<Score> scores = book.scores();
  CHECK(std::is_sorted(scores.begin(), scores.end()));
  CHECK(scores.back() > scores.front() * 3 / 2);
  CHECK(book.taken.size() == scores.size());
}

TEST_CASE("a ramp may be asked to fall, and gives each level the same share") {
  CHECK(levels_in(book_with(R"("pages": 8, "difficulty": {"from": 6, "to": 3})")) ==
        std::vector{6, 6, 5, 5, 4, 4, 3, 3});
}

TEST_CASE("level names keep about the sizes that they have in format 1") {
  for (const char* name : {"toddler", "easy", "medium", "hard", "expert"}) {
    const std::string keys = fmt::format(R"("pages": 1, "difficulty": "{}")", name);
    const double before = ChosenBook("{" + keys + "}").plan[0].grid->cell_count();
    CAPTURE(name);
    CHECK(book_with(keys).plan[0].grid->cell_count() == Approx(before).epsilon(0.25));
  }
}

TEST_CASE("a mix takes turns, and each entry cycles through its own lists") {
  const ChosenBook book = book_with(R"("pages": 4, "difficulty": 4, "algorithm": ["prim", "wilson"], "weave": 0.5,
                                       "mix": [{"shape": "hex", "weave": 0}, {}])");
  std::vector<std::string> looks;
  for (const PlannedMaze& maze : book.plan)
    looks.push_back(
        fmt::format("{} {} {}", name_of(maze.recipe.shape), name_of(maze.recipe.algorithm), maze.recipe.weave));
  CHECK(looks == std::vector<std::string>{"hex prim 0", "square prim 0.5", "hex wilson 0", "square wilson 0.5"});
}

TEST_CASE("an entry of a mix with a size of its own keeps it, and is steered onto the curve") {
  const ChosenBook book =
      book_with(R"("pages": 6, "difficulty": {"from": 4, "to": 6}, "mix": [{}, {"size": "14x16"}])");
  CHECK(levels_in(book) == std::vector{4, 4, 5, 5, 6, 6});
  CHECK(book.plan[1].recipe.size == Size{14, 16});
  CHECK(book.plan[5].recipe.size == Size{14, 16});
  CHECK_FALSE(book_with(R"("pages": 2, "mix": [{"size": 3}, {"size": 40}])").plan[1].target);
}

TEST_CASE("a mix is checked like any keys") {
  CHECK(contains(refusal_of(R"({"seed": 1, "pages": 1, "mix": [{}]})"), R"("mix" needs "format": 2)"));
  CHECK(contains(refusal_of(spec_with(R"("pages": 2, "mix": [{"difficulty": 3}])")), "difficulty"));
  CHECK(contains(refusal_of(spec_with(R"("pages": 2, "weave": 1, "mix": [{}, {"shape": "hex"}])")),
                 "weave does not work on the shape hex"));
}

TEST_CASE("a Letter page holds both extreme levels, and level 12 scores twice what is typical of its size") {
  const std::string keys = GENERATE(R"("shape": "square")", R"("shape": "hex")", R"("shape": "circle")",
                                    R"("algorithm": "kruskal")", R"("size": 20)");
  CAPTURE(keys);
  const ChosenBook book = book_with(fmt::format(R"("pages": 2, "difficulty": {{"from": 11, "to": 12}}, {})", keys));
  if (book.book.sections[0].sizes.empty()) CHECK(levels_in(book) == std::vector{11, 12});
  CHECK(book.scores()[1] >= 2 * typical_score(book.plan[1]));
}

TEST_CASE("extreme mazes are no larger than expert ones, and format 1 has none") {
  const ChosenBook book = book_with(R"("pages": 12, "difficulty": {"from": 10, "to": "extreme"})");
  CHECK(book.plan.back().recipe.size == book.plan[3].recipe.size);
  for (const char* level : {"11", R"("Extreme")", R"({"from": 3, "to": 12})"})
    CHECK(contains(refusal_of(fmt::format(R"({{"seed": 1, "pages": 1, "difficulty": {}}})", level)), R"("format": 2)"));
}

TEST_CASE("a reroll changes no other maze, and the ramp still rises") {
  const std::string keys = R"("pages": 60, "difficulty": {"from": 1, "to": 3})";
  const std::vector<std::string> before = book_with(keys).digests();
  const ChosenBook book = book_with(keys + R"(, "reroll": [7, 30, 30])");
  for (std::size_t i = 0; i < before.size(); ++i) CHECK((book.digests()[i] != before[i]) == (i == 6 || i == 29));
  const std::vector<Score> scores = book.scores();
  CHECK(std::is_sorted(scores.begin(), scores.end()));
}

TEST_CASE("mazes depend on nothing that is only printed, nor on another section") {
  const std::string own = R"({"seed": "own", "pages": 3, "per_page": 2, "difficulty": {"from": 3, "to": 8}})";
  const std::vector<std::string> alone = book_with(fmt::format(R"("trim": "6x9", "sections": [{}])", own)).digests();
  const auto last_six = [&](std::string_view keys) {
    const std::vector<std::string> all =
        book_with(fmt::format(R"({}, "sections": [{{"pages": 2}}, {}])", keys, own)).digests();
    return std::vector(all.end() - 6, all.end());
  };
  CHECK(last_six(R"("trim": "6x9", "printer": "lulu", "template": "kids", "captions": "Go!", "solutions": false)") ==
        alone);
  CHECK(last_six(R"("trim": "a4", "made_for": "6x9")") == alone);
  CHECK(last_six(R"("trim": "a4")") != alone);
}

TEST_CASE("a maze is made again from its recipe and seed, and found alone as it is in its book") {
  const ChosenBook book = book_with(R"("pages": 9, "difficulty": {"from": 3, "to": 8}, "reroll": 5,
                                       "mix": [{}, {"weave": 0.5}, {"mask": "star"}])");
  const Model& model = model_of(*find_format(2));
  for (int i = 0; i < std::ssize(book.plan); ++i) {
    const Puzzle made = model.make({.recipe = book.plan[i].recipe, .grid = book.plan[i].grid}, book.puzzles[i].seed);
    CHECK(made.digest == book.puzzles[i].digest);
    CHECK(made.assessment.score == book.scores()[i]);
    CHECK(model.sketch(book.book, book.plan, {i}, {}).value()[i].digest == made.digest);
  }
}

TEST_CASE("mazes that run out, and searches that would take too long, are refused") {
  CHECK(contains(refusal_of(spec_with(R"("pages": 50, "size": 2)")), "found only 1 different maze"));
  CHECK(contains(refusal_of(spec_with(R"("pages": 40, "size": 1000, "difficulty": 5)")), "too long"));
}

}  // namespace
}  // namespace mazebook::testing
