#include "spec/theme.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "input/key_table.hpp"
#include "spec/picture_form.hpp"
#include "spec/stories.hpp"
#include "spec/template.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

/// The shape of cell that an outline such as "plain" or "hex" names, if it is no picture.
std::optional<Shape> plain_outline(const Json& outline) {
  const std::string name = outline.is_path ? "" : ascii_lowercase(trimmed(outline.text));
  if (name == "plain") return Shape::square;
  if (std::ranges::find(kShapeNames, name) == kShapeNames.end()) return std::nullopt;
  const auto shape = chosen<Shape>(kShapeNames, name);
  return traits_of(shape).raised || traits_of(shape).drawn ? std::nullopt : std::optional(shape);
}

Form scene_outline_form() {
  Form form = picture_form({"svg", "png", "jpg"});
  form.clean = [clean = form.clean](const Json& typed, const Reading& reading) {
    return plain_outline(typed) ? Json(typed.text) : clean(typed, reading);
  };
  return form;
}

Form make_theme_form() {
  const Form prop = picture_form({"svg"});
  const Form props = props_form();
  std::vector<Key> of_scenery = scenery_keys(World::space);
  of_scenery.insert(of_scenery.begin(), {"name", text_form(), "What scenes call it"});
  const Form scenery = object_form(std::move(of_scenery), {"name", "lights"});
  const Form chapter = object_form({{"title", text_form(), "On the map, and over each of its pages"},
                                    {"goal", prop, "Its place on the map, which its last maze leads to"},
                                    {"sky", colour_form(), "Its time of day"},
                                    {"tall", props, "They join the scenery of each terrain on land"},
                                    {"low", props, "Likewise"}},
                                   {"title", "goal"});
  const Form noun =
      object_form({{"picture", prop, "A picture"}, {"name", text_form(), "As in: the digger"}}, {"picture", "name"});
  const Form scene =
      object_form({{"hero", prop, "The picture at the start"},
                   {"goal", prop, "The picture at the finish"},
                   {"story", text_form(), "The line above the maze"},
                   {"outline", cycle_form(scene_outline_form(), 20),
                    "The maze's picture, \"plain\", or a shape of cell. A list takes turns"},
                   {"scenery", text_form(), "The name of one of the theme's sceneries. By default, the first"}},
                  {"hero", "goal", "story"});
  return object_form(
      {{"$schema", text_form(), "Where editors find the schema"},
       {"format", whole_choice_form({1}), "The version of this file's format"},
       {"extends", name_or_path_form(built_in_themes(), {"json"}),
        "A theme whose keys serve where this has none. Sceneries are added to its own"},
       {"template", name_or_path_form(built_in_templates(), {"json"}),
        "For a book that names none. It takes the theme's colours and pictures", "kids"},
       {"staging", choice_form(names_in(kStagingNames)), "Each maze in a landscape, or on a plain page", "landscape"},
       {"title", text_form(), "For a book that gives none"},
       {"subtitle", text_form(), "Goes with that title"},
       {"award", text_form(), "The certificate's words"},
       {"doodles", list_form(text_form(), 100, true), "What to draw on the doodle pages, in turn"},
       {"ink", colour_form(), "A dark colour for walls and headings", "#1d3557"},
       {"accent", colour_form(), "For stars, arrows and answers", "#f0592b"},
       {"cast", props, "The stars of the title page, the chief first. By default, the first heroes"},
       {"face_right", props, "Those of your own pictures that face right"},
       {"sceneries", list_form(scenery, 50), "Where the scenes take place"},
       {"scenes", list_form(scene, 1000), "One for each maze, in turn"},
       {"terrains", list_form(dressed_terrain_form(), 20), "They take turns, in place of scenes. From format 3"},
       {"stars", props, "With terrains, these take the place of the cast"},
       {"chapters", list_form(chapter, 12), "The stages of the journey"},
       {"outlines", list_form(picture_form({"svg", "png", "jpg"}), 50, true),
        "Pictures that hold a maze, now and then"},
       {"building", choice_form(names_in(kBuildingNames)), "What an isometric maze climbs, now and then, from age 8"},
       {"items", props, "What there is to collect"},
       {"hazards", props, "What must not be passed"},
       {"names", list_form(noun, 200, true), "What stories call your pictures"}});
}

/// Its sceneries and its pictures that face right are added to those of `base`. Any other key replaces the whole.
Json extended(Json base, const Json& own) {
  if (own.has("scenes")) base.erase("terrains");
  if (!own["cast"].items.empty()) base.erase("stars");
  for (const Json& value : own.items) {
    if (value.place.key.empty()) continue;  // It was filled in.
    if (value.key != "sceneries" && value.key != "face_right") {
      base.set(value.key, value);
      continue;
    }
    std::vector<Json> all = base[value.key].items;
    for (const Json& item : value.items) {
      const auto same = std::ranges::find_if(all, [&](const Json& other) {
        return item.has("name") && folded_name(other["name"].text) == folded_name(item["name"].text);
      });
      (same == all.end() ? all.emplace_back() : *same) = item;
    }
    base.set(value.key, Json::list(std::move(all)));
  }
  return base;
}

/// A built-in theme's own words are English. `words` are those of another language, or null.
void translate(Json& keys, const Json& words) {
  for (const char* key : {"title", "subtitle", "award", "doodles"}) {
    keys.erase(key);
    if (words.has(key)) keys.set(key, words[key]);
  }
  if (keys.has("scenes")) {
    for (Json& scene : keys.member("scenes").items) scene.erase("story");
  }
  const std::vector<Json>& titles = words["chapters"].items;
  for (std::size_t i = 0; i < keys["chapters"].items.size(); ++i)
    keys.member("chapters").items[i].set("title", i < titles.size() ? titles[i] : Json());
}

Json theme_keys(const Json& name, const ThemeFiles& files, const FormatRules& format, std::string_view language,
                int depth = 0) {
  constexpr int kMostExtended = 8;
  if (depth > kMostExtended)
    throw InputError(phrase("spec.themes_extend_in_a_ring", {{"most", kMostExtended}}), {}, name.place);
  const Json typed = parse_json(name.text, name.is_path ? files(name.text) : built_in_theme_text(name.text));
  SizeBudget().add(typed);
  Diagnostics diagnostics;
  Json keys = theme_form().read(typed, {diagnostics, std::filesystem::path(name.text).parent_path(), {}, format});
  diagnostics.stop_if_failed();
  if (!name.is_path && language != "en")
    translate(keys, format.terrains ? Stories::in(language).of_theme(name.text) : Json());
  if (keys.has("terrains") && !format.terrains) {
    if (!keys.has("scenes") && !keys.has("extends"))
      throw needs_format(phrase("spec.the_theme", {{"name", name.text}}), first_format_with(&FormatRules::terrains),
                         format);
    keys.erase("terrains");
  }
  if (keys.has("extends")) return extended(theme_keys(keys["extends"], files, format, language, depth + 1), keys);
  for (const char* key : {"sceneries", "scenes"}) {
    if (!keys.has(key) && !keys.has("terrains"))
      throw InputError(phrase("spec.theme_lacks", {{"key", as_key(key)}}), {}, keys.place);
  }
  return keys;
}

class ThemeReader {
 public:
  ThemeReader(const Json& keys, const ThemeFiles& files, Diagnostics& diagnostics)
      : keys_(keys), files_(files), diagnostics_(diagnostics), pictures_(keys["face_right"], files, diagnostics) {}

  Theme read() {
    Theme theme{.title = keys_["title"].text, .subtitle = keys_["subtitle"].text, .award = keys_["award"].text};
    for (const Json& line : keys_["doodles"].items) theme.doodles.push_back(line.text);
    theme.look = keys_["template"];
    theme.staging = chosen<StagingName>(kStagingNames, keys_["staging"]);
    theme.has_stories = keys_.has("scenes") && keys_["scenes"].items.front().has("story");
    theme.ink = parse_colour(keys_["ink"].text);
    theme.accent = parse_colour(keys_["accent"].text);
    theme.cast = pictures_.props(keys_["cast"]);
    for (const Json& scenery : keys_["sceneries"].items) theme.sceneries.push_back(pictures_.scenery(scenery));
    for (const Json& scene : keys_["scenes"].items) theme.scenes.push_back(read_scene(scene, theme));
    if (keys_.has("terrains")) read_journey(theme);
    const bool has_cast = !theme.cast.empty();
    for (std::size_t i = 0; !has_cast && i < std::min<std::size_t>(theme.scenes.size(), 5); ++i) {
      theme.cast.push_back(theme.scenes[i].hero);
    }
    return theme;
  }

 private:
  void read_journey(Theme& theme) {
    for (const Json& terrain : keys_["terrains"].items)
      theme.terrains.push_back(load_dressed_terrain(terrain, keys_["face_right"], files_));
    for (const Json& keys : keys_["chapters"].items) {
      Chapter& chapter = theme.chapters.emplace_back(Chapter{keys["title"].text, pictures_.prop(keys["goal"])});
      if (keys.has("sky")) chapter.sky = parse_colour(keys["sky"].text);
      chapter.tall = pictures_.props(keys["tall"]);
      chapter.low = pictures_.props(keys["low"]);
    }
    if (!keys_["stars"].items.empty()) theme.cast = pictures_.props(keys_["stars"]);
    theme.outlines = keys_["outlines"].items;
    if (!keys_["building"].is_null()) theme.building = chosen<Building>(kBuildingNames, keys_["building"]);
    theme.items = pictures_.props(keys_["items"]);
    theme.hazards = pictures_.props(keys_["hazards"]);
    for (const Json& noun : keys_["names"].items) theme.nouns[noun["picture"].text] = noun["name"].text;

    // The title page and the doodles draw on these.
    if (theme.sceneries.empty()) theme.sceneries.push_back(theme.terrains.front()->scenery);
    if (!theme.scenes.empty()) return;
    for (const auto& terrain : theme.terrains) {
      for (std::size_t i = 0; i < terrain->heroes.size(); ++i)
        theme.scenes.push_back({terrain->heroes[i], terrain->goals[i % terrain->goals.size()], {}, {{}}});
    }
  }

  Scene read_scene(const Json& keys, const Theme& theme) {
    Scene scene{pictures_.prop(keys["hero"]), pictures_.prop(keys["goal"]), keys["story"].text};
    for (const Json& outline : keys["outline"].each()) {
      const std::optional<Shape> shape = plain_outline(outline);
      scene.outlines.push_back({shape ? Json() : outline, shape.value_or(Shape::square)});
    }
    if (scene.outlines.empty()) scene.outlines.emplace_back();
    const Json& wanted = keys["scenery"];
    if (wanted.is_null()) return scene;
    std::vector<std::string> names;
    for (const Scenery& scenery : theme.sceneries) {
      scene.scenery = names.size();
      if (folded_name(scenery.name) == folded_name(wanted.text)) return scene;
      names.push_back(scenery.name);
    }
    diagnostics_.error(wanted.place, phrase("spec.no_such_scenery", {{"name", wanted.text}}),
                       suggest(wanted.text, names, as_text));
    return scene;
  }

  const Json& keys_;
  const ThemeFiles& files_;
  Diagnostics& diagnostics_;
  PropReader pictures_;
};

}  // namespace

bool Theme::needs_credit() const {
  const auto any = [](const std::vector<Prop>& props) { return std::ranges::any_of(props, &Prop::needs_credit); };
  return any(cast) ||
         std::ranges::any_of(scenes, [](const Scene& s) { return s.hero.needs_credit || s.goal.needs_credit; }) ||
         std::ranges::any_of(sceneries, [&](const Scenery& s) {
           return any(s.sun) || any(s.landmarks) || any(s.floating) || any(s.tall) || any(s.low);
         });
}

const TerrainLook& Theme::dress(const Terrain& terrain) const {
  const auto own = std::ranges::find_if(terrains, [&](const auto& one) { return one->name == terrain.name; });
  return own == terrains.end() ? look_of(terrain) : **own;
}

SceneVisit visit_scene(const Theme& theme, int turn) {
  const std::size_t position = turn % theme.scenes.size();
  const std::size_t returns = turn / theme.scenes.size();
  const Scene& scene = theme.scenes[position];
  const Scenery& scenery = theme.sceneries[scene.scenery];
  return {scene, scenery, scenery.lights[(position + returns) % scenery.lights.size()],
          scene.outlines[returns % scene.outlines.size()]};
}

std::vector<std::string> built_in_themes() { return project_file_stems("templates/themes"); }

std::string built_in_theme_text(std::string_view name) {
  const auto text = find_embedded(project_files(), fmt::format("templates/themes/{}.json", name));
  if (!text) throw InputError(phrase("spec.no_such_theme", {{"name", name}}), suggest(name, built_in_themes()));
  return std::string(*text);
}

Theme built_in_theme(std::string_view name, const FormatRules& format) {
  return load_theme(name, {}, format.themes ? format : first_format_with(&FormatRules::themes), "en");
}

const Form& theme_form() {
  static const Form form = make_theme_form();
  return form;
}

Theme load_theme(const Json& name, const ThemeFiles& files, const FormatRules& format, std::string_view language) {
  const Json keys = theme_keys(name, files, format, language);
  Diagnostics diagnostics;
  Theme theme = ThemeReader(keys, files, diagnostics).read();
  diagnostics.stop_if_failed();
  theme.name = name.text;
  return theme;
}

}  // namespace mazebook::spec
