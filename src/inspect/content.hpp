#pragma once

#include "inspect/document.hpp"
#include "inspect/findings.hpp"

namespace mazebook::inspect {

/// Follows what each of `pages` paints, through its forms and patterns, and holds it to the rules.
/// Throws an InputError for a form that draws itself, and for a page that would take too long to draw.
void check_content(Document& document, const std::vector<int>& pages, Printer printer, Paper paper, Findings& findings);

}  // namespace mazebook::inspect
