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

  void gate(Point across, double half) const {
    const Point along = perpendicular(across);
    const auto bar = [&](Point middle, double length, double thickness) {
      const Point a = across * length;
      const Point b = along * thickness;
      return Path::polygon({middle - a - b, middle + a - b, middle + a + b, middle - a + b});
    };
    for (const double rail : {-0.15, 0.15}) shape(bar(along * rail, half, 0.075), paint);
    for (const double side : {-1.0, 1.0}) shape(bar(across * (side * half), 0.09, 0.32), paint);
    Path shackle = Path::circle({0, -0.2}, 0.24);
    shape(shackle, rgb(0xd5dae3));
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

Gate gate_of(const Maze& maze, const Trails& trails, const Sign& door) {
  const Wall& wall = maze.grid->walls[door.wall];
  const Line& way = trails.ways.at({wall.a, wall.b});
  const std::size_t middle = way.size() / 2;
  return {way[middle], perpendicular(unit(way[middle + 1] - way[middle - 1]))};
}

void draw_gates_and_keys(const Maze& maze, const Trails& trails, const PathPainter& painter, const Template& look) {
  using namespace gates;
  FontChoices font = look.body_font;
  if (font.front().built_in) font.insert(font.begin(), "andika-bold");
  const double size = std::max(0.5 * painter.scale, 13.0);
  for (const Sign& sign : maze.signs) {
    if (sign.role != role::kKey && sign.role != role::kDoor) continue;
    const Colour paint = kPaints[(sign.text.front() - 'A') % kPaints.size()];
    if (sign.role == role::kKey) {
      const Locksmith smith{painter.pen, painter.at(trails.places[sign.cell]), size, paint};
      smith.key();
      smith.letter(sign.text, font, {-0.3, 0});
    } else {
      const Gate gate = gate_of(maze, trails, sign);
      const Locksmith smith{painter.pen, painter.at(gate.middle), size, paint};
      smith.gate(gate.across, 0.5 * painter.width / size + 0.18);
      smith.letter(sign.text, font, {0, 0.11});
    }
  }
}

}  // namespace mazebook::layout
