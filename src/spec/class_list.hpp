#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/json.hpp"
#include "spec/class_list/other_rows.hpp"

namespace mazebook::spec {

constexpr int kMostPupils = 1000;

/// What a file alone may leave open.
struct ListOptions {
  std::string name_column;  ///< A heading, or a column's number from 1.
  std::string encoding;
};

/// A teacher's file as it was understood, whatever book it is for.
struct ClassList {
  struct Entry {
    std::size_t row = 0;  ///< Of the table's.
    std::string listed;   ///< The cell, as in "Okafor, Emma".
    std::string name;     ///< "Emma".
    std::string initial;  ///< "O.", if that tells her from another Emma.

    [[nodiscard]] std::string printed() const { return initial.empty() ? name : name + ' ' + initial; }
  };
  struct LeftOut {
    int row = 0;  ///< As a spreadsheet counts.
    std::string text;
    OtherRow reason = OtherRow::title;
  };

  std::string file;
  Table table;
  std::vector<std::size_t> candidates;     ///< The columns that could hold names, likeliest first.
  std::optional<std::size_t> name_column;  ///< Nothing if that is in doubt, and then there are no entries.
  std::optional<std::size_t> surname_column;
  std::vector<Entry> entries;
  std::vector<LeftOut> left_out;
  std::vector<Diagnostic> diagnostics;  ///< Its mistakes, and a warning for each row that is left out.

  /// What names the column in `ListOptions`.
  [[nodiscard]] std::string choice_of(std::size_t column) const;
};

/// What a listed name is printed as: "Emma" for "Okafor, Emma R.". Any other is kept whole.
std::string called_name(const std::string& listed);

/// Throws an InputError only if the bytes are no table of a class's size.
ClassList read_class_list(const std::string& file, std::string bytes, const ListOptions& options = {});

/// Its columns, its pupils' printed names, and the rows that were left out.
Json to_json(const ClassList& list);

}  // namespace mazebook::spec
