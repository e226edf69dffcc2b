#include "input/table.hpp"

#include <csv.h>

#include <algorithm>
#include <map>
#include <memory>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace mazebook::input {
namespace {

/// No text has this byte, so a line is one cell.
constexpr char kNoSeparator = '\0';
constexpr int kMostTitleRows = 20;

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
    if (!std::string_view(row.place.source->text).substr(0, so_far.end).ends_with("\r\n")) ++row.number;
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

std::vector<TableRow> possible_headers(const std::vector<TableRow>& rows) {
  std::vector<TableRow> first(rows.begin(),
                              rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), kMostTitleRows + 1));
  for (TableRow& row : first) {
    if (row.cells.size() > kMostTableColumns) row.cells = {""};
  }
  return first;
}

Parting likeliest_parting(const std::shared_ptr<const Source>& source, const HeaderFinder& find_header) {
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
    parting.header = find_header(possible_headers(parting.rows));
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

bool is_error_value(std::string_view cell) {
  if (cell.starts_with("Err:5")) return cell.size() == 7;  // LibreOffice's.
  if (!cell.starts_with('#') || cell.size() < 3) return false;
  // Each language has its own, in capitals. Most end in a mark, but not those for "not available".
  const bool marked = (cell.ends_with('!') || cell.ends_with('?')) && ascii_lowercase(cell) != cell &&
                      cell.find_first_of(" abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  const bool too_narrow = cell.find_first_not_of('#') == std::string_view::npos;
  return marked || too_narrow || cell.starts_with("#N/") || cell == "#NV" || cell == "#YOK" || cell == "#Н/Д";
}

std::string decoded(const std::string& name, std::string bytes, const std::string& encoding, const Remedy& remedy) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw InputError(phrase("table.workbook", {{"file", as_file(name)}}), phrase("table.save_as_csv"));
  const std::string marked = bytes.starts_with("\xFF\xFE")       ? "UTF-16LE"
                             : bytes.starts_with("\xFE\xFF")     ? "UTF-16BE"
                             : bytes.starts_with("\xEF\xBB\xBF") ? ""
                                                                 : encoding;
  if (!marked.empty()) {
    std::optional<std::string> text = converted_from(marked, bytes);
    if (!text) {
      throw InputError(phrase("table.not_in_encoding", {{"file", as_file(name)}, {"encoding", marked}}),
                       phrase("table.encodings"));
    }
    bytes = std::move(*text);
  }
  if (const std::size_t valid = valid_utf8_length(bytes); valid < bytes.size()) {
    throw InputError(phrase("table.not_utf8"), phrase("table.save_as_csv"),
                     {std::make_shared<const Source>(Source{name, std::move(bytes)}), valid, 1}, {remedy});
  }
  return bytes;
}

HeaderFinder first_row_with(std::vector<std::string> headings) {
  return [headings = std::move(headings)](const std::vector<TableRow>& rows) -> std::optional<std::size_t> {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (std::ranges::find_first_of(rows[i].cells, headings, same_heading) != rows[i].cells.end()) return i;
    }
    return std::nullopt;
  };
}

Table parse_table(std::string name, std::string text, const HeaderFinder& find_header) {
  const auto source = std::make_shared<const Source>(Source{std::move(name), std::move(text)});
  if (source->text.starts_with("```"))
    throw InputError(phrase("table.backticks"), phrase("table.backticks_hint"), {source, 0, 3});

  Parting parting = likeliest_parting(source, find_header);
  if (parting.rows.size() > kMostTableRows)
    throw InputError(phrase("table.too_many_rows", {{"limit", kMostTableRows}}), {}, {source});
  if (parting.open_quote)
    throw InputError(phrase("table.open_quote"), phrase("table.open_quote_hint"), *parting.open_quote);

  Table table;
  if (parting.header) {
    table.titles.assign(parting.rows.begin(), parting.rows.begin() + static_cast<std::ptrdiff_t>(*parting.header));
    table.headings = parting.rows[*parting.header].cells;
    table.header_number = parting.rows[*parting.header].number;
  }
  std::size_t width = table.headings.size();
  for (std::size_t i = parting.header ? *parting.header + 1 : 0; i < parting.rows.size(); ++i) {
    TableRow& row = parting.rows[i];
    if (row.cells == table.headings) continue;  // Two lists were pasted together.
    if (row.cells.size() > kMostTableColumns)
      throw InputError(phrase("table.too_many_cells", {{"limit", kMostTableColumns}}), {}, row.place);
    if (parting.header && row.cells.size() > width) {
      throw InputError(
          phrase("table.wider_than_header", {{"row", row.number}, {"cells", row.cells.size()}, {"headings", width}}),
          phrase("table.wider_than_header_hint"), row.place);
    }
    width = std::max(width, row.cells.size());
    table.rows.push_back(std::move(row));
  }
  for (TableRow& row : table.rows) row.cells.resize(width);
  return table;
}

std::string csv_of(const std::vector<TableCells>& rows) {
  std::string text;
  for (TableCells cells : rows) {
    for (std::string& cell : cells) {
      if (cell.find_first_of(",;\t\n\r\"") != std::string::npos) cell = '"' + replaced(cell, "\"", "\"\"") + '"';
    }
    text += joined(cells, ",") + '\n';
  }
  return text;
}

}  // namespace mazebook::input
