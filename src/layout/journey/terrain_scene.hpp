#pragma once

// Private to the files that draw a maze on a terrain.

#include "layout/journey/scenes.hpp"

namespace mazebook::layout {

/// One such page while it is put together. Everything first takes its room in the `world`, and is painted later.
struct TerrainScene {
  /// A small thing that would like to stand there.
  struct Wish {
    const Prop* prop = nullptr;
    Point foot;
    double reach = 0;
  };

  Pen& pen;
  const Episode& episode;
  const TerrainLook& look;
  const Maze& maze;
  const MazeArt& art;
  const SceneFrame& frame;
  double scale;  ///< To a Letter page.
  PathPainter painter;
  Random random;
  SceneWorld world;
  Trails trails;  ///< With the lines that lead in to the starts.
  Rect hero;
  Rect goal;
  std::optional<Rect> mound;
  Path yards;  ///< They carry the paths on under the goal, and into dens and pools.
  std::vector<std::function<void()>> on_paths;
  std::vector<std::function<void()>> over_all;
  std::vector<Wish> wishes;

  [[nodiscard]] Rect on_page(const Rect& box) const {
    return Transform::placing(painter.origin, painter.scale).bounds_of(box);
  }
  [[nodiscard]] Point place_of(int cell) const { return painter.at(trails.places[cell]); }
  [[nodiscard]] bool underground() const { return episode.scenery.world == World::soil; }

  /// The path itself widens to fill the box, since its strokes are painted along rings in it.
  void widen(const Rect& box, double wobble);
  /// What a picture in a den seems to rest on, or the water that hides its feet in a pool.
  void add_floor(const Rect& picture);
};

// leads.cpp
void place_characters(TerrainScene& scene);
/// Someone waits at the goal, and in a finale everyone does.
void place_company(TerrainScene& scene);

// dead_ends.cpp
void place_ends(TerrainScene& scene);
/// Items, hazards, and the room for other signs.
void place_signs(TerrainScene& scene);

}  // namespace mazebook::layout
