#pragma once

#include <cstdint>
#include <string_view>

#include "input/table.hpp"

namespace mazebook::spec {

/// Which of a pupil's names a column holds. Of the first four, the earlier is the better to print.
enum class NamePart : std::uint8_t { printed, given, whole, nickname, family, none };

/// The heading that no other outranks.
constexpr std::string_view kPrintedName = "Printed name";

/// By its words, in any order: "Child's first name" and "Premier prénom*" are given names. One unknown word, as in
/// "Parent's name", makes it none.
NamePart name_part_of(std::string_view heading);

/// The first row that heads a column of names, and is neither a title nor a pupil.
std::optional<std::size_t> find_name_header(const std::vector<TableRow>& rows);

}  // namespace mazebook::spec
