#include "render/painter.hpp"

#include "render/handles.hpp"

namespace mazebook::render {
namespace {

void set_colour(cairo_t* context, Colour colour) {
  cairo_set_source_rgb(context, colour.red, colour.green, colour.blue);
}

/// Paints the current path, and clears it.
void paint(cairo_t* context, const Colour* fill, const Stroke* stroke, bool even_odd = true) {
  if (fill != nullptr) {
    set_colour(context, *fill);
    cairo_set_fill_rule(context, even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    cairo_fill_preserve(context);
  }
  if (stroke != nullptr) {
    constexpr std::array kCaps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
    set_colour(context, stroke->colour);
    cairo_set_line_width(context, stroke->width);
    cairo_set_line_cap(context, kCaps[static_cast<int>(stroke->ends)]);
    cairo_set_line_join(context, stroke->ends == Stroke::Ends::round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_stroke_preserve(context);
  }
  cairo_new_path(context);
}

void draw_figure(cairo_t* context, const Figure& figure) {
  if (figure.greys) cairo_set_operator(context, CAIRO_OPERATOR_HSL_SATURATION);
  trace(context, figure.path);
  paint(context, figure.fill ? &*figure.fill : nullptr, figure.stroke ? &*figure.stroke : nullptr);
}

void draw_text(cairo_t* context, const Text& text, Typesetter& type) {
  const Point across = perpendicular(heading(text.quarter_turns / 4.0));
  const cairo_matrix_t placement{across.x, across.y, -across.y, across.x, text.origin.x, text.origin.y};
  cairo_save(context);
  cairo_transform(context, &placement);
  set_colour(context, text.colour);
  type.draw(context, text.run);
  cairo_restore(context);
}

void draw_line_art(cairo_t* context, const LineArt& art) {
  cairo_save(context);
  cairo_translate(context, art.origin.x, art.origin.y);
  cairo_scale(context, art.scale, art.scale);
  trace(context, *art.path);
  cairo_restore(context);  // The path stays, and the line's width is then in points.
  paint(context, std::get_if<Colour>(&art.paint), std::get_if<Stroke>(&art.paint), art.even_odd);
}

void draw_crossed_box(cairo_t* context, const Rect& box) {
  Path cross = Path::rectangle(box);
  cross.append(Path::polyline({box.origin(), {box.right(), box.bottom()}}));
  cross.append(Path::polyline({{box.x, box.bottom()}, {box.right(), box.y}}));
  draw_figure(context, {cross, {}, Stroke{Colour::grey(0.7), 2}});
}

void apply(cairo_t* context, const Placing& placing) {
  cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD);
  for (const Path& clip : placing.clips) {
    trace(context, clip);
    cairo_clip(context);
  }
  const auto [across, down, origin] = placing.transform;
  const cairo_matrix_t matrix{across.x, across.y, down.x, down.y, origin.x, origin.y};
  cairo_transform(context, &matrix);
}

void draw_leaf(cairo_t* context, Painter& painter, const Item& leaf, const Placing& placing, const Backdrop& backdrop) {
  cairo_save(context);
  if (!placing.is_plain()) apply(context, placing);
  if (const auto* figure = std::get_if<Figure>(&leaf)) draw_figure(context, *figure);
  if (const auto* text = std::get_if<Text>(&leaf)) draw_text(context, *text, painter.type);
  if (const auto* picture = std::get_if<Picture>(&leaf)) painter.pictures.draw(context, *picture, backdrop);
  if (const auto* art = std::get_if<LineArt>(&leaf)) draw_line_art(context, *art);
  if (const auto* insert = std::get_if<Insert>(&leaf)) draw_crossed_box(context, insert->box.inset(18));
  cairo_restore(context);
  require(cairo_status(context));
}

/// Draws what the page has under `leaf`, in the leaf's own coordinates.
void draw_beneath(cairo_t* context, Painter& painter, const Page& page, const Item& leaf, const Placing& placing) {
  const auto [across, down, origin] = placing.transform;
  cairo_matrix_t from_page{across.x, across.y, down.x, down.y, origin.x, origin.y};
  const std::optional<Rect> over = ink_bounds(leaf, placing);
  if (!over || cairo_matrix_invert(&from_page) != CAIRO_STATUS_SUCCESS) return;
  cairo_transform(context, &from_page);
  bool reached = false;
  for_each_leaf(page, [&](const Item& earlier, const Placing& its_placing) {
    reached |= &earlier == &leaf;
    const std::optional<Rect> ink = reached ? std::nullopt : ink_bounds(earlier, its_placing);
    if (ink && ink->overlaps(*over)) draw_leaf(context, painter, earlier, its_placing, {});
  });
}

}  // namespace

void trace(cairo_t* context, const Path& path) {
  const Point* point = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    switch (verb) {
      case Path::Verb::move:
        cairo_move_to(context, point->x, point->y);
        ++point;
        break;
      case Path::Verb::line:
        cairo_line_to(context, point->x, point->y);
        ++point;
        break;
      case Path::Verb::curve:
        cairo_curve_to(context, point[0].x, point[0].y, point[1].x, point[1].y, point[2].x, point[2].y);
        point += 3;
        break;
      case Path::Verb::close: cairo_close_path(context); break;
    }
  }
}

void Painter::draw(cairo_t* context, const Page& page, const Item& leaf, const Placing& placing) {
  if (!std::holds_alternative<Picture>(leaf)) return draw_leaf(context, *this, leaf, placing, {});
  draw_leaf(context, *this, leaf, placing, [&](cairo_t* under) { draw_beneath(under, *this, page, leaf, placing); });
}

void Painter::draw_page(cairo_t* context, const Page& page) {
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) { draw(context, page, leaf, placing); });
}

}  // namespace mazebook::render
