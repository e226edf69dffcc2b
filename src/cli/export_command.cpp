#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/export.hpp"

namespace mazebook::cli {
namespace {

int run_export(const Arguments& arguments) {
  std::vector<std::string> formats = names_in(kImageFormatNames);
  formats.emplace_back("json");
  const Json name = arguments.read("--format", choice_form(formats), "svg");
  std::optional<ImageFormat> format;
  if (name.text != "json") format = chosen<ImageFormat>(kImageFormatNames, name);
  const double dpi = dpi_in(arguments, kPrintDotsPerInch);
  const Project project = open_spec(arguments);
  if (format != ImageFormat::png) warn_if_given(arguments, "--dpi", phrase("cli.only_png_has_pixels"));
  const std::string named = arguments.text("--output");
  const std::string folder = named.empty() ? project.name() + "-mazes" : named;
  const int count =
      with_progress([&](const Advance& advance) { return export_mazes(project, folder, format, dpi, advance); });
  say(fmt::format("Wrote {} in {}", counted(count, "file"), folder));
  return kDone;
}

}  // namespace

Command export_command() {
  return {"export", "Write every maze and answer as a file of its own",
          spec_options({Option::output("FOLDER", "NAME-mazes by default"),
                        {"--format", "svg|png|pdf|json", "svg by default"},
                        dpi_option(kPrintDotsPerInch)}),
          run_export};
}

}  // namespace mazebook::cli
