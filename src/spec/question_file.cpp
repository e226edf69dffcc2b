#include "spec/question_file.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "input/table.hpp"
#include "puzzle/parts/questions.hpp"
#include "spec/book.hpp"

namespace mazebook::spec {
namespace {

constexpr std::size_t kLongestQuestion = 120;
constexpr std::size_t kLongestAnswer = 40;
// A box has four ways out, and no two show the same answer.
constexpr int kFewestAnswers = 4;

const std::vector<std::string> kQuestionHeadings{"question", "questions", "problem",  "clue",  "frage",
                                                 "pregunta", "domanda",   "pergunta", "vraag", "pytanie",
                                                 "fråga",    "soru",      "питання",  "問題"};
const std::vector<std::string> kAnswerHeadings{
    "answer",   "answers",  "correct answer", "right answer", "solution", "antwort", "réponse",   "respuesta",
    "risposta", "resposta", "antwoord",       "odpowiedź",    "svar",     "cevap",   "відповідь", "答え"};

struct QuestionColumns {
  std::size_t question = 0;
  std::size_t answer = 1;
  std::vector<std::size_t> wrong;
};

std::optional<std::size_t> column_among(const Table& table, const std::vector<std::string>& headings) {
  for (const std::string& heading : headings) {
    if (const auto column = table.column(heading)) return column;
  }
  return std::nullopt;
}

QuestionColumns columns_of(const Table& table, const std::string& name) {
  const auto question = column_among(table, kQuestionHeadings);
  const auto answer = column_among(table, kAnswerHeadings);
  if (table.column_count() < 2 || (!table.headings.empty() && !(question && answer))) {
    throw InputError(fmt::format("{} has no column of {}", name, answer ? "questions" : "answers"),
                     R"(head one column "question" and another "answer". Columns headed "wrong" may follow.)");
  }
  QuestionColumns columns{question.value_or(0), answer.value_or(1)};
  for (std::size_t column = 0; column < table.column_count(); ++column) {
    const std::string heading = table.headings.empty() ? "" : plain_lowercase(table.headings[column]);
    const bool wrong =
        heading.starts_with("wrong") || heading.starts_with("incorrect") || heading.starts_with("distractor");
    if (wrong || (table.headings.empty() && column > 1)) columns.wrong.push_back(column);
  }
  return columns;
}

std::string cell_text(const TableRow& row, std::size_t column, std::size_t longest) {
  std::string text = replaced(replaced(row.cells[column], "\r", ""), "\n", " ");
  if (characters_of(text).size() > longest)
    throw InputError(fmt::format("{} is over the limit of {} characters", in_quotes(text), longest),
                     "shorten it, so that it fits its box.");
  return text;
}

Question question_in(const TableRow& row, const QuestionColumns& columns) {
  Question question{cell_text(row, columns.question, kLongestQuestion), cell_text(row, columns.answer, kLongestAnswer)};
  if (question.text.empty() || question.answer.empty())
    throw InputError(fmt::format("this row has no {}", question.text.empty() ? "question" : "answer"),
                     "fill it in, or delete the row.");
  for (const std::size_t column : columns.wrong) {
    std::string slip = cell_text(row, column, kLongestAnswer);
    if (meaning_of(slip) == meaning_of(question.answer))
      throw InputError(fmt::format("the wrong answer {} is the same as the right one, {}", in_quotes(slip),
                                   in_quotes(question.answer)));
    if (!slip.empty()) question.slips.push_back(std::move(slip));
  }
  return question;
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

std::vector<Question> parse_questions(const std::string& name, std::string text) {
  std::vector<std::string> headings = kQuestionHeadings;
  headings.insert(headings.end(), kAnswerHeadings.begin(), kAnswerHeadings.end());
  const Table table = parse_table(name, std::move(text), headings);
  const QuestionColumns columns = columns_of(table, name);

  Diagnostics diagnostics;
  std::vector<Question> questions;
  std::map<std::string, std::string> answers;
  std::set<std::string> meanings;
  for (const TableRow& row : table.rows) {
    diagnostics.attempt(row.place, [&] {
      Question question = question_in(row, columns);
      const auto [earlier, is_new] = answers.try_emplace(question.text, question.answer);
      if (meaning_of(earlier->second) != meaning_of(question.answer)) {
        throw InputError(fmt::format("{} has two answers, {} and {}", in_quotes(question.text),
                                     in_quotes(earlier->second), in_quotes(question.answer)),
                         "a box can have only one right way out. Reword one of them.");
      }
      meanings.insert(meaning_of(question.answer));
      if (is_new) questions.push_back(std::move(question));
    });
  }
  diagnostics.stop_if_failed();
  if (std::ssize(meanings) < kFewestAnswers) {
    throw InputError(
        fmt::format("{} has {}", name, counted(std::ssize(meanings), "different answer")),
        fmt::format("a maze needs at least {}, since the ways out of a box must all differ.", kFewestAnswers));
  }
  return questions;
}

void load_questions(Book& book, Diagnostics& diagnostics) {
  std::map<std::string, KindSettings> files;
  const auto load = [&](Section& variant) {
    KindSettings& settings = variant.common.settings;
    const std::string file = settings.questions_file;
    if (file.empty()) return;
    if (files.try_emplace(file).second) {
      diagnostics.attempt(variant.keys["sums"]["questions"].place, [&] {
        files[file] = settings_for(file, parse_questions(file, book.keep(file, kLargestTableFile)));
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
