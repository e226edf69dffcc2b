#include "render/picture/stored_picture.hpp"

#include <libexif/exif-data.h>

#include <algorithm>

#include "base/text.hpp"
#include "render/handles.hpp"

namespace mazebook::render {
namespace {

// A wraparound cover of 18 by 12 inches at 600 dpi is 78 million. Cairo's own limit for a side is 32,767.
constexpr std::int64_t kMostPixels = 80'000'000;
constexpr int kLongestPictureSide = 30'000;

}  // namespace

int exif_orientation(std::string_view block) {
  const std::string header("Exif\0\0", 6);
  const std::string whole = (block.starts_with(header) ? "" : header) + std::string(block);
  const Handle<ExifData, exif_data_unref> exif(exif_data_new_from_data(unsigned_bytes(whole), whole.size()));
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
  const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

InputError unreadable_picture(const std::string& name, const Message& reason) {
  return InputError(phrase("render.unreadable_picture", {{"file", as_file(name)}, {"reason", reason}}),
                    phrase("render.save_picture_again"));
}

bool has_too_many_pixels(std::int64_t width, std::int64_t height) {
  return std::max(width, height) > kLongestPictureSide || width * height > kMostPixels;
}

void refuse_too_many_pixels(const std::string& name, std::int64_t width, std::int64_t height) {
  if (!has_too_many_pixels(width, height)) return;
  throw InputError(phrase("render.picture_too_large", {{"file", as_file(name)},
                                                       {"width", width},
                                                       {"height", height},
                                                       {"million", kMostPixels / 1'000'000},
                                                       {"side", kLongestPictureSide}}),
                   phrase("render.scale_down"));
}

}  // namespace mazebook::render
