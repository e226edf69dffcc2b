#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// Draws any page that holds no puzzle or answer: the front matter, dividers, notes and the last page.
void draw_matter_page(Pen& pen, const Contents& contents, const PageFrame& frame, int number);

/// The page number at the outer edge with `running_title` beside it, if that fits, and `reference` at the inner edge.
void draw_footer(Pen& pen, const Book& book, const Template& look, const PageFrame& frame, int number,
                 const std::string& running_title, const std::string& reference);

}  // namespace mazebook::layout
