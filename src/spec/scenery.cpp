#include "spec/scenery.hpp"

#include "art/gallery.hpp"
#include "art/svg.hpp"
#include "base/text.hpp"
#include "spec/picture_form.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 5> kWorldNames{"land", "sea", "space", "soil", "sky"};
constexpr std::array<std::string_view, 5> kSkylineNames{"hills", "peaks", "forest", "town", "scoops"};
constexpr std::array<std::string_view, 5> kSpecksNames{"grass", "bubbles", "stars", "snow", "sprinkles"};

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

}  // namespace

Form props_form() { return list_form(picture_form({"svg"}), 50, true); }

std::vector<Key> scenery_keys(World last_world) {
  const Form props = props_form();
  const Form light = object_form({{"sky", colour_form(), "Of the sky, or of the water at sea"},
                                  {"distance", colour_form(), "Of the skyline"},
                                  {"ground", colour_form(), "Of the ground"}},
                                 {"sky", "distance", "ground"});
  const Form world = choice_form({kWorldNames.begin(), kWorldNames.begin() + static_cast<int>(last_world) + 1});
  return {{"world", world, "On land, under water or in space"},
          {"skyline", choice_form(names_in(kSkylineNames)), "The shapes in the distance"},
          {"specks", choice_form(names_in(kSpecksNames)), "The texture"},
          {"lights", list_form(light, 20), "Colours, which take turns"},
          {"sun", props, "One of these shines on each page"},
          {"landmarks", props, "One of these stands large on the horizon"},
          {"floating", props, "Pictures in the sky or the water"},
          {"tall", props, "Pictures on the horizon and at the sides"},
          {"low", props, "Pictures in clumps on the ground"}};
}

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

Prop PropReader::prop(const Json& clean) {
  const auto [entry, is_new] = props_.try_emplace(clean.text);
  Prop& result = entry->second;
  if (is_new) diagnostics_.attempt(clean.place, [&] { result = read_prop(clean, files_); });
  const std::vector<Json>& right = face_right_.items;
  if (std::ranges::find(right, clean.text, &Json::text) != right.end()) result.faces_right = true;
  return result;
}

std::vector<Prop> PropReader::props(const Json& list) {
  std::vector<Prop> all;
  all.reserve(list.items.size());
  for (const Json& item : list.items) all.push_back(prop(item));
  return all;
}

Scenery PropReader::scenery(const Json& keys) {
  Scenery scenery{keys["name"].text, chosen<World>(kWorldNames, keys["world"]),
                  chosen<Skyline>(kSkylineNames, keys["skyline"]), chosen<Specks>(kSpecksNames, keys["specks"])};
  if (!keys.has("specks") && scenery.world != World::land && scenery.world != World::soil) {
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

}  // namespace mazebook::spec
