#pragma once

#include <span>

#include "maze/maze.hpp"
#include "terminal/canvas.hpp"

namespace mazebook::terminal {

constexpr TerminalColour kOrange = 208;

/// How a cell looks while its maze is being carved.
struct CellLook {
  bool reached = true;
  TerminalColour walls = kOwnColour;
  TerminalColour glow = kOwnColour;
  bool spark = false;  ///< A character that shows where the carver is, when there is no colour to glow with.
};

/// A maze of square cells or tiles, finished or not.
struct Scene {
  const Maze& maze;
  bool ascii = false;
  std::span<const int> route;  ///< From the start, as far as it is to be shown.
  TerminalColour route_ink = kOrange;
  std::span<const CellLook> looks;  ///< For each cell, or none for a plain finished maze.

  [[nodiscard]] CellLook look_of(int cell) const { return looks.empty() ? CellLook{} : looks[cell]; }
  [[nodiscard]] bool solved() const { return !route.empty() && route.back() == maze.finish.cell; }
  /// A blank, a dot in a cell not yet reached, a spark, or the start's or finish's letter.
  [[nodiscard]] Glyph mark_in(int cell) const;
};

/// Throws an InputError for any other shape, which characters cannot draw.
void require_square_cells(Shape shape, bool fitted, bool on_terrain = false);

// A character is about twice as tall as it is wide, so both painters give a cell twice as many columns as rows.

/// Walls as lines: 4 columns by 2 rows for each cell, and one more of each to close it.
Canvas paint_lines(const Scene& scene);
/// Walls as blocks: 2 columns by 1 row for each tile, in a frame one tile thick.
Canvas paint_tiles(const Scene& scene);

inline Canvas paint(const Scene& scene) { return scene.maze.tiled ? paint_tiles(scene) : paint_lines(scene); }

}  // namespace mazebook::terminal
