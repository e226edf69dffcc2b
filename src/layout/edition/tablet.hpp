#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// The book on single 3:4 pages, with room for buttons at their foot.
Book tablet_book(const Book& book);

/// Drops the blank pages, and makes room for the cover and the index. Returns the number of the index's first page.
int order_for_tablet(const Book& book, const MazePlan& plan, Pagination& pagination);

/// Draws the index in its place, and on each page of mazes the buttons that lead to it and to the answer.
void add_navigation(const Contents& contents, int index_page, std::vector<Page>& pages, TextMeasurer& measurer);

}  // namespace mazebook::layout
