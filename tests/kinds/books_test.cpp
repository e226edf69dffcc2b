#include <fmt/format.h>

#include <map>
#include <set>

#include "puzzle/parts/questions.hpp"
#include "spec/question_file.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

ChosenBook book_with(const std::string& keys) {
  return ChosenBook(fmt::format(R"({{"format": 2, "seed": "books", {}}})", keys));
}

template <typename Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english() + " | " + error.diagnostics().front().hint.english();
  }
  return "no error";
}

std::string refusal_of(const std::string& keys) {
  return error_of([&] { book_with(R"("pages": 1, )" + keys); });
}

constexpr const char* kEveryKind =
    R"("mix": [{}, {"kind": "reveal"}, {"kind": "word"}, {"kind": "choice"}, {"kind": "trail"},
                                              {"kind": "sums"}, {"kind": "keys"}, {"kind": "jump"}, {"kind": "floors"}])";

TEST_CASE("in a ramp of mixed kinds, the level never falls and scores rise within each kind") {
  const ChosenBook book =
      book_with(fmt::format(R"("pages": 45, "difficulty": {{"from": 5, "to": 6}}, {})", kEveryKind));
  std::map<std::string, Score> latest;
  int level = 5;
  for (std::size_t i = 0; i < book.plan.size(); ++i) {
    const Puzzle& puzzle = book.puzzles[i];
    CAPTURE(i, book.plan[i].recipe.kind);
    CHECK(puzzle.level >= std::exchange(level, puzzle.level));
    CHECK(puzzle.assessment.score > std::exchange(latest[book.plan[i].recipe.kind], puzzle.assessment.score));
    CHECK(model_of(book.book.format).make(book.plan[i], puzzle.seed).digest == puzzle.digest);
  }
  CHECK(level == 6);
  CHECK(latest.size() == 9);
  CHECK(book.taken.size() == 45);
}

TEST_CASE("every kind gives the level asked for, and a higher one has a longer route") {
  const std::map<std::string, std::pair<int, int>> ranges{{"reveal", {5, 10}}, {"word", {1, 9}},  {"choice", {1, 10}},
                                                          {"trail", {1, 8}},   {"sums", {1, 6}},  {"keys", {2, 9}},
                                                          {"jump", {3, 10}},   {"floors", {3, 9}}};
  for (const auto& range : ranges) {
    std::vector<std::size_t> lengths;
    for (const int level : {range.second.first, range.second.second}) {
      CAPTURE(range.first, level);
      lengths.push_back(0);
      for (const Puzzle& puzzle :
           book_with(fmt::format(R"("pages": 3, "kind": "{}", "difficulty": {})", range.first, level)).puzzles) {
        CHECK(puzzle.level == level);
        lengths.back() += puzzle.assessment.route.size();
      }
    }
    CHECK(lengths[1] > 2 * lengths[0]);
  }
}

TEST_CASE("a reroll replaces one puzzle of a kind, and no other") {
  const std::string keys = fmt::format(R"("pages": 9, "difficulty": 5, {})", kEveryKind);
  const std::vector<std::string> before = book_with(keys).digests();
  const std::vector<std::string> after = book_with(keys + R"(, "reroll": [2, 4, 6, 8])").digests();
  for (std::size_t i = 0; i < before.size(); ++i) CHECK((before[i] == after[i]) == (i % 2 == 0));
}

TEST_CASE("with a size, levels of a kind are relative") {
  for (const std::string kind : {"word", "trail", "jump", "keys"}) {
    const std::vector<Score> scores =
        book_with(
            fmt::format(R"("pages": 6, "kind": "{}", "size": "8x8", "difficulty": {{"from": 1, "to": 10}})", kind))
            .scores();
    CHECK(std::is_sorted(scores.begin(), scores.end()));
    CHECK(scores.back() > scores.front());
  }
}

TEST_CASE("what a kind cannot do is refused, with what it can") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("kind": "jump", "shape": "hex")", "it works on square. On hex, these work: classic, reveal, word"},
      {R"("kind": "sums", "mask": "star")", "these do: classic, word, choice, trail, keys, floors"},
      {R"("kind": "floors", "openings": "centre")", R"(it works with the openings "opposite" or "corners")"},
      {R"("kind": "keys", "braid": 0.5)", "does not work with braid"},
      {R"("kind": "reveal", "difficulty": 2)", "cannot give level 2; it gives levels 5 to 10"},
      {R"("kind": "jump", "difficulty": 12)", "cannot give level 12; it gives levels 3 to 10"},
      {R"("kind": "keys", "keys": {"count": 4}, "difficulty": "easy")", "it gives levels 5 to"},
      {R"("kind": "sums", "trim": "6x9", "difficulty": 6)", "1 to a page of 6 x 9 in, it gives levels 1 to"},
      {R"("kind": "jump", "size": "200x200")", "from 16 to 400 cells"},
      {R"("kind": "word", "word": {"words": "SUN, MOON"})", "looks like several words"},
      {R"("kind": "trail", "trail": {"letters": "a-z"})", "is not read as a range"},
      {R"("kind": "trail", "trail": {"letters": "anna"})", R"("n" twice)"},
      {R"("kind": "trail", "trail": {"only": "ж"})", "decoys"},
      {R"("kind": "trail", "trail": {"only": "b", "count_by": 2})", "one rule"},
      {R"("kind": "sums", "sums": {"operations": ["%"]})", "is not an operation"},
  };
  for (const auto& one : cases) {
    const std::string refusal = refusal_of(one.first);
    CAPTURE(one.first, refusal);
    CHECK(contains(refusal, one.second));
  }
  CHECK(contains(error_of([] { ChosenBook(R"({"seed": 1, "pages": 1, "kind": "word"})"); }), "format"));
}

TEST_CASE("questions are read as spreadsheets save them") {
  for (const std::string text : {"question,answer,wrong\nOne,1,7\n\"Two, too\",2,\nThree,3,\nFour,4,\n",
                                 "\xEF\xBB\xBFTopic;Answer;Question;Wrong 1\r\nx; 1 ;One;7\r\nx;2;Two, "
                                 "too;\r\n;;;\r\nx;3;Three;\r\nx;4;Four;\r\nx;4;Four;",
                                 "One\t1\t7\nTwo, too\t2\t\nThree\t3\t\nFour\t4\t\n"}) {
    CAPTURE(text);
    const std::vector<Question> questions = parse_questions("q.csv", text);
    REQUIRE(questions.size() == 4);
    CHECK(questions[0].answer == "1");
    CHECK(questions[0].slips == std::vector<std::string>{"7"});
    CHECK(questions[1].text == "Two, too");
    CHECK(questions[1].slips.empty());
  }
}

TEST_CASE("questions that could print a wrong answer are refused") {
  const auto refusal = [](const std::string& rows) {
    return error_of([&] { parse_questions("q.csv", "question,answer,wrong\nA,1,\nB,2,\nC,3,\n" + rows); });
  };
  CHECK(contains(refusal("A mammal,dog,\nA mammal,cat,\n"), "has two answers"));
  CHECK(contains(refusal("Half,0.5,2/4\n"), "is the same as the right one"));
  CHECK(contains(refusal("D,,\n"), "has no answer"));
  CHECK(contains(refusal("D,3.0,\n"), "3 different answers"));
  CHECK(meaning_of("New York") == meaning_of("new york"));
  CHECK(meaning_of("1 1/2") == meaning_of("1.5"));
  CHECK(meaning_of("1,000") == meaning_of("1000"));
  CHECK(meaning_of("12") != meaning_of("1.2"));
}

}  // namespace
}  // namespace mazebook::testing
