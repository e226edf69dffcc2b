#include "publish/picture_checks.hpp"

#include <fmt/format.h>

#include <cmath>

#include "layout/page/walk.hpp"

namespace mazebook::publish {
namespace {

void warn_if_coarse(const Picture& picture, double scale, PictureStore& pictures, Diagnostics& diagnostics) {
  const double dpi = pictures.dots_per_inch(picture).value_or(HUGE_VAL) / scale;
  if (std::round(dpi) >= kLeastPictureDpi) return;
  const std::string& name = picture.asset.name;
  const double factor = kLeastPictureDpi / dpi;
  if (pictures.is_vector(picture.asset)) {
    diagnostics.warn(
        {},
        fmt::format("a photo in {} prints at about {:.0f} dpi, and printers ask for {} dpi", name, dpi,
                    kLeastPictureDpi),
        fmt::format("embed one with {:.1f} times as many pixels along each side.", std::ceil(10 * factor) / 10));
    return;
  }
  const Extent pixels = pictures.size_of(picture.asset);
  diagnostics.warn({}, fmt::format("{} prints at {:.0f} dpi, and printers ask for {} dpi", name, dpi, kLeastPictureDpi),
                   fmt::format("use a picture of {:.0f} by {:.0f} pixels or more.", std::ceil(pixels.width * factor),
                               std::ceil(pixels.height * factor)));
}

}  // namespace

void judge_pictures(const Book& book, const Page& page, bool for_press, PictureStore& pictures,
                    Diagnostics& diagnostics) {
  for_each_leaf(page, [&](const Item& item, const Placing& placing) {
    const auto* picture = std::get_if<Picture>(&item);
    if (picture == nullptr) return;
    for (const Diagnostic& flaw : pictures.flaws_of(picture->asset, book.format)) diagnostics.add(flaw);
    if (for_press) warn_if_coarse(*picture, placing.transform.scale(), pictures, diagnostics);
  });
}

}  // namespace mazebook::publish
