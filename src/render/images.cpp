#include "render/images.hpp"

#include <cairo-svg.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "layout/scene/credit.hpp"
#include "render/handles.hpp"
#include "render/png_writer.hpp"

namespace mazebook::render {
namespace {

constexpr double kMostPngPixels = 250e6;
constexpr double kLongestPngSide = 32'767;  // Cairo's limit.

Surface blank_image(Extent pixels) {
  if (pixels.width * pixels.height > kMostPngPixels || std::max(pixels.width, pixels.height) > kLongestPngSide) {
    throw InputError(phrase("render.png_too_large", {{"width", pixels.width},
                                                     {"height", pixels.height},
                                                     {"million", kMostPngPixels / 1e6},
                                                     {"side", kLongestPngSide}}),
                     phrase("render.write_vector_instead"));
  }
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(std::ceil(pixels.width - 1e-6)),
                                             static_cast<int>(std::ceil(pixels.height - 1e-6))));
  require(cairo_surface_status(surface.get()));
  return surface;
}

void draw_on_paper(cairo_t* context, const Page& page, Painter& painter) {
  cairo_set_source_rgb(context, 1, 1, 1);
  cairo_paint(context);
  painter.draw_page(context, page);
}

Surface image_of(const Page& page, Painter& painter, double dots_per_inch) {
  const double scale = dots_per_inch / inches(1);
  Surface surface = blank_image({page.sheet.media.width * scale, page.sheet.media.height * scale});
  const Context context(cairo_create(surface.get()));
  cairo_scale(context.get(), scale, scale);
  draw_on_paper(context.get(), page, painter);
  return surface;
}

std::string png_of(cairo_surface_t* surface, double dots_per_inch, bool grey, bool credited) {
  cairo_surface_flush(surface);
  return write_png(reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface)),
                   cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface), dots_per_inch, grey,
                   credited ? picture_notice() : "");
}

std::string svg_of(const Page& page, const std::function<void(cairo_t*)>& draw) {
  std::string svg;
  const auto lock = lock_glyph_cache();
  const Surface surface(
      cairo_svg_surface_create_for_stream(append_to_string, &svg, page.sheet.media.width, page.sheet.media.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  draw(Context(cairo_create(surface.get())).get());
  cairo_surface_finish(surface.get());
  require(cairo_surface_status(surface.get()));
  return svg;
}

std::string with_notice(std::string svg, const Page& page) {
  if (owes_credit(page.items)) svg.insert(svg.rfind("</svg>"), "<metadata>" + picture_notice() + "</metadata>\n");
  return svg;
}

struct SvgLayer {
  struct Leaf {
    const Item* item = nullptr;
    Placing placing;
    Rect ink;
  };

  std::string_view name;
  std::vector<Leaf> leaves;
};

/// Each item goes in the first layer of its name that lies under nothing which the item covers, so the page looks the
/// same.
std::vector<SvgLayer> layers_of(const Page& page) {
  std::vector<SvgLayer> layers{{"scenery"}, {"walls"}, {"answer"}, {"words"}};
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    const std::optional<Rect> ink = ink_bounds(leaf, placing);
    if (!ink) return;
    std::string_view name = placing.layer.empty() ? "scenery" : placing.layer;
    if (std::holds_alternative<Text>(leaf) && name != "answer") name = "words";
    const auto is_covered = [&](const SvgLayer::Leaf& under) { return under.ink.overlaps(*ink); };
    auto lowest = layers.end() - 1;
    while (lowest != layers.begin() && std::ranges::none_of(lowest->leaves, is_covered)) --lowest;
    const auto own = std::ranges::find(lowest, layers.end(), name, &SvgLayer::name);
    (own != layers.end() ? *own : layers.emplace_back(SvgLayer{name})).leaves.push_back({&leaf, placing, *ink});
  });
  std::erase_if(layers, [](const SvgLayer& layer) { return layer.leaves.empty(); });
  return layers;
}

}  // namespace

std::string render_svg(const Page& page, Painter& painter) {
  return with_notice(svg_of(page, [&](cairo_t* context) { painter.draw_page(context, page); }), page);
}

// Cairo writes no groups of ours, so each layer is drawn as a file of its own, and its ids are then made unique.
std::string render_layered_svg(const Page& page, Painter& painter) {
  std::string svg = fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="{0:g}pt" height="{1:g}pt" viewBox="0 0 {0:g} {1:g}" version="1.1">
)",
      page.sheet.media.width, page.sheet.media.height);
  std::map<std::string_view, int> counts;
  for (const SvgLayer& layer : layers_of(page)) {
    const int count = ++counts[layer.name];
    const std::string id = count == 1 ? std::string(layer.name) : fmt::format("{}-{}", layer.name, count);
    std::string body = svg_of(page, [&](cairo_t* context) {
      for (const SvgLayer::Leaf& leaf : layer.leaves) painter.draw(context, page, *leaf.item, leaf.placing);
    });
    body.erase(body.rfind("</svg>"));
    body.erase(0, body.find('>', body.find("<svg")) + 1);
    // Cairo 1.16 numbers its surface by how many the process has made.
    if (const std::size_t at = body.rfind("<g id=\"surface"); at != std::string::npos)
      body.replace(at, body.find('>', at) - at, "<g");
    for (const std::string_view mention : {" id=\"", "href=\"#", "url(#"})
      body = replaced(std::move(body), mention, fmt::format("{}{}.", mention, id));
    svg += fmt::format("<g id=\"{0}\" inkscape:groupmode=\"layer\" inkscape:label=\"{0}\">{1}</g>\n", id, body);
  }
  return with_notice(svg + "</svg>\n", page);
}

std::string render_png(const Page& page, Painter& painter, double dots_per_inch, bool grey) {
  return png_of(image_of(page, painter, dots_per_inch).get(), dots_per_inch, grey, owes_credit(page.items));
}

Pixels render_pixels(const Page& page, Painter& painter, double dots_per_inch, bool grey) {
  const Surface image = image_of(page, painter, dots_per_inch);
  cairo_surface_flush(image.get());
  const auto* words = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image.get()));
  Pixels pixels =
      Pixels::blank(cairo_image_surface_get_width(image.get()), cairo_image_surface_get_height(image.get()));
  auto next = pixels.rgba.begin();
  for (std::size_t i = 0; i < pixels.count(); ++i) {
    for (const std::uint32_t channel : channels_of(words[i], grey)) *next++ = channel;
    *next++ = 255;
  }
  return pixels;
}

std::string render_contact_sheet(int count, const std::function<Page(int)>& page_at, Painter& painter, bool grey) {
  constexpr double kGap = 12;
  const Extent media = page_at(1).sheet.media;
  const int spreads = count / 2 + 1;
  const int columns = std::max(static_cast<int>(std::ceil(std::sqrt(spreads * media.height / media.width * 0.6))), 1);
  const int rows = (spreads + columns - 1) / columns;
  const double width = std::clamp(std::floor(1600.0 / columns), 60.0, 420.0);
  const double scale = width / media.width;
  const Extent pitch{2 * width + 1 + kGap, std::ceil(media.height * scale) + kGap};

  const Surface surface = blank_image({columns * pitch.width + kGap, rows * pitch.height + kGap});
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgb(context.get(), 0.62, 0.62, 0.62);
  cairo_paint(context.get());
  bool credited = false;
  for (int number = 1; number <= count; ++number) {
    const int spread = number / 2;
    const int row = spread / columns;
    cairo_save(context.get());
    cairo_translate(context.get(), kGap + spread % columns * pitch.width + number % 2 * (width + 1),
                    kGap + row * pitch.height);
    cairo_rectangle(context.get(), 0, 0, width, pitch.height - kGap);
    cairo_clip(context.get());
    cairo_scale(context.get(), scale, scale);
    const Page page = page_at(number);
    credited = credited || owes_credit(page.items);
    draw_on_paper(context.get(), page, painter);
    cairo_restore(context.get());
  }
  return png_of(surface.get(), 96, grey, credited);
}

}  // namespace mazebook::render
