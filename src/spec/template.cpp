#include "spec/template.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 2> kWallStyleNames{"lines", "tubes"};
constexpr std::array<std::string_view, 3> kLevelMarkNames{"stars", "name", "none"};
constexpr std::array<std::string_view, 10> kPicturePairs{
    "mouse-cheese", "bee-flower",    "rabbit-carrot", "dog-bone", "rocket-planet",
    "cat-yarn",     "ship-treasure", "monkey-banana", "car-flag", "penguin-fish"};

Form make_template_form() {
  const Form font = cycle_form(name_or_path_form(names_in(kBuiltInFonts), {"ttf", "otf"}), 8);
  const Form picture = name_or_path_form(project_file_stems("templates/pictures"), {"svg", "png", "jpg", "jpeg"});
  const Form pair = either_form(
      {choice_form(names_in(kPicturePairs)),
       object_form({{"start", picture, "The picture at the start"}, {"finish", picture, "The picture at the finish"}},
                   {"start", "finish"})});
  const Form points = number_form(4, 200);
  const Form margin = length_form(6);
  return object_form({
      {"$schema", text_form(), "Where editors find the schema"},
      {"format", whole_choice_form({1}), "The version of this file's format"},
      {"fonts",
       object_form({{"heading", font, "For titles and headings. Of a list, the first that has every character is used"},
                    {"body", font, "For all other text"}}),
       "Built-in names or font files"},
      {"type",
       object_form({{"title", points, "The book's title, on Letter; it scales with the trim"},
                    {"heading", points, "Maze numbers and headings"},
                    {"body", points, "Captions and paragraphs"},
                    {"small", points, "Page numbers and references"}}),
       "Sizes in points"},
      {"margins",
       object_form({{"top", margin, "Above"},
                    {"bottom", margin, "Below"},
                    {"inside", margin, "At the spine"},
                    {"outside", margin, "At the fore-edge"}}),
       "From the trim. A printer's rules may widen them"},
      {"walls",
       object_form({{"style", choice_form(names_in(kWallStyleNames)), "Lines between cells, or smooth corridors"},
                    {"corners", choice_form({"square", "round"}), "Round also smooths pathfinder mazes"},
                    {"colour", colour_form(), "Of the walls"},
                    {"fill", colour_form(), "Of a pathfinder maze's wall tiles"},
                    {"thickness", number_form(0.01, 0.3), "As a share of the cell"},
                    {"thinnest", number_form(0.1, 20), "In points"},
                    {"thickest", number_form(0.1, 20), "In points"}}),
       "How mazes are drawn"},
      {"answer",
       object_form({{"colour", colour_form(), "Of the line"},
                    {"thickness", number_form(0.05, 0.49), "As a share of the cell"},
                    {"smallest_cell", length_form(1), "Decides how many answers go on a page, unless the spec says"}}),
       "How answers are drawn"},
      {"headings",
       object_form({{"colour", colour_form(), "Of titles and headings"},
                    {"accent", colour_form(), "Of stars, rules, arrows and the default cover"},
                    {"rule", flag_form(), "A line under each heading"},
                    {"level", choice_form(names_in(kLevelMarkNames)), "How a maze's difficulty is shown"}}),
       "The line above each maze"},
      {"marks",
       object_form(
           {{"words", flag_form(), "Print Start and Finish where there are no pictures"},
            {"pictures", either_form({pair, list_form(pair, 100, true)}), "Pairs of pictures, which take turns"}}),
       "The start and the finish"},
      {"background", path_form(), "A picture that covers each puzzle page, to the bleed"},
      {"frame", colour_form(), "The colour of a band round each puzzle page, to the bleed"},
      {"title_page", flag_form(), "Whether books start with a title page"},
      {"name_line", flag_form(), "Name and date lines on each puzzle page"},
      {"separate_key", flag_form(), "Write the answers to NAME-key.pdf, and not at the back"},
  });
}

Json overlaid(Json base, const Json& changes) {
  for (const Json& change : changes.items) {
    if (change.is_null()) continue;
    const bool both_objects = change.is(Json::Kind::object) && base[change.key].is(Json::Kind::object);
    base.set(change.key, both_objects ? overlaid(base[change.key], change) : change);
  }
  return base;
}

void collect_files(const Json& value, std::vector<std::filesystem::path>& files, Diagnostics& diagnostics) {
  if (value.is_path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(value.text, unreadable))
      diagnostics.error(value.place, fmt::format("cannot find the file {}", value.text));
    files.emplace_back(value.text);
  }
  for (const Json& item : value.items) collect_files(item, files, diagnostics);
}

Asset asset_of(const Json& value) { return {value.text, !value.is_path}; }

FontChoices fonts_of(const Json& value) {
  FontChoices fonts;
  for (const Json& font : value.each()) fonts.push_back(asset_of(font));
  return fonts;
}

PicturePair pair_of(const Json& value) {
  if (value.is(Json::Kind::object)) return {asset_of(value["start"]), asset_of(value["finish"])};
  const std::vector<std::string> names = split(value.text, '-');
  return {{names.front()}, {names.back()}};
}

Json parse_built_in(std::string_view name) { return parse_json(std::string(name), built_in_template_text(name)); }

}  // namespace

std::vector<std::string> built_in_templates() { return project_file_stems("templates"); }

std::string built_in_template_text(std::string_view name) {
  return std::string(find_embedded(project_files(), fmt::format("templates/{}.json", name)).value());
}

const Form& template_form() {
  static const Form form = make_template_form();
  return form;
}

Template read_template(const Json& typed, const std::filesystem::path& folder, Diagnostics& diagnostics) {
  SizeBudget().add(typed);
  const Reading reading{diagnostics, folder};
  const Json keys =
      overlaid(template_form().read(parse_built_in("classic"), reading), template_form().read(typed, reading));
  const Json& type = keys["type"];
  const Json& margins = keys["margins"];
  const Json& walls = keys["walls"];
  const Json& answer = keys["answer"];
  const Json& headings = keys["headings"];

  Template look;
  look.heading_font = fonts_of(keys["fonts"]["heading"]);
  look.body_font = fonts_of(keys["fonts"]["body"]);
  look.type = {type["title"].number, type["heading"].number, type["body"].number, type["small"].number};
  look.margins = {parse_length(margins["top"].text), parse_length(margins["bottom"].text),
                  parse_length(margins["inside"].text), parse_length(margins["outside"].text)};
  look.walls = {chosen<WallStyle>(kWallStyleNames, walls["style"]),
                walls["corners"].text == "round",
                parse_colour(walls["colour"].text),
                parse_colour(walls["fill"].text),
                walls["thickness"].number,
                walls["thinnest"].number,
                walls["thickest"].number};
  look.answer = {parse_colour(answer["colour"].text), answer["thickness"].number,
                 parse_length(answer["smallest_cell"].text)};
  look.heading_colour = parse_colour(headings["colour"].text);
  look.accent = parse_colour(headings["accent"].text);
  look.heading_rule = headings["rule"].flag;
  look.level = chosen<LevelMark>(kLevelMarkNames, headings["level"]);
  look.mark_words = keys["marks"]["words"].flag;
  for (const Json& pair : keys["marks"]["pictures"].each()) look.pictures.push_back(pair_of(pair));
  if (keys.has("background")) look.background = asset_of(keys["background"]);
  if (keys.has("frame")) look.frame = parse_colour(keys["frame"].text);
  look.title_page = keys["title_page"].flag;
  look.name_line = keys["name_line"].flag;
  look.separate_key = keys["separate_key"].flag;
  collect_files(keys, look.files, diagnostics);

  if (look.walls.thinnest > look.walls.thickest) {
    diagnostics.error(typed.place, fmt::format("the walls' thinnest, {} pt, is more than their thickest, {} pt",
                                               look.walls.thinnest, look.walls.thickest));
  }
  return look;
}

Template load_template(const Json& name, Diagnostics& diagnostics) {
  if (!name.is_path) return read_template(parse_built_in(name.is_null() ? "classic" : name.text), {}, diagnostics);
  try {
    const std::filesystem::path path = name.text;
    Template look = read_template(read_json_file(path), path.parent_path(), diagnostics);
    look.files.push_back(path);
    return look;
  } catch (const InputError& error) {
    diagnostics.absorb(error, name.place);
    return load_template({}, diagnostics);
  }
}

}  // namespace mazebook::spec
