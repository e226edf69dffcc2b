#include "book/photos.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "spec/photo_form.hpp"

namespace mazebook::book {
namespace {

constexpr int kMostDecodedPixels = 2400;

// A stored grey is one character, which is as many tones as a copy keeps.
constexpr std::string_view kGreyDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kGreyStep = 256 / kGreyDigits.size();

std::string grey_digits_of(const Photo& photo) {
  std::string digits = photo.greys;
  for (char& digit : digits) digit = kGreyDigits[static_cast<std::uint8_t>(digit) / kGreyStep];
  return digits;
}

std::string greys_of_digits(std::string digits) {
  for (char& digit : digits) digit = static_cast<char>(kGreyDigits.find(digit) * kGreyStep);
  return digits;
}

Mask mask_of_photo(const std::string& path, std::string hash, Photo photo) {
  return {.kind = MaskKind::photo,
          .source = path,
          .sha256 = std::move(hash),
          .photo = std::make_shared<const Photo>(std::move(photo))};
}

}  // namespace

Mask photo_mask(const Json& key, const FileSource& files, const PixelReader& read_pixels) {
  const std::string& path = key["file"].text;
  const Crop crop = crop_in(key);
  const Json stored = files.stored_outline(path);
  for (Photo& photo : restore_photos(stored)) {
    if (photo.crop == crop) return mask_of_photo(path, stored["sha256"].text, std::move(photo));
  }
  const std::string bytes = files.read(path, kLargestPictureFile);
  const double side = std::min(2.0 * Photo::kLongestSide / std::min(crop[2], crop[3]), 1.0 * kMostDecodedPixels);
  Photo photo = small_grey_copy(read_pixels(bytes, path, static_cast<int>(side)), crop, path);
  photo.greys = greys_of_digits(grey_digits_of(photo));
  return mask_of_photo(path, sha256(bytes), std::move(photo));
}

void store_photo(const Mask& mask, Json& stored_masks) {
  std::vector<Json>& entries = stored_masks.items;
  auto entry = std::ranges::find_if(entries, [&](const Json& one) { return one["path"].text == mask.source; });
  if (entry == entries.end())
    entry = entries.insert(entry, Json::object({{"path", Json::path(mask.source)}, {"sha256", mask.sha256}}));
  if (!entry->has("photos")) entry->set("photos", Json::list());
  const Photo& photo = *mask.photo;
  const std::string digits = grey_digits_of(photo);
  entry->member("photos").items.push_back(Json::object({{"crop", crop_to_json(photo.crop)},
                                                        {"width", photo.width},
                                                        {"height", photo.height},
                                                        {"greys", digits},
                                                        {"greys_sha256", sha256(digits)}}));
}

std::vector<Photo> restore_photos(const Json& entry) {
  std::vector<Photo> photos;
  photos.reserve(entry["photos"].items.size());
  for (const Json& stored : entry["photos"].items) {
    const std::string& digits = stored["greys"].text;
    const auto is_side = [](const Json& side) { return side.number >= 2 && side.number <= Photo::kLongestSide; };
    if (!is_side(stored["width"]) || !is_side(stored["height"]) || sha256(digits) != stored["greys_sha256"].text ||
        std::ssize(digits) != stored["width"].whole() * stored["height"].whole())
      throw InputError(phrase("book.damaged_photo"), phrase("book.build_from_spec"), stored.place);
    photos.push_back({crop_in(stored), stored["width"].whole(), stored["height"].whole(), greys_of_digits(digits)});
  }
  return photos;
}

}  // namespace mazebook::book
