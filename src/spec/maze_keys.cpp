#include "spec/maze_keys.hpp"

#include <fmt/format.h>

#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

#include "maze/fitted/following.hpp"
#include "maze/fitted/name_mask.hpp"
#include "maze/mask.hpp"
#include "spec/outline_form.hpp"
#include "spec/photo_form.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr unsigned kMazeKey = kInherited | kDecidesPlan;

Form ramp_form(const Form& end) {
  return object_form({{"from", end, "At the section's first maze"}, {"to", end, "At its last"}}, {"from", "to"});
}

Form algorithm_form() {
  return choice_form(names_in(kAlgorithmNames), {{"recursive backtracker", "backtracker"},
                                                 {"recursive backtracking", "backtracker"},
                                                 {"backtracking", "backtracker"},
                                                 {"depth first", "backtracker"},
                                                 {"dfs", "backtracker"},
                                                 {"depth first search", "backtracker"},
                                                 {"prim's", "prim"},
                                                 {"kruskal's", "kruskal"},
                                                 {"wilson's", "wilson"},
                                                 {"hunt & kill", "hunt-and-kill"},
                                                 {"division", "recursive-division"}});
}

Form text_style_form() {
  Form form = choice_form(names_in(kTextStyleNames));
  form.clean = [any_style = form.clean](const Json& typed, const Reading& reading) {
    require_rule(&FormatRules::fitted_masks, phrase("spec.text_style"), reading);
    Json name = any_style(typed, reading);
    if (name.text == kTextStyleNames[static_cast<int>(TextStyle::formal)])
      require_rule(&FormatRules::formal_names, phrase("spec.formal_style"), reading);
    return name;
  };
  return form;
}

Form mask_form() {
  const Key style{"style", text_style_form(),
                  "plaque sets the text as art in a maze, formal does so in italic, and letters puts the maze inside "
                  "it. Default: letters for "
                  "one character, and otherwise plaque"};
  return either_form({advising(outline_form({"png", "jpg", "webp", "svg"}), phrase("spec.letters_as_mask")),
                      object_form({{"text", text_form(40), "Letters or numbers"}, style}, {"text"})});
}

Form shape_form() {
  Form form = choice_form(names_in(kShapeNames), {{"hexagon", "hex"},
                                                  {"hexagonal", "hex"},
                                                  {"round", "circle"},
                                                  {"circular", "circle"},
                                                  {"triangular", "triangle"}});
  form.clean = [any_shape = form.clean](const Json& typed, const Reading& reading) {
    Json name = any_shape(typed, reading);
    if (name.text == name_of(Shape::organic))
      require_rule(&FormatRules::fitted_masks, phrase("spec.organic_shape"), reading);
    if (name.text == name_of(Shape::isometric))
      require_rule(&FormatRules::buildings, phrase("spec.isometric_shape"), reading);
    if (traits_of(chosen<Shape>(kShapeNames, name)).drawn)
      require_rule(&FormatRules::drawn_shapes, phrase("spec.the_shape", {{"shape", as_choice(name.text)}}), reading);
    return name;
  };
  return form;
}

void bind_sizes(Section& section, const Json& clean) {
  section.sizes_ramp = clean.is(Json::Kind::object);
  assign(section.sizes, section.sizes_ramp ? Json::list(clean.items) : clean, from_text(parse_size));
}

PathfinderSettings pathfinder_of(const Json& clean) {
  PathfinderSettings settings;
  pathfinder_table().bind(settings, clean);
  return settings;
}

Json recorded_pathfinder(const Recipe& recipe) {
  if (recipe.algorithm != Algorithm::pathfinder) return {};
  const auto name = [](const Member& member) { return std::string_view(pathfinder_table().row_of(member).key.name); };
  const PathfinderSettings& settings = recipe.pathfinder;
  return Json::object({{name(&PathfinderSettings::target), name_of(settings.target)},
                       {name(&PathfinderSettings::loops), settings.loops},
                       {name(&PathfinderSettings::wall_factor), settings.wall_factor},
                       {name(&PathfinderSettings::path_factor), settings.path_factor},
                       {name(&PathfinderSettings::roughness), settings.roughness}});
}

Json recorded_photo(const Recipe& recipe) {
  if (!recipe.mask || !recipe.mask->photo) return {};
  const Crop& crop = recipe.mask->photo->crop;
  return Json::object({{"file", Json::path(recipe.mask->source)}, {"crop", crop_to_json(crop)}});
}

/// A key whose value is the same for every maze of a section.
template <typename Value, typename Convert = Plainly>
Row<Section> common(Key key, Value Recipe::*member, Convert convert = {}) {
  Row<Section> row(std::move(key), kMazeKey);
  row.members = {member};
  return row.binds(
      [member, convert](Section& section, const Json& clean) { assign(section.common.*member, clean, convert); });
}

/// A key whose values take turns as one member of the recipe.
template <typename Value, typename Convert = Plainly>
Row<Section> cycling(Key key, std::vector<Value> Section::*values, const Member& in_recipe, Convert convert = {}) {
  Row<Section> row(std::move(key), values, kMazeKey | kCycles, convert);
  row.members.push_back(in_recipe);
  return row;
}

Row<Section> terrain_row() {
  Row<Section> row({"terrain", cycle_form(terrain_name_form(), 50),
                    "Paths across a scene: a built-in name, a JSON file, or walls. A list cycles"},
                   &Section::terrains, kMazeKey | kCycles | kFormat3, Afterward());
  row.members.emplace_back(&Recipe::terrain);
  return row;
}

Row<Section> forks_row() {
  Row<Section> row =
      common({"forks", whole_form(0, 200), "On a terrain, how many wrong turns leave the route"}, &Recipe::forks);
  row.traits |= kFormat3;
  return row;
}

MazeKey building_key() {
  Row<Section> row({"building", cycle_form(choice_form(names_in(kBuildingNames))),
                    "What an isometric maze is built on. A list cycles. Default: each in turn"},
                   &Section::buildings, kMazeKey | kCycles | kFormat3, from_name<Building>(kBuildingNames));
  row.members.emplace_back(&Recipe::building);
  return {row,
          [](const Recipe& recipe) { return traits_of(recipe.shape).raised ? Json(name_of(recipe.building)) : Json(); },
          [](const Section& section) { return traits_of(section.common.shape).raised ? "" : "spec.idle_building"; }};
}

MazeKey fitting_key() {
  Row<Section> row(
      {"fitting", choice_form(names_in(kFollowingNames)),
       "How a picture lies: upright, turned on its side, or with the page filled round it. Default: as suits the page"},
      kMazeKey | kFormat3);
  row.members = {&Recipe::fitting};
  return {row.binds([](Section& section, const Json& clean) {
            section.common.fitting = *std::ranges::find(kFollowingNames, clean.text);
          }),
          [](const Recipe& recipe) {
            return follows_picture(recipe) && recipe.fitting != kUpright ? Json(std::string(recipe.fitting)) : Json();
          },
          [](const Section& section) { return section.masks.empty() ? "spec.idle_fitting" : ""; }};
}

std::vector<MazeKey> make_maze_keys() {
  const Form algorithm = advising(algorithm_form(), phrase("spec.several_algorithms"));
  const Form openings = choice_form(names_in(kOpeningsNames), {{"center", "centre"}, {"furthest", "farthest"}});
  std::vector<MazeKey> keys{
      {cycling({"algorithm", cycle_form(algorithm), "How the maze is carved. A list cycles", "backtracker"},
               &Section::algorithms, &Recipe::algorithm, from_name<Algorithm>(kAlgorithmNames)),
       [](const Recipe& recipe) { return name_of(recipe.algorithm); },
       [](const Section& section) { return kind_of(section.common).carved ? "" : "spec.idle_for_kind"; }},
      {cycling({"size", either_form({cycle_form(size_form()), ramp_form(size_form())}),
                "Columns x rows, or a circle's rings. A list cycles"},
               &Section::sizes, &Recipe::size, Afterward())
           .binds(bind_sizes),
       [](const Recipe& recipe) { return to_string(recipe.size); }},
      {{{"difficulty", either_form({level_form(), ramp_form(level_form())}),
         "0 to 12, or a name. Without a size it chooses one; with a size it is relative to such "
         "mazes"},
        &Section::difficulty,
        kMazeKey,
        difficulty_of}},
      {{{"age", age_form(), "A number, a range such as 3-5, adult or senior. It suits the difficulty and the look"},
        &Section::age,
        kMazeKey | kFormat3,
        age_of}},
      {{{"passage", length_form(2), "The least clear width of any passage, as in 8mm"},
        &Section::passage,
        kMazeKey | kFormat3,
        from_text(parse_length)}},
      {terrain_row(),
       [](const Recipe& recipe) {
         if (!recipe.terrain) return Json();
         return recipe.terrain->built_in ? Json(recipe.terrain->name) : Json::path(recipe.terrain->name);
       },
       [](const Section& section) {
         const bool suits = suits_terrain(section.recipe_at(0)) && section.masks.empty();
         return suits || section.written(&Section::terrains).text == kWalls ? "" : "spec.idle_terrain";
       }},
      {forks_row(), [](const Recipe& recipe) { return recipe.terrain ? Json(recipe.forks) : Json(); },
       [](const Section& section) {
         return section.has(&Section::terrains) || section.is_journey() ? "" : "spec.idle_forks";
       }},
      {{{"aspect", aspect_form(), "The proportions of sizes that difficulty chooses", "3:4"},
        &Section::aspect,
        kMazeKey,
        from_text(parse_aspect)},
       [](const Recipe& recipe) { return recipe.aspect > 0 ? Json(fmt::format("{}:1", recipe.aspect)) : Json(); },
       [](const Section& section) {
         if (!section.sizes.empty() && !section.has(&Section::terrains)) return "spec.idle_with_size";
         const ShapeTraits& shape = traits_of(section.common.shape);
         const bool outlined = (!section.masks.empty() && !shape.drawn) || shape.rings;
         return outlined ? "spec.idle_with_outline" : "";
       }},
      {common({"shape", shape_form(), "The cells", "square"}, &Recipe::shape, from_name<Shape>(kShapeNames)),
       [](const Recipe& recipe) { return name_of(recipe.shape); }},
      {cycling({"mask", cycle_form(mask_form()),
                R"(The outline: a built-in name, a picture, or {"text": "MIA"}. A list cycles)"},
               &Section::masks, &Recipe::mask),
       [](const Recipe& recipe) { return recipe.mask && !recipe.mask->photo ? to_json(*recipe.mask) : Json(); }},
      {{{"photo", cycle_form(photo_form()),
         R"(A photograph for the walls to draw: a path, or {"file", "crop"}. A list cycles)"},
        &Section::photos,
        kMazeKey | kCycles | kFormat3,
        photo_object},
       recorded_photo},
      fitting_key(),
      building_key(),
      {common({"twistiness", number_form(0, 1), "0 goes straight where it can, and 1 turns where it can", 0.5},
              &Recipe::twistiness),
       [](const Recipe& recipe) { return recipe.twistiness; },
       [](const Section& section) {
         const bool used = std::any_of(section.algorithms.begin(), section.algorithms.end(), uses_twistiness);
         return used ? "" : "spec.idle_twistiness";
       }},
      {common({"openings", openings, "Where the start and finish are", "opposite"}, &Recipe::openings,
              from_name<Openings>(kOpeningsNames)),
       [](const Recipe& recipe) { return name_of(recipe.openings); }},
      {common({"weave", number_form(0, 1), "How many bridges, from 0 to 1", 0}, &Recipe::weave),
       [](const Recipe& recipe) { return recipe.weave; }},
      {common({"braid", number_form(0, 1), "The share of dead ends opened into loops", 0}, &Recipe::braid),
       [](const Recipe& recipe) { return recipe.braid; }},
      {common({"pathfinder", pathfinder_table().form(), "Settings of the pathfinder algorithm"}, &Recipe::pathfinder,
              pathfinder_of),
       recorded_pathfinder,
       [](const Section& section) { return section.uses(Algorithm::pathfinder) ? "" : "spec.idle_pathfinder"; }},
  };
  for (MazeKey& key : kind_keys(mask_form())) keys.push_back(std::move(key));
  return keys;
}

Row<PathfinderSettings> preset_row() {
  std::vector<std::string> names;
  names.reserve(kPathfinderPresets.size());
  for (const PathfinderPreset& preset : kPathfinderPresets) names.emplace_back(preset.name);
  return Row<PathfinderSettings>({"preset", choice_form(names), "A named set of the other pathfinder keys"}, 0)
      .binds([](PathfinderSettings& settings, const Json& name) {
        for (const PathfinderPreset& preset : kPathfinderPresets) {
          if (preset.name == name.text) settings = preset.settings;
        }
      });
}

}  // namespace

const std::vector<MazeKey>& maze_keys() {
  static const std::vector<MazeKey> keys = make_maze_keys();
  return keys;
}

const KeyTable<PathfinderSettings>& pathfinder_table() {
  using Settings = PathfinderSettings;
  static const KeyTable<Settings> table{
      preset_row(),
      {{"target", choice_form(names_in(kPathTargetNames)),
        "Where each route heads: a random point on the maze, or the exit"},
       &Settings::target,
       0,
       from_name<PathTarget>(kPathTargetNames)},
      {{"loops", flag_form(), "Routes may cut through to other paths"}, &Settings::loops},
      {{"wall_factor", number_form(0.01, 100), "Multiplies the weight of each new wall tile"}, &Settings::wall_factor},
      {{"path_factor", number_form(0.01, 100), "Multiplies the weight of each new path tile"}, &Settings::path_factor},
      {{"roughness", number_form(0, 1), "How much the tiles' weights differ, and so how far routes wander"},
       &Settings::roughness},
  };
  return table;
}

Json keys_of(const Recipe& recipe) {
  Json keys = Json::object();
  for (const MazeKey& key : maze_keys()) {
    if (Json value = key.recorded ? key.recorded(recipe) : Json(); !value.is_null())
      keys.set(key.row.key.name, std::move(value));
  }
  return keys;
}

Json to_json(const Mask& mask) {
  if (mask.kind == MaskKind::text) {
    Json key = Json::object({{"text", mask.source}});
    if (mask.subject) key.set("style", kTextStyleNames[static_cast<int>(style_of(mask))]);
    return key;
  }
  return mask.kind == MaskKind::picture ? Json::path(mask.source) : Json(mask.source);
}

}  // namespace mazebook::spec
