#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace mazebook::input {

struct TableRow {
  std::vector<std::string> cells;  ///< Trimmed, and in normalisation form C.
  Place place;
};

/// What a spreadsheet saved. No row is empty, and every row has a cell for each column.
struct Table {
  std::vector<std::string> headings;  ///< None if the file has no header.
  std::vector<TableRow> rows;

  [[nodiscard]] std::size_t column_count() const { return rows.empty() ? headings.size() : rows[0].cells.size(); }
  [[nodiscard]] std::optional<std::size_t> column(std::string_view heading) const;
};

constexpr std::size_t kLargestTableFile = std::size_t{1} << 20;
constexpr std::size_t kMostTableRows = 10'000;
constexpr std::size_t kMostTableColumns = 200;

/// Whatever their letter case, and whether their words are parted by spaces, hyphens or underscores.
bool same_heading(std::string_view a, std::string_view b);

/// Reads CSV that is parted by commas, semicolons or tabs. The header is the first row that has one of `expected`, and
/// what stands above it is a title. Throws an InputError that names the cause and the place.
Table parse_table(std::string name, std::string text, const std::vector<std::string>& expected);

}  // namespace mazebook::input
