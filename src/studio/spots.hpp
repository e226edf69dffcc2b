#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::studio {

// Where the things that can be changed lie on a page, in shares of it. docs/studio.md has the JSON.

/// `page` is the book's page `number`, as it was composed.
Json spots_on(const Page& page, const Contents& contents, int number);

Json spots_on_cover(const Page& front, const Book& book);

}  // namespace mazebook::studio
