#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// Whether the book shows a picture whose licence asks for a credit.
bool needs_picture_credit(const Book& book, const MazePlan& plan);

/// Every PDF that shows such pictures has one credit: the whole notice on its copyright page, or else a line at the
/// foot of its title page, or else of its first page of mazes. Draws it if `number` is that page.
void draw_picture_credit(Pen& pen, const Contents& contents, const PageFrame& frame, int number);

}  // namespace mazebook::layout
