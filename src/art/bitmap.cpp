#include "art/bitmap.hpp"

#include <algorithm>

#include "art/raster.hpp"

namespace mazebook::art {
namespace {

struct Pixel {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

Block bounds_of(const std::vector<Polyline>& lines) {
  Block bounds;
  for (const Polyline& line : lines) {
    for (std::size_t i = 0; i < line.size(); i += 2) bounds.include(line[i], line[i + 1]);
  }
  return bounds;
}

bool within_reach(Pixel pixel, Pixel from, Pixel to, std::int64_t reach) {
  const Pixel along{to.x - from.x, to.y - from.y};
  const Pixel offset{pixel.x - from.x, pixel.y - from.y};
  const auto squared = [](Pixel vector) { return vector.x * vector.x + vector.y * vector.y; };
  const std::int64_t progress = offset.x * along.x + offset.y * along.y;
  if (progress <= 0) return squared(offset) <= reach * reach;
  if (progress >= squared(along)) return squared({pixel.x - to.x, pixel.y - to.y}) <= reach * reach;
  const std::int64_t aside = offset.x * along.y - offset.y * along.x;
  return aside * aside <= reach * reach * squared(along);
}

}  // namespace

Bitmap fill_rings(const std::vector<Polyline>& rings) {
  // A middle that lies exactly on an edge is left of it. To tell, pixels are cut into strips, and edges moved a hair.
  constexpr int kStrips = 15;
  Polygons polygons;
  for (const Polyline& ring : rings) {
    std::vector<Point>& corners = polygons.emplace_back();
    for (std::size_t i = 0; i < ring.size(); i += 2)
      corners.push_back({kStrips * ring[i] + 1.0 / 256, 1.0 * ring[i + 1]});
  }
  const Block bounds = bounds_of(rings);
  Bitmap bitmap = Bitmap::blank(bounds.right, bounds.bottom);
  for_each_span(polygons, true, kStrips * bitmap.width, bitmap.height, [&](int y, int left, int right) {
    for (int x = (left + kStrips / 2) / kStrips; x < (right + kStrips / 2) / kStrips; ++x) bitmap.set(x, y);
  });
  return cropped(bitmap);
}

Bitmap draw_strokes(const std::vector<Polyline>& strokes, int pen) {
  const int reach = pen / 2;
  const Block bounds = bounds_of(strokes);
  const Pixel origin{bounds.left - reach, bounds.top - reach};
  Bitmap bitmap = Bitmap::blank(bounds.width() + 2 * reach, bounds.height() + 2 * reach);
  for (const Polyline& stroke : strokes) {
    for (std::size_t i = 0; i < stroke.size(); i += 2) {
      const Pixel to{stroke[i], stroke[i + 1]};
      const Pixel from = i == 0 ? to : Pixel{stroke[i - 2], stroke[i - 1]};
      for (std::int64_t y = std::min(from.y, to.y) - reach; y <= std::max(from.y, to.y) + reach; ++y) {
        for (std::int64_t x = std::min(from.x, to.x) - reach; x <= std::max(from.x, to.x) + reach; ++x) {
          if (within_reach({x, y}, from, to, reach))
            bitmap.set(static_cast<int>(x - origin.x), static_cast<int>(y - origin.y));
        }
      }
    }
  }
  return bitmap;
}

Bitmap cropped(const Bitmap& bitmap) {
  Block ink;
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      if (bitmap.inside(x, y)) ink.include(x, y);
    }
  }
  Bitmap result{ink.width(), ink.height(), {}};
  for (int y = ink.top; y < ink.bottom; ++y) {
    const auto start = bitmap.pixels.begin() + y * bitmap.width + ink.left;
    result.pixels.insert(result.pixels.end(), start, start + result.width);
  }
  return result;
}

int erase_specks(Bitmap& bitmap) {
  constexpr int kSpeckRatio = 50;
  const Pieces pieces = pieces_of(bitmap.pixels, bitmap.width, true);
  int largest = 0;
  for (const Piece& piece : pieces.all) largest = std::max(largest, piece.label * piece.area);
  const auto is_speck = [&](const Piece& piece) { return piece.label != 0 && piece.area * kSpeckRatio < largest; };
  for (std::size_t pixel = 0; pixel < pieces.at.size(); ++pixel) {
    if (is_speck(pieces.all[pieces.at[pixel]])) bitmap.pixels[pixel] = 0;
  }
  return static_cast<int>(std::ranges::count_if(pieces.all, is_speck));
}

}  // namespace mazebook::art
