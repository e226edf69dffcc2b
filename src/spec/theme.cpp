#include "spec/theme.hpp"

#include <fmt/format.h>

#include <map>

#include "art/gallery.hpp"
#include "art/svg.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "spec/picture_form.hpp"
#include "spec/template.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 3> kWorldNames{"land", "sea", "space"};
constexpr std::array<std::string_view, 5> kSkylineNames{"hills", "peaks", "forest", "town", "scoops"};
constexpr std::array<std::string_view, 5> kSpecksNames{"grass", "bubbles", "stars", "snow", "sprinkles"};

/// The shape of cell that an outline such as "plain" or "hex" names, if it is no picture.
std::optional<Shape> plain_outline(const Json& outline) {
  const std::string name = outline.is_path ? "" : ascii_lowercase(trimmed(outline.text));
  if (name == "plain") return Shape::square;
  if (std::ranges::find(kShapeNames, name) == kShapeNames.end()) return std::nullopt;
  return chosen<Shape>(kShapeNames, name);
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
  const Form props = list_form(prop, 50, true);
  const Form light = object_form({{"sky", colour_form(), "Of the sky, or of the water at sea"},
                                  {"distance", colour_form(), "Of the skyline"},
                                  {"ground", colour_form(), "Of the ground"}},
                                 {"sky", "distance", "ground"});
  const Form scenery = object_form({{"name", text_form(), "What scenes call it"},
                                    {"world", choice_form(names_in(kWorldNames)), "On land, under water or in space"},
                                    {"skyline", choice_form(names_in(kSkylineNames)), "The shapes in the distance"},
                                    {"specks", choice_form(names_in(kSpecksNames)), "The texture"},
                                    {"lights", list_form(light, 20), "Colours, which take turns"},
                                    {"sun", props, "One of these shines on each page"},
                                    {"landmarks", props, "One of these stands large on the horizon"},
                                    {"floating", props, "Pictures in the sky or the water"},
                                    {"tall", props, "Pictures on the horizon and at the sides"},
                                    {"low", props, "Pictures in clumps on the ground"}},
                                   {"name", "lights"});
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
       {"scenes", list_form(scene, 1000), "One for each maze, in turn"}});
}

std::shared_ptr<const Drawing> read_own_drawing(const std::filesystem::path& path, const ThemeFiles& files) {
  const Message hint = phrase("spec.theme_pictures_are");
  if (ascii_lowercase(path.extension().string()) != ".svg") {
    throw InputError(phrase("spec.not_an_svg", {{"file", path}}), hint);
  }
  SvgReading svg = read_svg(files(path));
  if (!svg.beyond_plain.empty())
    throw InputError(phrase("spec.svg_not_plain", {{"file", path}, {"feature", svg.beyond_plain}}), hint);
  const Rect bounds = svg.drawing.bounds();
  if (bounds.width <= 0 || bounds.height <= 0) throw InputError(phrase("spec.blank_svg", {{"file", path}}));
  return std::make_shared<const Drawing>(svg.drawing.fitted({0, 0, 32, 32}));
}

/// Its sceneries and its pictures that face right are added to those of `base`. Any other key replaces the whole.
Json extended(Json base, const Json& own) {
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

Json theme_keys(const Json& name, const ThemeFiles& files, const FormatRules& format, bool in_english, int depth = 0) {
  constexpr int kMostExtended = 8;
  if (depth > kMostExtended)
    throw InputError(phrase("spec.themes_extend_in_a_ring", {{"most", kMostExtended}}), {}, name.place);
  const Json typed = parse_json(name.text, name.is_path ? files(name.text) : built_in_theme_text(name.text));
  SizeBudget().add(typed);
  Diagnostics diagnostics;
  Json keys = theme_form().read(typed, {diagnostics, std::filesystem::path(name.text).parent_path(), {}, format});
  diagnostics.stop_if_failed();
  if (!name.is_path && !in_english) {
    for (const char* words : {"title", "subtitle", "award", "doodles"}) keys.erase(words);
    for (Json& scene : keys.member("scenes").items) scene.erase("story");
  }
  if (keys.has("extends")) return extended(theme_keys(keys["extends"], files, format, in_english, depth + 1), keys);
  for (const char* key : {"sceneries", "scenes"}) {
    if (!keys.has(key)) throw InputError(phrase("spec.theme_lacks", {{"key", as_key(key)}}), {}, keys.place);
  }
  return keys;
}

class ThemeReader {
 public:
  ThemeReader(const Json& keys, const ThemeFiles& files, Diagnostics& diagnostics)
      : keys_(keys), files_(files), diagnostics_(diagnostics) {}

  Theme read() {
    Theme theme{.title = keys_["title"].text, .subtitle = keys_["subtitle"].text, .award = keys_["award"].text};
    for (const Json& line : keys_["doodles"].items) theme.doodles.push_back(line.text);
    theme.look = keys_["template"];
    theme.staging = chosen<StagingName>(kStagingNames, keys_["staging"]);
    theme.has_stories = keys_["scenes"].items.front().has("story");
    theme.ink = parse_colour(keys_["ink"].text);
    theme.accent = parse_colour(keys_["accent"].text);
    theme.cast = props(keys_["cast"]);
    for (const Json& scenery : keys_["sceneries"].items) theme.sceneries.push_back(read_scenery(scenery));
    for (const Json& scene : keys_["scenes"].items) theme.scenes.push_back(read_scene(scene, theme));
    for (std::size_t i = 0; keys_["cast"].items.empty() && i < std::min<std::size_t>(theme.scenes.size(), 5); ++i) {
      theme.cast.push_back(theme.scenes[i].hero);
    }
    return theme;
  }

 private:
  Prop prop(const Json& clean) {
    const auto [entry, is_new] = props_.try_emplace(clean.text);
    Prop& result = entry->second;
    if (is_new) diagnostics_.attempt(clean.place, [&] { result = read_prop(clean, files_); });
    const std::vector<Json>& right = keys_["face_right"].items;
    if (std::ranges::find(right, clean.text, &Json::text) != right.end()) result.faces_right = true;
    return result;
  }

  std::vector<Prop> props(const Json& list) {
    std::vector<Prop> all;
    all.reserve(list.items.size());
    for (const Json& item : list.items) all.push_back(prop(item));
    return all;
  }

  Scenery read_scenery(const Json& keys) {
    Scenery scenery{keys["name"].text, chosen<World>(kWorldNames, keys["world"]),
                    chosen<Skyline>(kSkylineNames, keys["skyline"]), chosen<Specks>(kSpecksNames, keys["specks"])};
    if (!keys.has("specks") && scenery.world != World::land) {
      scenery.specks = scenery.world == World::sea ? Specks::bubbles : Specks::stars;
    }
    for (const Json& light : keys["lights"].items) {
      scenery.lights.push_back(
          {parse_colour(light["sky"].text), parse_colour(light["distance"].text), parse_colour(light["ground"].text)});
    }
    scenery.sun = props(keys["sun"]);
    scenery.landmarks = props(keys["landmarks"]);
    scenery.floating = props(keys["floating"]);
    scenery.tall = props(keys["tall"]);
    scenery.low = props(keys["low"]);
    return scenery;
  }

  Scene read_scene(const Json& keys, const Theme& theme) {
    Scene scene{prop(keys["hero"]), prop(keys["goal"]), keys["story"].text};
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
  std::map<std::string, Prop> props_;
};

}  // namespace

Prop read_prop(const Json& clean, const ThemeFiles& files) {
  Prop prop{clean.text};
  if (clean.is_path) {
    prop.drawing = read_own_drawing(clean.text, files);
  } else {
    const GalleryPicture& picture = *find_picture(clean.text);
    prop = {picture.name,           share(drawing_of(picture)), picture.faces_right(),
            picture.needs_credit(), picture.may_be_mirrored(),  true};
  }
  const Rect bounds = prop.drawing->bounds();
  prop.aspect = bounds.width / bounds.height;
  return prop;
}

bool Theme::needs_credit() const {
  const auto any = [](const std::vector<Prop>& props) { return std::ranges::any_of(props, &Prop::needs_credit); };
  return any(cast) ||
         std::ranges::any_of(scenes, [](const Scene& s) { return s.hero.needs_credit || s.goal.needs_credit; }) ||
         std::ranges::any_of(sceneries, [&](const Scenery& s) {
           return any(s.sun) || any(s.landmarks) || any(s.floating) || any(s.tall) || any(s.low);
         });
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

Theme built_in_theme(std::string_view name) {
  return load_theme(name, {}, first_format_with(&FormatRules::themes), true);
}

const Form& theme_form() {
  static const Form form = make_theme_form();
  return form;
}

Theme load_theme(const Json& name, const ThemeFiles& files, const FormatRules& format, bool in_english) {
  const Json keys = theme_keys(name, files, format, in_english);
  Diagnostics diagnostics;
  Theme theme = ThemeReader(keys, files, diagnostics).read();
  diagnostics.stop_if_failed();
  theme.name = name.text;
  return theme;
}

}  // namespace mazebook::spec
