#pragma once

#include <vector>

#include "book/format2/course.hpp"
#include "book/format2/ladder.hpp"
#include "book/masks.hpp"
#include "spec/book.hpp"

namespace mazebook::book::format2 {

/// Changes of one key each that mend a section that cannot be planned. Each has been tried. The least drastic is first.
std::vector<Remedy> find_remedies(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders);

}  // namespace mazebook::book::format2
