#pragma once

#include <vector>

#include "layout/figure/maze_figure.hpp"
#include "layout/interior/page_order.hpp"
#include "spec/book.hpp"

namespace mazebook::layout {

// Where things go on a page. It depends on sizes of type but on no font, so a book is planned without loading one.

/// One page of a PDF, with its margins.
struct PageFrame {
  Sheet sheet;
  bool right_hand = true;
  Rect safe;     ///< By the printer's rules.
  Rect content;  ///< By those and the template's margins.
  Rect body;     ///< Above the footer.
};

/// The part of that page's sheet that ink may use.
Rect safe_area_of(const Book& book, const Sheet& sheet, int page, int page_count);

/// Throws an InputError if the margins leave no room.
PageFrame frame_page(const Book& book, const Template& look, int page, int page_count);

/// How far a template's frame reaches in from the trim.
constexpr double kFrameBand = inches(0.3);

/// One maze's share of a page. A part that is not wanted has no height.
struct Slot {
  Rect heading;
  Rect caption;
  Rect maze;
  Rect reference;
  Rect stage;  ///< What a theme's landscape fills.
};

struct PuzzlePageFrame {
  Rect name_line;
  Rect banner;
  std::vector<Slot> slots;
};

PuzzlePageFrame frame_puzzles(const Book& book, const Section& section, const Rect& body, bool with_banner);

/// In format 2, the words or pictures at a maze's ends give way where its cells would be too small for a pencil.
MazeFit with_room_for_pencil(const Book& book, const PlannedMaze& maze, const MazeFit& fit);

struct AnswerPageFrame {
  Rect banner;
  std::vector<Slot> slots;
};

AnswerPageFrame frame_answers(const Template& look, const Rect& body, AnswerGrid grid);

}  // namespace mazebook::layout
