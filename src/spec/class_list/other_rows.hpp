#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "input/table.hpp"

namespace mazebook::spec {

/// What a row of a class list may be instead of a pupil.
enum class OtherRow : std::uint8_t { title, summary, staff };

/// For each of the table's rows, nothing if it is a pupil. Where a row could be either, that is an error.
std::vector<std::optional<OtherRow>> find_other_rows(const Table& table, std::size_t name_column,
                                                     Diagnostics& diagnostics);

}  // namespace mazebook::spec
