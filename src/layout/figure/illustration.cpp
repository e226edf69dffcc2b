#include "layout/figure/illustration.hpp"

#include "art/gallery.hpp"
#include "art/line_art.hpp"

namespace mazebook::layout {
namespace {

/// Paints a drawing's layers where it fits a box.
class LayerPainter {
 public:
  LayerPainter(Pen& pen, const std::shared_ptr<const Drawing>& drawing, const Rect& box)
      : pen_(pen), drawing_(drawing), bounds_(drawing->bounds()) {
    scale_ = scale_to_fit(bounds_.extent(), box.extent());
    origin_ = box.centre() - bounds_.centre() * scale_;
  }

  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] Rect box() const { return Transform::placing(origin_, scale_).bounds_of(bounds_); }

  void paint(const Layer& layer, std::variant<Stroke, Colour> how) const {
    pen_.line_art({{drawing_, &layer.path}, origin_, scale_, how, layer.even_odd});
  }

  void spread(Colour colour, double by) const {
    for (const Layer& layer : drawing_->layers) paint(layer, Stroke{colour, 2 * by + layer.stroke_width * scale_});
  }

 private:
  Pen& pen_;
  const std::shared_ptr<const Drawing>& drawing_;
  Rect bounds_;
  double scale_ = 1;
  Point origin_;
};

Transform transform_of(const Pose& pose, Point centre) {
  if (!pose.mirrored && pose.turns == 0) return {};
  const Transform flip{{pose.mirrored ? -1.0 : 1.0, 0}, {0, 1}, {}};
  return Transform::placing(centre) * Transform::turning(pose.turns) * flip * Transform::placing(centre * -1);
}

}  // namespace

Rect draw_picture(Pen& pen, const std::shared_ptr<const Drawing>& drawing, const Rect& box, const Pose& pose) {
  if (box.width <= 0 || box.height <= 0) return {box.x, box.y, 0, 0};
  const LayerPainter painter(pen, drawing, box);
  const Rect filled = painter.box();
  const double suited = std::clamp(0.45 + std::max(filled.width, filled.height) * 0.0105, 0.6, 2.6);
  const double line = pen.black_ink() ? pen.printable_width(pose.line > 0 ? pose.line : suited) : 0;
  Group group = pen.record([&] {
    if (pose.rim > 0) painter.spread(kWhite, pose.rim + line);
    for (const Coat& coat : line > 0 ? line_art_coats(*drawing, line / painter.scale()) : colour_coats(*drawing)) {
      if (coat.stroke_width == 0) {
        painter.paint(*coat.layer, coat.colour);
      } else {
        painter.paint(*coat.layer, Stroke{coat.colour, coat.stroke_width * painter.scale()});
      }
    }
  });
  group.needs_credit = drawing->needs_credit;
  group.transform = transform_of(pose, box.centre());
  pen.add(std::move(group));
  return filled;
}

void draw_silhouette(Pen& pen, const std::shared_ptr<const Drawing>& drawing, const Rect& box, Colour colour,
                     double spread, bool mirrored, bool filled) {
  const LayerPainter painter(pen, drawing, box);
  Group group = pen.record([&] {
    painter.spread(colour, spread);
    for (const Layer& layer : drawing->layers) {
      if (layer.fill && filled) painter.paint(layer, colour);
    }
  });
  group.needs_credit = drawing->needs_credit;
  group.transform = transform_of({.mirrored = mirrored}, box.centre());
  pen.add(std::move(group));
}

void draw_mark_picture(Pen& pen, const Template& look, const Asset& asset, const Rect& box, Point towards) {
  if (!asset.built_in || !look.from_gallery) return pen.picture(asset, box);
  const GalleryPicture& picture = *find_picture(asset.name);
  const double ahead = towards.x - box.centre().x;
  const bool mirrored = picture.may_be_mirrored() && std::abs(ahead) > 1 && (ahead > 0) != picture.faces_right();
  draw_picture(pen, share(drawing_of(picture)), box.inset(1.5), {.mirrored = mirrored});
}

}  // namespace mazebook::layout
