#include "layout/cover/ornament.hpp"
#include "layout/cover/own_scenes.hpp"

namespace mazebook::layout {
namespace porthole_cover {
namespace {

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.3});
  const Rect& art = words.art;
  const double unit = canvas.unit;
  canvas.pen.fill(Path::rectangle(canvas.panel.bleed), canvas.colours.ground, true);
  draw_maze_pattern(canvas.pen, canvas.panel.bleed, 46 * unit, canvas.book().seed, canvas.colours.tone(0.16));

  const double radius = std::min(0.47 * art.width, 0.52 * art.height);
  const Point centre{art.centre().x, art.y + radius - 10 * unit};
  const Rect window = Rect::around(centre, {2 * radius, 2 * radius});
  canvas.clipped(Path::circle(centre, radius), [&] {
    show_scene(canvas, scenes_to_show(canvas.brief, 1).front(), window, window.inset(0.25 * radius));
  });
  canvas.pen.stroke(Path::circle(centre, radius + 3 * unit), {canvas.colours.deep, 16 * unit});
  canvas.pen.stroke(Path::circle(centre, radius + 3 * unit), {canvas.colours.bright[0], 9 * unit});
  draw_foot(canvas, words, canvas.colours.deep);

  // They keep to the sides of the paths, so that neither hides the start or the finish.
  const Rect& face = canvas.panel.face;
  const double width = window.x + 0.25 * radius - face.x - 10 * unit;
  const double height = 0.46 * art.height;
  show_star(canvas, 0, {face.x + 10 * unit, art.bottom() + 14 * unit - height, width, height});
  show_star(canvas, 1, {face.right() - 10 * unit - width, art.bottom() + 14 * unit - height, width, height});
  draw_title(canvas, words);
  draw_seals(canvas, words, art.inset(-12 * unit, -6 * unit), 0, SealShape::starburst, 50);
}

}  // namespace
}  // namespace porthole_cover

Design porthole_design() {
  return design_of_scenes("A round window on one of the book's scenes, with its stars below",
                          R"("theme": "space", "age": "6-8")", porthole_cover::front);
}

}  // namespace mazebook::layout
