#pragma once

#include <memory>
#include <span>
#include <vector>

#include "layout/figure/maze_figure.hpp"
#include "maze/terrain/trails.hpp"

// Mazes on a terrain. `trace_maze`, `fit_maze` and `draw_maze` turn here for them.
namespace mazebook::layout {

struct TerrainArt {
  Trails trails;
  std::vector<int> route;
};

/// A curve through the points of each.
Path smooth_path(std::span<const Line> lines);

MazeArt trace_terrain(const Maze& maze, const std::vector<int>& route);

/// The paths alone, as large as fits, and no narrower than `passage` if that can be helped.
MazeFit fit_terrain(const PlannedMaze& planned, const Rect& area, MarkSizes marks, double passage = 0);

/// Paints paths whose lines are in cell widths.
struct PathPainter {
  Pen& pen;
  Point origin;
  double scale = 1;
  double width = 0;  ///< What is clear, in points.

  [[nodiscard]] Point at(Point point) const { return origin + point * scale; }
  /// The thickness of a path's edge line.
  [[nodiscard]] double edge() const;
  [[nodiscard]] double width_of(const PathStroke& stroke) const;

  /// Each stroke along every path, and then the bridges. `surface` is the path of the lines and the fillets.
  void paint(const Trails& trails, const std::shared_ptr<const Path>& surface, const TerrainLook& look) const;
};

/// Letters, keys and the like, where their cells really lie. If `bare`, those that a scene draws for itself are left
/// out.
void draw_terrain_signs(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        bool with_answer, bool bare = false);

void draw_terrain_answer(Pen& pen, const MazeArt& art, const Template& look, const MazeFit& fit);

/// An arrow on the path that leaves a start's picture.
void draw_start_arrow(const PathPainter& painter, const Trails& trails, const Stand& start, Colour colour);

/// With no scene: white paths in the template's colours.
void draw_plain_terrain(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        bool with_answer);

/// A dot and a star at its ends, or the `turn`th pair of the template's pictures if the fit has room for marks.
void mark_plain_terrain(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                        int turn);

}  // namespace mazebook::layout
