#include <fmt/format.h>

#include <algorithm>

#include "book/format1/score.hpp"
#include "book/refusal.hpp"
#include "book/solvers.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

bool rises(const std::vector<Score>& scores) { return std::is_sorted(scores.begin(), scores.end()); }

TEST_CASE("rank correlation knows rising, falling and tied values") {
  CHECK(rank_correlation_with_order({1, 5, 70}) == Approx(1));
  CHECK(rank_correlation_with_order({3, 2, 1}) == Approx(-1));
  CHECK(rank_correlation_with_order({1, 3, 2, 4}) == Approx(0.8));
  CHECK(rank_correlation_with_order({1, 2, 2, 1}) == Approx(0).margin(1e-9));
}

TEST_CASE("independent solvers work harder from page to page", "[sweep]") {
  const int seed = GENERATE(1, 2);
  const std::string algorithm = GENERATE(R"("backtracker")", R"(["backtracker", "prim", "kruskal", "hunt-and-kill"])");
  const ChosenBook ramp(
      fmt::format(R"({{"seed": {}, "pages": 100, "algorithm": {}, "difficulty": {{"from": "easy", "to": "expert"}}}})",
                  seed, algorithm));
  CHECK(rises(ramp.scores()));
  CHECK(correlation(ramp, hopeful_effort) >= 0.95);
  CHECK(correlation(ramp, wanderer_effort) >= 0.95);
}

TEST_CASE("at a fixed size, independent solvers still work harder from page to page", "[sweep]") {
  const ChosenBook ramp(fmt::format(
      R"({{"seed": {}, "pages": 100, "size": 25, "difficulty": {{"from": 1, "to": 10}}}})", GENERATE(1, 2)));
  CHECK(rises(ramp.scores()));
  CHECK(correlation(ramp, hopeful_effort) >= 0.91);
  CHECK(correlation(ramp, wanderer_effort) >= 0.85);
}

TEST_CASE("growing in size alone does not make a rising book") {
  const ChosenBook book(R"({"seed": 1, "pages": 100, "size": {"from": 10, "to": 40}})");
  CHECK_FALSE(rises(book.scores()));
}

TEST_CASE("a ramp rises for every kind of maze") {
  const std::string keys = GENERATE(
      R"("algorithm": ["wilson", "growing-tree", "recursive-division", "pathfinder"])", R"("shape": "hex")",
      R"("shape": "triangle")", R"("shape": "circle", "openings": "centre")", R"("mask": ["heart", "star", "fish"])",
      R"("weave": 0.6)", R"("braid": 0.4)", R"("twistiness": 0.1)", R"("openings": "farthest")");
  CAPTURE(keys);
  const ChosenBook book(fmt::format(R"({{"seed": 3, "pages": 24, {}, "difficulty": {{"from": 1, "to": 6}}}})", keys));
  CHECK(rises(book.scores()));
  CHECK(book.puzzles.front().level == 1);
  CHECK(book.puzzles.back().level == 6);
}

TEST_CASE("a ramp over the smallest mazes succeeds for many seeds", "[sweep]") {
  for (int seed = 0; seed < 20; ++seed) {
    const ChosenBook book(fmt::format(
        R"({{"seed": {}, "pages": 60, "algorithm": ["backtracker", "prim"], "difficulty": {{"from": "toddler", "to": "easy"}}}})",
        seed));
    CHECK(rises(book.scores()));
  }
}

TEST_CASE("a long ramp succeeds where sizes offer few scores, or most mazes are duds", "[sweep]") {
  const std::string keys = GENERATE(R"("openings": "farthest")", R"("mask": {"text": "MIA"})", R"("twistiness": 0)");
  CAPTURE(keys);
  CHECK(
      rises(ChosenBook(fmt::format(R"({{"pages": 200, {}, "difficulty": {{"from": "toddler", "to": "easy"}}}})", keys))
                .scores()));
}

TEST_CASE("a ramp may fall") {
  std::vector<Score> scores =
      ChosenBook(R"({"seed": 1, "pages": 20, "difficulty": {"from": "medium", "to": "easy"}})").scores();
  std::reverse(scores.begin(), scores.end());
  CHECK(rises(scores));
  CHECK(format1::level_of(scores.front()) == 3);
}

TEST_CASE("a ramp longer than its bands rises from band to band") {
  const std::vector<Score> scores =
      ChosenBook(R"({"seed": 1, "pages": 600, "difficulty": {"from": 2, "to": 5}})").scores();
  for (std::size_t i = 2; i < scores.size(); i += 2)
    CHECK(std::max(scores[i - 2], scores[i - 1]) <= std::min(scores[i], scores[i + 1]));
}

TEST_CASE("named levels do not overlap") {
  Score hardest_below = 0;
  for (const std::string_view name : std::span(kLevelNames).first(5)) {
    const std::vector<Score> scores =
        ChosenBook(
            fmt::format(R"({{"seed": 1, "pages": 12, "algorithm": ["backtracker", "kruskal"], "difficulty": "{}"}})",
                        name))
            .scores();
    CHECK(*std::min_element(scores.begin(), scores.end()) > hardest_below);
    hardest_below = *std::max_element(scores.begin(), scores.end());
  }
}

TEST_CASE("at a fixed size, 1 to 10 spans about the 5th to the 95th percentile") {
  const std::vector<Score> ramp =
      ChosenBook(R"({"seed": 1, "pages": 100, "size": 15, "difficulty": {"from": 1, "to": 10}})").scores();
  std::vector<Score> free;
  for (const Puzzle& puzzle : ChosenBook(R"({"seed": 2, "pages": 1000, "size": 15})").puzzles) {
    if (!format1::is_dud(puzzle.maze, puzzle.assessment.route)) free.push_back(puzzle.assessment.score);
  }
  const auto share_under = [&](Score limit) {
    return static_cast<double>(std::count_if(free.begin(), free.end(), [&](Score score) { return score < limit; })) /
           static_cast<double>(free.size());
  };
  CHECK(share_under(ramp.front()) == Approx(0.05).margin(0.03));
  CHECK(share_under(ramp[50]) == Approx(0.5).margin(0.07));
  CHECK(share_under(ramp.back()) == Approx(0.95).margin(0.03));
}

/// Judged without `is_dud`: the route is little longer than the way across, or nearly all of it is along one wall.
bool looks_like_a_dud(const Puzzle& puzzle) {
  const Grid& grid = *puzzle.maze.grid;
  const std::vector<int>& route = puzzle.assessment.route;
  const auto mostly = [&](auto holds) {
    return 2 * std::count_if(route.begin(), route.end(), [&](int cell) { return holds(grid.sites[cell]); }) >
           std::ssize(route);
  };
  return std::ssize(route) <= grid.size.rows + 1 || mostly([](Site site) { return site.column == 0; }) ||
         mostly([&](Site site) { return site.column == grid.size.columns - 1; }) ||
         mostly([](Site site) { return site.row == 0; }) ||
         mostly([&](Site site) { return site.row == grid.size.rows - 1; });
}

TEST_CASE("difficulty passes over duds, which are common otherwise") {
  const std::string keys = fmt::format(R"("seed": 1, "pages": 200, "algorithm": "prim", "size": {})", GENERATE(5, 8));
  const auto duds = [](const ChosenBook& book) {
    return std::count_if(book.puzzles.begin(), book.puzzles.end(), looks_like_a_dud);
  };
  CHECK(duds(ChosenBook("{" + keys + "}")) >= 5);
  CHECK(duds(ChosenBook("{" + keys + R"(, "difficulty": 1})")) == 0);
}

TEST_CASE("loops make a maze easier") {
  const auto median = [](double braid) {
    std::vector<Score> scores =
        ChosenBook(fmt::format(R"({{"seed": 1, "pages": 41, "size": 25, "braid": {}}})", braid)).scores();
    std::sort(scores.begin(), scores.end());
    return scores[20];
  };
  CHECK(median(1) < median(0.3));
  CHECK(median(0.3) < median(0));
}

TEST_CASE("a target that cannot be met is refused with the range that can") {
  CHECK_THAT(
      refusal_of(
          R"({"seed": 1, "pages": 20, "size": 40, "algorithm": ["backtracker", "pathfinder"], "mask": ["heart", "star"],
                            "difficulty": {"from": 1, "to": 10}})"),
      Catch::Matchers::Matches(".*too few scores in common.*their ranges are: .* [0-9]+ to [0-9]+.*"));
  CHECK_THAT(
      refusal_of(
          R"({"seed": 1, "pages": 2, "braid": 1, "algorithm": "prim", "shape": "hex", "openings": "centre", "difficulty": 10})"),
      Catch::Matchers::Matches(".*too easy for level 10.*they span levels 1 to [1-9]\\..*"));
  CHECK_THAT(refusal_of(R"({"seed": 1, "pages": 300, "size": 300, "difficulty": {"from": 1, "to": 10}})"),
             Catch::Matchers::Matches(".*would take too long.*"));
}

}  // namespace
}  // namespace mazebook::testing
