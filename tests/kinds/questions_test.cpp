#include "puzzle/parts/questions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/words.hpp"
#include "spec/question_file.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

/// As "question=answer/slip/slip" for the first, and then how many there are; or the first error.
std::string first_question(const std::string& csv, int format = 2) {
  try {
    const std::vector<Question> questions = parse_questions("q.csv", csv, *find_format(format));
    return fmt::format("{}={}/{} {}", questions[0].text, questions[0].answer, joined(questions[0].slips, "/"),
                       questions.size());
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english();
  }
}

ChosenBook quiz_book(const std::string& csv, const std::string& keys) {
  const Workspace folder;
  folder.write("q.csv", csv);
  return ChosenBook(fmt::format(R"({{"seed": 1, "kind": "sums", "sums": {{"questions": "{}"}}, {}}})",
                                folder.path("q.csv").string(), keys));
}

/// Each box's question, and the answers on its passages.
std::vector<std::pair<std::string, std::vector<std::string>>> boxes_in(const Maze& maze) {
  std::vector<std::pair<std::string, std::vector<std::string>>> boxes(maze.cells.size());
  for (const Sign& sign : maze.signs) {
    if (sign.role == role::kQuestion) {
      boxes[sign.cell].first = sign.text;
    } else {
      const Wall& wall = maze.grid->walls[sign.wall];
      for (const int cell : {wall.a, wall.b}) boxes[cell].second.push_back(sign.text);
    }
  }
  return boxes;
}

TEST_CASE("a header is never a question, nor a question a header", "[questions]") {
  const std::string rows = "cow,moo\ncat,miaow\nowl,hoot\nbee,buzz\n";
  for (const char* header : {"", "Front side,Back side\n", "Term,Definition\n", "Q,A\n", "English,German\n",
                             "Question,Sound\n", "Our quiz\n\nQuestion text,Correct\n"}) {
    CAPTURE(header);
    CHECK(first_question(header + rows) == "cow=moo/ 4");
  }
  CHECK(first_question(rows + "Frage,question\nAntwort,answer\n") == "cow=moo/ 6");
  const std::string doubt = R"(row 1, "Puzzler", could be a heading or a question)";
  CHECK(first_question("Puzzler,Outcome\n1+1,2\n1+2,3\n2+2,4\n2+3,5\n") == doubt);
  CHECK(first_question("Puzzler,Outcome\nSays moo,cow\nSays hoot,owl\nSays baa,ewe\nSays buzz,bee\n") == doubt);
  CHECK(first_question("Puzzler,Outcome\n" + rows, 3) == doubt);
  CHECK(first_question("Says moo,cow\nSays hoot,owl\nSays baa,ewe\nSays buzz,bee\n", 3) == "Says moo=cow/ 4");
}

TEST_CASE("a multiple choice gives the text of its right option", "[questions]") {
  const auto file = [](const std::string& header, const std::string& answers) {
    const std::vector<std::string> given = split(answers, ' ');
    return fmt::format("{}Barks?,cat,dog,hen,{}\nMoos?,cow,ant,bee,{}\nHoots?,ewe,pig,owl,{}\nSwims?,cod,ape,fox,{}\n",
                       header, given[0], given[1], given[2], given[3]);
  };
  for (const std::string& csv : {file("Question,A,B,C,Answer\n", "B A C A"), file("", "B A C A"),
                                 file("Question Text,Option 1,Option 2,Option 3,Correct Answer\n", "2 1 3 1"),
                                 file("Frage,Antwort A,Antwort B,Antwort C,Richtige Antwort\n", "b) (a) c. a"),
                                 file("Question - max 120 characters,Answer 1 - short,Answer 2 - short,Answer 3 - "
                                      "short,Correct answer(s) - one\n",
                                      "2 1 3 1"),
                                 file("question,choice a,choice b,choice c,answer\n", "dog cow owl cod")}) {
    CAPTURE(csv);
    CHECK(first_question(csv) == "Barks?=dog/cat/hen 4");
  }
  CHECK(first_question(file("Question,A,B,C,Answer\n", "B A D A"))
            .starts_with(R"(the answer in row 4, "D", names none)"));
  CHECK(first_question("question,A,B,answer\n1+1,2,1,2\n0+1,1,2,1\n").find("label or its text") != std::string::npos);
  CHECK(first_question("question,answer\r\n1+1,2\r\n\r\n1/0,#DIV/0!\r\n").starts_with("row 4 has"));
}

TEST_CASE("answers that a reader could take for one never meet in a box", "[questions]") {
  const std::vector<std::pair<std::string, std::string>> alike{{"Öl", "öl"},     {"1.000", "1000"}, {"50%", "1/2"},
                                                               {"1½", "1.5"},    {"$5", "$5.00"},   {"ΣΟΦΌΣ", "σοφός"},
                                                               {"it’s", "It's."}};
  std::string csv = "question,answer\n";
  for (const auto& [one, other] : alike) csv += fmt::format("Q {0},{0}\nQ {1},{1}\n", one, other);
  for (const Puzzle& puzzle : quiz_book(csv, R"("format": 2, "pages": 12, "difficulty": 2)").puzzles) {
    for (auto [question, answers] : boxes_in(puzzle.maze)) {
      if (!question.empty()) answers.push_back(question.substr(2));
      for (const auto& [one, other] : alike)
        CHECK_FALSE((std::ranges::count(answers, one) > 0 && std::ranges::count(answers, other) > 0));
    }
  }
  for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{{"1,000", "1"},
                                                                                   {"5%", "5"},
                                                                                   {"5 cm", "5 m"},
                                                                                   {"2x", "x2"},
                                                                                   {"schon", "schön"},
                                                                                   {"-1", "1"},
                                                                                   {"0.500", "500"}}) {
    const std::vector<std::string> readings = readings_of(one);
    CAPTURE(one, other);
    CHECK(std::ranges::find_first_of(readings, readings_of(other)) == readings.end());
  }
}

TEST_CASE("twelve questions reach level 3, and each box on the route offers its own wrong answers", "[questions]") {
  std::string csv = "Question,A,B,C,D,Answer\n";
  for (char letter = 'a'; letter < 'a' + 12; ++letter)
    csv += fmt::format("Capital of Nor{0}ay,{0}ergen,Nairob{0},{0}ima,{0}aris,B\n", letter);
  const ChosenBook book = quiz_book(csv, fmt::format(R"("format": {}, "pages": 3, "difficulty": 3)", GENERATE(2, 3)));
  for (const Puzzle& puzzle : book.puzzles) {
    CHECK(puzzle.level == 3);
    const auto [question, answers] = boxes_in(puzzle.maze).at(puzzle.maze.start.cell);
    CHECK(answers.size() > 1);
    for (const std::string& answer : answers)
      CHECK((answer == fmt::format("Nairob{}", question[14]) || answer.starts_with(question[14])));
  }
}

TEST_CASE("secret words are in the book's language, among decoys of their alphabet", "[words]") {
  const auto first_word = [](const std::string& keys) {
    return ChosenBook(R"({"format": 2, "seed": 1, "pages": 1, "size": 8, "mix": [{"kind": "word"}], )" + keys + "}")
        .plan[0]
        .recipe.settings.word;
  };
  CHECK(first_word(R"("language": "es-MX")") == "LUNA");
  CHECK(first_word(R"("language": "es", "word_language": "en")") == "STAR");
  CHECK(first_word(R"("word_language": "de")") == "STERN");
  CHECK(first_word(R"("language": "es", "word": {"words": "SOL"})") == "SOL");
  for (const std::string& code : language_codes()) {
    const std::vector<std::string> words = split(find_language(code)->words, ' ');
    CHECK(std::set(words.begin(), words.end()).size() >= 60);
    // Longer ones have no room at level 1.
    CHECK(std::ranges::all_of(words,
                              [](const auto& word) { return has_letter(word) && characters_of(word).size() <= 8; }));
  }

  const ChosenBook greek(
      R"({"format": 2, "seed": 1, "pages": 1, "size": 12, "kind": "word", "word": {"words": "ΓΑΛΑ"}})");
  std::set<char32_t> letters;
  for (const Sign& sign : greek.puzzles[0].maze.signs) letters.insert(characters_of(sign.text)[0]);
  CHECK(letters.size() > 6);
  CHECK((*letters.begin() >= U'Α' && *letters.rbegin() <= U'Ω'));
}

}  // namespace
}  // namespace mazebook::testing
