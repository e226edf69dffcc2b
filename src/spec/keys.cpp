#include "spec/keys.hpp"

#include "base/embedded.hpp"
#include "printing/printer.hpp"
#include "spec/difficulty.hpp"
#include "spec/labels.hpp"
#include "spec/template.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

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

/// Keys of a section that, at the top of a spec, are defaults for every section.
std::vector<Key> shared_keys() {
  std::vector<Key> keys{
      {"pages", whole_form(1, kMostMazesInBook), "How many puzzle pages"},
      {"per_page", whole_choice_form({1, 2, 4, 6}), "Mazes on each puzzle page", 1},
      {"template", name_or_path_form(built_in_templates(), {"json"}),
       "The page design: a built-in name, or a JSON file", "classic"},
      {"captions", cycle_form(text_form()), "Lines printed with the mazes, in turn"},
  };
  keys.insert(keys.end(), maze_keys().begin(), maze_keys().end());
  keys.push_back({"reroll",
                  either_form({list_form(whole_form(1, kMostMazesInBook), kMostMazesInBook, true),
                               whole_form(1, kMostMazesInBook)}),
                  "Mazes to replace, by their place in the section. Name one again to replace it again"});
  return keys;
}

Form section_form() {
  std::vector<Key> keys{{"title", text_form(), "The section's heading"},
                        {"seed", seed_form(), "A seed of its own keeps a section's mazes when sections move"}};
  for (Key& key : shared_keys()) {
    key.fallback = {};
    keys.push_back(std::move(key));
  }
  return object_form(std::move(keys));
}

Form front_matter_form() {
  Form on_or_text = either_form({flag_form(), text_form(kLongestText)});
  // A 1 that was meant for true must not become a page that says "1".
  on_or_text.clean = [clean = on_or_text.clean](const Json& typed, const Reading& reading) {
    if (typed.is(Json::Kind::number)) throw wrong_kind(typed, "true, false or text");
    return clean(typed, reading);
  };
  return object_form({
      {"title_page", flag_form(), "A title page. By default, as the template says"},
      {"copyright", on_or_text, "A copyright page: true, or its words"},
      {"isbn", isbn_form(), "Printed on the copyright page"},
      {"dedication", text_form(kLongestText), "A dedication, on a page of its own"},
      {"belongs_to", on_or_text, "A page for the owner's name: true, or its words"},
      {"how_to_play", on_or_text, "A page of instructions: true, or its words"},
      {"contents", flag_form(), "A table of contents"},
      {"dividers", flag_form(), "A right-hand page before each section and before the solutions"},
      {"pdf", cycle_form(path_form(), 100), "Your own PDF pages, placed before the puzzles"},
  });
}

Form back_matter_form() {
  return object_form({
      {"title", text_form(), "The heading of the last page"},
      {"text", text_form(kLongestText), "The words of the last page"},
      {"pdf", cycle_form(path_form(), 100), "Your own PDF pages, placed after the solutions"},
  });
}

Form cover_form() {
  return object_form({
      {"blurb", text_form(kLongestText), "The words on the back"},
      {"picture", path_form(),
       "A PNG, JPEG or SVG for the front; one wider than it is tall wraps round an upright book"},
      {"text", flag_form(), "False leaves the title and author off the front, for a picture that has its own"},
      {"colour", colour_form(), "The main colour"},
      {"spine", length_form(4), "The spine's width, from the printer's template. IngramSpark needs it"},
  });
}

Form make_spec_form() {
  std::vector<Key> keys{
      {"$schema", text_form(), "Where editors find the schema"},
      {"format", whole_choice_form({1}), "The version of the spec's format. It fixes the mazes for good", 1},
      {"title", text_form(), "The book's title"},
      {"subtitle", text_form(), "A line under the title"},
      {"author", text_form(), "The author or publisher"},
      {"seed", seed_form(), "A whole number or text. Another seed gives other mazes", "0"},
      {"trim", trim_form(), "The page size: letter, a4, a5, 6x9 (inches) or 170x240mm", "letter"},
      {"printer", printer_form(), "Whose rules the PDF meets", "home"},
      {"paper", paper_form(), "White and cream take black ink", "white"},
      {"bleed", flag_form(), "Pages larger than the trim, for art that runs to the edge", false},
      {"one_sided", flag_form(), "No maze on the back of a puzzle page", false},
      {"solutions",
       either_form(
           {object_form({{"per_page", whole_choice_form({1, 2, 4, 6, 9}), "By default, the most that stay legible"}}),
            flag_form()}),
       "The answers at the back, or false for none", true},
      {"first_number", whole_form(0, kHighestFirstNumber), "The first maze's number", 1},
      {"volume", whole_form(1, kMostVolumes),
       "The place in a series, printed for {volume} in titles. No maze of an earlier volume appears", 1},
      {"avoid", either_form({path_form(), list_form(path_form(), kMostVolumes, true)}),
       "Manifests of books whose mazes must not appear"},
      {"total_pages", whole_form(1, 5 * kMostMazesInBook), "Pads with a few notes pages to this count"},
      {"front_matter", front_matter_form(), "Pages before the puzzles"},
      {"back_matter", back_matter_form(), "Pages after the solutions"},
      {"labels", labels_form(), "Replaces the words that the program prints"},
      {"cover", cover_form(), "The wraparound cover"},
  };
  for (Key& key : shared_keys()) keys.push_back(std::move(key));
  keys.push_back(
      {"sections", list_form(section_form(), 1000), "The parts of the book. Without it the book is one section"});
  Form form = object_form(std::move(keys));
  // Without "pages" at the top, every section needs its own.
  const Json has_pages = Json::object({{"required", Json::list({"pages"})}});
  form.schema.set("if", has_pages);
  form.schema.set("else",
                  Json::object({{"required", Json::list({"sections"})},
                                {"properties", Json::object({{"sections", Json::object({{"items", has_pages}})}})}}));
  return form;
}

std::vector<Key> make_pathfinder_keys() {
  std::vector<std::string> presets;
  presets.reserve(kPathfinderPresets.size());
  for (const PathfinderPreset& preset : kPathfinderPresets) presets.emplace_back(preset.name);
  return {
      {"preset", choice_form(presets), "A named set of the other pathfinder keys"},
      {"target", choice_form(names_in(kPathTargetNames)),
       "Where each route heads: a random point on the maze, or the exit"},
      {"loops", flag_form(), "Routes may cut through to other paths"},
      {"wall_factor", number_form(0.01, 100), "Multiplies the weight of each new wall tile"},
      {"path_factor", number_form(0.01, 100), "Multiplies the weight of each new path tile"},
      {"roughness", number_form(0, 1), "How much the tiles' weights differ, and so how far routes wander"},
  };
}

std::vector<Key> make_maze_keys() {
  const Form level = either_form({advising(choice_form(names_in(kLevelNames)),
                                           R"(Or give a number from 1 to 10. A ramp is {"from": 3, "to": 7}.)"),
                                  whole_form(1, kHighestLevel)});
  const Form mask =
      either_form({advising(name_or_path_form(project_file_stems("templates/masks"), {"png", "jpg", "svg"}),
                            R"(For letters, write {"text": "MIA"}.)"),
                   object_form({{"text", text_form(40), "Letters or numbers"}}, {"text"})});
  return {
      {"algorithm", cycle_form(advising(algorithm_form(), R"(Several are a list, as in ["prim", "kruskal"].)")),
       "How the maze is carved. A list cycles", "backtracker"},
      {"size", either_form({cycle_form(size_form()), ramp_form(size_form())}),
       "Columns x rows, or a circle's rings. A list cycles"},
      {"difficulty", either_form({level, ramp_form(level)}),
       "1 to 10, or a name. Without a size it chooses one; with a size it is relative to such mazes"},
      {"aspect", aspect_form(), "The proportions of sizes that difficulty chooses", "3:4"},
      {"shape",
       choice_form(names_in(kShapeNames), {{"hexagon", "hex"},
                                           {"hexagonal", "hex"},
                                           {"round", "circle"},
                                           {"circular", "circle"},
                                           {"triangular", "triangle"}}),
       "The cells", "square"},
      {"mask", cycle_form(mask), R"(The outline: a built-in name, a picture, or {"text": "MIA"}. A list cycles)"},
      {"twistiness", number_form(0, 1), "0 goes straight where it can, and 1 turns where it can", 0.5},
      {"openings", choice_form(names_in(kOpeningsNames), {{"center", "centre"}, {"furthest", "farthest"}}),
       "Where the start and finish are", "opposite"},
      {"weave", number_form(0, 1), "How many bridges, from 0 to 1", 0},
      {"braid", number_form(0, 1), "The share of dead ends opened into loops", 0},
      {"pathfinder", object_form(pathfinder_keys()), "Settings of the pathfinder algorithm"},
  };
}

}  // namespace

Form printer_form() {
  return choice_form(names_in(kPrinterNames), {{"ingramspark", "ingram"}, {"amazon", "kdp"}, {"amazon kdp", "kdp"}});
}

Form paper_form() { return choice_form(names_in(kPaperNames), {{"color", "colour"}, {"creme", "cream"}}); }

const std::vector<Key>& pathfinder_keys() {
  static const std::vector<Key> keys = make_pathfinder_keys();
  return keys;
}

const std::vector<Key>& maze_keys() {
  static const std::vector<Key> keys = make_maze_keys();
  return keys;
}

const Form& spec_form() {
  static const Form form = make_spec_form();
  return form;
}

Json schema_of(const Form& form, std::string_view title) {
  Json schema = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}});
  for (const Json& member : form.schema.items) schema.set(member.key, member);
  return schema;
}

}  // namespace mazebook::spec
