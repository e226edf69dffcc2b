#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "book/maze_json.hpp"
#include "kinds/judges.hpp"
#include "maze/mask.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace {

ChosenBook book_of_kind(const std::string& kind, int pages, const std::string& keys) {
  return ChosenBook(
      fmt::format(R"({{"format": 2, "seed": "conditions", "kind": "{}", "pages": {}, {}}})", kind, pages, keys));
}

PlainPuzzle plain(const Puzzle& puzzle) { return PlainPuzzle::from_json(maze_as_json(puzzle)); }

std::string ramp(int from, int to) { return fmt::format(R"("difficulty": {{"from": {}, "to": {}}})", from, to); }

template <typename JudgeOne>
void judge_all(const std::string& kind, int pages, const std::string& keys, JudgeOne judge) {
  CAPTURE(keys);
  const ChosenBook book = book_of_kind(kind, pages, keys);
  REQUIRE(std::ssize(book.puzzles) == pages);
  for (int i = 0; i < pages; ++i) {
    CAPTURE(i, book.puzzles[i].seed);
    REQUIRE(judge(plain(book.puzzles[i]), book.plan[i].recipe) == "");
  }
}

void judge_each(const std::string& kind, int pages, const std::string& keys, const Judge& judge) {
  judge_all(kind, pages, keys, [&](const PlainPuzzle& puzzle, const Recipe& /*recipe*/) { return judge(puzzle); });
}

const std::vector<std::string> kOtherGrids{R"("shape": "hex")", R"("shape": "triangle")", R"("shape": "circle")",
                                           R"("shape": "organic")", R"("mask": "red-apple")"};

void judge_on_other_grids(const std::string& kind, const std::string& keys, const Judge& judge) {
  for (const std::string& grid : kOtherGrids)
    judge_each(kind, 8, fmt::format(R"("difficulty": 5, {}, {})", grid, keys), judge);
}

TEST_CASE("the route of a reveal maze is its picture") {
  const auto judge = [](const PlainPuzzle& puzzle, const Recipe& recipe) {
    return judge_reveal(puzzle, recipe.settings.picture->bitmap);
  };
  judge_all("reveal", 180, R"("difficulty": "medium")", judge);
  judge_all("reveal", 10, ramp(7, 9) + R"(, "reveal": {"picture": ["t-rex", "octopus", {"text": "MIA"}]})", judge);
  judge_all("reveal", 12, R"("difficulty": 7, "shape": "hex")", judge);
}

/// One pixel fatter all round.
Bitmap fattened(const Bitmap& picture) {
  Bitmap fatter = Bitmap::blank(picture.width + 2, picture.height + 2);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      for (int near = 0; near < 9 && picture.inside(x, y); ++near) fatter.set(x + near % 3, y + near / 3);
    }
  }
  return fatter;
}

TEST_CASE("a picture too thin for its grid is thickened, by no more than a cell") {
  int thickened = 0;
  judge_all("reveal", 4, R"("size": "20x20", "reveal": {"picture": ["dim-button", "man-with-white-cane"]})",
            [&](const PlainPuzzle& puzzle, const Recipe& recipe) {
              Bitmap picture = recipe.settings.picture->bitmap;
              const int cell = std::max(picture.width, picture.height) / 20;
              std::string flaw = judge_reveal(puzzle, picture);
              if (!flaw.empty()) ++thickened;
              for (int reach = 1; reach <= cell && !flaw.empty(); ++reach) {
                picture = fattened(picture);
                flaw = judge_reveal(puzzle, picture);
              }
              return flaw;
            });
  CHECK(thickened > 0);
}

TEST_CASE("the route of a word maze spells its word") {
  const auto judge = [](const PlainPuzzle& puzzle, const Recipe& recipe) {
    return judge_word(puzzle, recipe.settings.word);
  };
  judge_all("word", 160, R"("difficulty": "easy", "algorithm": ["backtracker", "prim", "kruskal"])", judge);
  judge_all("word", 30, ramp(1, 9), judge);
  judge_on_other_grids("word", R"("word": {"words": " ICE  CREAM"})",
                       [](const PlainPuzzle& puzzle) { return judge_word(puzzle, "ICECREAM"); });
  // Typed with a separate accent, as a Mac may save it.
  judge_each("word", 4, R"("word": {"words": ["E\u0301TE\u0301"]})",
             [](const PlainPuzzle& puzzle) { return judge_word(puzzle, "ÉTÉ"); });
}

TEST_CASE("exactly one start of a choice maze gets there") {
  const auto of = [](int count) { return [=](const PlainPuzzle& puzzle) { return judge_choice(puzzle, count); }; };
  judge_each("choice", 18, ramp(2, 10), of(3));
  judge_each("choice", 40, R"("difficulty": 1)", of(2));
  judge_each("choice", 20, R"("difficulty": 6, "choice": {"count": 6})", of(6));
  judge_each("choice", 10, R"("shape": "circle", "openings": "centre", "choice": {"count": 4})", of(4));
  judge_on_other_grids("choice", R"("choice": {"count": 3})", of(3));
}

TEST_CASE("the answer to a choice maze never runs straight down half of it") {
  judge_each("choice", 40, ramp(4, 6), [](const PlainPuzzle& puzzle) {
    const Walk& route = puzzle.solution;
    const auto half = static_cast<std::size_t>(puzzle.cells.back().y / 2) + 1;
    for (std::size_t i = half; i < route.size(); ++i) {
      if (puzzle.cells[route[i]].y - puzzle.cells[route[i - half]].y == static_cast<double>(half)) return "it does";
    }
    return "";
  });
}

TEST_CASE("the right start is no likelier to be first, or nearest") {
  std::array<int, 3> by_place{};
  std::array<int, 3> by_nearness{};
  for (const Puzzle& chosen : book_of_kind("choice", 450, R"("difficulty": 3)").puzzles) {
    const PlainPuzzle puzzle = plain(chosen);
    REQUIRE(judge_choice(puzzle, 3) == "");
    std::vector<int> starts;
    starts.reserve(puzzle.in_cells.size());
    for (const auto& sign : puzzle.in_cells) starts.push_back(sign.first);
    const auto rank = [&] { return std::find(starts.begin(), starts.end(), puzzle.start) - starts.begin(); };
    ++by_place[rank()];
    const auto far = [&](int cell) { return distance(puzzle.cells[cell], puzzle.cells[puzzle.finish]); };
    std::stable_sort(starts.begin(), starts.end(), [&](int a, int b) { return far(a) < far(b); });
    ++by_nearness[rank()];
  }
  // A fair count has a standard deviation of 10.
  for (const int count : by_place) CHECK(std::abs(count - 150) < 35);
  for (const int count : by_nearness) CHECK(std::abs(count - 150) < 35);
}

TEST_CASE("a trail has exactly one way to the finish") {
  const auto counting = [](int step) -> Judge {
    return [=](const PlainPuzzle& puzzle) {
      return judge_trail(puzzle, [=](int place) { return std::to_string(step * (place + 1)); });
    };
  };
  const auto following = [](const std::string& letters) -> Judge {
    return [=](const PlainPuzzle& puzzle) {
      return judge_trail(puzzle, [&](int place) { return letters.substr(place % letters.size(), 1); });
    };
  };
  for (const int step : {1, 3, 10})
    judge_each("trail", 40, ramp(1, 7) + fmt::format(R"(, "trail": {{"count_by": {}}})", step), counting(step));
  for (const std::string letters : {"abc", "abcdefgh", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"})
    judge_each("trail", 30, ramp(1, 6) + fmt::format(R"(, "trail": {{"letters": "{}"}})", letters), following(letters));
  judge_each("trail", 40, ramp(1, 8) + R"(, "trail": {"only": "b"})", following("b"));
  for (const std::string& grid : kOtherGrids) {
    if (grid.find("organic") == std::string::npos)
      judge_each("trail", 8, grid + R"(, "trail": {"only": "b"})", following("b"));
  }
}

TEST_CASE("a trail's decoys are near misses") {
  std::set<std::string> shown;
  for (const Puzzle& puzzle : book_of_kind("trail", 3, R"("trail": {"only": "b"})").puzzles) {
    for (const auto& sign : plain(puzzle).in_cells) shown.insert(sign.second.text);
  }
  CHECK(shown == std::set<std::string>{"b", "d", "h", "p", "q"});

  const PlainPuzzle tens = plain(book_of_kind("trail", 1, R"("trail": {"count_by": 10})").puzzles[0]);
  const std::set<int> last_digits{0, 1, 2, 5, 8, 9};
  for (const auto& sign : tens.in_cells) CHECK(last_digits.contains(std::stoi(sign.second.text) % 10));
}

TEST_CASE("each box on the route has exactly one right way out") {
  const auto up_to = [](int most) -> Judge {
    return [=](const PlainPuzzle& puzzle) {
      return judge_sums(puzzle, [=](const std::string& sum) { return work_out(sum, most); });
    };
  };
  judge_each("sums", 60, ramp(1, 6), up_to(20));
  judge_each("sums", 40, R"("difficulty": "easy", "sums": {"operations": "+", "up_to": 5})", up_to(5));
  judge_each("sums", 40, R"("difficulty": "easy", "sums": {"operations": ["x", "/"], "up_to": 10})", up_to(10));
  judge_each("sums", 60, R"("difficulty": "easy", "sums": {"operations": ["+", "-", "×", "÷"], "up_to": 1000})",
             up_to(1000));
  judge_each("sums", 30, R"("difficulty": "easy", "shape": "hex", "sums": {"operations": ["×", "÷"]})", up_to(100));
}

TEST_CASE("wrong answers on the route are common slips") {
  for (const Puzzle& chosen : book_of_kind("sums", 10, R"("sums": {"operations": "×"})").puzzles) {
    const PlainPuzzle puzzle = plain(chosen);
    for (const int cell : puzzle.solution) {
      for (const int next : puzzle.ways[cell]) {
        if (cell == puzzle.finish || std::count(puzzle.solution.begin(), puzzle.solution.end(), next) > 0) continue;
        const std::vector<std::string> sum = split(puzzle.text_in(cell), ' ');
        const int left = std::stoi(sum[0]);
        const int right = std::stoi(sum[2]);
        const int wrong = std::stoi(puzzle.text_between(cell, next));
        const int off = std::abs(wrong - left * right);
        CAPTURE(left, right, wrong);
        CHECK((off <= 3 || off == left || off == right || off == 10 || wrong == left + right));
      }
    }
  }
}

TEST_CASE("every key is needed, and takes a detour") {
  const auto of = [](int count) { return [=](const PlainPuzzle& puzzle) { return judge_keys(puzzle, count); }; };
  judge_each("keys", 120, R"("difficulty": "easy", "algorithm": ["backtracker", "kruskal"])", of(0));
  judge_each("keys", 16, ramp(2, 9), of(0));
  judge_each("keys", 30, R"("difficulty": 5, "keys": {"count": 4})", of(4));
  judge_on_other_grids("keys", R"("keys": {"count": 2})", of(2));
}

TEST_CASE("a jump maze has one shortest solution, with choices on it") {
  judge_each("jump", 160, R"("difficulty": "easy")", judge_jump);
  judge_each("jump", 32, ramp(3, 10), judge_jump);
  judge_each("jump", 12, R"("size": "7x7", "openings": "centre")", judge_jump);
}

TEST_CASE("the route uses every floor") {
  const auto of = [](int count) { return [=](const PlainPuzzle& puzzle) { return judge_floors(puzzle, count); }; };
  judge_each("floors", 120, R"("difficulty": "easy")", of(2));
  judge_each("floors", 24, ramp(3, 9), of(0));
  judge_each("floors", 20, R"("size": "6x5", "floors": {"count": 5})", of(5));
  judge_on_other_grids("floors", R"("floors": {"count": 2})", of(2));
}

TEST_CASE("the judges find planted faults") {
  const auto first = [](const std::string& kind, const std::string& keys = R"("difficulty": 5)") {
    return plain(book_of_kind(kind, 1, keys).puzzles[0]);
  };
  const auto spoilt = [](PlainPuzzle puzzle, auto spoil) {
    spoil(puzzle);
    return puzzle;
  };
  const auto shortcut = [](PlainPuzzle& puzzle) { puzzle.join(puzzle.start, puzzle.finish); };
  CHECK(judge_word(spoilt(first("word"), shortcut), "STAR") == "there are two ways through");
  CHECK(judge_word(first("word"), "RATS") == "the route spells STAR");
  CHECK(judge_floors(spoilt(first("floors"), shortcut), 0) == "there are two ways through");
  CHECK(judge_reveal(first("reveal"), fill_rings({{0, 0, 90, 0, 0, 90}})) == "the route is not the picture");
  CHECK_FALSE(judge_choice(spoilt(first("choice"),
                                  [](PlainPuzzle& puzzle) {
                                    for (const auto& sign : puzzle.in_cells) puzzle.join(sign.first, puzzle.finish);
                                  }),
                           3)
                  .empty());
  CHECK_FALSE(
      judge_keys(spoilt(first("keys"), [](PlainPuzzle& puzzle) { puzzle.in_passages.begin()->second.text = ""; }), 0)
          .empty());
  CHECK_FALSE(judge_jump(spoilt(first("jump"), [](PlainPuzzle& puzzle) {
                puzzle.in_cells[puzzle.solution[1]].text = "12";
              })).empty());
  CHECK(judge_trail(spoilt(first("trail", R"("trail": {"only": "b"})"), shortcut), [](int) { return "b"; }) ==
        "there are two ways through");
  CHECK(judge_sums(spoilt(first("sums"),
                          [](PlainPuzzle& puzzle) {
                            puzzle.in_passages[std::minmax(puzzle.solution[0], puzzle.solution[1])].text = "99";
                          }),
                   [](const std::string& sum) { return work_out(sum, 20); }) ==
        "a box on the route has no right way out");
}

}  // namespace
}  // namespace mazebook::testing
