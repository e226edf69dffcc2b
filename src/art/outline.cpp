#include "art/outline.hpp"

#include "art/raster.hpp"

namespace mazebook::art {
namespace {

bool is_hole(const Contour& contour) {
  double area = 0;
  for (const Curve& curve : contour) {
    const Point middle = curve.at(0.5);
    area += cross(curve.points[0], middle) + cross(middle, curve.points[3]);
  }
  return area < 0;
}

}  // namespace

Stencil ink_of(const Drawing& drawing, int width, int height) {
  Stencil ink(width, height);
  const Painting painting = rasterise(drawing, width, height);
  for_each_run(painting.rows, [&](int y, int left, Run run) {
    if (run.label != 0) ink.fill(y, left, run.end);
  });
  return ink;
}

Path outline_of(const Drawing& drawing, int pixels, bool with_holes) {
  const Rect frame = drawing.bounds();
  const double scale = pixels / std::max(frame.width, frame.height);
  const Point origin = Point{2, 2} - frame.origin() * scale;
  const Stencil ink = ink_of(drawing.placed(origin, scale), static_cast<int>(frame.width * scale) + 5,
                             static_cast<int>(frame.height * scale) + 5);
  std::vector<Contour> contours = trace_contours(ink);
  if (!with_holes) std::erase_if(contours, is_hole);
  return path_of(contours).placed(origin * (-1 / scale), 1 / scale);
}

}  // namespace mazebook::art
