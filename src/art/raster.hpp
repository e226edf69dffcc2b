#pragma once

#include <functional>
#include <vector>

#include "art/bitmap.hpp"
#include "art/drawing.hpp"
#include "art/pieces.hpp"

namespace mazebook::art {

// Corners are rounded to a 256th of a pixel and the rest is whole numbers, so every machine paints the same pixels.

/// Takes the pixels of row `y` from `left` up to, but not including, `right`.
using SpanSink = std::function<void(int y, int left, int right)>;

/// Visits the pixels of a `width` by `height` raster whose middles lie inside, row by row from the left.
void for_each_span(const Polygons& polygons, bool even_odd, int width, int height, const SpanSink& visit);

/// What shows at each pixel of a drawing.
struct Painting {
  struct Paint {
    Colour colour;
    int layer = -1;
  };

  int width = 0;
  std::vector<Paint> paints;  ///< The first is the bare ground.
  RunRows rows;               ///< A run's label is its paint.

  /// Calls `visit(x, y, paint)` for each pixel that is not bare ground.
  template <typename Visit>
  void for_each_painted(Visit visit) const {
    for_each_run(rows, [&](int y, int left, Run run) {
      for (int x = left; x < run.end && run.label != 0; ++x) visit(x, y, run.label);
    });
  }
};

/// A unit of the drawing is a pixel.
Painting rasterise(const Drawing& drawing, int width, int height);

/// The pixels that a drawing covers, when it is as large as fits in the middle of them.
Bitmap silhouette_of(const Drawing& drawing, int columns, int rows);

}  // namespace mazebook::art
