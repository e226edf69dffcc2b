#include "layout/figure/drawn_figure.hpp"

#include "maze/drawn/inking.hpp"

namespace mazebook::layout {

struct DrawnArt {
  std::vector<drawn::PenLines> walls;
  Path tunnels;
};

MazeArt trace_drawn_maze(const Maze& maze, const std::vector<int>& route) {
  MazeArt art;
  art.round = true;
  art.answer = shared(drawn::trace_route(maze, route));
  art.drawn_art = std::make_shared<const DrawnArt>(DrawnArt{drawn::ink_walls(maze), drawn::trace_tunnels(maze)});
  return art;
}

void paint_drawn_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                      bool with_answer) {
  constexpr double kHatchingLine = 0.09;
  constexpr double kLumaUnderAnswer = 0.55;
  const Colour own = look.walls.colour;
  const bool fades = with_answer && own.luma() < kLumaUnderAnswer;
  const Colour ink = fades ? own.mixed(kWhite, (kLumaUnderAnswer - own.luma()) / (1 - own.luma())) : own;
  const auto paint = [&](const auto& owner, const Path& path, const std::variant<Stroke, Colour>& how) {
    if (!path.empty()) pen.line_art({{owner, &path}, fit.box.origin(), fit.scale, how});
  };
  const auto line = [&](double width) { return Stroke{ink, width * fit.scale}; };
  const std::shared_ptr<const drawn::Artwork>& artwork = maze.grid->artwork;
  const drawn::Features& features = artwork->features;

  pen.fill(Path::rectangle(fit.box), kWhite);
  for (const drawn::PenLines& walls : art.drawn_art->walls) paint(art.drawn_art, walls.path, line(walls.width));
  paint(artwork, features.outlines, kWhite);
  paint(artwork, features.solid, ink);
  paint(artwork, features.hatching, line(kHatchingLine));
  paint(artwork, features.outlines, line(drawn::kFeatureOutline));
  if (const Path& tunnels = art.drawn_art->tunnels; !tunnels.empty()) {
    const double width = drawn::kClearWidth + 0.02;
    Group sides = pen.record([&] { paint(art.drawn_art, tunnels, line(width + 2 * drawn::kFeatureOutline)); });
    sides.clip = features.all.placed(fit.box.origin(), fit.scale);
    pen.add(std::move(sides));
    paint(art.drawn_art, tunnels, Stroke{kWhite, width * fit.scale});
  }
}

}  // namespace mazebook::layout
