#include "spec/section.hpp"

#include <fmt/format.h>

#include "maze/mask.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

Difficulty levels_of(const Json& value) {
  if (value.is(Json::Kind::number)) return {value.whole(), value.whole()};
  const int tier = chosen<int>(kLevelNames, value);
  return {2 * tier + 1, 2 * tier + 2};
}

Difficulty difficulty_of(const Json& value) {
  if (!value.is(Json::Kind::object)) return levels_of(value);
  const Difficulty from = levels_of(value["from"]);
  const Difficulty to = levels_of(value["to"]);
  if (from.lowest > to.highest) return {to.lowest, from.highest, Difficulty::Course::falling};
  return {from.lowest, to.highest, Difficulty::Course::rising};
}

PathfinderSettings pathfinder_of(const Json& keys) {
  PathfinderSettings settings;
  for (const PathfinderPreset& preset : kPathfinderPresets) {
    if (preset.name == keys["preset"].text) settings = preset.settings;
  }
  if (keys.has("target")) settings.target = chosen<PathTarget>(kPathTargetNames, keys["target"]);
  if (keys.has("loops")) settings.loops = keys["loops"].flag;
  if (keys.has("wall_factor")) settings.wall_factor = keys["wall_factor"].number;
  if (keys.has("path_factor")) settings.path_factor = keys["path_factor"].number;
  if (keys.has("roughness")) settings.roughness = keys["roughness"].number;
  return settings;
}

void report_conflicts(const Section& section, Diagnostics& diagnostics) {
  Recipe recipe = section.common;
  if (section.keys.has("mask")) recipe.mask = std::make_shared<const Mask>();
  const auto check = [&] {
    if (const auto conflict = find_conflict(recipe))
      diagnostics.error(section.place_of(conflict->key), conflict->message, conflict->hint);
  };
  for (const Algorithm algorithm : section.algorithms) {
    recipe.algorithm = algorithm;
    check();
  }
  for (const Size size : section.sizes) {
    recipe.size = size;
    check();
  }
  for (const Json& reroll : section.keys["reroll"].each()) {
    if (reroll.whole() > section.maze_count() && section.pages > 0) {
      diagnostics.error(
          reroll.place,
          fmt::format("there is no maze {} to reroll: the section has {}", reroll.whole(), section.maze_count()),
          "count from the section's first maze; `mazebook proof` lists each maze's place.");
    }
  }
}

}  // namespace

Recipe Section::recipe_at(int index) const {
  Recipe recipe = common;
  recipe.algorithm = algorithms[index % algorithms.size()];
  if (!uses_twistiness(recipe.algorithm)) recipe.twistiness = Recipe().twistiness;
  if (recipe.algorithm != Algorithm::pathfinder) recipe.pathfinder = {};
  if (sizes_ramp) {
    const int steps = std::max(maze_count() - 1, 1);
    const auto between = [&](int from, int to) { return (from * (steps - index) + to * index + steps / 2) / steps; };
    recipe.size = {between(sizes.front().columns, sizes.back().columns),
                   between(sizes.front().rows, sizes.back().rows)};
  } else if (!sizes.empty()) {
    recipe.size = sizes[index % sizes.size()];
  }
  return recipe;
}

Place Section::place_of(std::string_view key) const { return keys[key].place.source ? keys[key].place : keys.place; }

Section read_section(Json keys, Diagnostics& diagnostics) {
  Section section;
  section.title = keys["title"].text;
  if (keys.has("seed")) section.seed = keys["seed"].text;
  section.pages = keys["pages"].whole();
  section.per_page = std::max(keys["per_page"].whole(), 1);
  for (const Json& caption : keys["captions"].each()) section.captions.push_back(caption.text);
  for (const Json& reroll : keys["reroll"].each()) section.rerolls.push_back(reroll.whole());

  section.common.shape = chosen<Shape>(kShapeNames, keys["shape"]);
  section.common.twistiness = keys["twistiness"].number;
  section.common.openings = chosen<Openings>(kOpeningsNames, keys["openings"]);
  section.common.weave = keys["weave"].number;
  section.common.braid = keys["braid"].number;
  section.common.pathfinder = pathfinder_of(keys["pathfinder"]);
  for (const Json& name : keys["algorithm"].each())
    section.algorithms.push_back(chosen<Algorithm>(kAlgorithmNames, name));

  const Json& size = keys["size"];
  section.sizes_ramp = size.is(Json::Kind::object);
  for (const Json& one : section.sizes_ramp ? size.items : size.each()) {
    if (!one.is_null()) section.sizes.push_back(parse_size(one.text));
  }
  if (keys.has("difficulty")) {
    section.difficulty = difficulty_of(keys["difficulty"]);
  } else if (!keys.has("size")) {
    section.difficulty = Difficulty();
  }
  if (!keys["aspect"].is_null()) section.aspect = parse_aspect(keys["aspect"].text);

  section.keys = std::move(keys);
  if (!section.keys.has("pages")) {
    diagnostics.error(section.keys.place, "\"pages\" is missing here",
                      R"(say how many puzzle pages, as in "pages": 100.)");
  }
  report_conflicts(section, diagnostics);
  return section;
}

}  // namespace mazebook::spec
