#include "layout/cover/ornament.hpp"
#include "layout/cover/own_scenes.hpp"

namespace mazebook::layout {
namespace postcards_cover {
namespace {

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.3, .seals = 1});
  const Rect& art = words.art;
  const double unit = canvas.unit;
  draw_fade(canvas.pen, canvas.panel.bleed, canvas.colours.ground, canvas.colours.tone(0.3));
  canvas.clipped(rays(art.centre(), 16), [&] {
    draw_fade(canvas.pen, canvas.panel.bleed, canvas.colours.tone(0.1), canvas.colours.tone(0.5));
  });

  const double large = std::min(0.62 * art.width, 0.74 * art.height);
  const double small = std::min(0.37 * art.width, 0.46 * art.height);
  const std::array cards{Rect{art.x, art.y, large, large}, Rect{art.right() - small, art.y, small, small},
                         Rect{art.right() - small, art.bottom() - small - 6 * unit, small, small}};
  const std::array leans{-0.007, 0.011, -0.009};
  const std::vector<int> mazes = scenes_to_show(canvas.brief, 3);
  for (std::size_t i = mazes.size(); i-- > 0;) {
    canvas.turned(cards[i].centre(), leans[i], [&] {
      const Rect window = cards[i].inset(7 * unit);
      for (const double drop : {5 * unit, 0.0})
        canvas.pen.stroke(Path::rectangle(cards[i].moved({0, drop}), 12 * unit), {canvas.colours.deep, 4 * unit},
                          kWhite);
      canvas.clipped(Path::rectangle(window, 7 * unit), [&] {
        show_scene(canvas, mazes[i], window, window.inset(0.04 * window.width).without_top(0.09 * window.height));
      });
    });
  }
  draw_foot(canvas, words, canvas.colours.deep);
  const Rect row = Rect::between({art.x, art.y + large + 8 * unit}, {cards[2].x - 8 * unit, art.bottom() + 14 * unit});
  for (const int turn : {1, 0})
    show_star(canvas, turn, {row.x + 0.34 * turn * row.width, row.y, 0.36 * row.width, row.height});
  draw_title(canvas, words);
  draw_seals(canvas, words, row, 1, SealShape::starburst, 46);
}

}  // namespace
}  // namespace postcards_cover

Design postcards_design() {
  return design_of_scenes("Three of the book's scenes, as cards that its stars hold up",
                          R"("theme": "pirates", "age": "5-7")", postcards_cover::front);
}

}  // namespace mazebook::layout
