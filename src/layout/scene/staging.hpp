#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// A way to set a maze on its page. A theme names one; without a theme it is the plain one.
struct Staging {
  /// From the plan alone.
  Position (*place)(const Book& book, const PlannedMaze& planned, const PageFrame& frame, int page, Slot slot);
  void (*draw)(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
               const PageFrame& frame, const Position& position);
  bool under_words;        ///< It paints the ground that the heading and the caption lie on, and so is drawn first.
  bool own_words = false;  ///< It draws them too.
};

const Staging& staging_of(const Section& section, const PlannedMaze& planned);

/// What lies under the words of a page of puzzles. In a landscape that is each maze's whole scene, and on a template's
/// background, from format 2, white panels under the mazes and the words.
void draw_under_puzzles(Pen& pen, const Contents& contents, const PlannedPage& page, const PageFrame& frame,
                        const ArtSource& art_of);

}  // namespace mazebook::layout
