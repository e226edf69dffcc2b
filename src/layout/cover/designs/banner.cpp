#include "layout/cover/ornament.hpp"
#include "layout/cover/own_scenes.hpp"

namespace mazebook::layout {
namespace banner_cover {
namespace {

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.27, .at = TitleAt::bottom});
  const Rect& art = words.art;
  const double unit = canvas.unit;
  const Rect& face = canvas.panel.face;
  const Rect band = title_band(canvas, words);
  const Rect field = art.inset(0.15 * art.width, 0).without_top(34 * unit).without_bottom(16 * unit);
  const double width = field.x - face.x - 12 * unit;
  const Rect left{face.x + 8 * unit, art.bottom() - 0.42 * art.height, width, 0.42 * art.height - 6 * unit};
  const Rect right = left.moved({face.width - width - 16 * unit, 0});
  show_scene(canvas, scenes_to_show(canvas.brief, 1).front(), canvas.panel.bleed, field,
             {band, left.strip(0.3, 1), right.strip(0.3, 1)});
  canvas.pen.fill(Path::rectangle(band), canvas.colours.ground, true);
  if (band.height > 0)
    canvas.pen.fill(Path::rectangle({band.x, band.y, band.width, 7 * unit}), canvas.colours.deep, true);
  draw_foot(canvas, words, canvas.colours.deep);
  show_star(canvas, 0, left);
  show_star(canvas, 1, right);
  draw_title(canvas, words);
  draw_seals(canvas, words, art.inset(-14 * unit, -8 * unit), 0, SealShape::starburst, 46);
}

}  // namespace
}  // namespace banner_cover

Design banner_design() {
  return design_of_scenes("One of the book's scenes between its stars, over a band with the title",
                          R"("theme": "dinosaurs", "age": "5-7")", banner_cover::front);
}

}  // namespace mazebook::layout
