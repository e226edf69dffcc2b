#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/recipe.hpp"
#include "spec/terrain.hpp"

namespace mazebook::spec {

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

/// A stage of a journey.
struct Chapter {
  std::string title;
  Prop goal;                  ///< Its place on the map, which its last maze leads to.
  std::optional<Colour> sky;  ///< Its time of day.
  std::vector<Prop> tall;     ///< These join the scenery of each terrain on land.
  std::vector<Prop> low;
};

/// A built-in theme has no words in a language that it has not been told in.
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
  std::vector<Scene> scenes;  ///< Never empty.

  // A theme with terrains is a journey, whose pages are composed from these in place of `scenes`.
  std::vector<std::shared_ptr<const TerrainLook>> terrains;
  std::vector<Chapter> chapters;
  std::vector<Json> outlines;        ///< Clean values of `mask`.
  std::optional<Building> building;  ///< Older children's mazes climb it, now and then.
  std::vector<Prop> items;           ///< To collect.
  std::vector<Prop> hazards;
  std::map<std::string, std::string> nouns;  ///< What stories call its pictures, as in "the digger".

  [[nodiscard]] bool is_journey() const { return !terrains.empty(); }
  /// Its own version of a terrain, if it has one.
  [[nodiscard]] const TerrainLook& dress(const Terrain& terrain) const;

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
Theme built_in_theme(std::string_view name, const FormatRules& format = newest_format());

const Form& theme_form();

/// From a clean name or path, over any theme that it extends. Throws an InputError with every mistake.
Theme load_theme(const Json& name, const ThemeFiles& files, const FormatRules& format, std::string_view language);

}  // namespace mazebook::spec
