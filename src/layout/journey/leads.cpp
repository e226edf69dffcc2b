#include <algorithm>

#include "layout/journey/natures.hpp"
#include "layout/journey/patches.hpp"
#include "layout/journey/terrain_scene.hpp"

namespace mazebook::layout {
namespace leads {
namespace {

// On a Letter page.
constexpr double kLargestHero = 98;
constexpr double kLargestGoal = 126;

/// The stand's box, less what words cover, and no taller than `largest`.
Rect room_of(const TerrainScene& scene, Rect room, double largest) {
  for (const Rect& words : scene.frame.covered) {
    if (words.overlaps(room) && words.y < room.bottom() - words.height)
      room = room.without_top(words.bottom() + 2 - room.y);
  }
  room = room.without_top(std::max(room.height - largest * scene.scale, 0.0));
  const double widest = 1.25 * largest * scene.scale;
  return room.inset(std::max(room.width - widest, 0.0) / 2, 0);
}

/// It keeps to the end of its path, and leaves room for the arrow.
PlacedProp standing_on(const TerrainScene& scene, const Stand& stand, const Rect& whole, const Prop& prop,
                       double largest) {
  if (const double stature = nature_of(prop).stature; stature > 0) largest *= std::min(0.45 + 0.55 * stature, 1.0);
  const Point end = scene.place_of(stand.cells.front());
  PlacedProp placed =
      stood_in(prop, room_of(scene, whole, largest),
               stand.has_door ? scene.frame.stage.box.centre().x : scene.place_of(stand.cells.back()).x);
  const double slack = std::max(whole.width - placed.box.width, 0.0) / 2;
  placed.box.x += std::clamp(end.x - placed.box.centre().x, -slack, slack);
  return placed;
}

/// Carries a start's path on, to where it comes from.
void lead_in(TerrainScene& scene, const Stand& start, Point from) {
  const Point end = scene.trails.places[start.cells.front()];
  const Point beyond = (from - scene.painter.origin) * (1 / scene.painter.scale);
  scene.trails.lines.push_back({end, midpoint(end, beyond), beyond});
}

Rect place_start(TerrainScene& scene, const Stand& start, const Prop& prop) {
  const Point end = scene.place_of(start.cells.front());
  const Rect& stage = scene.frame.stage.box;
  PlacedProp placed = standing_on(scene, start, scene.on_page(start.box), prop, kLargestHero);
  if (!start.has_door) {
    lead_in(scene, start,
            {end.x < stage.centre().x ? stage.x - scene.painter.width : stage.right() + scene.painter.width, end.y});
  } else if (scene.underground()) {
    // It waits on the grass, beside the mound that its shaft comes out of.
    const double width = scene.painter.width + 44 * scene.scale;
    scene.mound = Rect{end.x - width / 2, scene.frame.horizon - 22 * scene.scale, width, 30 * scene.scale};
    lead_in(scene, start, {end.x, scene.mound->y + 0.42 * scene.painter.width});
    scene.world.room().take(*scene.mound);
    const double outward = end.x < stage.centre().x ? -1 : 1;
    const double side = std::abs(end.x - stage.centre().x) < 0.3 * stage.width ? outward : -outward;
    const Rect room =
        Rect::around({end.x + side * (width / 2 + 26 * scene.scale), scene.frame.horizon - 102 * scene.scale},
                     {72 * scene.scale, 200 * scene.scale});
    placed = stood_in(prop, room_of(scene, room, 0.75 * kLargestHero), end.x);
  } else {
    // Its pool keeps above the end of the path, since the next row has paths of its own.
    const double width =
        std::min(scene.on_page(start.box).width, std::max(120 * scene.scale, 1.5 * scene.painter.width));
    const double foot = end.y + 0.5 * scene.painter.width;
    const double height = std::max(std::min(0.56 * width, foot - scene.frame.horizon), scene.painter.width);
    const Rect pool{end.x - width / 2, foot - height, width, height};
    scene.widen(pool, 0.15);
    if (!scene.look.source.empty()) {
      const Rect behind{pool.x, stage.y, pool.width, pool.y + 0.16 * pool.height - stage.y};
      scene.world.add_character(stood_in(scene.look.source.front(), room_of(scene, behind, kLargestHero), 0));
    }
    placed = stood_in(prop, {end.x - 0.3 * width, foot - 0.3 * height - 0.42 * width, 0.6 * width, 0.42 * width},
                      stage.centre().x);
    scene.add_floor(placed.box);
  }
  scene.world.add_character(placed);
  return placed.box;
}

/// Whether a path that leads somewhere else, or what closes one, comes near to the box.
bool meets_other_path(const TerrainScene& scene, const Rect& box, const Stand& stand) {
  const Rect near = box.inset(-0.72 * scene.painter.width - 2);
  const auto touches = [&](const Trails::End& end) {
    const Point centre = scene.painter.at(end.centre);
    return distance(centre, box.nearest_to(centre)) <
           1.15 * end.radius * scene.painter.scale + 0.3 * scene.painter.width;
  };
  return std::ranges::any_of(scene.trails.ends, touches) ||
         std::ranges::any_of(scene.trails.ways, [&](const auto& way) {
           const auto is_own = [&](int cell) { return std::ranges::count(stand.cells, cell) > 0; };
           return !is_own(way.first.first) && !is_own(way.first.second) &&
                  std::ranges::any_of(way.second, [&](Point point) { return near.contains(scene.painter.at(point)); });
         });
}

/// The goal's room, which grows upward and sideways where no path is.
Rect grown(const TerrainScene& scene, const Stand& goal) {
  Rect room = scene.on_page(goal.box);
  const Rect limit =
      scene.frame.stage.box.inset(8 * scene.scale)
          .without_top(goal.has_door ? 0 : scene.frame.horizon - scene.frame.stage.box.y - 40 * scene.scale);
  const double step = 0.1 * scene.painter.scale;
  for (int round = 0; round < 6 && scene.maze.land->goals.size() == 1; ++round) {
    for (const Rect strip : {Rect{room.x, room.y - step, room.width, step},
                             {room.x - step, room.y, step, room.height},
                             {room.right(), room.y, step, room.height}}) {
      if (limit.contains(strip.origin()) && limit.contains(strip.far_corner()) &&
          !meets_other_path(scene, room.joined_to(strip).within(strip.inset(-step)), goal))
        room = room.joined_to(strip);
    }
  }
  return room;
}

/// Under the ground it has a chamber, which it shares with a friend.
PlacedProp in_chamber(TerrainScene& scene, const Stand& goal, const Prop& prop) {
  const Point end = scene.place_of(goal.cells.front());
  Rect chamber = room_of(scene, grown(scene, goal).without_bottom(-0.12 * scene.painter.scale), 1.2 * kLargestGoal);
  chamber = chamber.joined_to(Rect::around(end, {scene.painter.width, scene.painter.width}));
  chamber = chamber.without_top(
      std::max({scene.frame.horizon + 22 * scene.scale - chamber.y, chamber.height - 0.72 * chamber.width, 0.0}));
  scene.widen(chamber, 0.05);
  const Rect inside = chamber.inset(0.15 * chamber.width, 0.17 * chamber.height);
  const auto guest = std::ranges::find_if(scene.episode.friends, [](const Prop& one) { return nature_of(one).alive; });
  const double share = guest != scene.episode.friends.end() && scene.maze.starts.empty() ? 0.58 : 1;
  const double inward = scene.place_of(goal.cells.back()).x < end.x ? 1 : -1;
  const auto part = [&](double width, double side) {
    return Rect::around(inside.centre() + Point{side * (1 - width) * inside.width / 2, 0},
                        {width * inside.width, inside.height});
  };
  const PlacedProp placed = stood_in(prop, part(share, -inward), end.x);
  scene.add_floor(placed.box);
  if (share < 1)
    scene.world.add_character(stood_in(*guest, part(1 - share, inward).strip(0.2, 0.97), placed.box.centre().x));
  return placed;
}

/// A river opens into a bay at the foot of the page, where the goal has an island.
PlacedProp on_island(TerrainScene& scene, const Stand& goal, const Prop& prop) {
  const Rect room = grown(scene, goal);
  const PlacedProp placed = standing_on(scene, goal, room, prop, kLargestGoal);
  const Rect& box = placed.box;
  const double top = std::max(box.bottom() - 0.5 * box.height, room.y);
  const double bottom =
      std::min(scene.frame.stage.box.bottom() + (box.bottom() - top), room.bottom() + 1.6 * scene.painter.scale);
  const Rect bay = Rect::between({std::max(box.x - 0.5 * box.width, room.x), top},
                                 {std::min(box.right() + 0.5 * box.width, room.right()), bottom});
  const bool has_room = !meets_other_path(scene, bay, goal);
  scene.widen(has_room ? bay : Rect::around(scene.place_of(goal.cells.front()), {box.width, 1.4 * scene.painter.width}),
              0.1);
  const Rect island =
      Rect::around({box.centre().x, box.bottom() - 0.04 * box.width}, {1.06 * box.width, 0.3 * box.width});
  if (has_room)
    scene.on_paths.emplace_back(
        [&scene, island] { draw_shape(scene.pen, blob_in(island, 0.1, scene.random), rgb(0xf7e5ae), 1); });
  return placed;
}

Rect place_goal(TerrainScene& scene, const Stand& goal, const Prop& prop) {
  const PlacedProp placed =
      scene.underground()
          ? in_chamber(scene, goal, prop)
          : (scene.look.hollow && !goal.has_door ? on_island(scene, goal, prop)
                                                 : standing_on(scene, goal, grown(scene, goal), prop, kLargestGoal));
  if (goal.has_door && !scene.underground()) {
    const Point step = scene.place_of(goal.cells.front()) + Point{0, 0.1 * scene.painter.scale};
    scene.widen(Rect::around(step, {std::max(0.62 * placed.box.width, 1.3 * scene.painter.width), scene.painter.width}),
                0);
  }
  scene.world.add_character(placed);
  return placed.box;
}

}  // namespace
}  // namespace leads

void place_characters(TerrainScene& scene) {
  using namespace leads;
  // The hero's place among several starts is fixed, so it says nothing of the answer.
  std::size_t turn = 0;
  for (const Stand& start : scene.maze.land->starts) {
    const Rect box = place_start(scene, start, scene.episode.traveller(turn));
    if (turn++ == 0) scene.pen.page().characters.push_back({true, scene.hero = box});
  }
  turn = 0;
  for (const Stand& goal : scene.maze.land->goals) {
    if (goal.cells.front() == scene.maze.finish.cell) {
      scene.pen.page().characters.push_back({false, scene.goal = place_goal(scene, goal, scene.episode.goal)});
    } else if (!scene.episode.places.empty()) {
      place_goal(scene, goal, scene.episode.places[turn++ % scene.episode.places.size()]);
    }
  }
}

void place_company(TerrainScene& scene) {
  const Point foot{scene.goal.centre().x, scene.goal.bottom()};
  int wanted = scene.episode.is_finale ? 6 : (scene.maze.starts.empty() && !scene.underground() ? 1 : 0);
  for (const Prop& guest : scene.episode.friends) {
    const double reach = scene.episode.is_finale ? 260 * scene.scale : scene.goal.width / 2 + scene.world.unit();
    if (wanted > 0 && nature_of(guest).alive) {
      const double size = std::clamp(
          0.5 * scene.goal.height / (std::max(nature_of(guest).stature, 0.3) * scene.world.unit()), 1.0, 2.6);
      if (scene.world.add_near(guest, foot, reach, size) || scene.world.add_near(guest, foot, reach, 0.7 * size))
        --wanted;
    }
  }
}

}  // namespace mazebook::layout
