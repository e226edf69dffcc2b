#include "layout/cover/ornament.hpp"

#include "layout/figure/illustration.hpp"

namespace mazebook::layout {

Path rays(Point centre, int count) {
  constexpr double kReach = inches(72);
  Path path;
  for (int i = 0; i < count; ++i) {
    path.append(Path::polygon(
        {centre, centre + heading((i - 0.25) / count) * kReach, centre + heading((i + 0.25) / count) * kReach}));
  }
  return path;
}

void draw_fade(Pen& pen, const Rect& box, Colour top, Colour bottom) {
  constexpr int kStrips = 48;
  // Each runs on to the foot, so that no seam shows between two.
  for (int i = 0; i < kStrips; ++i)
    pen.fill(Path::rectangle(box.without_top(box.height * i / kStrips)), top.mixed(bottom, i / (kStrips - 1.0)), true);
}

void draw_maze_pattern(Pen& pen, const Rect& box, double cell, const std::string& seed, Colour colour) {
  const Recipe recipe{.size = {static_cast<int>(box.width / cell) + 2, static_cast<int>(box.height / cell) + 2}};
  const MazeArt art = trace_maze(make_maze(recipe, seed), {}, Template{});
  pen.stroke(art.lines->placed(box.origin() - Point{cell / 2, cell / 2}, cell), {colour, cell * 0.2});
}

void draw_sticker(Canvas& canvas, const Prop& prop, const Rect& box, double border, double turns,
                  std::optional<Point> gaze) {
  const bool mirrored = gaze && (gaze->x > box.centre().x) != prop.faces_right;
  const Drawing shown = (mirrored ? prop.drawing->mirrored() : *prop.drawing).fitted(box);
  canvas.turned(box.centre(), turns, [&] {
    const auto drawing = std::make_shared<const Drawing>(shown);
    for (const double drop : {0.6 * border, 0.0}) {
      if (border > 0) draw_silhouette(canvas.pen, drawing, box.moved({0, drop}), canvas.colours.deep, 1.5 * border);
    }
    draw_picture(canvas.pen, drawing, box, {.rim = border});
  });
}

void draw_pencil(Canvas& canvas, Point tip, double turns, double size, Colour lead) {
  const double half = 0.062 * size;
  const auto at = [&](double across, double up) { return tip + Point{across * half, -up * size}; };
  const Stroke edge{canvas.colours.deep, 0.014 * size};
  canvas.turned(tip, turns, [&] {
    Pen& pen = canvas.pen;
    pen.stroke(Path::rectangle(Rect::between(at(-1, 0.82), at(1, 1)), 0.6 * half), edge, rgb(0xff8fa3));
    pen.fill(Path::rectangle(Rect::between(at(-1, 0.19), at(1, 0.82))), rgb(0xffc61a));
    pen.fill(Path::rectangle(Rect::between(at(0.35, 0.19), at(1, 0.82))), rgb(0xf29d0b));
    pen.fill(Path::rectangle(Rect::between(at(-1, 0.19), at(-0.35, 0.82))), rgb(0xffdf5e));
    pen.stroke(Path::rectangle(Rect::between(at(-1, 0.19), at(1, 0.82))), edge);
    pen.stroke(Path::rectangle(Rect::between(at(-1, 0.82), at(1, 0.9))), edge, rgb(0xd5dbe3));
    pen.stroke(Path::polygon({tip, at(-1, 0.19), at(1, 0.19)}), edge, rgb(0xfbe0b8));
    pen.stroke(Path::polygon({tip, at(-0.42, 0.08), at(0.42, 0.08)}), edge, lead);
  });
}

}  // namespace mazebook::layout
