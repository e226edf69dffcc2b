#include <algorithm>

#include "layout/journey/gates.hpp"
#include "layout/journey/natures.hpp"
#include "layout/journey/patches.hpp"
#include "layout/journey/terrain_scene.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace dead_ends {
namespace {

constexpr Colour kItemGold = rgb(0xfff6c9);
constexpr Colour kTrodden = rgb(0xd2a873);

/// As large as fits in a circle, with the corners of its box a little outside.
Rect box_in_circle(const Prop& prop, Point centre, double radius) {
  const double height = 2.2 * radius / std::sqrt(1 + prop.aspect * prop.aspect);
  return Rect::around(centre, {height * prop.aspect, height});
}

/// A bold ring shuts the path, so what is to be picked up has a faint one.
void add_disc(TerrainScene& scene, Point centre, double radius, Colour colour, bool shuts) {
  scene.world.room().take_disc(centre, radius + scene.painter.edge());
  scene.on_paths.emplace_back([=, &scene] {
    if (shuts)
      return draw_shape(scene.pen, blob_in(Rect::around(centre, {2 * radius, 1.85 * radius}), 0.15, scene.random),
                        colour, scene.painter.edge());
    draw_shape(scene.pen, Path::circle(centre, radius), colour, kSceneryLine);
  });
}

/// `way_in` points along the path, to its end.
void close_end(TerrainScene& scene, const Blocker& blocker, Point centre, double radius, Point way_in) {
  const Prop& picture = blocker.picture;
  const double gaze = std::abs(way_in.x) > 0.3 ? centre.x - way_in.x : scene.frame.stage.box.centre().x;
  // A small creature is not blown up to fill a large place, but whatever bars the path is wider than it.
  const double stature = nature_of(picture).stature;
  const double natural =
      std::max({stature > 0 ? stature * scene.world.unit() : radius, 0.75 * scene.painter.width, 24 * scene.scale});
  Rect box = box_in_circle(picture, centre, std::min(1.05 * radius, std::max(natural, 0.95 * scene.painter.width)));
  if (scene.look.hollow) {
    radius = std::min(radius, 1.5 * natural);
    scene.widen(Rect::around(centre, {2 * radius, 1.75 * radius}), 0.25);
    box = box_in_circle(picture, centre, std::min(0.86 * radius, natural));
    scene.add_floor(box);
  } else if (blocker.patch) {
    radius = std::min(radius, 1.6 * natural);
    const Rect ground = Rect::around(centre, {2.1 * radius, std::max(1.66 * radius, 1.25 * scene.painter.width)});
    scene.on_paths.emplace_back(
        [&scene, &blocker, edge = blob_in(ground, blocker.patch->fence ? 0 : 0.24, scene.random)] {
          draw_patch(scene.pen, *blocker.patch, edge, scene.world.unit(), scene.random);
        });
    scene.world.room().take_disc(centre, radius + 2);
    box = box_in_circle(picture, centre - Point{0, 0.14 * radius}, std::min(0.84 * radius, natural));
  } else {
    box = box.moved(way_in * (0.1 * radius) - Point{0, std::max(box.height / 2 - 0.62 * scene.painter.width, 0.0) / 2});
    radius = 0.55 * std::max(box.width, box.height);
  }
  scene.world.add_character(stood_in(picture, box, gaze));
  for (std::size_t i = 0; i < 2 && !blocker.beside.empty(); ++i) {
    const Point foot = centre + (perpendicular(way_in) * (i == 0 ? 1 : -1) + way_in * 0.4) * (1.05 * radius);
    scene.wishes.push_back({&blocker.beside[i % blocker.beside.size()], foot, 0.6 * radius});
  }
}

}  // namespace
}  // namespace dead_ends

/// The roomiest gets the one that the story warns of. A creature comes again only if nothing else could. An end that
/// holds a key needs nothing else.
void place_ends(TerrainScene& scene) {
  using namespace dead_ends;
  std::vector<Trails::End> ends = scene.trails.ends;
  std::ranges::stable_sort(ends, std::greater(), &Trails::End::radius);
  std::vector<const Blocker*> blockers;
  blockers.reserve(scene.episode.ends.size());
  for (const Blocker& blocker : scene.episode.ends) blockers.push_back(&blocker);
  // A den or a pool is better for having someone in it.
  if (scene.look.hollow && !blockers.empty())
    std::stable_partition(blockers.begin() + 1, blockers.end(),
                          [](const Blocker* blocker) { return nature_of(blocker->picture).alive; });
  std::vector<const Blocker*> spares = blockers;
  std::erase_if(spares, [](const Blocker* blocker) { return nature_of(blocker->picture).alive; });
  if (spares.size() < 2) spares = blockers;
  std::size_t turn = 0;
  for (const Trails::End& end : ends) {
    const Point centre = scene.painter.at(end.centre);
    if (blockers.empty() || std::ranges::count(scene.maze.signs, end.cell, &Sign::cell) > 0) {
      add_disc(scene, centre, std::min(end.radius, 0.42) * scene.painter.scale, kItemGold, false);
      continue;
    }
    const Line& way = scene.trails.ways.lower_bound({end.cell, 0})->second;
    const Blocker& blocker = turn < blockers.size() ? *blockers[turn] : *spares[turn % spares.size()];
    close_end(scene, blocker, centre, end.radius * scene.painter.scale, unit(way[0] - way[2]));
    ++turn;
  }
}

void place_signs(TerrainScene& scene) {
  using namespace dead_ends;
  for (const Sign& sign : scene.maze.signs) {
    const bool is_item = sign.role == role::kItem;
    if (sign.cell != kNone) scene.world.room().take_disc(scene.place_of(sign.cell), 0.4 * scene.painter.scale);
    if (sign.role == role::kDoor) scene.world.room().take(gate_box(scene.maze, scene.trails, scene.painter, sign));
    if (!is_item && sign.role != role::kHazard) continue;
    // On a fine maze it takes all the room between its neighbours.
    const double radius = std::clamp(17 / scene.painter.scale, is_item ? 0.33 : 0.42, 0.5) * scene.painter.scale;
    add_disc(scene, scene.place_of(sign.cell), radius, is_item ? kItemGold : scene.look.hollow.value_or(kTrodden),
             !is_item);
    const Prop& picture = is_item ? scene.episode.item : scene.episode.hazard;
    scene.world.add_character(
        stood_in(picture, box_in_circle(picture, scene.place_of(sign.cell), (is_item ? 0.9 : 1.05) * radius),
                 scene.frame.stage.box.centre().x));
  }
}

}  // namespace mazebook::layout
