#include "spec/class_list/other_rows.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "spec/class_list/name_headings.hpp"

// A spare book costs less than a child without one. So no word here is anyone's name: Max, Sum and Page are pupils.
namespace mazebook::spec {
namespace {

using RowSorts = std::vector<std::optional<OtherRow>>;

bool names_staff(std::string_view text) {
  static const Vocabulary staff(
      "teacher teachers class-teacher co-teacher co-teachers staff instructor instructors teaching-assistant lehrer "
      "lehrerin lehrkraft lehrkräfte klassenlehrer klassenlehrerin enseignant enseignante enseignants professeur "
      "professeurs profesor profesora profesores docente docentes docenti insegnante insegnanti professor professora "
      "professores leerkracht leerkrachten lärare nauczyciel nauczyciele öğretmen вчитель вчителі 先生 担任");
  return staff.has(text);
}

/// As "Total", "Class average" and "24 pupils" do.
bool sums_up(std::string_view text) {
  static const Vocabulary summary(
      "total totals subtotal grand-total sum-total average averages class-average class-total median count "
      "points-possible possible-points max-points max-score maximum minimum out-of due-date test-student student-test "
      "manual-posting gesamt insgesamt summe anzahl durchschnitt mittelwert moyenne effectif promedio totale totaal "
      "gemiddelde totalt medelvärde razem średnia toplam ortalama разом всього 合計 平均 計");
  std::vector<std::string> words = bare_words(text);
  const bool counts = !words.empty() && !has_letter(words.front());
  std::erase_if(words, [](const std::string& word) { return !has_letter(word); });
  if (summary.has(joined(words, " "))) return true;
  const auto pupils = std::erase_if(words, [](const auto& word) { return name_part_of(word) == NamePart::whole; });
  return pupils > 0 && (words.empty() ? counts : summary.has(joined(words, " ")));
}

bool is_caption_word(const std::string& word) {
  static const Vocabulary captions(
      "class grade year room period group section term school list roster register page printed generated exported "
      "updated source report klasse klassenliste liste gruppe schule seite stand classe école clase curso grupo lista "
      "turma klas groep klass klasa sınıf клас");
  return captions.has(word);
}

/// "Class 3b", "Girls:" or "Page 1 of 2".
bool is_caption(const std::string& text) {
  const std::vector<std::string> words = bare_words(text);
  return text.ends_with(':') || (!words.empty() && is_caption_word(words.front()) && has_digit(text));
}

/// What is enough at the very top: "Mrs Quill's class" or "3B".
bool is_title(const std::string& text) {
  const std::vector<std::string> words = bare_words(text.substr(0, text.find('(')));
  if (words.size() == 1) return has_digit(words.front().substr(0, 1));
  return std::ranges::any_of(words, [](const std::string& word) { return word != "PAGE" && is_caption_word(word); });
}

class RowSorter {
 public:
  RowSorter(const Table& table, std::size_t name_column, Diagnostics& diagnostics)
      : table_(table), rows_(table.rows), column_(name_column), diagnostics_(diagnostics), sorts_(rows_.size()) {}

  RowSorts sorted() && {
    for (std::size_t i = 0; i < rows_.size(); ++i) sorts_[i] = sort_by_words(i);
    // Books may be for groups or tables, and then every row looks like a caption.
    if (2 * std::count(sorts_.begin(), sorts_.end(), OtherRow::title) > std::ssize(sorts_) &&
        std::ranges::all_of(sorts_, [](const auto& sort) { return sort.has_value(); })) {
      std::ranges::replace(sorts_, std::optional(OtherRow::title), std::optional<OtherRow>());
    } else if (table_.headings.empty()) {
      find_title();
    }
    doubt_titles();
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (stands_alone(i) && names_staff(label(i))) find_staff_under(i);
    }
    return std::move(sorts_);
  }

 private:
  /// The name; or where that is empty or a figure, the first cell.
  [[nodiscard]] const std::string& label(std::size_t row) const {
    const TableCells& cells = rows_[row].cells;
    return has_letter(cells[column_]) ? cells[column_] : *std::ranges::find_if_not(cells, &std::string::empty);
  }

  [[nodiscard]] bool stands_alone(std::size_t row) const {
    return std::ranges::count(rows_[row].cells, "") + 1 == std::ssize(rows_[row].cells);
  }

  /// Whether an empty row comes before it, in a list that is not double-spaced.
  [[nodiscard]] bool is_set_off(std::size_t row) const {
    const auto gap = [&](std::size_t after) { return rows_[after].number - rows_[after - 1].number; };
    return row > 0 && gap(row) > (row + 1 < rows_.size() ? gap(row + 1) : (row > 1 ? gap(row - 1) : gap(row)));
  }

  [[nodiscard]] bool heads_pupils(std::size_t row) const {
    return stands_alone(row) && find_name_header({{{label(row)}}}).has_value();
  }

  [[nodiscard]] std::optional<OtherRow> sort_by_words(std::size_t row) const {
    static const Vocabulary roles("role type rolle rôle rol ruolo");
    const std::string& text = label(row);
    if (names_staff(text.substr(0, text.find(':')))) return OtherRow::staff;
    for (std::size_t column = 0; column < table_.headings.size(); ++column) {
      if (roles.has(table_.headings[column]) && names_staff(rows_[row].cells[column])) return OtherRow::staff;
    }
    if (sums_up(text)) return OtherRow::summary;
    if (heads_pupils(row) || is_caption(text)) return OtherRow::title;
    return std::nullopt;
  }

  void find_title() {
    if (rows_.size() < 2 || sorts_[0]) return;
    const bool apart = rows_.size() > 2 && is_set_off(1);
    if ((is_title(label(0)) && !is_title(label(1))) || (apart && has_digit(label(0)))) {
      sorts_[0] = OtherRow::title;
    } else if (apart && !sorts_[1]) {
      doubt(rows_[0], phrase("list.title_or_pupil_hint"));
    }
  }

  /// A list that was sorted along with its header has pupils above that.
  void doubt_titles() {
    const auto could_be_pupil = [&](const TableRow& row) {
      if (row.cells.size() != table_.headings.size()) return false;
      const std::string& text = row.cells[column_];
      return !text.empty() && !has_digit(text) && !is_title(text) && !is_caption(text) &&
             !names_staff(text.substr(0, text.find(':')));
    };
    const std::vector<TableRow>& titles = table_.titles;
    if (titles.size() > 1 && titles.back().number + 1 == table_.header_number &&
        std::ranges::all_of(titles, could_be_pupil))
      doubt(titles.front(), phrase("list.above_header_hint"));
  }

  /// The block under "Teachers" ends at "Students", at an empty row, or with a list in which it is set off.
  void find_staff_under(std::size_t heading) {
    std::size_t end = heading + 1;
    while (end < rows_.size() && !heads_pupils(end) && !is_set_off(end)) ++end;
    const bool is_block =
        end < rows_.size() ? heading == 0 || heads_pupils(end) || is_set_off(heading) : is_set_off(heading);
    if (!is_block && end > heading + 1)
      return diagnostics_.error(
          rows_[heading].place,
          phrase("list.staff_unbounded", {{"row", rows_[heading].number}, {"text", label(heading)}}),
          phrase("list.staff_unbounded_hint"));
    for (std::size_t i = heading; i < end; ++i) sorts_[i] = OtherRow::staff;
  }

  void doubt(const TableRow& row, Message hint) {
    diagnostics_.error(row.place, phrase("list.title_or_pupil", {{"row", row.number}, {"text", row.cells[column_]}}),
                       std::move(hint));
  }

  const Table& table_;
  const std::vector<TableRow>& rows_;
  std::size_t column_;
  Diagnostics& diagnostics_;
  RowSorts sorts_;
};

}  // namespace

RowSorts find_other_rows(const Table& table, std::size_t name_column, Diagnostics& diagnostics) {
  return RowSorter(table, name_column, diagnostics).sorted();
}

}  // namespace mazebook::spec
