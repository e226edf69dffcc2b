#include "publish/picture_checks.hpp"

#include <algorithm>
#include <cmath>

#include "layout/page/walk.hpp"

namespace mazebook::publish {
namespace {

// Under this a picture's pixels show, and printers turn it away.
constexpr double kCoarsestDpi = 150;

/// The key that brings a picture into the book: the cover's own, or the template's.
Place place_of_picture(const Book& book, const Asset& asset) {
  if (book.cover.picture == asset) return book.cover.place_of(&CoverSpec::picture);
  const auto user = std::ranges::find_if(book.sections, [&](const Section& section) {
    return std::ranges::count(section.look->files, std::filesystem::path(asset.name)) > 0;
  });
  return user != book.sections.end() ? user->place_of(&Section::look) : book.place_of(&Section::look);
}

void check_resolution(const Book& book, const Picture& picture, double scale, PictureStore& pictures,
                      Diagnostics& diagnostics) {
  const double dpi = pictures.dots_per_inch(picture).value_or(HUGE_VAL) / scale;
  if (std::round(dpi) >= kLeastPictureDpi) return;
  const Argument file = as_file(picture.asset.name);
  const double factor = kLeastPictureDpi / dpi;
  const Extent pixels = pictures.size_of(picture.asset);
  Diagnostic fault{Severity::warning, place_of_picture(book, picture.asset)};
  if (pictures.is_vector(picture.asset)) {
    fault.message = phrase("publish.coarse_photo", {{"file", file}, {"dpi", dpi}, {"least", kLeastPictureDpi}});
    fault.hint = phrase("publish.embed_finer_photo", {{"factor", std::ceil(10 * factor) / 10}});
  } else {
    fault.message = phrase("publish.coarse_picture", {{"file", file}, {"dpi", dpi}, {"least", kLeastPictureDpi}});
    fault.hint = phrase("publish.use_finer_picture",
                        {{"width", std::ceil(pixels.width * factor)}, {"height", std::ceil(pixels.height * factor)}});
  }
  if (book.rules().press && std::round(dpi) < kCoarsestDpi) {
    fault.severity = book.new_rule();
    fault.remedies = {setting({fault.place.key}, {})};
  }
  diagnostics.add(std::move(fault));
}

}  // namespace

void judge_pictures(const Book& book, const Page& page, bool for_press, PictureStore& pictures,
                    Diagnostics& diagnostics) {
  for_each_leaf(page, [&](const Item& item, const Placing& placing) {
    const auto* picture = std::get_if<Picture>(&item);
    if (picture == nullptr) return;
    for (const Diagnostic& flaw : pictures.flaws_of(picture->asset, book.new_rule())) diagnostics.add(flaw);
    if (for_press) check_resolution(book, *picture, placing.transform.scale(), pictures, diagnostics);
  });
}

}  // namespace mazebook::publish
