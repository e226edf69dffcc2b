#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spec/scenery.hpp"

namespace mazebook::spec {

constexpr std::string_view kWalls = "walls";
/// Stands in for walls at level 0.
constexpr std::string_view kPlainTerrain = "path";

/// One coat of paint along every path. Lengths are in widths of the path.
struct PathStroke {
  Colour colour;
  double width = 1;
  double edges = 0;   ///< So many of a path's edge lines wider.
  double offset = 0;  ///< To each side of the middle.
  double dash = 0;
  double gap = 0;  ///< Without one, it is unbroken.
  bool round = true;
};

/// A piece of ground of its own: a pond, a pen, a field or a patch of mud.
struct Patch {
  Colour ground;
  bool fence = false;
  bool water = false;
};

/// What closes a wrong turn.
struct Blocker {
  Prop picture;
  std::optional<Patch> patch;  ///< Without one, it stands across the path.
  std::vector<Prop> beside;
};

/// A pond, a field or a pen, which takes the shape of the land that the paths leave.
struct Plot {
  Patch patch;
  std::vector<Prop> holds;  ///< One of them stands in it,
  std::vector<Prop> rows;   ///< or one is planted all over it.
};

/// A hero and a goal that belong together, with English words for them.
struct Tale {
  std::optional<Prop> waiting;  ///< At the goal.
  std::optional<Prop> item;     ///< What its hero would collect.
  std::string title;
  std::string story;
};

/// A terrain's file.
struct TerrainLook : Terrain {
  std::string summary;
  std::string told_as;  ///< The lines of story that suit it.
  Colour floor;
  Colour edge;
  Colour parapet;
  std::optional<Colour> hollow;  ///< With it, a wrong turn widens into a den or a pool, with this under its picture.
  std::vector<PathStroke> strokes;
  std::vector<PathStroke> line_art;
  Scenery scenery;
  std::vector<Plot> plots;
  std::vector<Prop> heroes;  ///< None if it is bare paths, with no scene.
  std::vector<Prop> goals;
  std::vector<Tale> tales;  ///< If it has any, one for each hero and the goal in the same place.
  std::vector<Blocker> ends;
  std::vector<Prop> source;  ///< One of them stands behind the start of a course that runs down.

  [[nodiscard]] bool has_scene() const { return !heroes.empty(); }
};

/// Every terrain in a book's recipes was read here.
inline const TerrainLook& look_of(const Terrain& terrain) { return static_cast<const TerrainLook&>(terrain); }

std::vector<std::string> built_in_terrains();
std::string built_in_terrain_text(std::string_view name);
std::shared_ptr<const TerrainLook> built_in_terrain(std::string_view name);

const Form& terrain_form();
/// Of the key `terrain`: a built-in name, "walls", or a JSON file.
Form terrain_name_form();
/// In a theme: a name, a file, or one of those with other colours, pictures or scenery.
Form dressed_terrain_form();

// Each takes a clean value, and throws an InputError with every mistake.
std::shared_ptr<const TerrainLook> load_terrain(const Json& name, const ThemeFiles& files);
std::shared_ptr<const TerrainLook> load_dressed_terrain(const Json& clean, const Json& face_right,
                                                        const ThemeFiles& files);

}  // namespace mazebook::spec
