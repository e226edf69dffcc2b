#pragma once

#include <memory>
#include <optional>
#include <span>

#include "maze/recipe.hpp"
#include "spec/age.hpp"
#include "spec/alteration.hpp"
#include "spec/difficulty.hpp"
#include "spec/matter.hpp"
#include "spec/reuse.hpp"
#include "spec/template.hpp"
#include "spec/theme.hpp"

namespace mazebook::spec {

/// Its keys include the book's defaults.
struct Section : Keyed<Section> {
  static const KeyTable<Section>& table();

  std::string title;
  std::optional<std::string> seed;
  int pages = 0;
  int per_page = 1;
  std::shared_ptr<const Template> look;
  std::shared_ptr<const Template> answer_look;
  std::optional<Reuse> reuse;          ///< In place of its maze keys.
  std::optional<Solutions> solutions;  ///< In place of the book's.
  std::shared_ptr<const Theme> theme;  ///< Or null.
  int first_scene = 0;                 ///< The turn of the theme's scenes that its first maze takes.
  int journey_length = 0;              ///< How many turns the whole book gives its theme.
  std::vector<std::string> captions;   ///< On a journey, an empty one is composed.
  std::vector<int> rerolls;            ///< Places in the section, from 1.
  std::vector<Alteration> alterations;

  Recipe common;  ///< The maze keys that do not change from maze to maze.
  std::vector<Algorithm> algorithms;
  std::vector<Building> buildings;  ///< None if all take turns.
  std::vector<Size> sizes;          ///< None if difficulty chooses them.
  bool sizes_ramp = false;          ///< From the first of `sizes` to the last.
  std::vector<Json> masks;          ///< Clean values, which a MaskLibrary loads. They are the photos, if it has any.
  std::vector<Json> photos;
  std::optional<Difficulty> difficulty;
  std::optional<Age> age;
  double passage = 0;                                    ///< The least clear width that the spec states, or 0.
  std::vector<std::shared_ptr<const Terrain>> terrains;  ///< They take turns. Null stands for walls.
  double aspect = 0.75;
  std::vector<Section> mix;  ///< This section again under each entry of its `mix`.

  [[nodiscard]] int maze_count() const { return reuse ? static_cast<int>(reuse->numbers.size()) : pages * per_page; }
  /// Those whose maze keys take turns: its mix, or else itself alone.
  [[nodiscard]] std::span<const Section> variants() const { return mix.empty() ? std::span(this, 1) : std::span(mix); }
  [[nodiscard]] const Section& variant_at(int index) const { return variants()[index % variants().size()]; }
  /// How many turns the variant of the maze `index` has had before. Its lists cycle by this.
  [[nodiscard]] int turn_at(int index) const { return index / static_cast<int>(variants().size()); }
  [[nodiscard]] bool uses(Algorithm algorithm) const;
  /// Of the maze `index`, from 0. Its mask is left out, and so is a size that difficulty chooses.
  [[nodiscard]] Recipe recipe_at(int index) const;
  [[nodiscard]] Size size_on_ramp(const Section& variant, int index) const;
  /// Null if the maze `index` has none.
  [[nodiscard]] const Alteration* alteration_at(int index) const;
  /// As it is drawn, with that maze's own hero and goal. The section must have a theme.
  [[nodiscard]] SceneVisit scene_at(int index) const;
  [[nodiscard]] bool is_journey() const { return theme && theme->is_journey(); }
  /// Of the solver of the maze `index`: by `age`, or else by `difficulty`.
  [[nodiscard]] int years_at(int index) const;
  /// Where the key was written, or failing that the section.
  [[nodiscard]] Place place_of(const Member& member) const;
};

/// Reports keys that cannot go together. It does not load the template.
Section read_section(const Json& keys, Diagnostics& diagnostics);

}  // namespace mazebook::spec
