#include "layout/figure/strokes.hpp"

namespace mazebook::layout {
namespace {

const WallStyle& style_to_show(const Maze& maze, const MazeArt& art, const WallStyle& own) {
  static const WallStyle lines = built_in_wall_style("lines");
  static const WallStyle tubes = built_in_wall_style("tubes");
  if (art.corridor_width == 0) return own.has(Along::walls) ? own : lines;
  return own.has(Along::paths) && (own.has(Along::bridges) || !maze.has_bridges()) ? own : tubes;
}

Colour ink_of_stroke(const StyleStroke& stroke, const Template& look) {
  if (const auto* own = std::get_if<Colour>(&stroke.colour)) return *own;
  const std::array inks{look.walls.colour, look.walls.fill, look.accent, kWhite};
  return inks[static_cast<int>(std::get<StyleStroke::Ink>(stroke.colour))];
}

double width_of_stroke(const StyleStroke& stroke, const WallMeasures& by) {
  const auto points = [&](const StyleStroke::Width& parts) {
    return parts.floor * by.floor + parts.wall * by.wall + parts.cell * by.cell + parts.points;
  };
  double width = points(stroke.width);
  if (stroke.most) width = std::min(width, points(*stroke.most));
  if (stroke.least) width = std::max(width, points(*stroke.least));
  // No style may shut a passage, join two, or leave the maze's box.
  return std::min(width, stroke.along == Along::paths ? by.floor + 2 * by.wall : std::max(by.wall, 0.3 * by.cell));
}

}  // namespace

// A template's thinnest wall is meant for puzzles, and must not choke a small answer.
double wall_thickness(const Template& look, double cell) {
  return std::clamp(cell * look.walls.thickness, std::min(look.walls.thinnest, cell * 0.16), look.walls.thickest);
}

WallMeasures::WallMeasures(const Pen& pen, const MazeArt& art, const Template& look, const MazeFit& fit)
    : cell(fit.cell),
      wall(pen.printable_width(wall_thickness(look, cell))),
      floor((art.corridor_width == 0 ? cell : art.corridor_width * fit.scale) - wall) {}

void paint_strokes(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit) {
  using Ends = Stroke::Ends;
  const WallMeasures measures(pen, art, look, fit);
  const auto paint = [&](const std::shared_ptr<const Path>& path, std::variant<Stroke, Colour> how,
                         bool even_odd = true) {
    pen.line_art({path, fit.on_page(*maze.grid, {}), fit.scale, how, even_odd});
  };
  const Ends usual = art.round ? Ends::round : Ends::square;
  std::vector<Stroke> surface;  // Those along the paths so far, with butt ends.
  for (const StyleStroke& own : style_to_show(maze, art, look.walls.style).strokes) {
    const Stroke stroke{ink_of_stroke(own, look), width_of_stroke(own, measures),
                        own.ends ? static_cast<Ends>(*own.ends) : usual};
    switch (own.along) {
      case Along::walls:
        paint(art.fillets, stroke.colour, false);
        paint(art.lines, stroke);
        break;
      case Along::outline:
        if (!maze.grid->fitting) paint(art.outline, stroke);  // A picture's outline is drawn with its art.
        break;
      case Along::ground:
        paint(art.ground, stroke.colour);
        paint(art.ground, Stroke{stroke.colour, 2 * ground_rim(maze.tiled) * fit.scale, stroke.ends});
        break;
      case Along::paths:
        paint(art.lines, stroke);
        surface.push_back({stroke.colour, stroke.width, Ends::butt});
        // At an opening the later strokes run a little past the first, so that no hair of it shuts the way.
        paint(surface.size() > 1 ? art.mouth_floors : art.mouth_edges, surface.back());
        break;
      case Along::bridges:
        // Any marking on the floor would show the lower path crossing the upper, so there the floor is laid again.
        for (std::size_t i = 1; surface.size() > 2 && i < surface.size(); ++i) paint(art.decks, surface[i]);
        paint(art.bridges, stroke);
        break;
    }
  }
}

}  // namespace mazebook::layout
