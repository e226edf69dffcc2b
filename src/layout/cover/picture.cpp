#include "layout/cover/picture.hpp"

#include "layout/cover/front.hpp"

namespace mazebook::layout {
namespace {

Rect box_over(const CoverPicture& picture, const Rect& window, Point focus) {
  const double scale = std::max(window.width / picture.size.width, window.height / picture.size.height);
  const Extent size{picture.size.width * scale, picture.size.height * scale};
  return {window.x - focus.x * (size.width - window.width), window.y - focus.y * (size.height - window.height),
          size.width, size.height};
}

/// Straight on the picture if white or a dark ink stands out from it there, and otherwise on a band.
void draw_title_on_picture(Canvas& canvas, const Front& front, const std::vector<Colour>& under) {
  TitleLook look = canvas.look;
  const Colour dark = legible_on(kWhite, canvas.colours.deep, 10);
  const Colour ink = contrast_with_most(kWhite, under) > contrast_with_most(dark, under) ? kWhite : dark;
  if (contrast_with_most(ink, under) >= kTextContrast) {
    look.main = {ink};
    look.other = look.subtitle = ink;
    look.plate = ink == kWhite ? kBlack : kWhite;
  } else {
    canvas.pen.fill(Path::rectangle(title_band(canvas, front)), look.plate);
  }
  Canvas relettered = canvas.with_look(look);
  draw_heading(relettered, front.heading, front.title);
}

}  // namespace

PicturePlace picture_place(const Book& book, const CoverFrame& frame, const CoverPicture& picture) {
  const double proportions = picture.size.width / picture.size.height;
  const double between = std::sqrt(frame.media.width * (frame.media.width - frame.front.x)) / frame.media.height;
  const PicturePlace place = book.cover.picture_place.value_or(
      proportions > std::max(between, 1.0) ? PicturePlace::wrap : PicturePlace::front);
  return place == PicturePlace::wrap && frame.back.width == 0 ? PicturePlace::front : place;
}

void draw_picture_over(Pen& pen, const CoverPicture& picture, const Rect& window, Point focus) {
  if (focus == Point{0.5, 0.5}) {
    pen.picture(picture.asset, window, true);
    return;
  }
  pen.add(Group{{Picture{picture.asset, box_over(picture, window, focus), true}}, {}, Path::rectangle(window), true});
}

std::vector<Colour> colours_under(const CoverPicture& picture, const Rect& window, Point focus, const Rect& part,
                                  Colour ground) {
  constexpr int kSamples = 48;
  const Rect box = box_over(picture, window, focus);
  const Pixels& glance = picture.glance;
  const auto nearest = [](double share, int count) {
    return std::clamp(static_cast<int>(share * count), 0, count - 1);
  };
  std::vector<Colour> colours;
  for (int row = 0; row < kSamples; ++row) {
    for (int column = 0; column < kSamples; ++column) {
      const Point at = point_in(part, (column + 0.5) / kSamples, (row + 0.5) / kSamples) - box.origin();
      const std::uint8_t* pixel =
          glance.at(nearest(at.x / box.width, glance.width), nearest(at.y / box.height, glance.height));
      colours.push_back(ground.mixed(Colour::of_bytes(pixel[0], pixel[1], pixel[2]), pixel[3] / 255.0));
    }
  }
  return colours;
}

void draw_picture_front(Canvas& canvas, const CoverPicture& picture, PicturePlace place, const Rect& window) {
  const Point focus = canvas.book().cover.picture_focus;
  const Front front = lay_out_front(canvas, {.title_share = 0.25});
  if (place == PicturePlace::front) draw_picture_over(canvas.pen, picture, window, focus);
  if (place == PicturePlace::inset) canvas.pen.picture(picture.asset, front.art.inset(0, 14 * canvas.unit));

  if (canvas.look.outline) {
    draw_heading(canvas, front.heading, front.title);
  } else if (place == PicturePlace::inset) {
    canvas.pen.fill(Path::rectangle(title_band(canvas, front)), canvas.look.plate);
    draw_heading(canvas, front.heading, front.title);
  } else if (front.title.height > 0) {
    draw_title_on_picture(canvas, front, colours_under(picture, window, focus, front.title, canvas.colours.ground));
  }
  draw_foot(canvas, front, canvas.colours.deep);
  // At the foot of the art, which is the least likely to hold a face.
  draw_seals(canvas, front, front.art, 1, canvas.look.outline ? SealShape::starburst : SealShape::disc, 54);
}

}  // namespace mazebook::layout
