#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "publish/build.hpp"
#include "publish/presets.hpp"
#include "spec/values.hpp"

namespace mazebook::cli {
namespace {

/// A preset's hardest mazes may not fit a small trim.
void warn_of_misfit(const std::filesystem::path& file) {
  std::vector<Diagnostic> warnings;
  try {
    checked_pagination(open_project(file), {}, warnings);
  } catch (const InputError& error) {
    warnings = error.diagnostics();
  }
  for (Diagnostic& warning : warnings) warning.severity = Severity::warning;
  report(warnings);
}

int run_init(const Arguments& arguments) {
  const std::filesystem::path name = arguments.text("FILE");
  const std::filesystem::path file = names_a_file(name) ? with_extension(name, ".json") : name / "book.json";
  const std::string preset =
      arguments.read("--preset", choice_form(preset_names(), {{"default", "starter"}}), "starter").text;
  const std::string text = to_text(start_spec(preset, arguments.read("--trim", trim_form()).text));
  if (std::filesystem::exists(std::filesystem::symlink_status(file))) {
    throw InputError(phrase("cli.exists", {{"file", file}}), phrase("cli.init_never_overwrites"));
  }
  write_files({{file, text}});
  if (arguments.has("--trim")) warn_of_misfit(file);
  const char* const wanted =
      preset == "portrait" ? R"(your photo, as in "photo": "me.jpg")" : "your own title and author";
  say(fmt::format("Wrote {0}. Put in {1}, then run: mazebook build {0}", file.string(), wanted));
  return kDone;
}

}  // namespace

Command init_command() {
  return {"init",
          "Write a spec to start from, with a seed of its own",
          {{"FILE", "", "Its name; book.json by default. It is never overwritten"},
           {"--preset", "NAME", "One of " + joined(preset_names()) + "; starter by default"},
           {"--trim", "TRIM", "Another page size, such as a4 or 6x9"}},
          run_init};
}

}  // namespace mazebook::cli
