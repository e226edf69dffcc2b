#pragma once

#include <string_view>
#include <vector>

#include "book/format2/course.hpp"
#include "book/format2/ladder.hpp"
#include "book/masks.hpp"
#include "spec/book.hpp"

namespace mazebook::book::format2 {

/// Changes of one key each that mend a section that cannot be planned. Each has been tried. The least drastic is first.
std::vector<Remedy> find_remedies(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders);

struct KindLevels {
  std::string_view kind;
  LevelRange levels;  ///< `highest` is under `lowest` if the page has no room for it, or the other keys forbid it.
};

/// For each kind but `classic`, the levels that the section would give with it, and with no mix.
std::vector<KindLevels> levels_of_kinds(const Book& book, const Section& section, MaskLibrary& masks);

}  // namespace mazebook::book::format2
