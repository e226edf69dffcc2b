#include "layout/cover/ornament.hpp"
#include "layout/cover/own_scenes.hpp"

namespace mazebook::layout {
namespace adventure_cover {
namespace {

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.3, .seals = 1});
  const Rect& art = words.art;
  const double side = 0.27 * art.width;
  const Rect field{art.x + side, art.y + 22 * canvas.unit, art.width - side + 12 * canvas.unit,
                   art.height - 12 * canvas.unit};
  const Rect star = Rect::between({canvas.panel.face.x + 12 * canvas.unit, art.bottom() - 0.52 * art.height},
                                  {field.x - 4 * canvas.unit, art.bottom()});
  const Rect seal{art.x - 6 * canvas.unit, art.y + 0.06 * art.height, side - 6 * canvas.unit, side};
  show_scene(canvas, scenes_to_show(canvas.brief, 1).front(), canvas.panel.bleed, field,
             {words.title, star.strip(0.3, 1), seal});
  draw_foot(canvas, words, canvas.colours.deep);
  show_star(canvas, 0, star);
  draw_title(canvas, words);
  draw_seals(canvas, words, seal, 0, SealShape::starburst, std::min(56.0, 0.48 * seal.width / canvas.unit));
}

}  // namespace
}  // namespace adventure_cover

Design adventure_design() {
  return design_of_scenes("One of the book's scenes over the whole front, beside its star",
                          R"("theme": "farm", "age": "4-6")", adventure_cover::front);
}

}  // namespace mazebook::layout
