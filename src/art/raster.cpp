#include "art/raster.hpp"

#include <algorithm>
#include <cstdint>

namespace mazebook::art {
namespace {

constexpr int kSubpixelBits = 8;
constexpr int kStepsToCurve = 24;

std::int64_t in_subpixels(double pixels) {
  constexpr double kFarthest = 1 << 20;  // Keeps products within 64 bits.
  return std::llround(std::clamp(pixels, -kFarthest, kFarthest) * (1 << kSubpixelBits));
}

/// The first pixel whose middle is at or past `subpixel`.
int pixel_from(std::int64_t subpixel, int count) {
  return static_cast<int>(
      std::clamp<std::int64_t>((subpixel + (1 << (kSubpixelBits - 1)) - 1) >> kSubpixelBits, 0, count));
}

/// The ink of a round pen along a path, as shapes that all wind one way.
Polygons pen_shapes(const Path& path, double width) {
  constexpr int kCornersToEnd = 20;
  std::vector<Point> half_circle;
  for (int i = 0; i <= kCornersToEnd; ++i) half_circle.push_back(heading(0.5 * i / kCornersToEnd) * (width / 2));
  Polygons shapes;
  const auto add = [&](Point from, Point to) {
    const Point along = from == to ? Point{1, 0} : unit(to - from);
    std::vector<Point>& shape = shapes.emplace_back();
    for (const Point at : half_circle) shape.push_back(to + along * at.x + perpendicular(along) * at.y);
    for (const Point at : half_circle) shape.push_back(from - along * at.x - perpendicular(along) * at.y);
  };
  const Polygons parts = flattened(path, kStepsToCurve);
  for (const std::vector<Point>& part : parts) {
    for (std::size_t i = 1; i < part.size(); ++i) add(part[i - 1], part[i]);
  }
  std::size_t moves = 0;
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::move) ++moves;
    if (verb == Path::Verb::close) add(parts[moves - 1].back(), parts[moves - 1].front());
  }
  return shapes;
}

void paint_over(std::vector<Run>& row, int left, int right, int paint) {
  const auto ends_past = [](int x, const Run& run) { return x < run.end; };
  const auto first = std::upper_bound(row.begin(), row.end(), left, ends_past);
  const Run stub{left, first->label};
  const bool keeps_stub = left > (first == row.begin() ? 0 : (first - 1)->end);
  const auto added = row.insert(row.erase(first, std::upper_bound(first, row.end(), right, ends_past)), {right, paint});
  if (keeps_stub) row.insert(added, stub);
}

}  // namespace

void for_each_span(const Polygons& polygons, bool even_odd, int width, int height, const SpanSink& visit) {
  // A crossing is its row, then its column, then a bit for its direction, so that sorting puts them in reading order.
  std::vector<std::uint64_t> crossings;
  for (const std::vector<Point>& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      Point top = polygon[i];
      Point bottom = polygon[i + 1 == polygon.size() ? 0 : i + 1];
      const bool rises = top.y > bottom.y;
      if (rises) std::swap(top, bottom);
      const std::int64_t x = in_subpixels(top.x);
      const std::int64_t y = in_subpixels(top.y);
      const std::int64_t across = in_subpixels(bottom.x) - x;
      const std::int64_t down = in_subpixels(bottom.y) - y;
      for (std::int64_t row = pixel_from(y, height), end = pixel_from(y + down, height); row < end; ++row) {
        const std::int64_t middle = (2 * row + 1) << (kSubpixelBits - 1);
        const std::int64_t column = pixel_from(x + across * (middle - y) / down, width);
        crossings.push_back(row << 32 | column << 1 | (rises ? 1 : 0));
      }
    }
  }
  std::stable_sort(crossings.begin(), crossings.end());  // Merging suits their long ordered stretches.

  int winding = 0;
  int left = 0;
  const auto inside = [&] { return even_odd ? winding % 2 != 0 : winding != 0; };
  for (const std::uint64_t crossing : crossings) {
    const auto column = static_cast<int>((crossing & 0xffffffff) >> 1);
    if (!inside()) left = column;
    winding += crossing % 2 == 0 ? 1 : -1;
    if (!inside() && column > left) visit(static_cast<int>(crossing >> 32), left, column);
  }
}

Painting rasterise(const Drawing& drawing, int width, int height) {
  Painting painting{width, {{}}, std::vector(height, std::vector<Run>{{width, 0}})};
  for (int index = 0; index < std::ssize(drawing.layers); ++index) {
    const Layer& layer = drawing.layers[index];
    const auto paint = [&](const Polygons& shapes, bool even_odd, Colour colour) {
      const auto number = static_cast<int>(painting.paints.size());
      painting.paints.push_back({colour, index});
      for_each_span(shapes, even_odd, width, height,
                    [&](int y, int left, int right) { paint_over(painting.rows[y], left, right, number); });
    };
    if (layer.fill) paint(flattened(layer.path, kStepsToCurve), layer.even_odd, *layer.fill);
    if (layer.stroke) paint(pen_shapes(layer.path, layer.stroke_width), false, *layer.stroke);
  }
  return painting;
}

Bitmap silhouette_of(const Drawing& drawing, int columns, int rows) {
  const Painting painting = rasterise(drawing.fitted({0, 0, 1.0 * columns, 1.0 * rows}), columns, rows);
  Bitmap bitmap = Bitmap::blank(columns, rows);
  painting.for_each_painted([&](int x, int y, int /*paint*/) { bitmap.set(x, y); });
  return bitmap;
}

}  // namespace mazebook::art
