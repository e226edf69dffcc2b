#include "layout/journey/gates.hpp"

#include <array>

#include "layout/journey/patches.hpp"
#include "layout/journey/stickers.hpp"

namespace mazebook::layout {
namespace gates {
namespace {

// Pale enough for a black letter.
constexpr std::array kPaints{rgb(0xff7a6b), rgb(0x6cb8ff), rgb(0xc99cff), rgb(0x6fdc8c), rgb(0xffb04d), rgb(0xff9ccf)};

/// Draws in units of `size`, about `origin`.
struct Locksmith {
  Pen& pen;
  Point origin;
  double size;
  Colour paint;

  void shape(const Path& path, Colour colour) const {
    draw_shape(pen, path.placed(origin, size), colour, 0.035 * size);
  }
  void letter(const std::string& text, const FontChoices& font, Point at) const {
    pen.turned_line(text, {&font, std::max(0.46 * size, 7.0), kBlack}, origin + at * size, 0, {size, size});
  }

  void padlock() const {
    shape(Path::circle({0, -0.2}, 0.24), rgb(0xd5dae3));
    shape(Path::circle({0, -0.2}, 0.13), kWhite);
    shape(Path::rectangle({-0.32, -0.17, 0.64, 0.56}, 0.1), paint);
  }

  void key() const {
    shape(Path::polygon({{0, -0.08},
                         {0.7, -0.08},
                         {0.7, 0.3},
                         {0.57, 0.3},
                         {0.57, 0.08},
                         {0.48, 0.08},
                         {0.48, 0.25},
                         {0.35, 0.25},
                         {0.35, 0.08},
                         {0, 0.08}}),
          paint);
    shape(Path::circle({-0.3, 0}, 0.37), paint);
  }
};

}  // namespace
}  // namespace gates

Rect gate_box(const Maze& maze, const Trails& trails, const PathPainter& painter, const Sign& door) {
  const Wall& wall = maze.grid->walls[door.wall];
  const Line& way = trails.ways.at({wall.a, wall.b});
  const double height = std::max(1.4 * painter.width, 0.6 * painter.scale);
  return Rect::around(painter.at(way[way.size() / 2]), {1.3 * height, height});
}

void draw_gates_and_keys(const Maze& maze, const Trails& trails, const PathPainter& painter, const Template& look) {
  using namespace gates;
  const FontChoices font = unless_own(look.body_font, "andika-bold");
  const double size = std::max(0.55 * painter.scale, 13.0);
  const Prop gate = read_prop("field-gate", {});
  Stickers stickers(painter.pen);
  for (const Sign& sign : maze.signs) {
    if (sign.role != role::kKey && sign.role != role::kDoor) continue;
    const Colour paint = kPaints[(sign.text.front() - 'A') % kPaints.size()];
    if (sign.role == role::kKey) {
      const Locksmith smith{painter.pen, painter.at(trails.places[sign.cell]), size, paint};
      smith.key();
      smith.letter(sign.text, font, {-0.3, 0});
    } else {
      const Rect box = gate_box(maze, trails, painter, sign);
      stickers.draw(stood_in(gate, box, 0), true);
      const Locksmith smith{painter.pen, box.centre(), size, paint};
      smith.padlock();
      smith.letter(sign.text, font, {0, 0.11});
    }
  }
}

}  // namespace mazebook::layout
