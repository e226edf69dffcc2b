#pragma once

#include <functional>
#include <vector>

#include "art/bitmap.hpp"
#include "art/drawing.hpp"

namespace mazebook::art {

// Corners are rounded to a 256th of a pixel and the rest is whole numbers, so every machine paints the same pixels.

using Polygons = std::vector<std::vector<Point>>;

/// Takes the pixels of row `y` from `left` up to, but not including, `right`.
using SpanSink = std::function<void(int y, int left, int right)>;

/// Visits the pixels of a `width` by `height` raster whose middles lie inside, row by row from the left.
void for_each_span(const Polygons& polygons, bool even_odd, int width, int height, const SpanSink& visit);

/// Pixels of one paint, side by side. It starts where the run before it ends.
struct PaintRun {
  int end = 0;
  int paint = 0;
};

/// What shows at each pixel of a drawing.
struct Painting {
  struct Paint {
    Colour colour;
    int layer = -1;
  };

  int width = 0;
  std::vector<Paint> paints;  ///< The first is the bare ground.
  std::vector<std::vector<PaintRun>> rows;
};

/// A unit of the drawing is a pixel.
Painting rasterise(const Drawing& drawing, int width, int height);

/// The pixels that a drawing covers, when it is as large as fits in the middle of them.
Bitmap silhouette_of(const Drawing& drawing, int columns, int rows);

}  // namespace mazebook::art
