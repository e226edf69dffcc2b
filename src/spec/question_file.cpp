#include "spec/question_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "puzzle/parts/questions.hpp"
#include "spec/book.hpp"
#include "spec/question_columns.hpp"

namespace mazebook::spec {
namespace {

constexpr std::size_t kLongestQuestion = 120;
constexpr std::size_t kLongestAnswer = 40;
// A box has four ways out, and no two show the same answer.
constexpr int kFewestAnswers = 4;

std::string cell_text(const TableRow& row, std::size_t column, std::size_t longest) {
  std::string text = replaced(replaced(row.cells[column], "\r", ""), "\n", " ");
  if (characters_of(text).size() > longest) {
    throw InputError(phrase("questions.too_long", {{"row", row.number}, {"text", text}, {"limit", longest}}),
                     phrase("questions.shorten"));
  }
  return text;
}

/// The column of a row's right answer, which in a multiple choice is one of its options.
std::size_t right_column(const QuestionTable& quiz, const TableRow& row) {
  const std::string& answer = row.cells[quiz.answer];
  if (!quiz.answers_by_label || answer.empty()) return quiz.answer;
  const std::optional<std::size_t> option = option_labelled(answer, quiz.options.size());
  if (option && !row.cells[quiz.options[*option]].empty()) return quiz.options[*option];
  throw InputError(phrase("questions.no_such_option", {{"row", row.number}, {"text", answer}}),
                   phrase("questions.name_one_option"));
}

/// Among a box's ways out, nothing is above.
bool speaks_of_other_options(const std::string& answer) {
  static const Vocabulary phrases("all-of-the-above none-of-the-above all-of-these none-of-these");
  return phrases.has(answer);
}

Question question_in(const QuestionTable& quiz, const TableRow& row) {
  Question question{cell_text(row, quiz.question, kLongestQuestion),
                    cell_text(row, right_column(quiz, row), kLongestAnswer)};
  if (question.text.empty() || question.answer.empty()) {
    throw InputError(question.text.empty() ? phrase("questions.no_question", {{"row", row.number}})
                                           : phrase("questions.no_answer", {{"row", row.number}}),
                     phrase("questions.fill_in"));
  }
  for (const std::size_t column : quiz.wrong) question.slips.push_back(cell_text(row, column, kLongestAnswer));
  bool passed_right = false;
  for (const std::size_t column : quiz.options) {
    std::string option = cell_text(row, column, kLongestAnswer);
    const bool is_right = !passed_right && wider_meaning_of(option) == wider_meaning_of(question.answer);
    passed_right = passed_right || is_right;
    if (!is_right && !speaks_of_other_options(option)) question.slips.push_back(std::move(option));
  }
  std::erase(question.slips, "");
  return question;
}

/// What a manifest's own questions are not held to.
void check_question(const QuestionTable& quiz, const TableRow& row, const Question& question) {
  std::vector<std::string> texts = question.slips;
  texts.insert(texts.end(), {question.text, question.answer});
  if (const auto broken = std::ranges::find_if(texts, is_error_value); broken != texts.end()) {
    throw InputError(phrase("table.error_value", {{"row", row.number}, {"text", *broken}}),
                     phrase("table.error_value_hint"));
  }
  if (!quiz.options.empty() && speaks_of_other_options(question.answer)) {
    throw InputError(phrase("questions.of_the_above", {{"row", row.number}, {"text", question.answer}}),
                     phrase("questions.of_the_above_hint"));
  }
  for (const std::string& slip : question.slips) {
    if (meaning_of(slip) == meaning_of(question.answer) || wider_meaning_of(slip) == wider_meaning_of(question.answer))
      throw InputError(
          phrase("questions.wrong_is_right", {{"row", row.number}, {"wrong", slip}, {"right", question.answer}}));
  }
}

std::vector<Question> questions_in(const QuestionTable& quiz, const std::string& name, bool is_stored) {
  Diagnostics diagnostics;
  std::vector<Question> questions;
  std::map<std::string, std::pair<std::string, int>> answers;
  std::set<std::string> meanings;
  for (const TableRow& row : quiz.table.rows) {
    diagnostics.attempt(row.place, [&] {
      Question question = question_in(quiz, row);
      if (!is_stored) check_question(quiz, row, question);
      const auto [earlier, is_new] = answers.try_emplace(question.text, question.answer, row.number);
      const auto& [answer, number] = earlier->second;
      if (meaning_of(answer) != meaning_of(question.answer)) {
        throw InputError(phrase("questions.two_answers", {{"text", question.text},
                                                          {"first", answer},
                                                          {"first_row", number},
                                                          {"second", question.answer},
                                                          {"row", row.number}}),
                         phrase("questions.reword"));
      }
      meanings.insert(is_stored ? meaning_of(question.answer) : wider_meaning_of(question.answer));
      if (is_new) questions.push_back(std::move(question));
    });
  }
  diagnostics.stop_if_failed();
  if (std::ssize(meanings) < kFewestAnswers) {
    throw InputError(phrase("questions.too_few", {{"file", as_file(name)}, {"count", meanings.size()}}),
                     phrase("questions.too_few_hint", {{"least", kFewestAnswers}}));
  }
  return questions;
}

std::vector<Question> stored_questions(const std::string& name, std::string text) {
  return questions_in(stored_question_table(name, std::move(text)), name, true);
}

std::string plain_csv_of(const std::vector<Question>& questions) {
  std::vector<TableCells> rows{{"question", "answer"}};
  for (const Question& question : questions) {
    TableCells& cells = rows.emplace_back(TableCells{question.text, question.answer});
    cells.insert(cells.end(), question.slips.begin(), question.slips.end());
    rows[0].resize(std::max(rows[0].size(), cells.size()), "wrong");
  }
  return csv_of(rows);
}

/// What a manifest is to store: the file itself if the frozen reading of it is right, and else its questions, written
/// plainly. So the reading of people's files can improve, and no manifest's mazes change.
std::string text_to_store(const std::string& name, const std::string& text, const FormatRules& format) {
  std::string plain = plain_csv_of(parse_questions(name, text, format));
  try {
    return plain_csv_of(stored_questions(name, text)) == plain ? text : plain;
  } catch (const InputError&) {
    return plain;
  }
}

Remedy encoding_remedy(const Json& sums) {
  return {Remedy::Action::set, sums.place.key + ".encoding", to_compact_text(kCommonCodePage)};
}

KindSettings settings_for(const std::string& file, std::vector<Question> questions) {
  KindSettings settings{.questions_file = file};
  for (const Question& question : questions) {
    settings.widest_question = std::max(settings.widest_question, wrapped_width(question.text));
    settings.widest_answer = std::max(settings.widest_answer, wrapped_width(question.answer));
    for (const std::string& slip : question.slips)
      settings.widest_answer = std::max(settings.widest_answer, wrapped_width(slip));
  }
  settings.questions = std::make_shared<const std::vector<Question>>(std::move(questions));
  return settings;
}

}  // namespace

std::vector<Question> parse_questions(const std::string& name, std::string text, const FormatRules& format) {
  return questions_in(question_table_of(name, std::move(text), format.doubts_bare_rows), name, false);
}

void load_questions(Book& book, Diagnostics& diagnostics) {
  std::map<std::string, KindSettings> files;
  const auto load = [&](Section& variant) {
    KindSettings& settings = variant.common.settings;
    const std::string file = settings.questions_file;
    if (file.empty()) return;
    if (files.try_emplace(file).second) {
      const Json& sums = variant.keys["sums"];
      diagnostics.attempt(sums["questions"].place, [&] {
        std::string text = book.source->read(file, kLargestTableFile);
        if (!book.source->stores(file))
          text = text_to_store(file, decoded(file, std::move(text), sums["encoding"].text, encoding_remedy(sums)),
                               book.format);
        files[file] = settings_for(file, stored_questions(file, book.kept[file] = std::move(text)));
        files[file].tight = book.format.tight_boards;
      });
    }
    settings = files[file];
  };
  for (Section& section : book.sections) {
    load(section);
    for (Section& variant : section.mix) load(variant);
  }
}

}  // namespace mazebook::spec
