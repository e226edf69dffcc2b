#include "render/platform/plain_svg.hpp"

#include <algorithm>
#include <array>

#include "art/svg/syntax.hpp"
#include "render/handles.hpp"
#include "render/painter.hpp"

namespace mazebook::render {
namespace {

using SvgPattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

double number_in(const art::SvgElement& element, std::string_view key, double otherwise = 0) {
  const std::vector<double> numbers = read_svg_numbers(element[key]);
  return numbers.empty() ? otherwise : numbers.front();
}

/// The value's place among `names`, which are in the order of one of Cairo's enumerations. The first is the default.
template <typename Enum>
Enum cairo_choice(std::string_view value, std::initializer_list<std::string_view> names) {
  return static_cast<Enum>((std::ranges::find(names, value) - names.begin()) % names.size());
}

cairo_matrix_t cairo_matrix_of(const Transform& map) {
  return {map.across.x, map.across.y, map.down.x, map.down.y, map.origin.x, map.origin.y};
}

class PlainSvgPainter {
 public:
  PlainSvgPainter(cairo_t* context, const art::SvgDocument& document) : context_(context), document_(document) {}

  void draw(const art::SvgElement& element) const {
    const Transform placing = read_svg_transform(element["transform"]);
    if (element.name == "defs" || !element["visibility"].empty() || placing.scale() == 0) return;
    cairo_save(context_);
    const cairo_matrix_t matrix = cairo_matrix_of(placing);
    cairo_transform(context_, &matrix);
    if (!element["clip-path"].empty()) clip(linked(element["clip-path"]));
    const double opacity = number_in(element, "opacity", 1);
    if (opacity < 1) cairo_push_group(context_);
    if (element.name == "path") draw_path(element);
    for (const std::size_t child : element.children) draw(document_.elements[child]);
    if (opacity < 1) {
      cairo_pop_group_to_source(context_);
      cairo_paint_with_alpha(context_, opacity);
    }
    cairo_restore(context_);
  }

 private:
  /// What "url(#id)" names.
  [[nodiscard]] const art::SvgElement& linked(std::string_view link) const {
    return document_.elements[document_.ids.at(std::string(link.substr(5, link.size() - 6)))];
  }

  void set_fill_rule(std::string_view rule) const {
    cairo_set_fill_rule(context_, cairo_choice<cairo_fill_rule_t>(rule, {"nonzero", "evenodd"}));
  }

  void clip(const art::SvgElement& clip_path) const {
    const art::SvgElement& shape = document_.elements[clip_path.children.front()];
    const Transform placing = read_svg_transform(clip_path["transform"]) * read_svg_transform(shape["transform"]);
    Path path = read_path_data(shape["d"]);
    for (Point& point : path.points) point = placing(point);
    trace(context_, path);
    set_fill_rule(shape["clip-rule"]);
    cairo_clip(context_);
  }

  void draw_path(const art::SvgElement& shape) const {
    const Path path = read_path_data(shape["d"]);
    if (path.points.empty()) return;
    trace(context_, path);
    const bool stroke_first = shape["paint-order"] == "stroke";
    if (stroke_first) stroke(shape, path);
    set_fill_rule(shape["fill-rule"]);
    if (set_paint(shape["fill"], number_in(shape, "fill-opacity", 1), path)) cairo_fill_preserve(context_);
    if (!stroke_first) stroke(shape, path);
    cairo_new_path(context_);
  }

  void stroke(const art::SvgElement& shape, const Path& path) const {
    if (!set_paint(shape["stroke"], number_in(shape, "stroke-opacity", 1), path)) return;
    cairo_set_line_width(context_, number_in(shape, "stroke-width", 1));
    cairo_set_miter_limit(context_, number_in(shape, "stroke-miterlimit", 4));
    cairo_set_line_cap(context_, cairo_choice<cairo_line_cap_t>(shape["stroke-linecap"], {"butt", "round", "square"}));
    cairo_set_line_join(context_,
                        cairo_choice<cairo_line_join_t>(shape["stroke-linejoin"], {"miter", "round", "bevel"}));
    const std::vector<double> dashes = read_svg_numbers(shape["stroke-dasharray"]);
    cairo_set_dash(context_, dashes.data(), static_cast<int>(dashes.size()), number_in(shape, "stroke-dashoffset"));
    cairo_stroke_preserve(context_);
  }

  /// False if there is nothing to paint with.
  [[nodiscard]] bool set_paint(std::string_view paint, double opacity, const Path& path) const {
    if (paint.starts_with("url(")) return set_gradient(linked(paint), opacity, path.bounds());
    const std::optional<Colour> colour = read_svg_colour(paint);
    if (colour) cairo_set_source_rgba(context_, colour->red, colour->green, colour->blue, opacity);
    return colour.has_value();
  }

  [[nodiscard]] bool set_gradient(const art::SvgElement& gradient, double opacity, const Rect& box) const {
    Transform placing = read_svg_transform(gradient["gradientTransform"]);
    if (gradient["gradientUnits"] != "userSpaceOnUse")
      placing = Transform{{box.width, 0}, {0, box.height}, box.origin()} * placing;
    cairo_matrix_t matrix = cairo_matrix_of(placing);
    if (cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS) return false;

    const auto at = [&](std::string_view key) { return number_in(gradient, key); };
    const SvgPattern pattern(gradient.name == "linearGradient"
                                 ? cairo_pattern_create_linear(at("x1"), at("y1"), at("x2"), at("y2"))
                                 : cairo_pattern_create_radial(at("fx"), at("fy"), 0, at("cx"), at("cy"), at("r")));
    for (const std::size_t child : gradient.children) {
      const art::SvgElement& stop = document_.elements[child];
      const Colour colour = read_svg_colour(stop["stop-color"]).value_or(kBlack);
      cairo_pattern_add_color_stop_rgba(pattern.get(), number_in(stop, "offset"), colour.red, colour.green, colour.blue,
                                        opacity * number_in(stop, "stop-opacity", 1));
    }
    cairo_pattern_set_matrix(pattern.get(), &matrix);
    cairo_pattern_set_extend(pattern.get(),
                             cairo_choice<cairo_extend_t>(gradient["spreadMethod"], {"none", "repeat", "reflect", ""}));
    cairo_set_source(context_, pattern.get());
    return true;
  }

  cairo_t* context_;
  const art::SvgDocument& document_;
};

}  // namespace

bool is_plain_svg(const art::SvgDocument& reduced) {
  return std::ranges::all_of(reduced.elements, [&](const art::SvgElement& element) {
    if (element.name == "clipPath") {
      if (element.children.size() != 1 || !element["clipPathUnits"].empty() || !element["clip-path"].empty())
        return false;
      const art::SvgElement& shape = reduced.elements[element.children.front()];
      return shape.name == "path" && shape["clip-path"].empty();
    }
    constexpr std::array kPlain{"svg", "defs", "g", "path", "linearGradient", "radialGradient", "stop"};
    return std::ranges::find(kPlain, element.name) != kPlain.end() && element["mix-blend-mode"].empty() &&
           element["preserveAspectRatio"].empty();
  });
}

void draw_plain_svg(cairo_t* context, const art::SvgDocument& reduced, Extent size) {
  const art::SvgElement& root = reduced.elements.front();
  const std::vector<double> view = read_svg_numbers(root["viewBox"]);
  const double scale = scale_to_fit({view.at(2), view.at(3)}, size);
  cairo_save(context);
  cairo_translate(context, size.width / 2, size.height / 2);
  cairo_scale(context, scale, scale);
  cairo_translate(context, -view[0] - view[2] / 2, -view[1] - view[3] / 2);
  PlainSvgPainter(context, reduced).draw(root);
  cairo_restore(context);
}

}  // namespace mazebook::render
