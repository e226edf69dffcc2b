#pragma once

#include "book/plan.hpp"
#include "layout/sheets/swatches.hpp"

// How to play, in a book with kinds other than classic: a small solved example of each, under its name.
namespace mazebook::layout {

/// 0 for a book of classic mazes alone.
int example_page_count(const Book& book, const MazePlan& plan);

/// The page `index` of them, from 0, under its heading. The first also has the user's own words, if they gave any.
void draw_examples(Pen& pen, const Book& book, const MazePlan& plan, int index, const Rect& area);

std::vector<Swatch> kind_swatches(const Files& source, const std::string& language);

}  // namespace mazebook::layout
