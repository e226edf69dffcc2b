#pragma once

#include "inspect/findings.hpp"
#include "inspect/page_size.hpp"

namespace mazebook::inspect {

/// Draws `pages`, which must be in order, and checks their margins and the runs of blank pages. `blank` lists the blank
/// ones among the other pages.
void check_ink(const std::filesystem::path& pdf, const BookShape& book, const std::vector<int>& pages,
               std::vector<int> blank, Printer printer, Findings& findings);

}  // namespace mazebook::inspect
