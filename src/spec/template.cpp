#include "spec/template.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "spec/picture_form.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 2> kCornerNames{"square", "round"};
constexpr std::array<std::string_view, 3> kLevelMarkNames{"stars", "name", "none"};
constexpr std::array<std::string_view, 10> kPicturePairs{
    "mouse-cheese", "bee-flower",    "rabbit-carrot", "dog-bone", "rocket-planet",
    "cat-yarn",     "ship-treasure", "monkey-banana", "car-flag", "penguin-fish"};

/// From 100 to 900.
constexpr std::array<std::string_view, 9> kWeightNames{"thin",     "extralight", "light",     "regular", "medium",
                                                       "semibold", "bold",       "extrabold", "black"};

Form font_form() {
  const Form weight = either_form({choice_form(names_in(kWeightNames), {{"normal", "regular"}}), whole_form(1, 1000)});
  return either_form({name_or_path_form(names_in(kBuiltInFonts), {"ttf", "otf", "ttc", "otc"}),
                      object_form({{"file", path_form(), "A variable font or a collection"},
                                   {"weight", weight, "A name or a number, as bold or 700"},
                                   {"face", text_form(), "The name of one font of a collection"}},
                                  {"file"})});
}

Font font_of(const Json& value) {
  if (!value.is(Json::Kind::object)) return asset_of(value);
  const Json& weight = value["weight"];
  if (!value["file"].is_path) return "lato";  // The mistake has been reported.
  return {asset_of(value["file"]),
          weight.is(Json::Kind::text) ? 100 * (chosen<int>(kWeightNames, weight) + 1) : weight.whole(),
          value["face"].text};
}

/// What each of those pairs shows from the gallery.
constexpr std::array<std::array<std::string_view, 2>, kPicturePairs.size()> kGalleryPairs{{
    {"mouse", "cheese-wedge"},
    {"honeybee", "sunflower"},
    {"rabbit", "carrot"},
    {"dog", "bone"},
    {"rocket", "ringed-planet"},
    {"cat", "yarn"},
    {"ship", "gem-stone"},
    {"monkey", "banana"},
    {"automobile", "chequered-flag"},
    {"penguin", "fish"},
}};

PicturePair pair_of(const Json& value) {
  if (value.is(Json::Kind::object)) return {asset_of(value["start"]), asset_of(value["finish"])};
  const std::vector<std::string> names = split(value.text, '-');
  return {{names.front()}, {names.back()}};
}

Form mark_picture_form() {
  const std::vector<std::string> extensions{"svg", "png", "jpg", "jpeg", "webp"};
  Form form = picture_form(extensions);
  form.clean = [later = form.clean, first = name_or_path_form(project_file_stems("templates/pictures"), extensions)](
                   const Json& typed, const Reading& reading) {
    return reading.format.gallery ? later(typed, reading) : first.clean(typed, reading);
  };
  return form;
}

Form named_pair_form() {
  Form form = choice_form(names_in(kPicturePairs));
  form.clean = [clean = form.clean](const Json& typed, const Reading& reading) {
    const Json name = clean(typed, reading);
    const auto& pair = kGalleryPairs[chosen<std::size_t>(kPicturePairs, name)];
    return reading.format.gallery ? Json::object({{"start", pair[0]}, {"finish", pair[1]}}) : name;
  };
  return form;
}

Form mark_size_form() {
  Form form = length_form(3);
  form.clean = [clean = form.clean](const Json& typed, const Reading& reading) {
    require_rule(&FormatRules::gallery, phrase("spec.mark_size"), reading);
    return clean(typed, reading);
  };
  return form;
}

Form pair_form() {
  const Form picture = mark_picture_form();
  return either_form({named_pair_form(), object_form({{"start", picture, "The picture at the start"},
                                                      {"finish", picture, "The picture at the finish"}},
                                                     {"start", "finish"})});
}

template <typename Owner, typename Value>
Row<Owner> colour_row(std::string name, Value Owner::*member, std::string help) {
  return {{std::move(name), colour_form(), std::move(help)}, member, 0, from_text(parse_colour)};
}

template <typename Owner>
Row<Owner> length_row(std::string name, double Owner::*member, std::string help, double most_inches = 6) {
  return {{std::move(name), length_form(most_inches), std::move(help)}, member, 0, from_text(parse_length)};
}

KeyTable<Template> make_template_table() {
  using Type = Template::Type;
  using Margins = Template::Margins;
  using Walls = Template::Walls;
  using Answer = Template::Answer;
  const Form font = cycle_form(font_form(), 8);
  const Form points = number_form(4, 200);
  return {
      Key{"$schema", text_form(), "Where editors find the schema"},
      Key{"format", whole_choice_form({1}), "The version of this file's format"},
      {"fonts", "Built-in names or font files",
       KeyTable<Template>{
           {{"heading", font, "For titles and headings. Of a list, the first that has every character is used"},
            &Template::heading_font,
            0,
            font_of},
           {{"body", font, "For all other text"}, &Template::body_font, 0, font_of},
       }},
      {"type", "Sizes in points", &Template::type,
       KeyTable<Type>{
           {{"title", points, "The book's title, on Letter; it scales with the trim"}, &Type::title},
           {{"heading", points, "Maze numbers and headings"}, &Type::heading},
           {{"body", points, "Captions and paragraphs"}, &Type::body},
           {{"small", points, "Page numbers and references"}, &Type::small},
       }},
      {"margins", "From the trim. A printer's rules may widen them", &Template::margins,
       KeyTable<Margins>{
           length_row("top", &Margins::top, "Above"),
           length_row("bottom", &Margins::bottom, "Below"),
           length_row("inside", &Margins::inside, "At the spine"),
           length_row("outside", &Margins::outside, "At the fore-edge"),
       }},
      {"walls", "How mazes are drawn", &Template::walls,
       KeyTable<Walls>{
           Key{"style", name_or_path_form(project_file_stems("templates/strokes"), {"json"}),
               "Lines between cells, smooth corridors, or a JSON file of strokes"},
           {{"corners", choice_form(names_in(kCornerNames)), "Round also smooths pathfinder mazes"},
            &Walls::round,
            0,
            from_name<bool>(kCornerNames)},
           colour_row("colour", &Walls::colour, "Of the walls"),
           colour_row("fill", &Walls::fill, "Of a pathfinder maze's wall tiles"),
           {{"thickness", number_form(0.01, 0.3), "As a share of the cell"}, &Walls::thickness},
           {{"thinnest", number_form(0.1, 20), "In points"}, &Walls::thinnest},
           {{"thickest", number_form(0.1, 20), "In points"}, &Walls::thickest},
       }},
      {"answer", "How answers are drawn", &Template::answer,
       KeyTable<Answer>{
           colour_row("colour", &Answer::colour, "Of the line"),
           {{"thickness", number_form(0.05, 0.49), "As a share of the cell"}, &Answer::thickness},
           length_row("smallest_cell", &Answer::smallest_cell,
                      "Decides how many answers go on a page, unless the spec says", 1),
       }},
      {"headings", "The line above each maze",
       KeyTable<Template>{
           colour_row("colour", &Template::heading_colour, "Of titles and headings"),
           colour_row("accent", &Template::accent, "Of stars, rules, arrows and the default cover"),
           {{"rule", flag_form(), "A line under each heading"}, &Template::heading_rule},
           {{"level", choice_form(names_in(kLevelMarkNames)), "How a maze's difficulty is shown"},
            &Template::level,
            0,
            from_name<LevelMark>(kLevelMarkNames)},
       }},
      {"marks", "The start and the finish",
       KeyTable<Template>{
           {{"words", flag_form(), "Print Start and Finish where there are no pictures"}, &Template::mark_words},
           {{"pictures", either_form({pair_form(), list_form(pair_form(), 100, true)}),
             "Pairs of pictures, which take turns"},
            &Template::pictures,
            0,
            pair_of},
           {{"size", mark_size_form(), "Of those pictures. By default it suits the page"},
            &Template::mark_size,
            0,
            from_text(parse_length)},
       }},
      {{"background", path_form(), "A picture that covers each puzzle page, to the bleed"},
       &Template::background,
       0,
       asset_of},
      colour_row("frame", &Template::frame, "The colour of a band round each puzzle page, to the bleed"),
      {{"title_page", flag_form(), "Whether books start with a title page"}, &Template::title_page},
      {{"name_line", flag_form(), "Name and date lines on each puzzle page"}, &Template::name_line},
      {{"separate_key", flag_form(), "Write the answers to NAME-key.pdf, and not at the back"},
       &Template::separate_key},
  };
}

const KeyTable<Template>& template_table() {
  static const KeyTable<Template> table = make_template_table();
  return table;
}

Json parse_built_in(std::string_view name) { return parse_json(std::string(name), built_in_template_text(name)); }

}  // namespace

std::vector<std::string> built_in_templates() { return project_file_stems("templates"); }

std::string built_in_template_text(std::string_view name) {
  return std::string(find_embedded(project_files(), fmt::format("templates/{}.json", name)).value());
}

const Form& template_form() {
  static const Form form = template_table().form();
  return form;
}

Template read_template(const Json& typed, const FileSource& source, const Reading& reading) {
  SizeBudget().add(typed);
  Diagnostics& diagnostics = reading.diagnostics;
  Template look;
  look.from_gallery = reading.format.gallery;
  template_table().bind(look, template_form().read(parse_built_in("classic"), reading));
  const Json keys = template_form().read(typed, reading);
  template_table().bind(look, keys);
  for_each_path(keys, [&](const Json& path) {
    look.files.emplace_back(path.text);
    source.admit(path.text);
    if (!source.has(path.text))
      diagnostics.error(path.place, phrase("spec.file_not_found", {{"file", as_file(path.text)}}));
  });

  const Json& style = keys["walls"]["style"];
  diagnostics.attempt(style.place, [&] { look.walls.style = load_wall_style(style, source, diagnostics); });
  if (look.walls.thinnest > look.walls.thickest) {
    diagnostics.error(typed.place, phrase("spec.thinnest_over_thickest",
                                          {{"thinnest", look.walls.thinnest}, {"thickest", look.walls.thickest}}));
  }
  return look;
}

Template load_template(const Json& name, const FileSource& source, const FormatRules& format,
                       Diagnostics& diagnostics) {
  if (!name.is_path)
    return read_template(parse_built_in(name.is_null() ? "classic" : name.text), source, {diagnostics, {}, {}, format});
  try {
    const std::filesystem::path path = name.text;
    Template look = read_template(source.read_json(path), source, {diagnostics, path.parent_path(), {}, format});
    look.files.push_back(path);
    return look;
  } catch (const InputError& error) {
    diagnostics.absorb(error, name.place);
    return load_template({}, source, format, diagnostics);
  }
}

}  // namespace mazebook::spec
