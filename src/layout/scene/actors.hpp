#pragma once

#include <optional>

#include "layout/scene/clearing.hpp"
#include "spec/theme.hpp"

namespace mazebook::layout {

/// A hero or a goal, with the arrow between it and its opening.
struct Actor {
  std::optional<Rect> box;   ///< None if there is no room for the picture.
  bool mirrored = false;     ///< So that it faces the opening.
  std::vector<Point> arrow;  ///< From the opening outward, with one bend at most.
  double arrow_width = 0;    ///< Across its head.

  /// Boxes that hold all of its ink.
  [[nodiscard]] std::vector<Rect> footprint() const;
};

/// As near to the opening as it can be, at the height of the fit's marks, within its area and clear of `taken`.
Actor place_actor(const Prop& prop, const Maze& maze, const Opening& opening, const MazeFit& fit,
                  const std::vector<Rect>& taken);

/// What the hero must leave clear for the last arrow. Nothing if the finish is in the centre.
std::vector<Rect> way_out_of(const Maze& maze, const MazeFit& fit);

/// The arrow points at the maze if `enters`, and else at the picture.
void draw_actor(Pen& pen, const Prop& prop, const Actor& actor, bool enters, Colour arrow_colour);

}  // namespace mazebook::layout
