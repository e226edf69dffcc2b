#include "layout/journey/terrain_scene.hpp"

#include <algorithm>

#include "layout/journey/gates.hpp"
#include "layout/journey/patches.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace terrain_scene {
namespace {

/// Signboards by the hero and the goal, where there is room.
void draw_tags(TerrainScene& scene, const EndTags& tags, const Template& look) {
  const FontChoices font = unless_own(look.body_font, "andika-bold");
  const Lettering style{&font, std::max(11.5 * scene.scale, 7.5), scene.pen.black_ink() ? kBlack : kWhite};
  const bool has_post = scene.episode.scenery.world != World::sky && !scene.underground();
  for (const bool is_start : {true, false}) {
    const std::string& words = is_start ? tags.start : tags.finish;
    if (words.empty() || (is_start && !scene.maze.starts.empty())) continue;
    const Rect& by = is_start ? scene.hero : scene.goal;
    const Extent board{scene.pen.turned_line_size(words, style, {1e6, 1e6}).width + style.size, 1.5 * style.size};
    const std::optional<Rect> box =
        scene.world.take_near({board.width + 3, (has_post ? 1.6 : 1) * board.height + 3},
                              by.centre() + Point{0, 0.2 * by.height}, 0.45 * by.width + 0.7 * board.width);
    if (!box && is_start) continue;
    // Farther off it might point to a wrong turn, so with no room beside the goal it hangs on it.
    const Rect plate =
        box ? Rect{box->x + 1.5, box->y + 1.5, board.width, board.height}
            : Rect::around({by.centre().x, by.y + (scene.underground() ? -0.5 : 0.8) * board.height}, board);
    if (box && has_post)
      draw_shape(scene.pen,
                 Path::rectangle({box->centre().x - 2 * scene.scale, plate.centre().y, 4 * scene.scale,
                                  box->bottom() - plate.centre().y - 1}),
                 rgb(0xb98a5a), kSceneryLine);
    draw_shape(scene.pen, Path::rectangle(plate, 0.3 * board.height), is_start ? kGoRed : rgb(0x1f7fc4), 1.1);
    scene.pen.turned_line(words, style, plate.centre(), 0, plate.extent());
  }
}

void draw_paths(TerrainScene& scene) {
  if (scene.mound) {
    const double shoulder = (scene.mound->width - scene.painter.width) / 2 - 3;
    Path hill = hills_through({{scene.mound->x - 6, scene.mound->bottom()},
                               {scene.mound->x + shoulder, scene.mound->y},
                               {scene.mound->right() - shoulder, scene.mound->y},
                               {scene.mound->right() + 6, scene.mound->bottom()}},
                              0.3, scene.mound->bottom());
    draw_shape(scene.pen, std::move(hill), scene.episode.light.ground, kSceneryLine);
  }
  Path surface = *scene.art.lines;
  surface.append(smooth_path(std::span(scene.trails.lines).subspan(scene.art.terrain->trails.lines.size())));
  surface.append(scene.yards.placed(scene.painter.origin * (-1 / scene.painter.scale), 1 / scene.painter.scale));
  scene.painter.paint(scene.trails, shared(std::move(surface)), scene.look);
  for (const auto& draw : scene.on_paths) draw();
}

}  // namespace
}  // namespace terrain_scene

void TerrainScene::widen(const Rect& box, double wobble) {
  const double half = painter.width / 2;
  const Rect rim =
      Rect::around(box.centre(), {std::max(box.width - 2 * half, 0.1), std::max(box.height - 2 * half, 0.1)});
  const Path ring = blob_in(rim, wobble, random);
  const int rings = static_cast<int>(std::min(rim.width, rim.height) / (1.2 * half)) + 1;
  for (int i = rings; i > 0; --i) yards.append(ring.placed(box.centre() * (1 - 1.0 * i / rings), 1.0 * i / rings));
  yards.append(
      Path::polyline({{rim.x + rim.height / 2, box.centre().y}, {rim.right() - rim.height / 2, box.centre().y}}));
  for (const std::vector<Point>& edge : flattened(ring, 3)) {
    for (const Point point : edge) world.room().take_disc(point, half + 2 * painter.edge());
  }
  world.room().take(rim.inset(0.15 * rim.width, 0.15 * rim.height));
}

void TerrainScene::add_floor(const Rect& picture) {
  if (!look.hollow) return;
  const Point foot{picture.centre().x, picture.bottom() - 0.065 * picture.height};
  const auto oval = shared(Path::ellipse(Rect::around(foot, {1.03 * picture.width, 0.22 * picture.height})));
  (underground() ? on_paths : over_all).emplace_back([this, oval] {
    pen.line_art({oval, {}, 1, pen.black_ink() ? kWhite : *look.hollow});
    if (!underground()) pen.line_art({oval, {}, 1, Stroke{pen.black_ink() ? kBlack : kWhite, kSceneryLine}});
  });
}

void keep_paths_clear(Room& room, const Trails& trails, const PathPainter& painter, const TerrainLook& look) {
  // Scenery may stand on the outer half of a verge.
  double widest = painter.width + 2 * painter.edge();
  for (const PathStroke& stroke : painter.pen.black_ink() ? look.line_art : look.strokes)
    widest = std::max(widest, painter.pen.black_ink() ? painter.width_of(stroke) + 2 * stroke.offset * painter.width + 3
                                                      : (painter.width_of(stroke) + painter.width) / 2);
  for (const Line& line : trails.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      for (const double share : {0.0, 0.5, 1.0})
        room.take_disc(painter.at(line[i - 1] + (line[i] - line[i - 1]) * share), widest / 2);
    }
  }
  for (const Line& deck : trails.decks) room.take_disc(painter.at(deck[2]), 1.3 * painter.width);
}

void draw_terrain_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                        const MazeFit& fit, const SceneFrame& frame, Random random, const EndTags& tags) {
  using namespace terrain_scene;
  const double scale = frame.stage.scale();
  const double tree = std::clamp(0.42 * fit.scale + 19 * scale, 30 * scale, 66 * scale);
  const PathPainter painter{pen, fit.box.origin(), fit.scale, fit.path};
  const SceneWorld world(pen, episode, frame, tree, random);
  TerrainScene scene{
      pen, episode, *episode.paths, maze, art, frame, scale, painter, random.branch(1), world, art.terrain->trails};

  place_characters(scene);
  keep_paths_clear(scene.world.room(), scene.trails, painter, scene.look);
  place_signs(scene);
  place_ends(scene);
  Group posts = pen.record([&] { draw_tags(scene, tags, look); });
  place_company(scene);
  for (const TerrainScene::Wish& wish : scene.wishes) scene.world.add_near(*wish.prop, wish.foot, wish.reach);
  std::vector<Rect> landmarks = maze.land->landmarks;
  for (Rect& box : landmarks) box = scene.on_page(box);

  scene.world.draw(landmarks, [&] { draw_paths(scene); });
  pen.layer("scenery", [&] {
    for (const auto& draw : scene.over_all) draw();
  });
  posts.name = "words";
  pen.add(std::move(posts));
  draw_gates_and_keys(maze, scene.trails, painter, look);
  if (maze.starts.empty()) draw_start_arrow(painter, scene.trails, maze.land->starts.front(), kGoRed);
  if (art.solved) draw_terrain_answer(pen, art, look, fit);
  draw_terrain_signs(pen, maze, art, look, fit, art.solved, true);
}

}  // namespace mazebook::layout
