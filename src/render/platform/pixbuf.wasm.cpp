#include "render/platform/pixbuf.hpp"

#include <png.h>

#include <stdexcept>

namespace mazebook::render {

std::string encode_png(const Pixels& pixels) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(pixels.width),
                  .height = static_cast<png_uint_32>(pixels.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.rgba.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot encode a PNG: ") + image.message);
  png.resize(size);
  return png;
}

StoredPicture read_with_pixbuf(std::string_view /*bytes*/, const std::string& name) {
  throw unreadable_picture(name, phrase("render.not_raster"));
}

}  // namespace mazebook::render
