#include "cli/maze_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "puzzle/kind.hpp"
#include "spec/maze_keys.hpp"
#include "spec/values.hpp"
#include "terminal/window.hpp"

namespace mazebook::cli {
namespace {

/// A kind's settings are given through --keys, and have no flag of their own.
bool holds_settings(const Key& key) {
  return std::any_of(all_kinds().begin(), all_kinds().end(), [&](const Kind& kind) { return kind.name == key.name; });
}

std::string flag_of(const Key& key) { return (holds_settings(key) ? "--keys " : "--") + replaced(key.name, "_", "-"); }

Option option_of(const Key& key) {
  std::vector<std::string> choices;
  const Json& schema = key.form.schema.has("anyOf") ? key.form.schema["anyOf"].items.front() : key.form.schema;
  for (const Json& choice : schema["enum"].items) choices.push_back(choice.text);
  std::string help = replaced(key.help, ". A list cycles", "") + (choices.empty() ? "" : ": " + joined(choices));
  if (key.name == Section::name_of(&Section::masks))
    help += ". With --spec-format 2 or later, any name or emoji from `mazebook list pictures`";
  if (schema["type"].text == "boolean") return {flag_of(key), "[true|false]", help, Option::Takes::one_or_none};
  return {flag_of(key), schema["type"].text == "object" ? "JSON" : "VALUE", help};
}

Override algorithm_list(const std::vector<std::string>& names) {
  return {"algorithm", to_compact_text(Json::list({names.begin(), names.end()})), "--algorithm"};
}

}  // namespace

std::vector<Option> maze_options(std::vector<Option> own, const std::vector<std::string>& left_out) {
  own.push_back({"--seed", "SEED", "A whole number or text"});
  own.push_back(spec_format_option(oldest_format()));
  for (const MazeKey& maze_key : maze_keys()) {
    const Key& key = maze_key.row.key;
    if (holds_settings(key)) continue;
    if (std::find(left_out.begin(), left_out.end(), key.name) == left_out.end()) own.push_back(option_of(key));
    if (key.name == Section::name_of(&Section::masks))
      own.push_back({"--mask-text", "TEXT", "Letters or numbers as the outline"});
  }
  for (const Key& key : pathfinder_table().keys()) own.push_back(option_of(key));
  return own;
}

Option spec_format_option(const FormatRules& standard) {
  return {"--spec-format", "N",
          fmt::format("As a spec's \"format\": 1 to {}; {} by default", newest_format().number, standard.number)};
}

const FormatRules& spec_format_in(const Arguments& arguments, const FormatRules& standard) {
  const Form& form = Book::table().row_of(&Book::format).key.form;
  return *find_format(arguments.read("--spec-format", form, standard.number).whole());
}

Arguments with_keys_as_flags(Arguments arguments) {
  if (!arguments.has("--keys")) return arguments;
  const Json typed = parse_json("--keys", arguments.text("--keys"));
  const Form as_typed{[](const Json& value, const Reading& /*reading*/) { return value; }};
  std::vector<Key> keys{{"seed", seed_form()}};
  for (const MazeKey& key : maze_keys()) keys.push_back({key.row.key.name, as_typed});
  Diagnostics diagnostics;
  const Json given = object_form(keys).read(typed, {diagnostics});
  diagnostics.stop_if_failed();
  for (const Key& key : keys) {
    const Json& value = given[key.name];
    if (value.is_null()) continue;
    arguments.given.try_emplace(flag_of(key), 1, value.is(Json::Kind::text) ? value.text : to_compact_text(value));
  }
  return arguments;
}

Project open_flags(const Arguments& arguments, const std::vector<Override>& extra) {
  std::vector<Override> overrides{seed_override(arguments),
                                  {Book::name_of(&Book::format),
                                   std::to_string(spec_format_in(arguments, oldest_format()).number), "--spec-format"}};
  const auto take = [&](const std::string& flag, const std::string& key) {
    const bool bare = key == "pathfinder.loops" && arguments.text(flag).empty();
    if (arguments.has(flag)) overrides.push_back({key, bare ? "true" : arguments.text(flag), flag});
  };
  for (const MazeKey& key : maze_keys()) take(flag_of(key.row.key), key.row.key.name);
  for (const Key& key : pathfinder_table().keys()) take(flag_of(key), "pathfinder." + key.name);
  take("--template", "template");
  if (arguments.has("--mask-text")) {
    if (arguments.has("--mask")) throw InputError(phrase("cli.mask_twice"));
    overrides.push_back({"mask.text", to_compact_text(arguments.read("--mask-text", text_form())), "--mask-text"});
  }
  overrides.insert(overrides.end(), extra.begin(), extra.end());
  try {
    return open_project(Json::object({{"pages", 1}}), folder_source(), overrides);
  } catch (const InputError& error) {
    // Flags have no spec to change, and no mazes to keep.
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    for (Diagnostic& diagnostic : diagnostics) {
      if (!diagnostic.remedies.empty() && diagnostic.remedies.front().action == Remedy::Action::change_format)
        diagnostic.hint = phrase("cli.add_spec_format", {{"number", newest_format().number}});
    }
    throw InputError(std::move(diagnostics));
  }
}

Project open_each_algorithm(const Arguments& arguments, const std::string& size) {
  if (arguments.text("--kind", "classic") != "classic")
    throw InputError(phrase("cli.only_classic_watched"), phrase("cli.use_maze_command"));
  const Override sized{"size", arguments.text("--size", size), "--size"};
  std::vector<std::string> names;
  for (const std::string& list : arguments.all("--algorithm")) {
    for (std::string& name : split(list, ',')) names.push_back(std::move(name));
  }
  if (names.empty()) {
    Recipe recipe = open_flags(arguments, {sized}).plan.front().recipe;
    for (std::size_t i = 0; i < kAlgorithmNames.size(); ++i) {
      recipe.algorithm = static_cast<Algorithm>(i);
      if (!find_conflict(recipe)) names.push_back(name_of(recipe.algorithm));
    }
  }
  return open_flags(arguments, {sized, algorithm_list(names), {"pages", std::to_string(names.size()), "--algorithm"}});
}

std::string extension_in(const Arguments& arguments, const std::vector<std::string>& extensions) {
  const std::filesystem::path output = arguments.text("--output");
  for (const std::string& extension : extensions) {
    if (ascii_lowercase(output.extension().string()) == '.' + extension) return extension;
  }
  throw InputError(phrase("cli.unknown_extension", {{"name", output.string()}}),
                   phrase("cli.end_name_in", {{"extensions", joined(extensions, ", .")}}));
}

TextStyle text_style_in(const Arguments& arguments) {
  const bool to_file = arguments.has("--output");
  const bool ascii = to_file || arguments.has("--ascii");
  return {ascii, !ascii && colour_allowed(), arguments.has("--solution")};
}

void warn_if_given(const Arguments& arguments, std::string_view option, const Message& reason) {
  if (arguments.has(option))
    report({{Severity::warning, {}, phrase("cli.idle", {{"option", option}, {"reason", reason}})}});
}

void warn_of_idle_options(const Arguments& arguments, const std::string& extension) {
  if (extension != "png") warn_if_given(arguments, "--dpi", phrase("cli.only_png_has_pixels"));
  if (extension != "txt") warn_if_given(arguments, "--ascii", phrase("cli.not_characters"));
  if (extension == "txt" || extension == "json") warn_if_given(arguments, "--template", phrase("cli.no_picture"));
}

Option dpi_option(double standard) {
  return {"--dpi", "N", fmt::format("A PNG's dots per inch; {} by default", standard)};
}

double dpi_in(const Arguments& arguments, double standard) {
  return arguments.read("--dpi", whole_form(10, 2400), standard).number;
}

}  // namespace mazebook::cli
