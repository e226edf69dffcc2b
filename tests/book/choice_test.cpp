#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "book/refusal.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

using Digests = std::vector<std::string>;

Digests digests_of(std::string spec) { return ChosenBook(std::move(spec)).digests(); }

Digests slice(const Digests& digests, int first, int count) {
  return {digests.begin() + first, digests.begin() + first + count};
}

std::set<Fingerprint> fingerprints_of(const ChosenBook& book) {
  const std::vector<Fingerprint> all = book.each([](const Puzzle& puzzle) { return fingerprint_of(puzzle.maze); });
  return {all.begin(), all.end()};
}

/// The places, from 1, at which two books differ.
std::vector<int> differences(const Digests& before, const Digests& after) {
  std::vector<int> places;
  for (int i = 0; i < std::ssize(before); ++i) {
    if (before[i] != after.at(i)) places.push_back(i + 1);
  }
  return places;
}

TEST_CASE("fifty 4x4 mazes are fifty different ones") {
  CHECK(fingerprints_of(ChosenBook(fmt::format(R"({{"seed": {}, "pages": 50, "size": 4}})", GENERATE(range(0, 10)))))
            .size() == 50);
}

TEST_CASE("no maze repeats across sections") {
  const ChosenBook book(R"({"seed": 1, "size": 3, "algorithm": "wilson", "sections": [{"pages": 14}, {"pages": 14}]})");
  CHECK(fingerprints_of(book).size() == 28);  // All that there are.
}

TEST_CASE("asking for more mazes than exist says how many were found") {
  CHECK_THAT(refusal_of(R"({"seed": 1, "pages": 10, "size": 2})"),
             Catch::Matchers::StartsWith("found only 1 different maze for this section's 10"));
  CHECK_THAT(refusal_of(R"({"seed": 1, "pages": 29, "size": 3, "algorithm": "wilson"})"),
             Catch::Matchers::StartsWith("found only 28 different mazes"));
}

TEST_CASE("avoided mazes never appear, and the others stay") {
  const std::string spec = R"({"seed": 1, "pages": 10, "size": 9})";
  const ChosenBook first(spec);
  CHECK(differences(first.digests(), ChosenBook(spec, first.taken).digests()).size() == 10);
  CHECK(differences(first.digests(), ChosenBook(spec, {first.puzzles[6].fingerprint}).digests()) == std::vector{7});
}

TEST_CASE("a reroll changes one maze, and the curve still rises", "[sweep]") {
  const std::string keys =
      GENERATE(R"("difficulty": {"from": "easy", "to": "medium"})",
               R"("difficulty": {"from": 1, "to": 10}, "size": 12)", R"("difficulty": {"from": 1, "to": 2})");
  const int place = GENERATE(1, 17, 40);
  const auto book = [&](const std::string& rerolls) {
    return ChosenBook(
        fmt::format(R"({{"seed": 1, "sections": [{{"pages": 40, {}, "reroll": [{}]}}]}})", keys, rerolls));
  };
  const Digests original = book("").digests();
  const ChosenBook once = book(std::to_string(place));
  const ChosenBook twice = book(fmt::format("{0}, {0}", place));
  CHECK(differences(original, once.digests()) == std::vector{place});
  CHECK(differences(original, twice.digests()) == std::vector{place});
  CHECK(differences(once.digests(), twice.digests()) == std::vector{place});
  for (const std::vector<Score>& scores : {once.scores(), twice.scores()})
    CHECK(std::is_sorted(scores.begin(), scores.end()));
}

TEST_CASE("a reroll skips every maze in the book") {
  const ChosenBook book(
      R"({"seed": 1, "size": 3, "algorithm": "wilson", "sections": [{"pages": 10, "reroll": [1, 2]}, {"pages": 15}]})");
  CHECK(fingerprints_of(book).size() == 25);
}

TEST_CASE("words, paper and looks never change a maze") {
  const std::string mazes = R"("seed": "a", "pages": 24, "difficulty": {"from": 2, "to": 5})";
  const std::string others =
      GENERATE(R"("title": "Other", "author": "Someone")", R"("trim": "6x9", "printer": "kdp", "bleed": true)",
               R"("template": "kids", "solutions": {"per_page": 9}, "first_number": 50)");
  CHECK(digests_of(fmt::format("{{{}, {}}}", mazes, others)) == digests_of("{" + mazes + "}"));
}

TEST_CASE("the seed changes every maze, and 42 is \"42\"") {
  const Digests book = digests_of(R"({"seed": 42, "pages": 10})");
  CHECK(digests_of(R"({"seed": "42", "pages": 10})") == book);
  CHECK(differences(book, digests_of(R"({"seed": 43, "pages": 10})")).size() == 10);
}

TEST_CASE("more pages in a section without a ramp leave every other maze as it was") {
  const auto book = [](int pages) {
    return digests_of(fmt::format(
        R"({{"seed": 1, "sections": [{{"pages": {}, "difficulty": "easy"}}, {{"pages": 5, "size": 9}}]}})", pages));
  };
  CHECK(slice(book(9), 0, 6) == slice(book(6), 0, 6));
  CHECK(slice(book(9), 9, 5) == slice(book(6), 6, 5));
}

TEST_CASE("a section with its own seed keeps its mazes when it moves") {
  const Digests first = digests_of(R"({"seed": 1, "size": 9, "sections": [{"pages": 3, "seed": "x"}, {"pages": 3}]})");
  const Digests last = digests_of(R"({"seed": 1, "size": 9, "sections": [{"pages": 3}, {"pages": 3, "seed": "x"}]})");
  CHECK(slice(first, 0, 3) == slice(last, 3, 3));
  CHECK(differences(slice(first, 3, 3), slice(last, 0, 3)).size() == 3);
}

TEST_CASE("too many large grids are refused before they are made") {
  CHECK_THAT(refusal_of(R"({"pages": 24, "size": {"from": 1000, "to": 1400}})"),
             Catch::Matchers::StartsWith("the book's different sizes add up to more than the limit"));
}

TEST_CASE("sizes that difficulty chooses do not depend on the seed") {
  const auto sizes = [](int seed) {
    return ChosenBook(fmt::format(R"({{"seed": {}, "pages": 12, "difficulty": {{"from": 1, "to": 6}}}})", seed))
        .each([](const Puzzle& puzzle) { return to_string(puzzle.maze.grid->size); });
  };
  CHECK(sizes(1) == sizes(2));
}

}  // namespace
}  // namespace mazebook::testing
