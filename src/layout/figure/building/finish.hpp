#pragma once

#include <cstdint>

#include "base/colour.hpp"
#include "layout/page/pen.hpp"
#include "maze/isometric/terraces.hpp"

namespace mazebook::layout::building {

/// What is cut in a wall.
enum class Piercing : std::uint8_t { arches, columns, portholes };

/// How a tower ends.
enum class Crown : std::uint8_t { spire, cone, battlements, pagoda, dome, pediment };

/// The colours and ornaments of one building. Only walkways are pale, so the eye finds them first.
struct Finish {
  Building building = Building::castle;
  Piercing piercing = Piercing::arches;
  Crown crown = Crown::spire;
  Colour low;  ///< The walls of the lowest level,
  Colour middle;
  Colour high;   ///< and of the highest.
  Colour floor;  ///< Between the walkways.
  Colour land;   ///< Or the water, round the building.
  Colour roof;   ///< Or a ship's paint.

  Colour ink = rgb(0x33283d);
  Colour walkway = rgb(0xfffbea);
  Colour riser = rgb(0xe3cfa4);
  Colour bridge = rgb(0xffdf85);
  Colour plank = rgb(0xeabf5e);
  Colour flag = rgb(0xffd34e);
  Colour leaf = rgb(0x4fae62);
  Colour cloud = rgb(0xd3e9f8);
  Colour go = rgb(0x1d8f48);
  bool line_art = false;  ///< All is white and outlined, but for the tones that part the walls from the walkways.

  /// Of a wall that faces left, at a share of the building's height.
  [[nodiscard]] Colour wall(double height) const;
  /// The same colour on a side that faces right.
  [[nodiscard]] Colour shaded(Colour lit) const;
  /// Of a window in a wall of that colour.
  [[nodiscard]] Colour hollow(Colour wall) const;
};

Finish finish_of(const Terraces& terraces, bool black_ink);

/// Draws shapes that are given in a grid's units.
struct Easel {
  Pen& pen;
  const Terraces& terraces;
  Finish finish;
  Point origin;
  double scale = 1;
  double line = 1;  ///< The width of outlines, in points.

  void fill(const Path& path, Colour colour) const {
    if (!path.empty()) pen.fill(path.placed(origin, scale), colour);
  }
  void stroke(const Path& path, Colour colour, double weight = 1) const {
    if (!path.empty()) pen.stroke(path.placed(origin, scale), {colour, line * weight});
  }
  void outlined(const Path& path, Colour colour) const {
    pen.stroke(path.placed(origin, scale), {finish.ink, line}, colour);
  }
};

/// A round-headed opening, from the middle of its sill. `along` is half its width, and may slope.
Path arch(Point sill, Point along, double height);

}  // namespace mazebook::layout::building
