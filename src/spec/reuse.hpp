#pragma once

#include <string>
#include <vector>

#include "input/key_table.hpp"

namespace mazebook::spec {

/// A section of another book's very mazes.
struct Reuse : Keyed<Reuse> {
  static const KeyTable<Reuse>& table();
  static Form form();

  std::string manifest;
  std::vector<int> numbers;  ///< As printed there, in the order to print them here.
};

/// "3,10-20". Throws an InputError for anything else.
std::vector<int> parse_maze_numbers(std::string_view text);

/// As much of a manifest as remaking its mazes takes. Throws an InputError if it is none, or of an unknown format.
Json reusable_part(const Json& manifest, const std::string& name);

/// Fills in the numbers if the spec names none. Throws an InputError if the manifest lacks one.
void find_numbers(Reuse& reuse, const Json& manifest);

}  // namespace mazebook::spec
