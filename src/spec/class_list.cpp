#include "spec/class_list.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "base/words.hpp"
#include "spec/class_list/name_headings.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 3> kOtherRowNames{"title", "summary", "staff"};

template <typename Test>
bool most_rows(const Table& table, Test test) {
  return 2 * std::ranges::count_if(table.rows, test, &TableRow::cells) > std::ssize(table.rows);
}

/// Not numbers, dates, codes or addresses.
bool could_hold_names(const Table& table, std::size_t column) {
  return most_rows(table, [&](const TableCells& cells) {
    return has_letter(cells[column]) && !has_digit(cells[column]) && cells[column].find('@') == std::string::npos;
  });
}

/// As a column of full names does one of first names.
bool includes_column(const Table& table, std::size_t whole, std::size_t part) {
  return most_rows(table, [&](const TableCells& cells) { return cells[whole].find(cells[part]) != std::string::npos; });
}

NamePart part_in(const Table& table, std::size_t column) {
  return table.headings.empty() ? NamePart::none : name_part_of(table.headings[column]);
}

std::vector<std::size_t> candidate_columns(const Table& table) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < table.column_count(); ++column) {
    if (part_in(table, column) != NamePart::none || could_hold_names(table, column)) columns.push_back(column);
  }
  std::ranges::stable_sort(columns, {}, [&](std::size_t column) {
    const NamePart part = part_in(table, column);
    // A column headed "Student" may hold their numbers.
    const bool is_code = part != NamePart::printed && !could_hold_names(table, column);
    return std::tuple(part >= NamePart::family, is_code, part, table.column("name") != column);
  });
  return columns;
}

std::optional<std::size_t> evident_name_column(const Table& table, const std::vector<std::size_t>& candidates) {
  if (table.headings.empty() && table.column_count() == 1) return 0;
  if (candidates.empty()) return std::nullopt;
  const std::size_t best = candidates.front();
  if (table.headings.empty()) {
    // A figure in the first row shows that it is no header.
    const bool is_pupil = std::ranges::any_of(table.rows.front().cells, [](const std::string& cell) {
      return cell.find('@') != std::string::npos || has_digit(cell.substr(0, 1));
    });
    return candidates.size() == 1 && is_pupil ? std::optional(best) : std::nullopt;
  }
  const NamePart part = part_in(table, best);
  if (part >= NamePart::family) return std::nullopt;
  // Beside first names, "Name" is the surname in much of Europe. Elsewhere it is the whole name, and is meant.
  const std::optional<std::size_t> plain = table.column("name");
  if (part == NamePart::given && plain && includes_column(table, *plain, best)) return plain;
  const auto rivals = [&](std::size_t other) {
    return part_in(table, other) == part && could_hold_names(table, other) && other != best &&
           !includes_column(table, other, best) && !includes_column(table, best, other);
  };
  return std::ranges::any_of(candidates, rivals) ? std::nullopt : std::optional(best);
}

std::optional<std::size_t> surname_column_of(const Table& table, std::size_t names) {
  std::optional<std::size_t> plain;
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    const NamePart part = part_in(table, column);
    if (column != names && part == NamePart::family) return column;
    if (!plain && part == NamePart::whole && part_in(table, names) <= NamePart::given) plain = column;
  }
  return plain;
}

struct PersonalName {
  std::string given;
  std::string family;
};

/// Only a comma says which of a name's words is which.
PersonalName name_in(const std::string& listed) {
  static const Vocabulary suffixes("jr sr jnr snr ii iii iv");
  std::vector<std::string> parts = split(listed, ',');
  std::erase_if(parts, [&](const std::string& part) { return suffixes.has(part) || trimmed(part).empty(); });
  if (parts.size() != 2 || has_digit(listed) || parts[0].find('(') != std::string::npos) return {listed};
  std::vector<std::string> words = split(trimmed(parts[1]), ' ');
  while (words.size() > 1 && characters_of(replaced(words.back(), ".", "")).size() == 1) words.pop_back();
  return {joined(words, " "), trimmed(parts[0])};
}

/// As little of a surname as tells it from the others. Empty if none does.
std::string initial_among(const std::u32string& own, const std::vector<std::u32string>& all) {
  if (own.empty() || std::ranges::count(all, own) > 1) return {};
  std::size_t length = 1;
  for (const std::u32string& other : all) {
    if (other != own) length = std::max<std::size_t>(length, std::ranges::mismatch(own, other).in1 - own.begin() + 1);
  }
  // The ideographs of a surname are not cut short.
  if (own.front() >= U'\u2E80') length = own.size();
  std::string text;
  for (const char32_t character : own.substr(0, length)) text += utf8(character);
  return length < own.size() ? text + '.' : text;
}

void tell_namesakes_apart(ClassList& list) {
  std::map<std::string, std::vector<ClassList::Entry*>> namesakes;
  for (ClassList::Entry& entry : list.entries) namesakes[entry.name].push_back(&entry);
  for (const auto& [name, entries] : namesakes) {
    if (entries.size() == 1) continue;
    std::vector<std::u32string> surnames;
    for (const ClassList::Entry* entry : entries) {
      std::string surname = name_in(entry->listed).family;
      if (surname.empty() && list.surname_column) {
        // The column may hold the whole name.
        const std::string cell = as_it_looks(list.table.rows[entry->row].cells[*list.surname_column]);
        surname = cell.starts_with(name + ' ') ? cell.substr(name.size() + 1) : cell;
        if (name.ends_with(' ' + surname)) surname.clear();
      }
      surnames.push_back(characters_of(surname));
    }
    for (std::size_t i = 0; i < entries.size(); ++i) entries[i]->initial = initial_among(surnames[i], surnames);
  }
}

void leave_out(ClassList& list, const TableRow& row, OtherRow reason, Diagnostics& diagnostics) {
  const bool named = *list.name_column < row.cells.size() && has_letter(row.cells[*list.name_column]);
  const std::string text =
      named ? row.cells[*list.name_column] : *std::ranges::find_if_not(row.cells, &std::string::empty);
  list.left_out.push_back({row.number, text, reason});
  const Message why = reason == OtherRow::title     ? phrase("list.as_title")
                      : reason == OtherRow::summary ? phrase("list.as_summary")
                                                    : phrase("list.as_staff");
  diagnostics.warn(row.place, phrase("list.left_out", {{"row", row.number}, {"text", text}, {"why", why}}));
}

void read_entries(ClassList& list, Diagnostics& diagnostics) {
  const Table& table = list.table;
  list.surname_column = surname_column_of(table, *list.name_column);
  const std::vector<std::optional<OtherRow>> others = find_other_rows(table, *list.name_column, diagnostics);
  if (!diagnostics.failed()) {
    for (const TableRow& title : table.titles) leave_out(list, title, OtherRow::title, diagnostics);
  }
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const TableRow& row = table.rows[i];
    const std::string listed = as_it_looks(row.cells[*list.name_column]);
    if (others[i]) {
      leave_out(list, row, *others[i], diagnostics);
    } else if (listed.empty()) {
      diagnostics.error(row.place, phrase("list.no_name", {{"row", row.number}}), phrase("list.no_name_hint"));
    } else if (is_error_value(listed)) {
      diagnostics.error(row.place, phrase("table.error_value", {{"row", row.number}, {"text", listed}}),
                        phrase("table.error_value_hint"));
    } else {
      list.entries.push_back({i, listed, name_in(listed).given});
    }
  }
  tell_namesakes_apart(list);
}

void ask_for_column(const ClassList& list, const std::string& asked, Diagnostics& diagnostics) {
  const Table& table = list.table;
  const TableCells& first = table.headings.empty() ? table.rows.front().cells : table.headings;
  std::vector<std::string> choices;
  choices.reserve(list.candidates.size());
  for (const std::size_t column : list.candidates) choices.push_back(first[column]);
  if (choices.empty()) choices = first;
  // A number is right if the first row is a pupil, and loses nobody if it is not.
  const Remedy remedy{
      Remedy::Action::choose_column, {}, list.choice_of(list.candidates.empty() ? 0 : list.candidates[0])};
  diagnostics.error({table.rows.front().place.source},
                    asked.empty() ? phrase("list.which_column") : phrase("list.no_such_column", {{"column", asked}}),
                    table.headings.empty() ? phrase("list.columns_unheaded", {{"cells", choices}})
                                           : phrase("list.columns", {{"headings", choices}}),
                    {remedy});
}

bool is_column_number(const std::string& choice) {
  return !choice.empty() && choice.size() < 4 && choice.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace

std::string called_name(const std::string& listed) { return name_in(listed).given; }

std::string ClassList::choice_of(std::size_t column) const {
  const std::string heading = table.headings.empty() ? "" : table.headings[column];
  return !heading.empty() && table.column(heading) == column && !is_column_number(heading) ? heading
                                                                                           : std::to_string(column + 1);
}

ClassList read_class_list(const std::string& file, std::string bytes, const ListOptions& options) {
  const std::string& asked = options.name_column;
  const bool by_heading = !asked.empty() && !is_column_number(asked);
  std::string text = decoded(file, std::move(bytes), options.encoding,
                             {Remedy::Action::choose_encoding, {}, std::string(kCommonCodePage)});
  ClassList list{file, parse_table(file, std::move(text), [&](const auto& rows) {
                   const std::optional<std::size_t> named = by_heading ? first_row_with({asked})(rows) : std::nullopt;
                   return named ? named : find_name_header(rows);
                 })};
  const Table& table = list.table;
  if (table.rows.size() > kMostPupils) {
    throw InputError(
        phrase("list.too_long", {{"file", as_file(file)}, {"rows", table.rows.size()}, {"limit", kMostPupils}}),
        phrase("list.split"));
  }

  Diagnostics diagnostics;
  if (!table.rows.empty()) {
    list.candidates = candidate_columns(table);
    if (asked.empty()) {
      list.name_column = evident_name_column(table, list.candidates);
    } else if (by_heading) {
      list.name_column = table.column(asked);
    } else if (const std::size_t column = std::stoul(asked) - 1; column < table.column_count()) {
      list.name_column = column;
    }
    list.name_column ? read_entries(list, diagnostics) : ask_for_column(list, asked, diagnostics);
  }
  if (list.entries.empty() && !diagnostics.failed())
    diagnostics.error({}, phrase("list.empty", {{"file", as_file(file)}}), phrase("list.empty_hint"));
  list.diagnostics = diagnostics.all();
  return list;
}

Json to_json(const ClassList& list) {
  const Table& table = list.table;
  Json columns = Json::list();
  for (std::size_t column = 0; column < table.column_count(); ++column) {
    columns.items.push_back(Json::object({{"heading", table.headings.empty() ? "" : table.headings[column]},
                                          {"choice", list.choice_of(column)},
                                          {"candidate", std::ranges::count(list.candidates, column) > 0},
                                          {"sample", table.rows.empty() ? "" : table.rows.front().cells[column]}}));
  }
  Json pupils = Json::list();
  for (const ClassList::Entry& entry : list.entries)
    pupils.items.push_back(Json::object({{"row", table.rows[entry.row].number}, {"name", entry.printed()}}));
  Json left_out = Json::list();
  for (const ClassList::LeftOut& row : list.left_out) {
    left_out.items.push_back(
        Json::object({{"row", row.row}, {"text", row.text}, {"reason", kOtherRowNames[static_cast<int>(row.reason)]}}));
  }
  return Json::object(
      {{"columns", columns}, {"name_column", list.name_column}, {"pupils", pupils}, {"left_out", left_out}});
}

}  // namespace mazebook::spec
