#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// Links each maze on the page to its answer, and each answer to its maze: from their headings and from the words that
/// name the other's page. A maze itself is no link, since it is drawn on.
void link_mazes(const Contents& contents, int number, Page& page);

}  // namespace mazebook::layout
