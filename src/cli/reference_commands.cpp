// Commands that print something built in.

#include <fmt/format.h>

#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/record.hpp"
#include "render/type/font_store.hpp"
#include "spec/keys.hpp"
#include "spec/template.hpp"
#include "spec/theme.hpp"

namespace mazebook::cli {

std::span<const EmbeddedFile> licence_files();

namespace {

std::string roff(const std::string& text) { return "\\&" + replaced(replaced(text, "\\", "\\e"), "-", "\\-"); }

std::string entry(const std::string& term, const std::string& meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string man_page() {
  std::string page = fmt::format(R"(.TH MAZEBOOK 1 "" "mazebook {}" "User Commands"
.SH NAME
mazebook \- publish printable maze books
.SH SYNOPSIS
.B mazebook
.I command
.RI [ options ]
.SH DESCRIPTION
A JSON spec becomes a PDF with a uniquely seeded maze on each page, and the solutions at the back.
One spec gives the same mazes for ever.
Results go to standard output; messages and progress go to standard error.
.SH COMMANDS
)",
                                 program_version());
  for (const Command& command : all_commands()) {
    page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
    for (const Option& option : command.options) {
      page += entry(
          trimmed(fmt::format("{}{} {}", option.alias.empty() ? "" : option.alias + ", ", option.name, option.value)),
          option.help);
    }
  }
  page += ".SH SPEC KEYS\n";
  for (const Json& key : spec_form().schema["properties"].items) page += entry(key.key, key["description"].text);
  return page + ".SH EXIT STATUS\n" + entry("0", "Done") +
         entry("1", "verify or check found a difference, or the system failed") + entry("2", "Bad input") +
         ".SH ENVIRONMENT\n" + entry("NO_COLOR", "Turns colour off in the terminal");
}

}  // namespace

Command template_command() {
  const auto run = [](const Arguments& arguments) {
    spec_format_in(arguments, oldest_format());  // The built-in templates' keys are the same in all.
    print(built_in_template_text(arguments.read("NAME", choice_form(built_in_templates())).text));
    return kDone;
  };
  return {"template",
          "Print a built-in template, to copy and change",
          {Option::argument("NAME", "One of " + joined(built_in_templates())), spec_format_option(oldest_format())},
          run};
}

Command theme_command() {
  const auto run = [](const Arguments& arguments) {
    print(built_in_theme_text(arguments.read("NAME", choice_form(built_in_themes())).text));
    return kDone;
  };
  return {"theme",
          "Print a built-in theme, to copy and change",
          {Option::argument("NAME", "One of " + joined(built_in_themes()))},
          run};
}

Command terrain_command() {
  const auto run = [](const Arguments& arguments) {
    print(built_in_terrain_text(arguments.read("NAME", choice_form(built_in_terrains())).text));
    return kDone;
  };
  return {"terrain",
          "Print a built-in terrain, to copy and change",
          {Option::argument("NAME", "One of " + joined(built_in_terrains()))},
          run};
}

Command schema_command() {
  const auto run = [](const Arguments& arguments) {
    const std::string kind =
        arguments.read("KIND", choice_form({"spec", "template", "theme", "terrain", "strokes"}), "spec").text;
    const std::map<std::string, const Form& (*)()> forms{{"spec", spec_form},
                                                         {"template", template_form},
                                                         {"theme", theme_form},
                                                         {"terrain", terrain_form},
                                                         {"strokes", wall_style_form}};
    print(to_text(schema_of(forms.at(kind)(), "mazebook " + kind)));
    return kDone;
  };
  return {"schema",
          "Print the JSON Schema that editors use",
          {{"KIND", "", "spec (the default), template, theme, terrain or strokes"}},
          run};
}

Command licences_command() {
  const auto run = [](const Arguments& /*arguments*/) {
    for (const EmbeddedFile& licence : licence_files())
      print(fmt::format("==== {} ====\n\n{}\n", licence.name, licence.bytes()));
    print("==== What each font says of itself ====\n\n" + notices_of_built_in_fonts());
    return kDone;
  };
  return {"licences", "Print the licences of the program, and of the fonts and pictures in it", {}, run};
}

Command man_command() {
  const auto run = [](const Arguments& /*arguments*/) {
    print(man_page());
    return kDone;
  };
  return {"man", "Print the man page", {}, run};
}

}  // namespace mazebook::cli
