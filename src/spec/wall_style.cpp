#include "spec/wall_style.hpp"

#include "input/key_table.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 5> kAlongNames{"walls", "outline", "ground", "paths", "bridges"};
constexpr std::array<std::string_view, 4> kStyleInkNames{"walls", "fill", "accent", "floor"};
constexpr std::array<std::string_view, 3> kEndsNames{"butt", "round", "square"};

Form style_ink_form() {
  const Form named = choice_form(names_in(kStyleInkNames));
  const Form own = colour_form();
  return {
      [=](const Json& typed, const Reading& reading) {
        return (std::ranges::count(kStyleInkNames, folded_name(typed.text)) > 0 ? named : own).clean(typed, reading);
      },
      either_form({named, own}).schema};
}

StyleStroke style_stroke_of(const Json& keys) {
  const auto width = [](const Json& parts) {
    return StyleStroke::Width{parts["wall"].number, parts["floor"].number, parts["cell"].number,
                              parts["points"].number};
  };
  const Json& colour = keys["colour"];
  StyleStroke stroke{chosen<Along>(kAlongNames, keys["along"]), chosen<StyleStroke::Ink>(kStyleInkNames, colour)};
  if (!colour.is_null() && std::ranges::count(kStyleInkNames, colour.text) == 0)
    stroke.colour = parse_colour(colour.text);
  if (keys.has("width")) stroke.width = width(keys["width"]);
  if (keys.has("most")) stroke.most = width(keys["most"]);
  if (keys.has("least")) stroke.least = width(keys["least"]);
  if (keys.has("ends")) stroke.ends = chosen<int>(kEndsNames, keys["ends"]);
  return stroke;
}

WallStyle read_wall_style(const Json& typed, Diagnostics& diagnostics) {
  SizeBudget().add(typed);
  const Json strokes = wall_style_form().read(typed, {diagnostics})["strokes"];
  WallStyle style;
  assign(style.strokes, strokes, style_stroke_of);
  const bool corridors = style.has(Along::paths);
  const auto belongs = [&](const StyleStroke& stroke) { return (stroke.along >= Along::ground) == corridors; };
  const bool whole = (corridors || style.has(Along::walls)) && std::ranges::all_of(style.strokes, belongs);
  if (!whole && !diagnostics.failed())
    diagnostics.error(strokes.place, phrase("spec.walls_or_paths"), phrase("spec.strokes_go_together"));
  return style;
}

}  // namespace

const Form& wall_style_form() {
  static const Form width = object_form({{"wall", number_form(-10, 10), "Times the template's thickness of wall"},
                                         {"floor", number_form(0, 2), "Times the clear width of a passage"},
                                         {"cell", number_form(0, 1), "Times the cell"},
                                         {"points", number_form(-20, 20), "In points"}});
  static const Form stroke =
      object_form({{"along", choice_form(names_in(kAlongNames)), "What it follows. The ground is filled"},
                   {"colour", style_ink_form(), "One of the template's, or its own. By default, the walls'"},
                   {"width", width, "The sum of these. By default, one wall"},
                   {"most", width, "A width that it never passes"},
                   {"least", width, "A width that it always has"},
                   {"ends", choice_form(names_in(kEndsNames)), "By default they suit the maze's corners"}},
                  {"along"});
  static const Form form = object_form({{"$schema", text_form(), "Where editors find the schema"},
                                        {"format", whole_choice_form({1}), "The version of this file's format"},
                                        {"strokes", list_form(stroke, 12), "Each is painted over those before it"}},
                                       {"strokes"});
  return form;
}

WallStyle built_in_wall_style(std::string_view name) {
  const std::string path = "templates/strokes/" + std::string(name) + ".json";
  Diagnostics none;
  return read_wall_style(project_json(path), none);
}

WallStyle load_wall_style(const Json& name, const FileSource& source, Diagnostics& diagnostics) {
  if (!name.is_path) return built_in_wall_style(name.is_null() ? "lines" : name.text);
  // A missing file is reported with the template's other files.
  return source.has(name.text) ? read_wall_style(source.read_json(name.text), diagnostics) : WallStyle();
}

}  // namespace mazebook::spec
