#include <fmt/format.h>

#include <set>

#include "book/masks.hpp"
#include "fitted/judge.hpp"
#include "maze/fitted/fitting.hpp"
#include "maze/identity.hpp"
#include "maze/solve.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace {

std::shared_ptr<const Mask> mask_named(const std::string& name) {
  return std::make_shared<const Mask>(built_in_mask(name));
}

ChosenBook book_of(const std::string& keys) {
  return ChosenBook(fmt::format(R"({{"format": 2, "seed": 1, {}}})", keys));
}

std::string refusal_of(const std::string& spec) {
  try {
    const ChosenBook book(spec);
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english();
  }
  return "";
}

/// The walls with the `index`th part of their path left out.
Path without_part(const Path& walls, std::size_t index) {
  Path rest;
  const std::vector<std::vector<Point>> parts = flattened(walls);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i != index) rest.append(Path::polyline(parts[i]));
  }
  return rest;
}

}  // namespace

TEST_CASE("the judge of fitted mazes finds planted faults") {
  const Maze maze = make_maze({.size = {12, 12}, .mask = mask_named("elephant")}, "faults");
  const Drawn sound = drawn_of(maze);
  REQUIRE(judge_fitted(maze, sound) == "");
  const Point centre = maze.grid->centres[maze.grid->cell_count() / 2];
  const auto verdict = [&](auto spoil) {
    Drawn drawn = sound;
    spoil(drawn);
    return judge_fitted(maze, drawn);
  };
  CHECK(verdict([&](Drawn& drawn) { drawn.walls.append(Path::circle(centre, 0.2)); }).starts_with("a wall pinches"));
  CHECK(verdict([&](Drawn& drawn) { drawn.art.append(Path::circle(centre, 0.1)); }).starts_with("art covers"));
  CHECK(verdict([&](Drawn& drawn) { drawn.art = Path::rectangle(maze.grid->bounds.inset(-0.5)); }) ==
        "the maze lies on the art");
  CHECK(verdict([](Drawn& drawn) { drawn.walls = without_part(drawn.walls, 3); }).ends_with("looks open to another"));
  CHECK(verdict([](Drawn& drawn) { drawn.outline = without_part(drawn.outline, 0); }) == "the outline has a third gap");
}

TEST_CASE("every algorithm and every kind of opening gives a sound maze on every fitted shape") {
  const auto mask = mask_named("spouting-whale");
  for (const Shape shape : {Shape::square, Shape::hex, Shape::triangle, Shape::organic}) {
    Recipe recipe{.shape = shape, .size = {shape == Shape::triangle ? 20 : 12, 12}, .mask = mask};
    const auto grid = make_grid(recipe);
    for (std::size_t i = 0; i + 1 < kAlgorithmNames.size(); ++i) {
      recipe.algorithm = static_cast<Algorithm>(i);
      recipe.openings = static_cast<Openings>(i % kOpeningsNames.size());
      INFO(name_of(shape) << ' ' << name_of(recipe.algorithm) << ' ' << name_of(recipe.openings));
      CHECK(judge_fitted(make_maze(recipe, grid, "any")) == "");
    }
  }
}

TEST_CASE("large fitted mazes, and organic ones of any proportions, are sound") {
  CHECK(judge_fitted(make_maze({.size = {70, 70}, .mask = mask_named("owl")}, "large")) == "");
  CHECK(judge_fitted(make_maze({.shape = Shape::organic, .size = {36, 36}, .mask = mask_named("t-rex")}, "large")) ==
        "");
  for (const Size size : {Size{3, 3}, Size{4, 5}, Size{2, 30}, Size{40, 3}, Size{9, 12}, Size{22, 28}}) {
    INFO(to_string(size));
    const Maze maze = make_maze({.shape = Shape::organic, .size = size}, "plain");
    CHECK(judge_fitted(maze) == "");
    CHECK(maze.grid->cell_count() > size.columns * size.rows / 2);
    CHECK(maze.grid->bounds.width <= size.columns + 1e-9);
    CHECK(maze.grid->bounds.height <= size.rows + 1e-9);
  }
}

TEST_CASE("bridges keep a fitted maze perfect, and loops open its dead ends") {
  Recipe recipe{.size = {18, 18}, .weave = 1, .mask = mask_named("elephant")};
  const auto grid = make_grid(recipe);
  for (int seed = 0; seed < 20; ++seed) {
    const Maze maze = make_maze(recipe, grid, std::to_string(seed));
    const auto count = [&](WallState state) { return std::count(maze.walls.begin(), maze.walls.end(), state); };
    CHECK(count(WallState::tunnel) >= 4);
    CHECK(count(WallState::open) + count(WallState::tunnel) / 2 == grid->cell_count() - 1);
    CHECK(std::ssize(explore(maze, maze.start.cell).order) == grid->cell_count());
  }
  recipe.weave = 0;
  recipe.braid = 1;
  const Maze braided = make_maze(recipe, grid, "loops");
  for (int cell = 0; cell < grid->cell_count(); ++cell)
    CHECK(braided.passage_count(cell) >= std::min<int>(2, std::ssize(grid->neighbours(cell))));
}

TEST_CASE("a ramp through pictures and shapes rises, and repeats no maze") {
  const ChosenBook book = book_of(R"("pages": 24, "difficulty": {"from": 1, "to": 5}, "mask": ["t-rex", "🦉", "gloves"],
      "mix": [{"shape": "square"}, {"shape": "hex"}, {"shape": "triangle"}, {"shape": "organic"}])");
  const std::vector<Score> scores = book.scores();
  CHECK(std::is_sorted(scores.begin(), scores.end()));
  CHECK(book.puzzles.front().level == 1);
  CHECK(book.puzzles.back().level == 5);
  const auto fingerprints = book.each([](const Puzzle& puzzle) { return puzzle.fingerprint; });
  CHECK(std::set(fingerprints.begin(), fingerprints.end()).size() == 24);
  for (const Puzzle& puzzle : book.puzzles) CHECK(judge_fitted(puzzle.maze) == "");
}

TEST_CASE("in format 2 a mask is a picture's name or emoji, and the old outlines are fitted too") {
  const ChosenBook book =
      book_of(R"("pages": 6, "size": 12, "mask": ["🦖", "T Rex", "cat", "classic/cat", "dinosaur", "classic/dog"])");
  std::vector<std::string> sources;
  for (const PlannedMaze& maze : book.plan) {
    sources.push_back(maze.recipe.mask->source);
    CHECK(maze.grid->fitting != nullptr);
  }
  CHECK(sources == std::vector<std::string>{"t-rex", "t-rex", "cat", "classic/cat", "classic/dinosaur", "classic/dog"});
}

TEST_CASE("what cannot be fitted gets a message that says why") {
  const auto refusal = [](int format, const std::string& keys) {
    return refusal_of(fmt::format(R"({{"format": {}, "seed": 1, "pages": 1, {}}})", format, keys));
  };
  CHECK(refusal(1, R"("shape": "organic")").starts_with("the shape organic needs"));
  CHECK(refusal(1, R"("mask": "t-rex")").starts_with(R"(the picture "t-rex" as a mask needs)"));
  CHECK(refusal(2, R"("mask": "t-rx")") == R"(there is no picture "t-rx")");
  CHECK(refusal(2, R"("mask": "t-rex", "size": 3)") == "at size 3x3, t-rex has no room for a maze");
  CHECK(refusal(2, R"("mask": "anger-symbol")").ends_with("to hold a maze"));
  CHECK(refusal(2, R"("mask": "owl", "algorithm": "pathfinder")") == "pathfinder does not work with a fitted mask");
  CHECK(refusal(2, R"("shape": "organic", "weave": 0.5)") == "weave does not work on the shape organic");
  CHECK(refusal(2, R"("shape": "organic", "size": 400)").starts_with("400x400 has 160000 cells; the limit is 100000"));
}

}  // namespace mazebook::testing
