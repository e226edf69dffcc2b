#pragma once

#include <memory>
#include <vector>

#include "art/drawing.hpp"
#include "layout/figure/maze_figure.hpp"

namespace mazebook::layout {

/// `trace_maze` for an isometric maze. It gives only the answer, since all else depends on the ink.
MazeArt trace_building(const Maze& maze, const std::vector<int>& route);

/// The building on its own land or water, with an arrow on its causeway. The page shows round it, and through its sky.
void draw_building(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                   bool with_answer);

/// The same for a page that has a sky of its own, with these two at the start and the finish.
void draw_peopled_building(Pen& pen, const Maze& maze, const MazeFit& fit, const std::shared_ptr<const Drawing>& hero,
                           const std::shared_ptr<const Drawing>& goal);

/// The `pair` of pictures at the start and the finish; or if it is null, a star and any words.
void mark_building(Pen& pen, const Maze& maze, const Template& look, const Labels& labels, const MazeFit& fit,
                   const PicturePair* pair);

}  // namespace mazebook::layout
