#include "render/artwork.hpp"

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <filesystem>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/truncation.hpp"
#include "render/fonts.hpp"

namespace mazebook::render {
namespace {

// A wraparound cover of 18 by 12 inches at 600 dpi is 78 million. Cairo's own limit for a side is 32,767.
constexpr std::int64_t kMostPixels = 80'000'000;
constexpr int kLongestPictureSide = 30'000;

const guint8* unsigned_bytes(std::string_view bytes) { return reinterpret_cast<const guint8*>(bytes.data()); }

InputError damaged(const std::string& name, const std::string& reason) {
  return InputError(fmt::format("cannot read the picture {}: {}", name, trimmed(reason)),
                    "save it again as a PNG, a JPEG or an SVG.");
}

bool too_large(int width, int height) {
  return std::int64_t{width} * height > kMostPixels || std::max(width, height) > kLongestPictureSide;
}

/// Cairo's pixels are native-endian words, with the colours multiplied by alpha.
Surface to_surface(const GdkPixbuf* pixbuf) {
  const int width = gdk_pixbuf_get_width(pixbuf);
  const int height = gdk_pixbuf_get_height(pixbuf);
  const int channels = gdk_pixbuf_get_n_channels(pixbuf);
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  require(cairo_surface_status(surface.get()));
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  for (int y = 0; y < height; ++y) {
    const guint8* in = gdk_pixbuf_read_pixels(pixbuf) + std::int64_t{y} * gdk_pixbuf_get_rowstride(pixbuf);
    for (int x = 0; x < width; ++x, in += channels) {
      const std::uint32_t alpha = channels == 4 ? in[3] : 255;
      *out++ = alpha << 24 | (in[0] * alpha / 255) << 16 | (in[1] * alpha / 255) << 8 | in[2] * alpha / 255;
    }
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

}  // namespace

Artwork::Artwork(std::string_view bytes, const std::string& name) : name_(name) {
  if (ascii_lowercase(name).ends_with(".svg")) {
    load_svg(bytes);
  } else {
    load_raster(bytes);
  }
}

void Artwork::load_svg(std::string_view bytes) {
  if (bytes.find("<text") != std::string_view::npos) {
    throw InputError(fmt::format("the picture {} holds text, which would need this machine's fonts", name_),
                     "convert the text to outlines (in Inkscape: Path, Object to Path).");
  }
  shut_out_system_fonts();
  ErrorSlot slot;
  // Loaded from data it has no base address, so librsvg follows no reference to another file.
  svg_.reset(rsvg_handle_new_from_data(unsigned_bytes(bytes), bytes.size(), &slot.error));
  if (!svg_) throw damaged(name_, slot.message());
  rsvg_handle_set_dpi(svg_.get(), 96);
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg_.get(), &size_.width, &size_.height) == FALSE) {
    gboolean has_view_box = FALSE;
    RsvgRectangle view_box{};
    rsvg_handle_get_intrinsic_dimensions(svg_.get(), nullptr, nullptr, nullptr, nullptr, &has_view_box, &view_box);
    size_ = {view_box.width, view_box.height};
  }
  if (!(size_.width > 0 && size_.height > 0)) throw damaged(name_, "it has neither a size nor a viewBox");
}

void Artwork::load_raster(std::string_view bytes) {
  if (is_cut_short(bytes)) throw damaged(name_, "the file is cut short");
  // A small file can hold a huge picture. Asking for a size of nothing stops the loader once it has read the header.
  const auto on_size = +[](GdkPixbufLoader* loader, int width, int height, gpointer size) {
    *static_cast<Extent*>(size) = {1.0 * width, 1.0 * height};
    if (too_large(width, height)) gdk_pixbuf_loader_set_size(loader, 0, 0);
  };
  const GHandle<GdkPixbufLoader> loader(gdk_pixbuf_loader_new());
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(on_size), &size_);
  ErrorSlot slot;
  const bool read = gdk_pixbuf_loader_write(loader.get(), unsigned_bytes(bytes), bytes.size(), &slot.error) == TRUE &&
                    gdk_pixbuf_loader_close(loader.get(), &slot.error) == TRUE;
  if (too_large(static_cast<int>(size_.width), static_cast<int>(size_.height))) {
    throw InputError(fmt::format("the picture {} is {} by {} pixels; the limit is {} million, and {} on a side", name_,
                                 size_.width, size_.height, kMostPixels / 1'000'000, kLongestPictureSide),
                     "scale it down.");
  }
  GdkPixbuf* stored = read ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
  if (stored == nullptr) throw damaged(name_, slot.message());
  // Phones store a photograph on its side, with a note of how to turn it.
  const GHandle<GdkPixbuf> upright(gdk_pixbuf_apply_embedded_orientation(stored));
  size_ = {1.0 * gdk_pixbuf_get_width(upright.get()), 1.0 * gdk_pixbuf_get_height(upright.get())};
  pixels_ = to_surface(upright.get());
}

void Artwork::draw(cairo_t* context, Extent size) const {
  cairo_save(context);
  cairo_scale(context, size.width / size_.width, size.height / size_.height);
  if (svg_) {
    const RsvgRectangle viewport{0, 0, size_.width, size_.height};
    ErrorSlot slot;
    if (rsvg_handle_render_document(svg_.get(), context, &viewport, &slot.error) == FALSE)
      throw damaged(name_, slot.message());
  } else {
    cairo_set_source_surface(context, pixels_.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
    cairo_rectangle(context, 0, 0, size_.width, size_.height);
    cairo_fill(context);
  }
  cairo_restore(context);
}

Surface Artwork::flattened(int width, int height) const {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgb(context.get(), 1, 1, 1);
  cairo_paint(context.get());
  draw(context.get(), {1.0 * width, 1.0 * height});
  require(cairo_status(context.get()));
  cairo_surface_flush(surface.get());
  return surface;
}

}  // namespace mazebook::render
