#pragma once

#include "inspect/document.hpp"
#include "inspect/findings.hpp"

namespace mazebook::inspect {

/// What a file holds beside its pages' content: layers, annotations, bookmarks, encryption, metadata and PDF/X's keys.
void check_structure(Document& document, const PrinterRules& rules, Findings& findings);

void check_layers(Document& document, Findings& findings);

/// Whether an output intent embeds a colour profile.
bool has_press_profile(Document& document);

}  // namespace mazebook::inspect
