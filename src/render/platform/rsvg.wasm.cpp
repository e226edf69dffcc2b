#include "render/platform/rsvg.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>
#include <stdexcept>

#include "art/svg/syntax.hpp"
#include "base/platform/host.hpp"
#include "render/handles.hpp"
#include "render/picture/stored_picture.hpp"
#include "render/picture/svg_tree.hpp"
#include "render/platform/plain_svg.hpp"

// librsvg is written in Rust, and cannot be linked here. The host's resvg reads the file instead.

namespace mazebook::render {
namespace {

struct ReducedSvg {
  std::optional<art::SvgDocument> plain;
  std::string text;  ///< For resvg to draw, if it is not plain.
};

bool states_size(const SvgElement& root) {
  const auto is_length = [&](const char* key) {
    return !root.attribute(key).empty() && !root.attribute(key).ends_with('%');
  };
  return !root.attribute("viewBox").empty() || (is_length("width") && is_length("height"));
}

/// As fine as the surface, within what a tablet's memory can bear.
void draw_by_resvg(cairo_t* context, const std::string& text, Extent size) {
  constexpr double kMostDrawnPixels = 16e6;
  Point across{size.width, 0};
  cairo_user_to_device_distance(context, &across.x, &across.y);
  const int width = static_cast<int>(
      std::max(std::round(std::min(length(across), std::sqrt(kMostDrawnPixels * size.width / size.height))), 1.0));
  const std::string words = ask_host("drawSvg", {text, std::to_string(width)});
  const int height = static_cast<int>(words.size() / 4) / width;
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
  require(cairo_surface_status(surface.get()));
  std::memcpy(cairo_image_surface_get_data(surface.get()), words.data(), words.size());
  cairo_surface_mark_dirty(surface.get());

  cairo_save(context);
  cairo_scale(context, size.width / width, size.height / height);
  cairo_set_source_surface(context, surface.get(), 0, 0);
  cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
  cairo_rectangle(context, 0, 0, width, height);
  cairo_fill(context);
  cairo_restore(context);
}

}  // namespace

SvgDocument::SvgDocument(std::string_view text, std::string name) : name_(std::move(name)) {
  const SvgTree tree(text, name_);
  if (!states_size(tree.root())) throw unreadable_picture(name_, phrase("render.svg_without_size"));
  const auto svg = std::make_shared<ReducedSvg>(std::nullopt, tree.text());
  const std::string answer = ask_host("reduceSvg", {svg->text});
  if (!answer.starts_with('<')) throw unreadable_picture(name_, verbatim(answer));
  art::SvgDocument reduced = parse_svg(answer);
  const art::SvgElement& root = reduced.elements.front();
  size_ = {read_svg_numbers(root["width"]).at(0), read_svg_numbers(root["height"]).at(0)};
  if (is_plain_svg(reduced)) *svg = {std::move(reduced)};
  handle_ = svg;
}

void SvgDocument::draw(cairo_t* context) const {
  const auto& svg = *static_cast<const ReducedSvg*>(handle_.get());
  svg.plain ? draw_plain_svg(context, *svg.plain, size_) : draw_by_resvg(context, svg.text, size_);
}

std::string rsvg_version() { return "none"; }

}  // namespace mazebook::render
