#include "art/fitting/posing.hpp"

#include <algorithm>
#include <cmath>

#include "art/outline.hpp"

namespace mazebook::art {

// From the silhouette and not from the floor's curves, so that its outer edge is the silhouette's to the pixel.
Stencil floor_of(const Subject& subject) {
  const Stencil& whole = subject.silhouette;
  if (subject.art.empty()) return whole.opened(2);
  return whole.without(ink_of({{{subject.art, kBlack, true}}}, whole.width(), whole.height()).grown(1)).opened(2);
}

Subject turned(const Subject& subject) {
  const Stencil& upright = subject.silhouette;
  const auto turn = [&](Point point) { return Point{point.y, upright.width() - point.x}; };
  const auto turn_all = [&](auto& points) { std::ranges::transform(points, points.begin(), turn); };
  Subject result = subject;
  for (Layer& layer : result.drawing.layers) turn_all(layer.path.points);
  for (Contour& contour : result.floor) {
    for (Curve& curve : contour) turn_all(curve.points);
  }
  turn_all(result.art.points);
  result.bounds = Rect::between(turn(subject.bounds.origin()), turn(subject.bounds.far_corner()));
  result.silhouette = Stencil(upright.height(), upright.width());
  for (int x = 0; x < upright.width(); ++x) {
    for (int y = 0; y < upright.height(); ++y) {
      const int first = y;
      while (upright.inside(x, y)) ++y;
      if (y > first) result.silhouette.fill(upright.width() - 1 - x, first, y);
    }
  }
  return result;
}

Subject surrounded(const Subject& subject, Extent box, double margin) {
  constexpr double kPixels = 1280;
  constexpr int kBorder = 8;
  const double pixels = kPixels / std::max(box.width, box.height);
  const Rect whole{kBorder, kBorder, std::round(box.width * pixels), std::round(box.height * pixels)};
  const double shorter = std::min(whole.width, whole.height);
  const double scale =
      scale_to_fit(subject.bounds.extent(), whole.inset(std::min(margin * whole.width, shorter / 4)).extent());
  const Point origin = whole.centre() - subject.bounds.centre() * scale;

  const Layer ground{Path::rectangle(whole, 0.03 * shorter), kWhite};
  Subject result{.drawing = subject.drawing.placed(origin, scale),
                 .bounds = whole,
                 .silhouette = ink_of({{ground}}, static_cast<int>(whole.right()) + kBorder,
                                      static_cast<int>(whole.bottom()) + kBorder),
                 .art = subject.art.placed(origin, scale),
                 .under_lines = subject.under_lines};
  result.drawing.layers.insert(result.drawing.layers.begin(), ground);
  result.floor = trace_contours(floor_of(result), &result.silhouette);
  return result;
}

}  // namespace mazebook::art
