#pragma once

#include <functional>
#include <memory>

#include "base/path.hpp"
#include "maze/maze.hpp"
#include "spec/template.hpp"

namespace mazebook::layout {

struct DrawnArt;
struct SignedArt;
struct TerrainArt;

/// A maze's paths, in cell widths.
///
/// A style's strokes follow them. Walls are lines, or else the two edges of corridors: the centre lines are stroked
/// wide, and then a little narrower in white, which merges their outlines at every fork. Tubes, bridges and pathfinder
/// tiles are all corridors.
struct MazeArt {
  double corridor_width = 0;  ///< Between the middles of its two edges; 0 where walls are lines.
  bool round = false;
  std::shared_ptr<const Path> lines;      ///< The walls, or the corridors' centre lines.
  std::shared_ptr<const Path> fillets;    ///< Fills the shapes among `lines` that round the corners of curved walls.
  std::shared_ptr<const Path> outline;    ///< The outer walls of a mask, drawn again and bolder, to show its shape.
  std::shared_ptr<const Path> art_edges;  ///< Where the floor of a fitted maze meets its art.
  std::shared_ptr<const Path> ground;     ///< What corridors lie on. Its tint tells them from the gaps between them.
  std::shared_ptr<const Path> mouth_edges;
  std::shared_ptr<const Path> mouth_floors;
  std::shared_ptr<const Path> bridges;
  std::shared_ptr<const Path> decks;            ///< The middle line of each bridge.
  std::shared_ptr<const Path> answer;           ///< Broken where it passes under a bridge.
  std::shared_ptr<const SignedArt> signed_art;  ///< For a maze that sets a task, in place of all but `answer`.
  std::shared_ptr<const TerrainArt> terrain;
  bool solved = false;                        ///< The answer is drawn even on a puzzle's page.
  std::shared_ptr<const DrawnArt> drawn_art;  ///< Likewise for one whose walls draw something.
};

/// A `route` that stops short of the finish gives part of an answer.
MazeArt trace_maze(const Maze& maze, const std::vector<int>& route, const Template& look);

/// Those of a grid's walls that are `wanted`, joined end to end.
Path trace_walls(const Grid& grid, const std::function<bool(int wall)>& wanted);

/// The edges and the middle of each upper corridor, carried across the lower one. `art` has its width already.
void trace_bridges(const Maze& maze, MazeArt& art);

/// The width of a corridor through a pathfinder maze's tiles.
constexpr double kTileCorridor = 0.78;

/// How far the ground reaches beyond the cells.
constexpr double ground_rim(bool tiled) { return tiled ? 0.25 : 0.08; }

}  // namespace mazebook::layout
