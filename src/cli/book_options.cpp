#include "cli/book_options.hpp"

#include <algorithm>
#include <iterator>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "publish/build.hpp"
#include "publish/editions.hpp"
#include "spec/keys.hpp"
#include "spec/values.hpp"

namespace mazebook::cli {
namespace {

/// "3,10-20".
Form maze_numbers_form() {
  const auto clean = [](const Json& typed, const Reading& /*reading*/) {
    const std::vector<int> numbers = parse_maze_numbers(typed.text);
    return Json::list({numbers.begin(), numbers.end()});
  };
  return {clean};
}

}  // namespace

std::vector<Option> spec_options(const std::vector<Option>& own, Option::Takes specs) {
  std::vector<Option> options{
      {"SPEC", "", "A spec, a .mazebook project, or the manifest of a book built earlier", specs, true}};
  options.insert(options.end(), own.begin(), own.end());
  options.push_back({"--seed", "SEED", "Replaces the book's seed"});
  options.push_back({"--set", "KEY=VALUE",
                     "Replaces a key, as in trim=a4 or sections.2.pages=30. Paths are from the spec's folder",
                     Option::Takes::many});
  options.push_back(
      {"--jobs", "N", "How many threads to use; by default, one for each core", Option::Takes::one, false, "-j"});
  return options;
}

Option part_option() {
  return {"--part", "book|puzzles|key", "The whole book, its puzzles alone, or its answer key alone"};
}

Option mazes_option() { return {"--mazes", "3,10-20", "Only these mazes, by their printed numbers"}; }

std::vector<Override> overrides_in(const Arguments& arguments) {
  std::vector<Override> overrides;
  for (const std::string& setting : arguments.all("--set")) {
    const std::size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos) {
      throw InputError(phrase("cli.set_takes", {{"text", setting}}), phrase("cli.write_set"));
    }
    const std::string key = setting.substr(0, equals);
    if (folded_name(key) == "seed" && arguments.has("--seed")) throw InputError(phrase("cli.seed_twice"));
    overrides.push_back({key, setting.substr(equals + 1), "--set " + key});
  }
  if (arguments.has("--seed")) overrides.push_back(seed_override(arguments));
  return overrides;
}

Override seed_override(const Arguments& arguments) {
  // In quotes, so that a seed such as null or [1] stays text.
  return {"seed", to_compact_text(arguments.read("--seed", seed_form(), "0")), "--seed"};
}

std::optional<Extract> extract_in(const Arguments& arguments) {
  const Edition edition = edition_of(arguments.read("--edition", edition_form()),
                                     arguments.read("--sheet", sheet_form()), arguments.read("--tiles", tiles_form()));
  if (!arguments.has("--part") && !arguments.has("--mazes") && !arguments.has("--edition")) return std::nullopt;
  Extract extract{chosen<Part>(kPartNames, arguments.read("--part", choice_form(names_in(kPartNames)))), {}, edition};
  for (std::string& list : arguments.all("--mazes")) {
    const Json numbers = Arguments{{{"--mazes", {std::move(list)}}}}.read("--mazes", maze_numbers_form());
    for (const Json& number : numbers.items) extract.numbers.insert(number.whole());
  }
  return extract;
}

Project open_whole_spec(const Arguments& arguments, std::vector<Override> overrides) {
  std::ranges::move(overrides_in(arguments), std::back_inserter(overrides));
  Project project =
      with_progress([&](const Advance& advance) { return open_project(arguments.text("SPEC"), overrides, advance); });
  report(project.warnings);
  return project;
}

Project open_spec(const Arguments& arguments) {
  Project project = open_whole_spec(arguments);
  Diagnostics left_out;
  if (const std::vector<Roster::Pupil>& pupils = project.roster.pupils; pupils.size() > 1) {
    left_out.warn({}, phrase("cli.first_pupil_only", {{"name", pupils[0].name()}, {"count", pupils.size()}}));
  }
  if (project.extract.edition.kind != Edition::Kind::ordinary) left_out.warn({}, phrase("cli.ordinary_edition_only"));
  report(left_out.all());
  return project;
}

std::vector<Puzzle> puzzles_of(const Project& project) {
  return with_progress([&](const Advance& advance) { return make_puzzles(project, advance); });
}

std::filesystem::path output_in(const Arguments& arguments, const Project& project, const std::string& suffix,
                                const std::string& extension) {
  const std::filesystem::path output = arguments.text("--output");
  std::filesystem::path file =
      names_a_file(output) ? with_extension(output, extension) : output / (project.name() + suffix + extension);
  require_writable(file, project.inputs());
  return file;
}

}  // namespace mazebook::cli
