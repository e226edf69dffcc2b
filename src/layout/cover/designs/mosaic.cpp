#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace mosaic_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  return {palette(0xfff8ea, 0x15233f, {0xf7b914, 0xe0452b, 0x15233f, 0x12968c}),
          palette(0xffffff, 0x1b1b3a, {0xffd23f, 0x1f66e0, 0x1b1b3a, 0xff8fab}),
          palette(0xfbf4e6, 0x21302a, {0xf0a92e, 0xbf4424, 0x27614b, 0x9cc7b0}),
          palette(0xfdf6f7, 0x2a1446, {0xffb84d, 0xd42a6b, 0x4b2a8c, 0x3fc9c1}),
          palette(0xf6fafb, 0x0c2b3d, {0x8fdcd2, 0x0b7099, 0x0c2b3d, 0xff7a4d})};
}

TitleLook title(const Palette& colours) {
  return {.sizes = {.type = {.tracking = -0.015}, .plain = 0.75, .aside = 0.55, .gap = 0.14},
          .main = {colours.deep},
          .other = colours.bright[1],
          .subtitle = colours.deep,
          .plate = colours.ground};
}

void backdrop(Canvas& canvas) {
  const Rect& bleed = canvas.panel.bleed;
  const double top = point_in(canvas.panel.face, 0, 0.68).y;
  for (int i = 0; i < 3; ++i) {
    const Rect tile =
        Rect::between({point_in(bleed, i / 3.0, 0).x, top}, {point_in(bleed, (i + 1) / 3.0, 0).x, bleed.bottom()});
    const Colour colour = canvas.colours.bright[i == 2 ? 3 : i];
    canvas.pen.fill(Path::rectangle(tile), colour);
    canvas.clipped(Path::rectangle(tile), [&] {
      draw_maze_pattern(canvas.pen, tile, 22 * canvas.unit, std::to_string(canvas.random.next()),
                        colour.mixed(kWhite, 0.25));
    });
  }
}

/// `tile` is what shows on the book. Where it meets the edge, its colour and a plain maze run on into the bleed.
Rect with_bleed(const Panel& panel, const Rect& tile) {
  const Rect inner = panel.face.inset(1);
  return Rect::between({tile.x < inner.x ? panel.bleed.x : tile.x, tile.y < inner.y ? panel.bleed.y : tile.y},
                       {tile.right() > inner.right() ? panel.bleed.right() : tile.right(),
                        tile.bottom() > inner.bottom() ? panel.bleed.bottom() : tile.bottom()});
}

void draw_tile(Canvas& canvas, std::size_t turn, const Rect& tile, Colour colour) {
  const Rect whole = with_bleed(canvas.panel, tile);
  const std::vector<int>& mazes = canvas.brief.mazes;
  const bool dark = contrast(colour, kWhite) >= kDisplayContrast;
  canvas.pen.fill(Path::rectangle(whole), colour);
  const int maze = mazes[turn % mazes.size()];
  const PlannedMaze& planned = canvas.brief.contents.plan[maze];
  const int cells = planned.grid->cell_count();
  const bool round = is_classic(planned.recipe) && !planned.recipe.mask && planned.grid->traits().rings;
  const bool cropped = round ? cells > 300 : is_plain_maze(planned) && cells > 150;
  // A large maze is shown close up, or it would be a grey blur. A round one must reach the tile's corners.
  const double zoom = std::max(std::sqrt(cells / (turn % 2 == 0 ? 200.0 : 320.0)), round ? 1.5 : 1.0);
  const Rect room =
      cropped ? room_to_cover(canvas, maze, Rect::around(whole.centre(), {whole.width * zoom, whole.height * zoom}))
              : tile.inset(0.08 * std::min(tile.width, tile.height));
  const Colour route = !dark ? kWhite : canvas.colours.bright[0];
  canvas.clipped(Path::rectangle(whole), [&] {
    show_maze(canvas, maze, room,
              {.walls = dark ? kWhite : canvas.colours.deep,
               .route = route,
               .solved = turn % 3 == 0 && !planned.recipe.mask ? 1.0 : 0.0,
               .floor = colour,
               .arrows = false});
  });
}

void front(Canvas& canvas) {
  const Palette& colours = canvas.colours;
  const Rect& face = canvas.panel.face;
  Front words = lay_out_front(canvas, {.title_share = 0.27, .at = TitleAt::middle});
  const double floor = std::min(words.foot.y, face.bottom());
  if (words.at == TitleAt::middle && words.title.height > 0)
    words.title.y = face.y + 0.36 * (floor - face.y - words.title.height);
  const Rect band = title_band(canvas, words);
  const int columns = face.width > 1.15 * face.height ? 4 : 3;
  const double width = face.width / columns;
  std::vector<Rect> tiles;
  for (const auto& [top, bottom] : {std::pair(face.y, band.y), std::pair(std::max(band.bottom(), face.y), floor)}) {
    if (bottom - top < 0.2 * width) continue;
    const int rows = std::max(static_cast<int>(std::lround((bottom - top) / width)), 1);
    const double height = (bottom - top) / rows;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column)
        tiles.push_back({face.x + column * width, top + row * height, width, height});
    }
  }

  // The badges take the last row's middle tile and the first row's last.
  const std::array<std::size_t, 2> badge_tiles{tiles.size() - 2,
                                               static_cast<std::size_t>(tiles.size() > 4 ? columns - 1 : 0)};
  std::size_t turn = 0;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    const Colour colour = colours.bright[(i % columns + 2 * (i / columns) + i / columns / 2) % 4];
    const auto badge =
        static_cast<std::size_t>(std::find(badge_tiles.begin(), badge_tiles.end(), i) - badge_tiles.begin());
    if (badge >= words.seals.size()) {
      draw_tile(canvas, turn++, tiles[i], colour);
      continue;
    }

    const Rect inner = tiles[i].inset(0.13 * std::min(tiles[i].width, tiles[i].height));
    const Colour ink = contrast(colour, kWhite) >= kDisplayContrast ? kWhite : colours.deep;
    canvas.pen.fill(Path::rectangle(with_bleed(canvas.panel, tiles[i])), legible_on(ink, colour));
    draw_badge_words(canvas, words.seals[badge], inner.within(canvas.panel.safe), ink, false);
  }
  for (const Rect& tile : tiles)
    canvas.pen.stroke(Path::rectangle(with_bleed(canvas.panel, tile)),
                      {colours.ground, 5 * canvas.unit, Stroke::Ends::square});
  draw_title(canvas, words);
  draw_foot(canvas, words, colours.deep);
}

}  // namespace
}  // namespace mosaic_cover

Design mosaic_design() {
  using namespace mosaic_cover;
  return {
      "Coloured tiles, each with another of the book's mazes",
      R"("title": "Mazes for Adults", "difficulty": 7, "mix": [{}, {"shape": "hex"}, {"shape": "circle"}, {"weave": 0.4}])",
      palettes,
      title,
      backdrop,
      front};
}

}  // namespace mazebook::layout
