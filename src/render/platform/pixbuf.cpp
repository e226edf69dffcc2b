#include "render/platform/pixbuf.hpp"
#include "base/text.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>

#include "render/handles.hpp"

namespace mazebook::render {
namespace {

std::string save_png(const std::uint8_t* rows, bool has_alpha, int width, int height, double dots_per_inch,
                     const char* effort) {
  const GHandle<GdkPixbuf> pixbuf(gdk_pixbuf_new_from_data(rows, GDK_COLORSPACE_RGB, has_alpha ? TRUE : FALSE, 8, width,
                                                           height, (has_alpha ? 4 : 3) * width, nullptr, nullptr));
  const auto append = +[](const gchar* bytes, gsize count, GError** /*error*/, gpointer png) -> gboolean {
    static_cast<std::string*>(png)->append(bytes, count);
    return TRUE;
  };
  const std::string dpi = std::to_string(std::max(std::lround(dots_per_inch), 1L));
  std::string png;
  ErrorSlot slot;
  if (gdk_pixbuf_save_to_callback(pixbuf.get(), append, &png, "png", &slot.error, "x-dpi", dpi.c_str(), "y-dpi",
                                  dpi.c_str(), "compression", effort, nullptr) == FALSE) {
    throw std::runtime_error("cannot encode a PNG: " + slot.message());
  }
  return png;
}

Pixels pixels_in(const GdkPixbuf* pixbuf) {
  Pixels pixels = Pixels::blank(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  for (int y = 0; y < pixels.height; ++y) {
    const guint8* in = gdk_pixbuf_read_pixels(pixbuf) + std::int64_t{y} * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < pixels.width; ++x, in += channels) {
      pixels.at(x, y)[3] = 255;
      std::copy_n(in, channels, pixels.at(x, y));
    }
  }
  return pixels;
}

}  // namespace

std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height, double dots_per_inch) {
  return save_png(rgb.data(), false, width, height, dots_per_inch, "3");
}

std::string encode_png(const Pixels& pixels) {
  return save_png(pixels.rgba.data(), true, pixels.width, pixels.height, 96, "1");
}

StoredPicture read_with_pixbuf(std::string_view bytes, const std::string& name) {
  std::pair<int, int> size;
  // Asking for a size of nothing stops the loader once it has read the header.
  const auto on_size = +[](GdkPixbufLoader* loader, int width, int height, gpointer found) {
    *static_cast<std::pair<int, int>*>(found) = {width, height};
    if (has_too_many_pixels(width, height)) gdk_pixbuf_loader_set_size(loader, 0, 0);
  };
  const GHandle<GdkPixbufLoader> loader(gdk_pixbuf_loader_new());
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(on_size), &size);
  ErrorSlot slot;
  const bool read = gdk_pixbuf_loader_write(loader.get(), unsigned_bytes(bytes), bytes.size(), &slot.error) == TRUE &&
                    gdk_pixbuf_loader_close(loader.get(), &slot.error) == TRUE;
  refuse_too_many_pixels(name, size.first, size.second);
  GdkPixbuf* pixbuf = read ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  if (pixbuf == nullptr) throw unreadable_picture(name, verbatim(trimmed(slot.message())));

  StoredPicture picture{pixels_in(pixbuf)};
  if (const char* turn = gdk_pixbuf_get_option(pixbuf, "orientation"))
    picture.orientation = std::clamp(std::atoi(turn), 1, 8);
  if (const char* encoded = gdk_pixbuf_get_option(pixbuf, "icc-profile")) {
    gsize count = 0;
    const Handle<guchar, g_free> profile(g_base64_decode(encoded, &count));
    picture.profile = bytes_at(profile.get(), count);
  }
  return picture;
}

}  // namespace mazebook::render
