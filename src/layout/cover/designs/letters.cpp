#include "art/drawing.hpp"
#include "layout/cover/front.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"

namespace mazebook::layout {
namespace letters_cover {
namespace {

std::vector<Palette> palettes(const Brief& /*brief*/) {
  return {palette(0x2447d6, 0x0d1247, {0xffd91f, 0xff8a5c, 0x4fe3c1, 0xff9fd8}),
          palette(0xe0262f, 0x330a24, {0xffdf2e, 0x5fd4ff, 0x9bec4f, 0xffffff}),
          palette(0x00958f, 0x072a38, {0xffd91f, 0xff8f70, 0xffffff, 0xffb3dc}),
          palette(0x6a2bd1, 0x1c0a45, {0xffd91f, 0x4fe3d4, 0xff94c7, 0xa8f04f}),
          palette(0xf2590d, 0x2b1040, {0xfff04d, 0x5fe0ff, 0xffffff, 0xb4f261})};
}

/// Which cell each square of a lattice belongs to: its own if its middle is in a letter, or else a neighbour's.
struct Lattice {
  Rect box;
  double cell = 0;
  int columns = 0;
  int rows = 0;
  std::vector<int> owners;

  [[nodiscard]] Point corner(int square) const {
    const int row = square / columns;
    return box.origin() + Point{static_cast<double>(square % columns), static_cast<double>(row)} * cell;
  }
};

Lattice lattice_in(const Path& letters, double cell) {
  Lattice lattice{letters.bounds()};
  // A whole number of rows, so that the letters' tops and feet are walls.
  lattice.cell = lattice.box.height / std::max(std::round(lattice.box.height / cell), 1.0);
  lattice.box = lattice.box.inset(-2 * lattice.cell);
  lattice.columns = static_cast<int>(std::ceil(lattice.box.width / lattice.cell));
  lattice.rows = static_cast<int>(std::lround(lattice.box.height / lattice.cell));
  const Layer ink{letters, kBlack};
  std::vector<int> own(static_cast<std::size_t>(lattice.columns) * lattice.rows, kNone);
  for (int square = 0; square < std::ssize(own); ++square) {
    if (covers(ink, lattice.corner(square) + Point{0.5, 0.5} * lattice.cell)) own[square] = square;
  }
  lattice.owners = own;
  for (int square = lattice.columns; square < std::ssize(own) - lattice.columns; ++square) {
    for (const int step : {-1, 1, -lattice.columns, lattice.columns}) {
      if (lattice.owners[square] == kNone) lattice.owners[square] = own[square + step];
    }
  }
  return lattice;
}

/// For each cell, the one that a backtracking walk reached it from.
std::vector<int> carve(const Lattice& lattice, Random& random) {
  std::vector<int> parents(lattice.owners.size(), kNone);
  for (int root = 0; root < std::ssize(parents); ++root) {
    if (lattice.owners[root] != root || parents[root] != kNone) continue;
    parents[root] = root;
    for (std::vector<int> walk{root}; !walk.empty();) {
      std::vector<int> open;
      for (const int step : {-1, 1, -lattice.columns, lattice.columns}) {
        const int next = walk.back() + step;
        if (lattice.owners[next] == next && parents[next] == kNone) open.push_back(next);
      }
      if (open.empty()) {
        walk.pop_back();
        continue;
      }
      const int next = random.pick(open);
      parents[next] = walk.back();
      walk.push_back(next);
    }
  }
  return parents;
}

/// Makes each letter a maze, whose outer wall is its outline.
void inlay(Canvas& canvas, const Path& letters, double size) {
  // In small letters, walls would only dirty the colour.
  if (size < 58 * canvas.unit) return;
  const Lattice lattice = lattice_in(letters, std::max(0.095 * size, 8 * canvas.unit));
  const std::vector<int> parents = carve(lattice, canvas.random);
  Path walls;
  for (int square = 0; square < std::ssize(parents) - lattice.columns; ++square) {
    for (const int next : {square + 1, square + lattice.columns}) {
      const int a = lattice.owners[square];
      const int b = lattice.owners[next];
      if (a == kNone || b == kNone || a == b || parents[a] == b || parents[b] == a) continue;
      const Point from = lattice.corner(next);
      walls.append(Path::polyline({from, from + (next == square + 1 ? Point{0, 1} : Point{1, 0}) * lattice.cell}));
    }
  }
  if (!walls.empty())
    canvas.clipped(letters, [&] { canvas.pen.stroke(walls, {canvas.colours.deep, 0.22 * lattice.cell}); });
}

TitleLook title(const Palette& colours) {
  return {.sizes = {.type = {.tracking = 0.02}, .plain = 0.66, .aside = 0.5, .gap = 0.2, .capitals = true},
          .main = {colours.bright.begin(), colours.bright.end()},
          .other = kWhite,
          .outline = colours.deep,
          .ribbon = colours.deep,
          .subtitle = kWhite,
          .plate = colours.deep,
          .inlay = inlay,
          .stretch = 2.1};
}

void backdrop(Canvas& canvas) {
  draw_maze_pattern(canvas.pen, canvas.panel.bleed, 46 * canvas.unit, std::to_string(canvas.random.next()),
                    canvas.colours.ground.mixed(canvas.colours.deep, 0.16));
}

/// A round window on a maze: on a part of a plain one, or on the whole of any other.
void draw_porthole(Canvas& canvas, int maze, Point centre, double radius, Colour rim, double solved) {
  const Palette& colours = canvas.colours;
  const PlannedMaze& planned = canvas.brief.contents.plan[maze];
  const double band = 9 * canvas.unit;
  for (const double drop : {0.8 * band, 0.0})
    canvas.pen.fill(Path::circle(centre + Point{0.25 * drop, drop}, radius + 0.55 * band), colours.deep);
  canvas.pen.fill(Path::circle(centre, radius), rim);
  const Path window = Path::circle(centre, radius - band);
  canvas.pen.fill(window, kWhite);
  const Rect box = Rect::around(centre, {2 * (radius - band), 2 * (radius - band)});
  const bool cropped = is_plain_maze(planned) && planned.grid->cell_count() > 90;
  const double margin = planned.grid->traits().rings ? 0.03 : (planned.recipe.mask ? 0.1 : 0.15);
  canvas.clipped(window, [&] {
    show_maze(canvas, maze, cropped ? room_to_cover(canvas, maze, box) : box.inset(margin * box.width),
              {.walls = colours.deep, .route = rgb(0xf5352b), .solved = solved, .arrows = false});
  });
  canvas.pen.stroke(window, {colours.deep, 0.4 * band});
}

void front(Canvas& canvas) {
  const Front words = lay_out_front(canvas, {.title_share = 0.43});
  const Rect& art = words.art;
  backdrop(canvas);
  const std::vector<int>& mazes = canvas.brief.mazes;
  const double large = std::min(0.5 * art.height - 6 * canvas.unit, 0.32 * art.width);
  const double small = std::min(0.66 * large, 0.19 * art.width);
  const Rect lane = canvas.panel.face.inset(small + 12 * canvas.unit, 0);
  // Under a long title, the seals stand where the small windows would.
  const bool roomy = art.centre().y + large - 2 * small > art.y + 84 * canvas.unit || words.seals.empty();
  for (std::size_t i = 1; roomy && i < std::min<std::size_t>(mazes.size(), 3); ++i) {
    draw_porthole(canvas, mazes[i], {i == 1 ? lane.x : lane.right(), art.centre().y + large - small}, small,
                  canvas.colours.bright[i], 0);
  }
  draw_porthole(canvas, mazes.front(), art.centre(), large, canvas.colours.bright[0], 0.55);
  draw_foot(canvas, words, canvas.colours.deep);
  draw_title(canvas, words);
  draw_seals(canvas, words, art, roomy ? 0 : 0.5, SealShape::starburst, roomy ? 54 : 68);
}

}  // namespace
}  // namespace letters_cover

Design letters_design() {
  using namespace letters_cover;
  return {"A title whose letters are mazes, over three round windows",
          R"("title": "Amazing Mazes for Kids", "difficulty": 4, "mix": [{}, {"shape": "circle"}])",
          palettes,
          title,
          backdrop,
          front};
}

}  // namespace mazebook::layout
