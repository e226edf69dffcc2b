#pragma once

#include <fmt/format.h>

#include "book/refusal.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

/// A format 2 spec with these keys.
inline std::string spec_with(std::string_view keys) { return fmt::format(R"({{"format": 2, "seed": "t", {}}})", keys); }

inline ChosenBook book_with(std::string_view keys) { return ChosenBook(spec_with(keys)); }

inline std::vector<int> levels_in(const ChosenBook& book) {
  return book.each([](const Puzzle& puzzle) { return puzzle.level; });
}

}  // namespace mazebook::testing
