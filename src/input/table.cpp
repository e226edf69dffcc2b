#include "input/table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/text.hpp"

namespace mazebook::input {
namespace {

/// No text has this byte, so a line is one cell.
constexpr char kNoSeparator = '\0';
constexpr std::size_t kMostTitleRows = 20;

/// A file as one separator parts it.
struct Parting {
  std::vector<TableRow> rows;  ///< Without the empty cells at their ends.
  std::optional<Place> open_quote;
  std::optional<std::size_t> header;

  /// How many cells the header has; or, without one, how many rows agree on a width of more than one.
  [[nodiscard]] std::pair<std::size_t, std::size_t> likelihood() const {
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t agreeing = 0;
    for (const TableRow& row : rows) {
      if (row.cells.size() > 1) agreeing = std::max(agreeing, ++rows_of_width[row.cells.size()]);
    }
    if (header) return {rows[*header].cells.size(), 0};
    return {0, 2 * agreeing > rows.size() ? agreeing : 0};
  }
};

Parting part(const std::shared_ptr<const Source>& source, std::size_t start, char separator) {
  struct Progress {
    Parting parting;
    TableRow row;
    std::size_t end = 0;
  } progress{{}, {{}, {source, start}}};
  const auto on_cell = [](void* bytes, std::size_t count, void* data) {
    const std::string_view cell(static_cast<const char*>(bytes), count);
    static_cast<Progress*>(data)->row.cells.push_back(
        cell.empty() ? "" : composed(trimmed(replaced(std::string(cell), "\r\n", "\n"))));
  };
  const auto on_row = [](int /*terminator*/, void* data) {
    Progress& so_far = *static_cast<Progress*>(data);
    TableRow& row = so_far.row;
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    row.place.length = so_far.end - row.place.offset;
    if (!row.cells.empty()) so_far.parting.rows.push_back(row);
    row.cells.clear();
    row.place.offset = so_far.end;
  };

  csv_parser state{};
  csv_init(&state, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> parser(&state, csv_free);
  csv_set_delim(parser.get(), separator);
  // libcsv tells no positions, so it is given a line at a time.
  const std::string& text = source->text;
  for (std::size_t at = start; at < text.size() && progress.parting.rows.size() <= kMostTableRows; at = progress.end) {
    progress.end = std::min(text.find_first_of("\r\n", at), text.size() - 1) + 1;
    csv_parse(parser.get(), &text[at], progress.end - at, on_cell, on_row, &progress);
  }
  // Strict only now: a quote inside a cell is text, but one that is never closed would swallow the rest of the file.
  csv_set_opts(parser.get(), CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(parser.get(), on_cell, on_row, &progress) != 0)
    progress.parting.open_quote = Place{source, progress.row.place.offset, 1};
  return std::move(progress.parting);
}

std::optional<std::size_t> find_header(const std::vector<TableRow>& rows, const std::vector<std::string>& expected) {
  for (std::size_t i = 0; i < std::min(rows.size(), kMostTitleRows + 1); ++i) {
    if (rows[i].cells.size() <= kMostTableColumns &&
        std::ranges::find_first_of(rows[i].cells, expected, same_heading) != rows[i].cells.end())
      return i;
  }
  return std::nullopt;
}

Parting likeliest_parting(const std::shared_ptr<const Source>& source, const std::vector<std::string>& expected) {
  const std::string_view text = source->text;
  std::size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  std::string separators{kNoSeparator, '\t', ';', ','};
  if (text.substr(start).starts_with("sep=") && text.size() > start + 4) {  // Excel's way to name the separator.
    separators = text[start + 4];
    start += 5;
  }
  std::optional<Parting> best;
  for (const char separator : separators) {
    Parting parting = part(source, start, separator);
    parting.header = find_header(parting.rows, expected);
    // A sheet with one column in use may still end each line in separators.
    const auto ends_in_separator = [&](const TableRow& row) { return row.cells[0].ends_with(separator); };
    const bool padded = best && !best->rows.empty() && std::ranges::all_of(best->rows, ends_in_separator);
    if (!best || padded || parting.likelihood() > best->likelihood()) best = std::move(parting);
  }
  return std::move(best).value();
}

}  // namespace

bool same_heading(std::string_view a, std::string_view b) {
  const auto folded = [](std::string_view heading) {
    std::u32string letters = decomposed_capitals(heading);
    std::erase_if(letters, [](char32_t letter) { return std::u32string_view(U" \u00A0\n-_:").find(letter) < 6; });
    return letters;
  };
  return folded(a) == folded(b);
}

std::optional<std::size_t> Table::column(std::string_view heading) const {
  const auto found = std::ranges::find_if(headings, [&](const std::string& one) { return same_heading(one, heading); });
  return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

Table parse_table(std::string name, std::string text, const std::vector<std::string>& expected) {
  const std::string save_again = "in the spreadsheet, save it as \"CSV UTF-8\".";
  if (text.starts_with("PK\x03\x04") || text.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(fmt::format("{} is a workbook, and not a CSV file", name), save_again);
  const auto source = std::make_shared<const Source>(Source{std::move(name), std::move(text)});
  if (const std::size_t valid = valid_utf8_length(source->text); valid < source->text.size())
    throw InputError("the file is not UTF-8 text", save_again, {source, valid, 1});

  if (source->text.starts_with("```"))
    throw InputError("a line of backticks is no part of a table", "remove it, and the one at the end.", {source, 0, 3});

  Parting parting = likeliest_parting(source, expected);
  if (parting.rows.size() > kMostTableRows)
    throw InputError(fmt::format("the file has more than the limit of {} rows", kMostTableRows), {}, {source});
  if (parting.open_quote)
    throw InputError("a quote in this row is never closed", "close it, or remove it.", *parting.open_quote);

  Table table;
  if (parting.header) table.headings = parting.rows[*parting.header].cells;
  std::size_t width = table.headings.size();
  for (std::size_t i = parting.header ? *parting.header + 1 : 0; i < parting.rows.size(); ++i) {
    TableRow& row = parting.rows[i];
    if (row.cells == table.headings) continue;  // Two lists were pasted together.
    if (row.cells.size() > kMostTableColumns)
      throw InputError(fmt::format("this row has more than the limit of {} cells", kMostTableColumns), {}, row.place);
    if (parting.header && row.cells.size() > width) {
      throw InputError(fmt::format("this row has {} cells, and the header only {}", row.cells.size(), width),
                       "give every column a heading, and put a cell that holds a comma in double quotes.", row.place);
    }
    width = std::max(width, row.cells.size());
    table.rows.push_back(std::move(row));
  }
  for (TableRow& row : table.rows) row.cells.resize(width);
  return table;
}

}  // namespace mazebook::input
