#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace classic_cover {
namespace {

std::vector<Palette> palettes(const Brief& brief) {
  constexpr std::array<unsigned, 4> kBright{0xffc740, 0xd9431f, 0xffc740, 0xeb5433};
  // Format 1's is the first, whatever the seed.
  if (!brief.book().format.designed_covers && !brief.book().cover.palette)
    return {palette(0x123354, 0x123354, kBright)};
  return {palette(0x123354, 0x123354, kBright), palette(0x14493a, 0x14493a, kBright),
          palette(0x5c1a2b, 0x5c1a2b, kBright), palette(0x35245e, 0x35245e, kBright),
          palette(0x26292e, 0x26292e, kBright)};
}

TitleLook title(const Palette& colours) {
  return {.face = Face::books_own,
          .small_face = Face::books_own,
          .sizes = {.plain = 1, .aside = 0.75, .gap = 0.22},
          .main = {colours.ink()},
          .other = colours.ink(),
          .subtitle = colours.bright[0],
          .plate = colours.ground};
}

void backdrop(Canvas& canvas) {
  draw_maze_pattern(canvas.pen, canvas.panel.bleed, 30 * canvas.unit, std::to_string(canvas.random.next()),
                    canvas.colours.tone());
}

void front(Canvas& canvas) {
  const double padding = 14 * canvas.unit;
  const Front words = lay_out_front(canvas, {.title_share = 0.25, .inset = 2 * padding});
  backdrop(canvas);
  const int maze = canvas.brief.mazes.front();
  const Rect room = words.art.inset(2 * padding);
  const Rect area = Rect::around(room.centre(), shown_size(canvas, maze, room.extent()));
  canvas.pen.fill(Path::rectangle(area.inset(-padding), padding), kWhite);
  show_maze(canvas, maze, area, {canvas.colours.deep, canvas.colours.bright[3], 0.4});
  if (words.title.height > 0)
    canvas.pen.fill(Path::rectangle(words.title.inset(-padding), padding), canvas.colours.ground);
  draw_title(canvas, words);
  draw_seals(canvas, words, words.art, words.at == TitleAt::bottom ? 0 : 1, SealShape::disc, 54);
  draw_foot(canvas, words, canvas.colours.ground);
}

}  // namespace
}  // namespace classic_cover

Design classic_design() {
  using namespace classic_cover;
  return {"One maze on a card, over a dark pattern",
          R"("title": "Rainy Day Mazes", "difficulty": 5)",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
