#include "render/platform/rsvg.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include "render/fonts.hpp"
#include "render/handles.hpp"
#include "render/picture/stored_picture.hpp"

namespace mazebook::render {

SvgDocument::SvgDocument(std::string_view text, std::string name) : name_(std::move(name)) {
  shut_out_system_fonts();
  const GHandle<GInputStream> stream(g_memory_input_stream_new_from_data(text.data(), std::ssize(text), nullptr));
  const RsvgHandleFlags flags = text.size() >= kUnguardedSvg ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
  ErrorSlot slot;
  // With no base address, librsvg follows no reference to another file.
  RsvgHandle* svg = rsvg_handle_new_from_stream_sync(stream.get(), nullptr, flags, nullptr, &slot.error);
  if (svg == nullptr) throw unreadable_picture(name_, verbatim(trimmed(slot.message())));
  handle_.reset(svg, g_object_unref);
  rsvg_handle_set_dpi(svg, 96);
  if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &size_.width, &size_.height) == FALSE) {
    gboolean has_view_box = FALSE;
    RsvgRectangle view_box{};
    rsvg_handle_get_intrinsic_dimensions(svg, nullptr, nullptr, nullptr, nullptr, &has_view_box, &view_box);
    size_ = {view_box.width, view_box.height};
  }
  if (!(size_.width > 0 && size_.height > 0)) throw unreadable_picture(name_, phrase("render.svg_without_size"));
}

void SvgDocument::draw(cairo_t* context) const {
  const RsvgRectangle viewport{0, 0, size_.width, size_.height};
  ErrorSlot slot;
  if (rsvg_handle_render_document(static_cast<RsvgHandle*>(handle_.get()), context, &viewport, &slot.error) == FALSE)
    throw unreadable_picture(name_, verbatim(trimmed(slot.message())));
}

std::string rsvg_version() {
  return fmt::format("{}.{}.{}", rsvg_major_version, rsvg_minor_version, rsvg_micro_version);
}

}  // namespace mazebook::render
