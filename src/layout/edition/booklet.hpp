#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// The book on halves of `sheet`.
Book booklet_book(const Book& book, Extent sheet);

/// Turns blank pages into pages to draw on, and adds more until they fill whole sheets.
void pad_booklet(Pagination& pagination);

/// Puts the pages inside a sheet of cover, whose inner sides are for the owner's name and for drawing.
void wrap_in_cover(const Contents& contents, std::vector<Page>& pages, Page front, Page back, TextMeasurer& measurer);

/// Sides of sheets, for a printer that flips on the short edge. The count of `pages` is a multiple of four. Each place
/// in `pagination`, whose page 1 is `pages[first]`, becomes the place on its side. Format 3 moves the inner
/// sheets' pages toward the fold, so that all have one outer margin once the pile is trimmed.
std::vector<Page> fold(std::vector<Page> pages, int first, const Book& book, Pagination& pagination);

}  // namespace mazebook::layout
