#include "art/bitmap.hpp"

#include <algorithm>
#include <climits>

#include "base/regions.hpp"

namespace mazebook::art {
namespace {

struct Pixel {
  std::int64_t x = 0;
  std::int64_t y = 0;
};

struct PixelBounds {
  Pixel least{INT_MAX, INT_MAX};
  Pixel most{INT_MIN, INT_MIN};

  void include(Pixel pixel) {
    least = {std::min(least.x, pixel.x), std::min(least.y, pixel.y)};
    most = {std::max(most.x, pixel.x), std::max(most.y, pixel.y)};
  }
};

std::size_t point_count(const Polyline& line) { return line.size() / 2; }
Pixel point_of(const Polyline& line, std::size_t index) { return {line[2 * index], line[2 * index + 1]}; }

PixelBounds bounds_of(const std::vector<Polyline>& lines) {
  PixelBounds bounds;
  for (const Polyline& line : lines) {
    for (std::size_t i = 0; i < point_count(line); ++i) bounds.include(point_of(line, i));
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
  const Pixel most = bounds_of(rings).most;
  Bitmap bitmap = Bitmap::blank(static_cast<int>(most.x), static_cast<int>(most.y));
  std::vector<std::vector<std::int64_t>> crossings(bitmap.height);
  for (const Polyline& ring : rings) {
    for (std::size_t i = 0; i < point_count(ring); ++i) {
      Pixel top = point_of(ring, i);
      Pixel bottom = point_of(ring, (i + 1) % point_count(ring));
      if (top.y > bottom.y) std::swap(top, bottom);
      const std::int64_t rise = bottom.y - top.y;
      for (std::int64_t y = top.y; y < bottom.y; ++y) {
        // Where the edge crosses the middle of the row, to the nearest pixel.
        crossings[y].push_back((2 * top.x * rise + (bottom.x - top.x) * (2 * (y - top.y) + 1) + rise) / (2 * rise));
      }
    }
  }
  for (int y = 0; y < bitmap.height; ++y) {
    std::vector<std::int64_t>& row = crossings[y];
    std::sort(row.begin(), row.end());
    const auto start = bitmap.pixels.begin() + std::int64_t{y} * bitmap.width;
    for (std::size_t i = 0; i + 1 < row.size(); i += 2) std::fill(start + row[i], start + row[i + 1], 1);
  }
  return cropped(bitmap);
}

Bitmap draw_strokes(const std::vector<Polyline>& strokes, int pen) {
  const int reach = pen / 2;
  const PixelBounds bounds = bounds_of(strokes);
  const Pixel origin{bounds.least.x - reach, bounds.least.y - reach};
  Bitmap bitmap = Bitmap::blank(static_cast<int>(bounds.most.x - origin.x) + reach + 1,
                                static_cast<int>(bounds.most.y - origin.y) + reach + 1);
  for (const Polyline& stroke : strokes) {
    for (std::size_t i = 0; i < point_count(stroke); ++i) {
      const Pixel from = point_of(stroke, i == 0 ? 0 : i - 1);
      const Pixel to = point_of(stroke, i);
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
  PixelBounds ink;
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      if (bitmap.inside(x, y)) ink.include({x, y});
    }
  }
  if (ink.least.x > ink.most.x) return {};
  Bitmap result{static_cast<int>(ink.most.x - ink.least.x) + 1, static_cast<int>(ink.most.y - ink.least.y) + 1, {}};
  for (std::int64_t y = ink.least.y; y <= ink.most.y; ++y) {
    const auto start = bitmap.pixels.begin() + y * bitmap.width + ink.least.x;
    result.pixels.insert(result.pixels.end(), start, start + result.width);
  }
  return result;
}

int erase_specks(Bitmap& bitmap) {
  constexpr int kSpeckRatio = 50;
  const int count = bitmap.width * bitmap.height;
  Regions islands(count);
  int largest = 0;
  for (int pixel = 0; pixel < count; ++pixel) {
    if (bitmap.pixels[pixel] == 0) continue;
    const int x = pixel % bitmap.width;
    const int y = pixel / bitmap.width;
    if (bitmap.inside(x - 1, y)) islands.join(pixel, pixel - 1);
    for (int aside = -1; aside <= 1; ++aside) {
      if (bitmap.inside(x + aside, y - 1)) islands.join(pixel, pixel - bitmap.width + aside);
    }
    largest = std::max(largest, islands.size_of(pixel));
  }
  int specks = 0;
  for (int pixel = 0; pixel < count; ++pixel) {
    if (bitmap.pixels[pixel] == 0 || islands.size_of(pixel) * kSpeckRatio >= largest) continue;
    bitmap.pixels[pixel] = 0;
    if (islands.root(pixel) == pixel) ++specks;
  }
  return specks;
}

}  // namespace mazebook::art
