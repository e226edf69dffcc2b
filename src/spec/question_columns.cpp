#include "spec/question_columns.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"

namespace mazebook::spec {
namespace {

constexpr std::size_t kMostOptions = 8;

const std::vector<std::string> kQuestionHeadings{"question", "questions", "problem",  "clue",  "frage",
                                                 "pregunta", "domanda",   "pergunta", "vraag", "pytanie",
                                                 "fråga",    "soru",      "питання",  "問題"};
const std::vector<std::string> kAnswerHeadings{
    "answer",   "answers",  "correct answer", "right answer", "solution", "antwort", "réponse",   "respuesta",
    "risposta", "resposta", "antwoord",       "odpowiedź",    "svar",     "cevap",   "відповідь", "答え"};

enum class QuizPart : std::uint8_t { other, question, answer, wrong, option };

bool heads_wrong_answers(const std::string& heading) {
  const std::string plain = plain_lowercase(heading);
  return plain.starts_with("wrong") || plain.starts_with("incorrect") || plain.starts_with("distractor");
}

QuizPart quiz_part_of(const std::string& heading) {
  static const Vocabulary question(joined(kQuestionHeadings, " ") +
                                   " prompt fragen aufgabe preguntas domande perguntas vragen");
  static const Vocabulary answer(
      "answer answers solution response antwort antworten lösung réponse réponses respuesta respuestas risposta "
      "resposta antwoord odpowiedź svar cevap відповідь 答え");
  static const Vocabulary right(
      "correct right key richtig richtige bonne correcte correcta corretta correta certa juist juiste goed poprawna "
      "rätt doğru правильна 正解");
  static const Vocabulary wrong(
      "wrong false decoy foil falsch falsche faux fausse mauvaise falsa errónea sbagliata errata errada fout foute "
      "błędna zła fel yanlış неправильна 誤答");
  static const Vocabulary option(
      "option choice alternative auswahl choix opción opzione opção optie alternativ 選択肢");
  static const Vocabulary filler("text texte the s letter number optional");

  // Quiz programs add advice, as in "Answer 1 - max 75 characters".
  std::vector<std::string> words = bare_words(heading.substr(0, std::min(heading.find(" - "), heading.find(" ("))));
  const auto take = [&](const Vocabulary& sort) {
    return std::erase_if(words, [&](const std::string& word) { return sort.has(word); }) > 0;
  };
  const bool has_question = take(question);
  const bool has_answer = take(answer);
  const bool has_right = take(right);
  const bool has_wrong = take(wrong);
  const bool has_option = take(option);
  const bool has_filler = take(filler);
  const bool labelled = words.size() == 1 && option_labelled(words[0], kMostOptions).has_value();
  if (heads_wrong_answers(heading) || (has_wrong && (words.empty() || labelled))) return QuizPart::wrong;
  if (labelled && !has_question && !has_right) return QuizPart::option;
  if (!words.empty()) return QuizPart::other;
  if (has_answer || has_right) return QuizPart::answer;
  if (has_question && !(has_filler && same_heading(heading, "question number"))) return QuizPart::question;
  return has_option ? QuizPart::option : QuizPart::other;
}

/// What else heads the two sides of a set of cards.
bool heads_side_of_card(const std::string& cell) {
  static const Vocabulary sides(
      "q a front back front-side back-side side-1 side-2 side-a side-b term terms definition definitions word words "
      "meaning translation vocabulary phrase sum result task exercise country capital column-1 column-2 column1 "
      "column2 column-a column-b vorderseite rückseite begriff wort bedeutung übersetzung ergebnis recto verso terme "
      "mot "
      "traduction anverso reverso término definición palabra traducción english german french spanish italian "
      "portuguese dutch latin englisch deutsch französisch anglais français inglés español italiano português "
      "nederlands engels");
  const QuizPart part = quiz_part_of(cell);
  return sides.has(cell) || part == QuizPart::question || part == QuizPart::answer;
}

std::optional<std::size_t> find_quiz_header(const std::vector<TableRow>& rows) {
  bool is_first = true;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const TableCells& cells = rows[i].cells;
    if (cells.size() < 2) continue;
    const bool asks = std::ranges::count(cells, QuizPart::question, quiz_part_of) > 0;
    // "Right" alone is as likely to be an answer as to head them.
    const bool answers = std::ranges::find_first_of(cells, kAnswerHeadings, same_heading) != cells.end();
    if (asks && std::ranges::count(cells, QuizPart::answer, quiz_part_of) > 0) return i;
    if (is_first && (asks || answers || (heads_side_of_card(cells[0]) && heads_side_of_card(cells[1])))) return i;
    is_first = false;
  }
  return std::nullopt;
}

template <typename Test>
bool every_row(const Table& table, Test test) {
  return std::ranges::all_of(table.rows, test, &TableRow::cells);
}

/// Whether the first row has only plain words, and lacks what all the others share.
bool could_be_header(const Table& table, bool doubts_bare_words) {
  const TableCells& first = table.rows.front().cells;
  const auto is_bare = [](const std::string& cell) {
    return has_letter(cell) && !has_digit(cell) && bare_words(cell).size() <= 3 &&
           cell.find_first_of("?.=_") == std::string::npos;
  };
  if (table.rows.size() < 2 || !is_bare(first[0]) || !is_bare(first[1])) return false;
  const auto others = [&](auto test) {
    return std::count_if(table.rows.begin() + 1, table.rows.end(),
                         [&](const TableRow& row) { return test(row.cells); });
  };
  const auto opening = [](const TableCells& cells) { return cells[0].substr(0, cells[0].find(' ')); };
  if (others([&](const TableCells& cells) { return opening(cells) == opening(first); }) > 0) return false;
  const auto all = std::ssize(table.rows) - 1;
  return doubts_bare_words || others([&](const TableCells& cells) { return !is_bare(cells[0]); }) == all ||
         others([&](const TableCells& cells) { return !is_bare(cells[1]); }) == all ||
         others([&](const TableCells& cells) { return opening(cells) == opening(table.rows[1].cells); }) == all;
}

/// With no header, a multiple choice shows by a column of letters just before its options, or just after.
void place_unheaded(QuestionTable& quiz) {
  const std::size_t width = quiz.table.column_count();
  const auto holds_letters = [&](std::size_t column) {
    return every_row(quiz.table, [&](const TableCells& cells) {
      return has_letter(cells[column]) && option_labelled(cells[column], width - 2);
    });
  };
  quiz.answers_by_label = width > 3 && holds_letters(1) != holds_letters(width - 1) && !holds_letters(2);
  if (quiz.answers_by_label && !holds_letters(1)) quiz.answer = width - 1;
  for (std::size_t column = 1; column < width; ++column) {
    if (column != quiz.answer) (quiz.answers_by_label ? quiz.options : quiz.wrong).push_back(column);
  }
}

InputError no_quiz_column(const std::string& name, bool has_answers) {
  return InputError(has_answers ? phrase("questions.no_questions", {{"file", as_file(name)}})
                                : phrase("questions.no_answers", {{"file", as_file(name)}}),
                    phrase("questions.head_columns"));
}

std::optional<std::size_t> column_among(const Table& table, const std::vector<std::string>& headings) {
  for (const std::string& heading : headings) {
    if (const auto column = table.column(heading)) return column;
  }
  return std::nullopt;
}

void place_headed(QuestionTable& quiz, const std::string& name) {
  const TableCells& headings = quiz.table.headings;
  std::optional<std::size_t> question = column_among(quiz.table, kQuestionHeadings);
  std::optional<std::size_t> answer = column_among(quiz.table, kAnswerHeadings);
  std::vector<std::size_t> others;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    // In "Q,A" the second is no option.
    const QuizPart part = quiz_part_of(headings[column]);
    const bool is_lone = part == QuizPart::option && std::ranges::count(headings, part, quiz_part_of) < 2;
    if (part == QuizPart::question && !question) question = column;
    if (part == QuizPart::answer && !answer) answer = column;
    if (part == QuizPart::wrong) quiz.wrong.push_back(column);
    if (part == QuizPart::option && !is_lone) quiz.options.push_back(column);
    if (part == QuizPart::other || is_lone) others.push_back(column);
  }
  const bool are_sides = heads_side_of_card(headings[0]) && heads_side_of_card(headings[1]);
  const std::size_t missing = (question ? 0 : 1) + (answer ? 0 : 1);
  if (missing > 0 && (others.size() < missing || (others.size() > missing && !are_sides)))
    throw no_quiz_column(name, answer.has_value());
  quiz.question = question ? *question : others[0];
  quiz.answer = answer ? *answer : others[missing - 1];
}

/// By the whole file, since in one row "2" may be both an option's number and another's text.
bool is_answered_by_label(const QuestionTable& quiz, const std::string& name) {
  std::size_t labels = 0;
  std::size_t texts = 0;
  std::optional<TableRow> two_ways;
  for (const TableRow& row : quiz.table.rows) {
    const std::string& answer = row.cells[quiz.answer];
    const std::optional<std::size_t> option = option_labelled(answer, quiz.options.size());
    labels += option ? 1 : 0;
    texts += std::ranges::any_of(quiz.options, [&](std::size_t column) { return row.cells[column] == answer; }) ? 1 : 0;
    if (option && !two_ways && row.cells[quiz.options[*option]] != answer) two_ways = row;
  }
  if (labels == texts && labels == quiz.table.rows.size() && two_ways) {
    throw InputError(phrase("questions.label_or_text", {{"file", as_file(name)}, {"row", two_ways->number}}),
                     phrase("questions.label_or_text_hint"), two_ways->place);
  }
  return labels > texts && 2 * labels > quiz.table.rows.size();
}

}  // namespace

std::optional<std::size_t> option_labelled(const std::string& label, std::size_t count) {
  static const Vocabulary prefixes("option choice answer");
  std::vector<std::string> words = bare_words(label);
  if (words.size() == 2 && prefixes.has(words[0])) words.erase(words.begin());
  if (words.size() != 1 || words[0].size() != 1) return std::nullopt;
  const auto index = static_cast<std::size_t>(words[0][0] - (words[0][0] >= 'A' ? 'A' : '1'));
  return index < std::min(count, kMostOptions) ? std::optional(index) : std::nullopt;
}

QuestionTable question_table_of(const std::string& name, std::string text, bool doubts_bare_words) {
  QuestionTable quiz{parse_table(name, std::move(text), find_quiz_header)};
  const Table& table = quiz.table;
  if (table.column_count() < 2) throw no_quiz_column(name, false);
  if (!table.headings.empty()) {
    place_headed(quiz, name);
    quiz.answers_by_label = !quiz.options.empty() && is_answered_by_label(quiz, name);
    return quiz;
  }
  if (const TableRow& first = table.rows.front(); could_be_header(table, doubts_bare_words)) {
    throw InputError(phrase("questions.header_or_question", {{"row", first.number}, {"text", first.cells[0]}}),
                     phrase("questions.header_or_question_hint"), first.place);
  }
  place_unheaded(quiz);
  return quiz;
}

QuestionTable stored_question_table(const std::string& name, std::string text) {
  std::vector<std::string> known = kQuestionHeadings;
  known.insert(known.end(), kAnswerHeadings.begin(), kAnswerHeadings.end());
  QuestionTable quiz{parse_table(name, std::move(text), first_row_with(std::move(known)))};
  const Table& table = quiz.table;
  const auto question = column_among(table, kQuestionHeadings);
  const auto answer = column_among(table, kAnswerHeadings);
  if (table.column_count() < 2 || (!table.headings.empty() && !(question && answer)))
    throw no_quiz_column(name, answer.has_value());
  quiz.question = question.value_or(0);
  quiz.answer = answer.value_or(1);
  for (std::size_t column = 0; column < table.column_count(); ++column) {
    if (table.headings.empty() ? column > 1 : heads_wrong_answers(table.headings[column])) quiz.wrong.push_back(column);
  }
  return quiz;
}

}  // namespace mazebook::spec
