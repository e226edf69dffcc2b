#pragma once

#include <vector>

#include "art/subject.hpp"

namespace mazebook::art {

/// A point of a line across a floor. The next is two pixels on.
struct LinePoint {
  Point at;
  bool roomy = false;  ///< A corridor could run along each side of it.
};

using InnerLine = std::vector<LinePoint>;
constexpr double kLinePointPitch = 2;

/// The borders between a floor's colours, as far as corridors so many pixels wide can follow them. With `on_ground`,
/// the drawing's first layer is a ground round the picture, and all of its border counts.
std::vector<InnerLine> inner_lines_of(const Subject& subject, double corridor, bool on_ground);

/// With a thin cut in its floor along each line, whose edges are drawn as a wall.
Subject slit_along(const Subject& subject, const Polygons& lines);

}  // namespace mazebook::art
