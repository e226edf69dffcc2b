#pragma once

#include "layout/interior/pagination.hpp"
#include "layout/scene/landscape.hpp"

namespace mazebook::layout {

// A themed maze on its page: in a clearing in a landscape, between its hero and its goal, under a plate for its words.

/// Line art has no ground to run off the page, and its pictures would only stray into the margins.
bool scenery_bleeds(const Book& book);

/// A maze alone on its page has the page's stage, which starts below any banner.
Stage stage_of(const Book& book, const Section& section, const PageFrame& frame, const Rect& cell);

/// All of the page that a picture may fill: to the bleed if there is one, and else a little beyond the template's
/// margins but within the printer's.
Stage page_stage(const Book& book, const PageFrame& frame);

/// The part of `body` that is well inside `stage`.
Rect inside_stage(const Stage& stage, const Rect& body);

/// The maze's place in its `slot`. Heroes and scenery give way as its cells get small.
Position place_in_scene(const Book& book, const PlannedMaze& planned, const PageFrame& frame, int page, Slot slot);

/// Everything but the words on the plate.
void draw_scene(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
                const PageFrame& frame, const Position& position);

}  // namespace mazebook::layout
