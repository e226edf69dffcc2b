#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace scene_cover {
namespace {

std::vector<Palette> palettes(const Brief& brief) {
  constexpr std::array<unsigned, 4> kBright{0xffd91f, 0xe8262d, 0x8e3fd6, 0xff8a1e};
  constexpr std::array<unsigned, 4> kCool{0xffd91f, 0xe8262d, 0x0a8f7a, 0xff8a1e};
  const std::shared_ptr<const Theme> theme = cover_theme(brief.book());
  const Scenery& scenery = theme->sceneries.front();
  if (scenery.world == World::space || is_dark(scenery.lights.front().sky)) {
    return {palette(0x1d1a6b, 0x0e0a33, kCool), palette(0x4a148c, 0x1a0636, kCool), palette(0x0b2f6b, 0x061433, kCool),
            palette(0x6a1160, 0x24052a, kCool), palette(0x083f52, 0x031a26, kBright)};
  }
  if (scenery.world == World::sea) {
    return {palette(0x0a8fe0, 0x06275c, kBright), palette(0x00a9b8, 0x053848, kBright),
            palette(0x1666d6, 0x0a1d57, kBright), palette(0x12b5ea, 0x0b2a63, kBright),
            palette(0x0b7fae, 0x062a45, kBright)};
  }
  return {palette(0x1fb0f5, 0x14286b, kBright), palette(0x16c4cf, 0x0d3552, kBright),
          palette(0xff9a2e, 0x4a1a52, kBright), palette(0x3f86f5, 0x191f66, kBright),
          palette(0xf76fb0, 0x45125c, kCool)};
}

TitleLook title(const Palette& colours) {
  return {.face = Face::bubbly,
          .sizes = {.plain = 0.75, .aside = 0.56, .gap = 0.22},
          .main = {colours.bright[0], rgb(0xff6b57), rgb(0x7ee03c), rgb(0xff8fd0), rgb(0xffa726)},
          .other = kWhite,
          .outline = colours.deep,
          .rim = kWhite,
          .bounces = true,
          .ribbon = colours.deep,
          .subtitle = kWhite,
          .plate = colours.deep};
}

void draw_cloud(Pen& pen, Point foot, double size, Colour colour) {
  pen.fill(Path::rectangle({foot.x - size, foot.y - 0.44 * size, 2 * size, 0.44 * size}, 0.22 * size), colour);
  pen.fill(Path::circle(foot + Point{-0.35, -0.45} * size, 0.38 * size), colour);
  pen.fill(Path::circle(foot + Point{0.2, -0.52} * size, 0.5 * size), colour);
}

void draw_specks(Canvas& canvas, const Scenery& scenery) {
  const Rect& bleed = canvas.panel.bleed;
  const bool night = is_dark(canvas.colours.ground) && scenery.world != World::sea;
  if (scenery.world == World::land && scenery.specks != Specks::snow && !night) {
    for (const Point at : {Point{0.04, 0.24}, {0.97, 0.33}, {0.1, 0.46}, {0.88, 0.58}}) {
      const double size = (55 + 30 * canvas.random.fraction()) * canvas.unit;
      // On a shop's white page, a white cloud at the edge would look like a piece torn out.
      draw_cloud(canvas.pen, point_in(bleed, at.x, at.y), size, canvas.colours.tone(0.78));
    }
    return;
  }
  for (int i = 0; i < 90; ++i) {
    const double across = canvas.random.fraction();
    const Point at = point_in(bleed, across, 0.8 * canvas.random.fraction());
    const double size = (i % 5 == 0 ? 11 : 2 + i % 3) * canvas.unit;
    if (scenery.world == World::sea) {
      canvas.pen.stroke(Path::circle(at, 1.3 * size), {canvas.colours.tone(0.7), 1.6 * canvas.unit},
                        canvas.colours.tone(0.3));
    } else if (i % 5 == 0) {
      canvas.pen.fill(Path::star(at, size, night ? 4 : 6, 0.32), night ? canvas.colours.bright[0] : kWhite);
    } else {
      canvas.pen.fill(Path::circle(at, night ? 0.55 * size : size), kWhite);
    }
  }
}

/// A page's colours are pale, so that a pencil shows on them. A cover's must shout.
Colour vivid(Colour colour, double boost) {
  const double top = std::max({colour.red, colour.green, colour.blue});
  const auto deepen = [&](double level) { return std::max(top - (top - level) * boost, 0.2) * 0.95; };
  return {deepen(colour.red), deepen(colour.green), deepen(colour.blue)};
}

/// The sky, lit from `focus`, and the ground below `horizon`.
void draw_world(Canvas& canvas, const Scenery& scenery, Point focus, double horizon) {
  const Rect& bleed = canvas.panel.bleed;
  const Palette& colours = canvas.colours;
  const double glow = is_dark(colours.ground) ? 0.16 : 0.55;
  draw_fade(canvas.pen, bleed, colours.ground, colours.tone(glow));
  canvas.clipped(
      rays(scenery.world == World::sea ? point_in(bleed, 0.5, -0.35) : focus, scenery.world == World::sea ? 30 : 14),
      [&] { draw_fade(canvas.pen, bleed, colours.tone(0.2 * glow), colours.tone(1.35 * glow)); });
  draw_specks(canvas, scenery);

  const Daylight& light = scenery.lights.front();
  const Colour near = vivid(light.ground, 1.9);
  const double swell = 26 * canvas.unit;
  const auto ridge = [&](double y, double side, Colour colour) {
    const std::vector<Point> turns{
        {bleed.x, y - side * swell}, {bleed.centre().x, y + side * swell}, {bleed.right(), y - side * 0.6 * swell}};
    canvas.pen.fill(hills_through(turns, 0.5, bleed.bottom()), colour);
  };
  ridge(horizon - 2 * swell, 1, near.mixed(colours.deep, 0.28));
  ridge(horizon, -1, near.mixed(colours.deep, 0.1));
  ridge(horizon + 2.6 * swell, 0.6, near);
}

void draw_plants(Canvas& canvas, const Scenery& scenery, double horizon) {
  const Rect& face = canvas.panel.face;
  const double size = 190 * canvas.unit;
  const std::vector<Prop>& props = scenery.tall.empty() ? scenery.floating : scenery.tall;
  for (std::size_t i = 0; i < 2 && !props.empty(); ++i) {
    const Point centre{point_in(face, i == 0 ? 0.07 : 0.93, 0).x, horizon - (scenery.tall.empty() ? 0.9 : 0.5) * size};
    const double side = scenery.tall.empty() ? 0.6 * size : size;
    draw_sticker(canvas, props[i % props.size()], Rect::around(centre, {side, side}), 0, 0, face.centre());
  }
}

/// Each volume has stars of its own.
const Prop& star_of(const Theme& theme, const Book& book, int turn) {
  return theme.cast[(2 * (book.volume - 1) + turn) % theme.cast.size()];
}

void backdrop(Canvas& canvas) {
  const std::shared_ptr<const Theme> theme = cover_theme(canvas.book());
  draw_world(canvas, theme->sceneries.front(), canvas.panel.face.centre(), point_in(canvas.panel.face, 0, 0.8).y);
}

/// Those of the cast who are not on the front, in a row.
void vignette(Canvas& canvas, const Rect& room) {
  const std::shared_ptr<const Theme> theme = cover_theme(canvas.book());
  const int count = std::min(static_cast<int>(room.width / room.height), static_cast<int>(theme->cast.size()) - 2);
  for (int i = 0; i < count; ++i) {
    const Rect place = Rect::around(point_in(room, (i + 0.5) / count, 0.5), {room.height, room.height});
    draw_sticker(canvas, star_of(*theme, canvas.book(), 2 + i), place.inset(3), 2.5 * canvas.unit, 0,
                 point_in(room, 2, 0.5));
  }
}

void front(Canvas& canvas) {
  const std::shared_ptr<const Theme> theme = cover_theme(canvas.book());
  const Scenery& scenery = theme->sceneries.front();
  const Front words = lay_out_front(canvas, {.title_share = 0.35});
  const Rect& art = words.art;
  const double unit = canvas.unit;
  const double horizon = art.bottom() - 95 * unit;
  draw_world(canvas, scenery, art.centre(), horizon);
  draw_plants(canvas, scenery, horizon);

  const int maze = canvas.brief.mazes.front();
  const Rect room = art.inset(0.19 * art.width, 15 * unit);
  const Rect area = Rect::around(room.centre(), shown_size(canvas, maze, room.extent()));
  const double lean = canvas.random.chance(0.5) ? 1 : -1;
  canvas.turned(area.centre(), 0.009 * lean, [&] {
    const Path card = Path::rectangle(area.inset(-15 * unit), 22 * unit);
    canvas.pen.stroke(card.placed({0, 7 * unit}, 1), {canvas.colours.deep, 7 * unit});
    canvas.pen.stroke(card, {canvas.colours.deep, 7 * unit}, kWhite);
    show_maze(canvas, maze, area,
              {.walls = canvas.colours.deep, .route = rgb(0xf5352b), .solved = 0.45, .weight = 0.16});
  });
  draw_foot(canvas, words, canvas.colours.deep);

  const Rect& face = canvas.panel.face;
  const double tall = std::min(215 * unit, 0.6 * art.height);
  const double floor = art.bottom() + 20 * unit;
  const Rect left{face.x + 14 * unit, floor - tall, 0.86 * tall, tall};
  const Rect right{face.right() - 16 * unit - 0.76 * tall, floor - 0.8 * tall, 0.76 * tall, 0.8 * tall};
  draw_sticker(canvas, star_of(*theme, canvas.book(), 1), right, 4.5 * unit, 0.012, area.centre());
  draw_sticker(canvas, star_of(*theme, canvas.book(), 0), left, 4.5 * unit, -0.012, area.centre());
  draw_title(canvas, words);
  draw_seals(canvas, words, art.inset(-6 * unit, 0), 0, SealShape::starburst, 56);
}

}  // namespace
}  // namespace scene_cover

Design scene_design() {
  using namespace scene_cover;
  return {"The theme's characters round a maze, under a bright sky",
          R"("title": "Dinosaur Mazes for Kids", "theme": "dinosaurs", "difficulty": 3)",
          palettes,
          title,
          backdrop,
          front,
          vignette};
}

}  // namespace mazebook::layout
