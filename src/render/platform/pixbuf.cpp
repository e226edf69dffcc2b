#include "render/platform/pixbuf.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>

#include "render/handles.hpp"

namespace mazebook::render {

std::string encode_png(std::span<const std::uint8_t> rgb, int width, int height, double dots_per_inch) {
  const GHandle<GdkPixbuf> pixbuf(
      gdk_pixbuf_new_from_data(rgb.data(), GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width, nullptr, nullptr));
  const auto append = +[](const gchar* bytes, gsize count, GError** /*error*/, gpointer png) -> gboolean {
    static_cast<std::string*>(png)->append(bytes, count);
    return TRUE;
  };
  const std::string dpi = std::to_string(std::max(std::lround(dots_per_inch), 1L));
  std::string png;
  ErrorSlot slot;
  if (gdk_pixbuf_save_to_callback(pixbuf.get(), append, &png, "png", &slot.error, "x-dpi", dpi.c_str(), "y-dpi",
                                  dpi.c_str(), "compression", "3", nullptr) == FALSE) {
    throw std::runtime_error("cannot encode a PNG: " + slot.message());
  }
  return png;
}

}  // namespace mazebook::render
