#include "art/svg.hpp"

#include <array>
#include <utility>

#include "art/svg/document.hpp"
#include "art/svg/syntax.hpp"
#include "base/diagnostic.hpp"

namespace mazebook::art {
namespace {

/// What an element takes from those round it.
struct SvgStyle {
  Transform matrix;
  std::string_view fill = "black";
  std::string_view stroke = "none";
  std::string_view colour = "black";
  std::string_view fill_rule;
  std::string_view visibility;
  double stroke_width = 1;
  double fill_opacity = 1;
  double stroke_opacity = 1;
  double opacity = 1;
  int depth = 0;
};

double svg_number(std::string_view text, double otherwise = 0) {
  const std::vector<double> numbers = read_svg_numbers(text);
  return numbers.empty() ? otherwise : numbers.front();
}

Path svg_box(const Rect& box, Extent corner) {
  if (box.width <= 0 || box.height <= 0) return {};
  corner = {std::min(corner.width, box.width / 2), std::min(corner.height, box.height / 2)};
  if (corner.width <= 0 || corner.height <= 0) return Path::rectangle(box);
  const Rect inner = box.inset(corner.width, corner.height);
  const std::array<std::pair<Point, Point>, 4> bends{{{{inner.right(), box.y}, {box.right(), inner.y}},
                                                      {{box.right(), inner.bottom()}, {inner.right(), box.bottom()}},
                                                      {{inner.x, box.bottom()}, {box.x, inner.bottom()}},
                                                      {{box.x, inner.y}, {inner.x, box.y}}}};
  Path path;
  path.move_to(bends.back().second);
  for (const auto& [from, to] : bends) {
    path.line_to(from);
    add_svg_arc(path, corner, 0, false, true, to);
  }
  path.close();
  return path;
}

Path svg_shape(const SvgElement& element) {
  const auto number = [&](std::string_view key) { return svg_number(element[key]); };
  const std::string& name = element.name;
  Extent radii{svg_number(element["rx"], number("ry")), svg_number(element["ry"], number("rx"))};
  if (name == "circle") radii = {number("r"), number("r")};
  if (name == "path") return read_path_data(element["d"]);
  if (name == "rect") return svg_box({number("x"), number("y"), number("width"), number("height")}, radii);
  if (name == "circle" || name == "ellipse") {
    return svg_box(Rect::around({number("cx"), number("cy")}, {2 * radii.width, 2 * radii.height}), radii);
  }
  if (name == "line") return Path::polyline({{number("x1"), number("y1")}, {number("x2"), number("y2")}});
  if (name == "polyline") return read_path_data("M" + std::string(element["points"]));
  if (name == "polygon") return read_path_data("M" + std::string(element["points"]) + "Z");
  return {};
}

class SvgWalk {
 public:
  explicit SvgWalk(std::string_view text) : document_(parse_svg(text)) {}

  SvgReading read() && {
    const SvgElement& root = document_.elements.front();
    const std::vector<double> view = read_svg_numbers(root["viewBox"]);
    reading_.view = view.size() == 4 ? Rect{view[0], view[1], view[2], view[3]}
                                     : Rect{0, 0, svg_number(root["width"]), svg_number(root["height"])};
    if (document_.has_unread_styles) note("art.has_style_sheet");
    visit(root, {});
    return std::move(reading_);
  }

 private:
  void note(std::string_view what) {
    if (reading_.beyond_plain.empty()) reading_.beyond_plain = phrase(what);
  }

  /// What "#id" or "url(#id)" names.
  [[nodiscard]] const SvgElement* target(std::string_view link) const {
    link.remove_prefix(link.find('#') + 1);
    const auto found = document_.ids.find(link.substr(0, link.find_first_of(")\"'")));
    return found == document_.ids.end() ? nullptr : &document_.elements[found->second];
  }

  SvgStyle styled(const SvgElement& element, SvgStyle style) {
    const auto inherit = [&](std::string_view key, std::string_view& value) {
      if (!element[key].empty() && element[key] != "inherit") value = element[key];
    };
    inherit("fill", style.fill);
    inherit("stroke", style.stroke);
    inherit("color", style.colour);
    inherit("fill-rule", style.fill_rule);
    inherit("visibility", style.visibility);
    style.stroke_width = svg_number(element["stroke-width"], style.stroke_width);
    style.fill_opacity = svg_number(element["fill-opacity"], style.fill_opacity);
    style.stroke_opacity = svg_number(element["stroke-opacity"], style.stroke_opacity);
    style.opacity *= svg_number(element["opacity"], 1);
    style.matrix = style.matrix * read_svg_transform(element["transform"]);
    ++style.depth;

    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kEffects{{
        {"clip-path", "art.has_clip"},
        {"mask", "art.has_mask"},
        {"filter", "art.has_filter"},
        {"stroke-dasharray", "art.has_dashes"},
        {"marker-start", "art.has_marker"},
        {"marker-mid", "art.has_marker"},
        {"marker-end", "art.has_marker"},
    }};
    for (const auto& [key, what] : kEffects) {
      if (!element[key].empty() && element[key] != "none") note(what);
    }
    for (const std::string_view key : {"x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "stroke-width"}) {
      const std::string_view size = element[key];
      const bool has_unit = !size.ends_with("px") && size.find_first_of("%cimp") != std::string_view::npos;
      if (has_unit && element.name != "svg") note("art.has_unit");
    }
    return style;
  }

  void visit(const SvgElement& element, const SvgStyle& outer) {
    constexpr int kMostVisits = 200'000;
    constexpr int kDeepest = 200;
    if (++visits_ > kMostVisits) throw InputError(phrase("art.too_many_shapes"));
    if (outer.depth > kDeepest) throw InputError(phrase("art.svg_too_deep"));
    if (element["display"] == "none") return;
    SvgStyle style = styled(element, outer);
    const std::string& name = element.name;
    if (name == "text" || name == "flowRoot") note("art.has_text");
    if (name == "image") note("art.has_picture");
    if (name == "svg" && outer.depth > 0) note("art.has_svg");
    if (name == "svg" || name == "g" || name == "a" || name == "switch") {
      for (const std::size_t child : element.children) visit(document_.elements[child], style);
    } else if (name == "use") {
      const SvgElement* used = target(element[element["href"].empty() ? "xlink:href" : "href"]);
      if (used == nullptr) return;
      if (used->name == "symbol") note("art.has_symbol");
      style.matrix = style.matrix * Transform{.origin = {svg_number(element["x"]), svg_number(element["y"])}};
      visit(*used, style);
    } else if (style.visibility != "hidden" && style.visibility != "collapse") {
      add(svg_shape(element), style);
    }
  }

  void add(Path path, const SvgStyle& style) {
    constexpr std::size_t kMostPoints = 4'000'000;
    if (path.points.size() < 2) return;
    points_ += path.points.size();
    if (points_ > kMostPoints) throw InputError(phrase("art.too_many_points"));
    for (Point& point : path.points) {
      point = style.matrix(point);
      if (!(length(point) < 1e12)) return;
    }
    Layer layer{.path = std::move(path), .even_odd = style.fill_rule == "evenodd"};
    const Point middle = layer.path.bounds().centre();
    layer.fill = paint(style.fill, style, style.opacity * style.fill_opacity, middle);
    if (style.stroke_width > 0) layer.stroke = paint(style.stroke, style, style.opacity * style.stroke_opacity, middle);
    if (layer.stroke) {
      layer.stroke_width = style.stroke_width * std::sqrt(std::abs(cross(style.matrix.across, style.matrix.down)));
    }
    if (layer.fill || layer.stroke) reading_.drawing.layers.push_back(std::move(layer));
  }

  /// A flat, opaque colour: a gradient gives its middle stop, and what is see-through is mixed with what lies `at`.
  std::optional<Colour> paint(std::string_view value, const SvgStyle& style, double opacity, Point at) {
    if (value == "none" || value == "transparent" || opacity <= 0) return std::nullopt;
    if (value == "currentColor") value = style.colour;
    if (value.starts_with("url(")) {
      note("art.has_gradient");
      const SvgElement* gradient = target(value);
      if (gradient != nullptr && !gradient->children.empty()) {
        value = document_.elements[gradient->children[gradient->children.size() / 2]]["stop-color"];
      }
    }
    const std::optional<Colour> known = read_svg_colour(value);
    if (!known) note("art.has_other_colour");
    const Colour colour = known.value_or(Colour::grey(0.5));
    if (opacity >= 1) return colour;
    note("art.has_transparency");
    return beneath(at).mixed(colour, opacity);
  }

  [[nodiscard]] Colour beneath(Point point) const {
    constexpr std::size_t kMostLayers = 200;  // Past this the search would take time by the square.
    const std::vector<Layer>& layers = reading_.drawing.layers;
    if (layers.size() > kMostLayers) return kWhite;
    for (std::size_t i = layers.size(); i-- > 0;) {
      if (layers[i].fill && covers(layers[i], point)) return layers[i].fill.value_or(kWhite);
    }
    return kWhite;
  }

  SvgDocument document_;
  SvgReading reading_;
  int visits_ = 0;
  std::size_t points_ = 0;
};

}  // namespace

SvgReading read_svg(std::string_view text) { return SvgWalk(text).read(); }

}  // namespace mazebook::art
