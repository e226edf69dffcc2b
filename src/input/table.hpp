#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace mazebook::input {

using TableCells = std::vector<std::string>;

struct TableRow {
  TableCells cells;  ///< Trimmed, and in normalisation form C.
  Place place;
  int number = 1;  ///< As a spreadsheet counts, with the empty rows.
};

/// What a spreadsheet saved. No row is empty, and each of `rows` has a cell for each column.
struct Table {
  std::vector<TableRow> titles;  ///< What stands above the header.
  TableCells headings;           ///< None if the file has no header.
  int header_number = 0;
  std::vector<TableRow> rows;

  [[nodiscard]] std::size_t column_count() const { return rows.empty() ? headings.size() : rows[0].cells.size(); }
  [[nodiscard]] std::optional<std::size_t> column(std::string_view heading) const;
};

constexpr std::size_t kLargestTableFile = std::size_t{1} << 20;
constexpr std::size_t kMostTableRows = 10'000;
constexpr std::size_t kMostTableColumns = 200;
/// That of Excel's plain "CSV" in the Americas and western Europe.
constexpr std::string_view kCommonCodePage = "windows-1252";

/// Whatever their letter case, and whether their words are parted by spaces, hyphens or underscores.
bool same_heading(std::string_view a, std::string_view b);

/// What a spreadsheet shows for a formula that failed, such as #REF! or #N/A.
bool is_error_value(std::string_view cell);

/// A file's bytes as UTF-8. Their encoding is the byte-order mark's, or else `encoding`, or else UTF-8. Throws an
/// InputError if they are not text in that; its `remedy` says how to name another.
std::string decoded(const std::string& name, std::string bytes, const std::string& encoding, const Remedy& remedy);

/// Which of a file's first rows is its header, if any is. They come without the empty cells at their ends.
using HeaderFinder = std::function<std::optional<std::size_t>(const std::vector<TableRow>&)>;

/// The first row that has one of these headings.
HeaderFinder first_row_with(std::vector<std::string> headings);

/// Reads CSV that is parted by commas, semicolons or tabs. Throws an InputError that names the cause and the place.
Table parse_table(std::string name, std::string text, const HeaderFinder& find_header);

std::string csv_of(const std::vector<TableCells>& rows);

}  // namespace mazebook::input
