#pragma once

// Private to this layer: a picture as its file holds it, and a reader for each kind of file.

#include <string>
#include <string_view>

#include "base/diagnostic.hpp"
#include "base/pixels.hpp"

namespace mazebook::render {

struct StoredPicture {
  Pixels pixels;
  /// Whether each pixel's four bytes are cyan, magenta, yellow and black, with 255 for no ink.
  bool cmyk = false;
  std::string profile;  ///< ICC, or nothing.
  int orientation = 1;  ///< As Exif numbers them.
  /// Whether the file ends properly, and yet some pixels are missing or garbled.
  bool spoilt = false;
};

// Each throws an InputError that names the picture if it is damaged, cut short or too large.
StoredPicture read_jpeg(std::string_view bytes, const std::string& name);
StoredPicture read_png(std::string_view bytes, const std::string& name);
StoredPicture read_webp(std::string_view bytes, const std::string& name);

/// From an Exif block, with or without its "Exif" header. It is 1 if the block gives none.
int exif_orientation(std::string_view block);

InputError unreadable_picture(const std::string& name, const Message& reason);

/// A small file can hold a huge picture, so readers ask before they decode.
bool has_too_many_pixels(std::int64_t width, std::int64_t height);
void refuse_too_many_pixels(const std::string& name, std::int64_t width, std::int64_t height);

inline const std::uint8_t* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

inline std::string_view bytes_at(const void* start, std::size_t count) {
  return {static_cast<const char*>(start), count};
}

}  // namespace mazebook::render
