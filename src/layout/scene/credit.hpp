#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

// The built-in pictures' licence asks that its notice go with them, so every file that shows one has a credit.

constexpr std::string_view kShortCredit = "Pictures: Fluent Emoji © Microsoft, MIT License";
/// What the notice is called in a folder of pictures.
constexpr std::string_view kNoticeFile = "picture-licence.txt";

/// The credit and the licence's own words, as running text.
std::string picture_notice();

/// Whether any of these shows such a picture.
bool owes_credit(const std::vector<Item>& drawn);
bool owes_credit(const std::vector<Page>& drawn);

/// Marks the page if the maze has the shape of such a picture, or hides one.
void note_pictures_of(const Recipe& recipe, Pen& pen);

/// What the spec and the plan foretell, before anything is drawn.
bool needs_picture_credit(const Book& book, const MazePlan& plan);

/// The page of a PDF that has its one credit: the copyright page, or else the title page, or else the first of mazes.
int credit_page(const Pagination& pagination);

/// Whether page `number` has the credit.
bool is_credited_on(int number, const Contents& contents, Pen& pen);

/// The book's own copyright, and with `credited` the pictures' notice.
void draw_copyright_page(Pen& pen, const Book& book, const Rect& body, bool credited);

/// At the foot of a title page, or of a page of mazes.
void draw_credit_line(Pen& pen, const PageFrame& frame, PageKind kind);

/// A page that stands alone, with a line along its foot if it owes one.
Page with_credit(Page page, TextMeasurer& measurer);

}  // namespace mazebook::layout
