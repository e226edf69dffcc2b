#pragma once

#include "layout/interior/pagination.hpp"

namespace mazebook::layout {

/// Checks the page count and the size of cells. What a printer would refuse is an error; for `home` it is a warning.
void check_pagination(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                      const Pagination& pagination, Diagnostics& diagnostics);

/// Checks all of a page's ink against the printer's margins, thinnest line and smallest type.
void check_page(const Book& book, const Page& page, int number, int page_count, Diagnostics& diagnostics);

}  // namespace mazebook::layout
