#include "puzzle/parts/hidden_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "art/raster.hpp"

namespace mazebook::puzzle {
namespace {

constexpr double kLeastLikeness = 0.86;
// With more cut away, little but the rim would be left.
constexpr double kLeastKept = 0.58;
// Features are cut only this far out from the middle, so that a rim keeps the outline.
constexpr double kInsideRim = 0.84;
constexpr double kLeastFeatureContrast = 0.65;

double ink_of(const Bitmap& bitmap) { return std::accumulate(bitmap.pixels.begin(), bitmap.pixels.end(), 0); }

bool is_disc_or_box(const Bitmap& silhouette) {
  int shared = 0;
  int disc = 0;
  for (int y = 0; y < silhouette.height; ++y) {
    const auto misses = [&](int x) {
      const Point out{(2.0 * x + 1) / silhouette.width - 1, (2.0 * y + 1) / silhouette.height - 1};
      return dot(out, out) > 1;
    };
    int left = 0;
    int right = silhouette.width;
    while (left < right && misses(left)) ++left;
    while (left < right && misses(right - 1)) --right;
    const auto row = silhouette.pixels.begin() + 1L * y * silhouette.width;
    disc += right - left;
    shared += std::accumulate(row + left, row + right, 0);
  }
  const double ink = ink_of(silhouette);
  return ink >= kLeastLikeness * silhouette.width * silhouette.height ||
         shared >= kLeastLikeness * (ink + disc - shared);
}

double difference_of(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

Colour chief_colour(const Painting& painting) {
  std::vector<int> areas(painting.paints.size());
  painting.for_each_painted([&](int /*x*/, int /*y*/, int paint) { ++areas[paint]; });
  return painting.paints[std::max_element(areas.begin(), areas.end()) - areas.begin()].colour;
}

}  // namespace

Bitmap hidden_picture(const Mask& mask) {
  const Bitmap& silhouette = mask.bitmap;
  if (mask.kind == MaskKind::text || !mask.subject || !is_disc_or_box(silhouette)) return silhouette;
  const Rect box{0, 0, 1.0 * silhouette.width, 1.0 * silhouette.height};
  const Painting painting = rasterise(mask.subject->drawing.fitted(box), silhouette.width, silhouette.height);
  const Colour ground = chief_colour(painting);
  Bitmap picture = silhouette;
  painting.for_each_painted([&](int x, int y, int paint) {
    if (difference_of(painting.paints[paint].colour, ground) < kLeastFeatureContrast) return;
    const Point beyond = box.centre() + (Point{x + 0.5, y + 0.5} - box.centre()) * (1 / kInsideRim);
    if (silhouette.inside(static_cast<int>(std::floor(beyond.x)), static_cast<int>(std::floor(beyond.y))))
      picture.pixels[y * picture.width + x] = 0;
  });
  return ink_of(picture) < kLeastKept * ink_of(silhouette) ? silhouette : picture;
}

Bitmap thickened(const Bitmap& bitmap, int reach) {
  // Sideways, and then turned over its diagonal: twice makes a square pen.
  const auto spread = [reach](const Bitmap& from) {
    Bitmap to = Bitmap::blank(from.height, from.width + 2 * reach);
    for (int row = 0; row < from.height; ++row) {
      for (int along = 0, inked_until = 0; along < to.height; ++along) {
        if (from.inside(along, row)) inked_until = along + 2 * reach + 1;
        if (along < inked_until) to.set(row, along);
      }
    }
    return to;
  };
  return spread(spread(bitmap));
}

}  // namespace mazebook::puzzle
