#pragma once

#include "layout/interior/pagination.hpp"
#include "layout/journey/world.hpp"

namespace mazebook::layout {

// A maze's page as one picture: its number, title and story in the sky, the maze below, and any rule at the foot.

Position place_episode(const Book& book, const PlannedMaze& planned, const PageFrame& frame, int page, Slot slot);

/// With all its words.
void draw_episode(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
                  const PageFrame& frame, const Position& position);

/// A title with a rim, in the lettering of the episode's age.
void draw_scene_title(Pen& pen, const std::string& title, const Episode& episode, const Template& look,
                      const Rect& box);

/// A line or two, straight on the `sky` or else on a plate. Returns what it covers.
Rect draw_story(Pen& pen, const std::string& story, const Episode& episode, const Template& look, const Rect& box,
                double size, std::optional<Colour> sky = std::nullopt);

/// With bleed, the page number lies on the picture, and so needs a plate.
void draw_footer_plate(Pen& pen, const PageFrame& frame, const Stage& stage);

}  // namespace mazebook::layout
