#pragma once

#include "layout/edition/edition.hpp"
#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// A poster is laid out as one page of about a book's size, and magnified, so that its marks and title grow with it.
struct PosterPlan {
  Book book;  ///< Its trim is that page.
  Extent sheet;
  Tiles tiles;
  double magnification = 1;
  double cell = 0;  ///< As printed.
};

/// `extract` is of one maze's puzzle.
PosterPlan plan_poster(const Book& book, const MazePlan& plan, const Extract& extract);

/// For the answer, alone on one sheet.
Book poster_answer_book(const Book& book, Extent sheet);

/// The map, and then the tiles in reading order.
std::vector<Page> tile_poster(const PosterPlan& poster, const Page& whole, TextMeasurer& measurer);

/// From the whole poster to the first tile's sheet.
Transform onto_first_tile(const PosterPlan& poster);

}  // namespace mazebook::layout
