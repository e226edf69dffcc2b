#include <algorithm>

#include "layout/figure/building/building_figure.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/journey/scenes.hpp"
#include "layout/scene/actors.hpp"

namespace mazebook::layout {

void draw_board_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                      const Labels& labels, const MazeFit& fit, const SceneFrame& frame, Random random) {
  const double scale = frame.stage.scale();
  SceneWorld world(pen, episode, frame, 48 * scale, random);
  if (maze.grid->terraces) {
    world.room().take(fit.box);
    world.draw({}, [] {});
    Group walls =
        pen.record([&] { draw_peopled_building(pen, maze, fit, episode.hero.drawing, episode.goal.drawing); });
    walls.name = "walls";
    pen.add(std::move(walls));
    if (art.solved) draw_maze(pen, maze, art, look, fit, true);
    return;
  }
  const Clearing clearing(*maze.grid, fit);
  const bool has_actors = fit.marks.label > 0;
  const double margin = has_actors && maze.starts.empty() && !maze.grid->floors ? 0 : 0.6 * fit.marks.arrow + 6;
  const double step = 5 * scale;
  const Rect about = fit.box.inset(-margin - 20);
  for (int row = 0; row * step < about.height; ++row) {
    for (int column = 0; column * step < about.width; ++column) {
      const Rect patch{about.x + column * step, about.y + row * step, step, step};
      if (clearing.touches(patch.inset(-margin - 2))) world.room().take(patch);
    }
  }

  std::vector<Rect> taken = frame.covered;
  std::vector<std::pair<Actor, bool>> arrows;
  for (const bool enters : {true, false}) {
    const Opening& opening = enters ? maze.start : maze.finish;
    const Prop& prop = enters ? episode.hero : episode.goal;
    if (!has_actors) break;
    std::vector<Rect> boxes;
    if (enters && !maze.starts.empty()) {
      boxes = start_picture_boxes(maze, fit);
    } else if (opening.wall == kNone) {
      const Rect band{fit.box.x, enters ? fit.area.y : fit.area.bottom() - fit.marks.label, fit.box.width,
                      fit.marks.label};
      boxes = {(enters ? band.inset(0, 2) : band.moved({0.7 * band.width, 0}))
                   .within({fit.box.x, band.y, enters ? 0.3 * band.width : band.width, band.height})};
    } else {
      Actor actor = place_actor(prop, maze, opening, fit, taken);
      std::ranges::copy(actor.footprint(), std::back_inserter(taken));
      if (actor.box) boxes = {*std::exchange(actor.box, std::nullopt)};
      for (const Rect& box : actor.footprint()) world.room().take(box);
      arrows.emplace_back(std::move(actor), enters);
    }
    for (const Rect& box : boxes)
      world.add_character(stood_in(
          prop, box,
          opening.wall == kNone ? fit.box.centre().x : fit.on_page(*maze.grid, maze.grid->middle_of(opening.wall)).x));
    if (!boxes.empty()) pen.page().characters.push_back({enters, boxes.front()});
  }

  world.draw({}, [&] {
    const bool is_picture = maze.grid->fitting != nullptr;
    const double border = Clearing::margin_for(fit.scale) + margin;
    if (!pen.black_ink() && !is_picture) clearing.draw(pen, episode.terrain->edge, border + 1.5);
    clearing.draw(pen, pen.black_ink() || is_picture ? kWhite : episode.terrain->floor.mixed(kWhite, 0.62), border);
  });
  Group walls = pen.record([&] {
    for (const auto& [actor, enters] : arrows) draw_actor(pen, episode.hero, actor, enters, kGoRed);
    MazeFit bare = fit;
    bare.marks = {arrows.empty() ? fit.marks.arrow : 0, 0};
    bare.blanks.height = 0;
    if (arrows.empty()) return draw_marked_maze(pen, maze, art, look, labels, bare, 0, false);
    draw_maze(pen, maze, art, look, fit, false);
    if (art.signed_art) draw_task(pen, maze, art, look, labels, bare, false);
    if (maze.finish.wall == kNone && maze.task.board == Board::walls)
      pen.fill(Path::star(fit.on_page(*maze.grid, maze.grid->centres[maze.finish.cell]), 0.38 * fit.cell), look.accent);
  });
  walls.name = "walls";
  pen.add(std::move(walls));
}

}  // namespace mazebook::layout
