#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "art/drawing.hpp"
#include "input/form.hpp"
#include "maze/recipe.hpp"

namespace mazebook::spec {

/// A picture in a theme: a built-in one, or a plain SVG of the user's.
struct Prop {
  std::string name;
  std::shared_ptr<const Drawing> drawing;
  bool faces_right = false;  ///< Most pictures that face anywhere face left.
  bool needs_credit = false;
  bool mirrors = true;  ///< Whether it may be turned round.
  bool built_in = false;
  double aspect = 1;  ///< Width over height.
};

/// `land` has a high horizon, with ground below it. `sea` is seen from under water. `space` has a moon's edge at the
/// foot. Only terrains have the last two: `soil` is cut open below a strip of grass, and `sky` has no ground.
enum class World : std::uint8_t { land, sea, space, soil, sky };
enum class Skyline : std::uint8_t { hills, peaks, forest, town, scoops };
enum class Specks : std::uint8_t { grass, bubbles, stars, snow, sprinkles };

struct Daylight {
  Colour sky;       ///< Or the water, at sea.
  Colour distance;  ///< Of the skyline.
  Colour ground;
};

/// Where scenes take place.
struct Scenery {
  std::string name;
  World world = World::land;
  Skyline skyline = Skyline::hills;
  Specks specks = Specks::grass;
  std::vector<Daylight> lights;  ///< Never empty. They take turns.
  std::vector<Prop> sun;         ///< One of them is shown.
  std::vector<Prop> landmarks;   ///< One of them stands on the horizon.
  std::vector<Prop> floating;    ///< In the sky or the water.
  std::vector<Prop> tall;        ///< On the horizon and at the sides.
  std::vector<Prop> low;         ///< In clumps on the ground.
};

/// The keys of a scenery but its name, with the worlds up to that one.
std::vector<Key> scenery_keys(World last_world);
Form props_form();

/// Gives the text of a file that a theme or a terrain names.
using ThemeFiles = std::function<std::string(const std::filesystem::path&)>;

/// From a clean name or path. Throws an InputError if the file is no plain SVG.
Prop read_prop(const Json& clean, const ThemeFiles& files);

/// Reads the pictures of one file, each once.
class PropReader {
 public:
  /// `face_right` is the clean value of that key.
  PropReader(Json face_right, const ThemeFiles& files, Diagnostics& diagnostics)
      : face_right_(std::move(face_right)), files_(files), diagnostics_(diagnostics) {}

  Prop prop(const Json& clean);
  std::vector<Prop> props(const Json& list);
  Scenery scenery(const Json& keys);

 private:
  Json face_right_;
  const ThemeFiles& files_;
  Diagnostics& diagnostics_;
  std::map<std::string, Prop> props_;
};

}  // namespace mazebook::spec
