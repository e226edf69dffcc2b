#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// What lies under the words of a page of puzzles. With a theme that is each maze's whole scene, and on a template's
/// background, from format 2, white panels under the mazes and the words.
void draw_under_puzzles(Pen& pen, const Contents& contents, const PlannedPage& page, const PageFrame& frame,
                        const ArtSource& art_of);

}  // namespace mazebook::layout
