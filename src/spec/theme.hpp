#pragma once

#include <memory>
#include <optional>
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
/// foot.
enum class World : std::uint8_t { land, sea, space };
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

/// How a scene's maze looks.
struct SceneOutline {
  Json mask;  ///< A clean value of `mask`, or null for a plain maze.
  Shape shape = Shape::square;
};

struct Scene {
  Prop hero;
  Prop goal;
  std::string story;
  std::vector<SceneOutline> outlines;  ///< Each time the scene returns, it takes the next.
  std::size_t scenery = 0;             ///< Among the theme's.
};

/// How a maze is set on its page: in a landscape, or as in a book with no theme, between its hero and its goal.
constexpr std::array<std::string_view, 2> kStagingNames{"landscape", "plain"};
enum class StagingName : std::uint8_t { landscape, plain };

/// A built-in theme's words are in English, so in a book of another language it has none.
struct Theme {
  std::string name;  ///< Or the file's path.
  Json look;         ///< A clean name or path of its template.
  StagingName staging = StagingName::landscape;
  bool has_stories = true;
  std::string title;
  std::string subtitle;
  std::string award;                 ///< The certificate's words.
  std::vector<std::string> doodles;  ///< What to draw on the backs of one-sided pages.
  Colour ink;                        ///< Dark, for walls and headings.
  Colour accent;
  std::vector<Prop> cast;  ///< The stars of the title page and the cover, the chief first. Never empty.
  std::vector<Scenery> sceneries;
  std::vector<Scene> scenes;

  [[nodiscard]] bool needs_credit() const;
};

/// A scene, on one of its returns.
struct SceneVisit {
  const Scene& scene;
  const Scenery& scenery;
  const Daylight& light;
  const SceneOutline& outline;
};

/// The theme's scenes come in order, and then again. `turn` counts from 0.
SceneVisit visit_scene(const Theme& theme, int turn);

std::vector<std::string> built_in_themes();
std::string built_in_theme_text(std::string_view name);
/// Throws an InputError that lists the themes if there is none of that name.
Theme built_in_theme(std::string_view name);

const Form& theme_form();

/// Gives the text of a file that a theme names.
using ThemeFiles = std::function<std::string(const std::filesystem::path&)>;

/// From a clean name or path. Throws an InputError if the file is no plain SVG.
Prop read_prop(const Json& clean, const ThemeFiles& files);

/// From a clean name or path, over any theme that it extends. Throws an InputError with every mistake.
Theme load_theme(const Json& name, const ThemeFiles& files, const FormatRules& format, bool in_english);

}  // namespace mazebook::spec
