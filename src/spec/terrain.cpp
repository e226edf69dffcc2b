#include "spec/terrain.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "base/embedded.hpp"
#include "spec/picture_form.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace terrain_file {
namespace {

constexpr std::array<std::string_view, 6> kInks{"floor", "edge", "verge", "marks", "bridge", "hollow"};
constexpr std::array<std::string_view, 3> kCourses{"up", "down", "across"};

Form stroke_form(Form colour) {
  return object_form({{"colour", std::move(colour), "What it is painted in"},
                      {"width", number_form(0, 2.6), "In widths of the path", 1},
                      {"edges", number_form(0, 6), "So many edge lines wider"},
                      {"offset", number_form(0, 1), "Drawn twice, this far to each side"},
                      {"dash", number_form(0, 10), "The length of each dash, or 0 for dots"},
                      {"gap", number_form(0.2, 10), "Between dashes"},
                      {"ends", choice_form({"round", "butt"}), "Of each dash", "round"}},
                     {"colour"});
}

/// All that a theme may change. None of it decides a maze.
std::vector<Key> dressing_keys() {
  const Form prop = picture_form({"svg"});
  const Form props = props_form();
  const Form colours = object_form({{"floor", colour_form(), "Of the paths. Keep it light, for a pencil"},
                                    {"edge", colour_form(), "Of their edge lines"},
                                    {"verge", colour_form(), "Beside them"},
                                    {"marks", colour_form(), "On them"},
                                    {"bridge", colour_form(), "Of parapets"},
                                    {"hollow", colour_form(), "Of the dens or pools in which wrong turns end"}});
  const auto with_patch = [](std::vector<Key> keys) {
    keys.insert(keys.end(), {{"ground", colour_form(), "The colour of its patch"},
                             {"fence", flag_form(), "Whether a fence runs round it"},
                             {"water", flag_form(), "Whether it is a pond"}});
    return keys;
  };
  const Form end = object_form(
      with_patch({{"picture", prop, "What stands there"}, {"beside", props, "Small things that stand by it"}}),
      {"picture"});
  const Form plot = object_form(
      with_patch({{"holds", props, "One of these stands in it"}, {"rows", props, "These are planted all over it"}}),
      {"ground"});
  const Form tale = object_form({{"hero", prop, "Who travels"},
                                 {"goal", prop, "Where to"},
                                 {"friend", prop, "Who waits there"},
                                 {"item", prop, "What the hero would collect"},
                                 {"title", text_form(60), "Of its first page, in a book in English"},
                                 {"story", text_form(200), "Likewise"}},
                                {"hero", "goal"});
  std::vector<Key> keys{{"told_as", text_form(40), "The built-in terrain whose lines of story suit it, or any"},
                        {"colours", colours, "What its strokes are painted in"},
                        {"heroes", props, "Who travels on it, in turn"},
                        {"goals", props, "Where it leads, in turn"},
                        {"tales", list_form(tale, 50), "Heroes and goals that belong together, in place of those two"},
                        {"ends", list_form(either_form({prop, end}), 50), "What closes the wrong turns"},
                        {"source", props, "One of these stands behind a start at the top"},
                        {"plots", list_form(plot, 20, true), "Ponds, fields and pens between the paths"}};
  for (Key& key : scenery_keys(World::sky)) keys.push_back(std::move(key));
  return keys;
}

Form make_form() {
  std::vector<Key> keys{
      {"$schema", text_form(), "Where editors find the schema"},
      {"format", whole_choice_form({1}), "The version of this file's format"},
      {"summary", text_form(), "What it is, in a line"},
      {"width", number_form(0.3, 0.5), "Of a path, as a share of the distance between paths", 0.42},
      {"winding", number_form(0, 1), "0 keeps to rows and columns, as streets do, and 1 meanders", 1},
      {"bridges", number_form(0, 1), "How readily one path passes under another", 0},
      {"course", choice_form(names_in(kCourses)), "Up to a door, down from the top, or across the page", "up"},
      {"strokes", list_form(stroke_form(choice_form(names_in(kInks))), 16), "Each is painted over those before it"},
      {"line_art", list_form(stroke_form(choice_form({"black", "white"})), 16), "Likewise, in black ink"},
      {"face_right", props_form(), "Those of your own pictures that face right"}};
  for (Key& key : dressing_keys()) keys.push_back(std::move(key));
  return object_form(std::move(keys), {"strokes", "colours"});
}

Json keys_of_terrain(const Json& name, const ThemeFiles& files) {
  const Json typed = parse_json(name.text, name.is_path ? files(name.text) : built_in_terrain_text(name.text));
  SizeBudget().add(typed);
  Diagnostics diagnostics;
  Json keys = terrain_form().read(
      typed,
      {diagnostics, std::filesystem::path(name.text).parent_path(), {}, first_format_with(&FormatRules::terrains)});
  diagnostics.stop_if_failed();
  return keys;
}

void require(const Json& keys, std::string_view key) {
  if (keys[key].is_null() || (keys[key].is(Json::Kind::list) && keys[key].items.empty()))
    throw InputError(phrase("spec.terrain_lacks", {{"key", as_key(key)}}), {}, keys.place);
}

Colour ink_named(const Json& colours, std::string_view name) {
  if (name == "black" || name == "white") return name == "black" ? kBlack : kWhite;
  require(colours, name);
  return parse_colour(colours[name].text);
}

std::vector<PathStroke> strokes_in(const Json& list, const Json& colours) {
  std::vector<PathStroke> strokes;
  strokes.reserve(list.items.size());
  for (const Json& keys : list.items) {
    strokes.push_back({ink_named(colours, keys["colour"].text), keys["width"].number, keys["edges"].number,
                       keys["offset"].number, keys["dash"].number, keys["gap"].number, keys["ends"].text == "round"});
  }
  return strokes;
}

std::shared_ptr<const TerrainLook> read_terrain(const Json& name, const Json& keys, const ThemeFiles& files) {
  TerrainLook look{{name.text, !name.is_path, keys["width"].number, keys["winding"].number, keys["bridges"].number,
                    chosen<Course>(kCourses, keys["course"])},
                   keys["summary"].text,
                   keys["told_as"].text};
  const Json& colours = keys["colours"];
  look.floor = ink_named(colours, "floor");
  look.edge = ink_named(colours, "edge");
  look.parapet = colours.has("bridge") ? ink_named(colours, "bridge") : look.edge;
  if (colours.has("hollow")) look.hollow = ink_named(colours, "hollow");
  look.strokes = strokes_in(keys["strokes"], colours);
  look.line_art = strokes_in(keys["line_art"], colours);
  if (look.line_art.empty()) look.line_art = {{kBlack, 0.035, 0, 0.68, 0, 0.22}, {kBlack, 1, 2}, {kWhite}};

  Diagnostics diagnostics;
  PropReader pictures(keys["face_right"], files, diagnostics);
  look.scenery = pictures.scenery(keys);
  look.heroes = pictures.props(keys["heroes"]);
  look.goals = pictures.props(keys["goals"]);
  // Heroes or goals of a user's own come before the tales that they were added to.
  if (look.heroes.empty() && look.goals.empty()) {
    for (const Json& tale : keys["tales"].items) {
      const auto if_any = [&](std::string_view key) {
        return tale.has(key) ? std::optional(pictures.prop(tale[key])) : std::nullopt;
      };
      look.tales.push_back({if_any("friend"), if_any("item"), tale["title"].text, tale["story"].text});
    }
  }
  for (const auto& [role, props] : {std::pair("hero", &look.heroes), {"goal", &look.goals}}) {
    if (!props->empty()) continue;
    for (const Json& tale : keys["tales"].items) props->push_back(pictures.prop(tale[role]));
  }
  look.source = pictures.props(keys["source"]);
  const auto patch_in = [](const Json& thing) {
    return Patch{parse_colour(thing["ground"].text), thing["fence"].flag, thing["water"].flag};
  };
  for (const Json& end : keys["ends"].items) {
    look.ends.push_back({pictures.prop(end.has("picture") ? end["picture"] : end),
                         end.has("ground") ? std::optional(patch_in(end)) : std::nullopt,
                         pictures.props(end["beside"])});
  }
  for (const Json& plot : keys["plots"].items)
    look.plots.push_back({patch_in(plot), pictures.props(plot["holds"]), pictures.props(plot["rows"])});
  diagnostics.stop_if_failed();
  if (look.has_scene() && look.goals.empty()) require(keys, "goals");
  for (const char* key : {"ends", "lights"}) {
    if (look.has_scene()) require(keys, key);
  }
  return std::make_shared<const TerrainLook>(std::move(look));
}

}  // namespace
}  // namespace terrain_file

std::vector<std::string> built_in_terrains() { return project_file_stems("templates/terrains"); }

std::string built_in_terrain_text(std::string_view name) {
  return std::string(find_embedded(project_files(), fmt::format("templates/terrains/{}.json", name)).value());
}

std::shared_ptr<const TerrainLook> built_in_terrain(std::string_view name) {
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const TerrainLook>> read;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const TerrainLook>& terrain = read[std::string(name)];
  if (!terrain) terrain = terrain_file::read_terrain(name, terrain_file::keys_of_terrain(name, {}), {});
  return terrain;
}

const Form& terrain_form() {
  static const Form form = terrain_file::make_form();
  return form;
}

Form terrain_name_form() {
  std::vector<std::string> names = built_in_terrains();
  names.emplace_back(kWalls);
  return name_or_path_form(std::move(names), {"json"});
}

Form dressed_terrain_form() {
  const Form name = name_or_path_form(built_in_terrains(), {"json"});
  std::vector<Key> keys = terrain_file::dressing_keys();
  keys.insert(keys.begin(), {"terrain", name, "The terrain whose other keys serve"});
  return either_form({name, object_form(std::move(keys), {"terrain"})});
}

std::shared_ptr<const TerrainLook> load_terrain(const Json& name, const ThemeFiles& files) {
  if (!name.is_path) return built_in_terrain(name.text);
  return terrain_file::read_terrain(name, terrain_file::keys_of_terrain(name, files), files);
}

std::shared_ptr<const TerrainLook> load_dressed_terrain(const Json& clean, const Json& face_right,
                                                        const ThemeFiles& files) {
  const Json& name = clean.has("terrain") ? clean["terrain"] : clean;
  Json keys = terrain_file::keys_of_terrain(name, files);
  for (const Json& own : clean.items) {
    if (own.key != "colours") keys.set(own.key, own);
  }
  for (const Json& colour : clean["colours"].items) keys.member("colours").set(colour.key, colour);
  std::ranges::copy(face_right.items, std::back_inserter(keys.member("face_right").items));
  if (keys["tales"].items.empty()) terrain_file::require(keys, "heroes");
  return terrain_file::read_terrain(name, keys, files);
}

}  // namespace mazebook::spec
