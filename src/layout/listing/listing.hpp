#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// A real page, or the part of one that holds a maze, and the words under it.
struct Exhibit {
  Page page;
  std::string caption;
};

/// What a shop's pictures are made of. Each page is cut to its trim.
struct ListingStock {
  Page front;
  Page spine;
  std::vector<Page> pages;       ///< Puzzles, the most typical first. Never empty.
  std::vector<Exhibit> levels;   ///< The easiest and the hardest, or none if the book has one page of puzzles.
  std::vector<Exhibit> answers;  ///< A puzzle and its answer, or none if the book has no answers.
};

struct ShopPicture {
  std::string name;
  Page page;
  int pixels_across = 0;
};

/// In the cover's colours and type. All but the header are 4:3, with everything that matters in the middle square.
std::vector<ShopPicture> compose_listing(const Contents& contents, const ListingStock& stock, TextMeasurer& type);

}  // namespace mazebook::layout
