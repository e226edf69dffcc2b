#pragma once

#include "layout/figure/terrain_art.hpp"
#include "layout/journey/world.hpp"

namespace mazebook::layout {

constexpr Colour kGoRed = rgb(0xe8392b);

/// The words on the signboards at a maze's ends, if it has them.
struct EndTags {
  std::string start;
  std::string finish;
};

/// A maze on a terrain as a whole picture: its paths, what closes them, its hero and goal, and the world between.
void draw_terrain_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                        const MazeFit& fit, const SceneFrame& frame, Random random, const EndTags& tags = {});

/// A maze of walls, tiles or boxes, as a courtyard in that world. Its hero and its goal are as tall as the fit's marks.
void draw_board_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                      const Labels& labels, const MazeFit& fit, const SceneFrame& frame, Random random);

/// Keeps scenery off paths that are painted in that look.
void keep_paths_clear(Room& room, const Trails& trails, const PathPainter& painter, const TerrainLook& look);

}  // namespace mazebook::layout
