#include <fmt/format.h>

#include <atomic>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/export.hpp"

namespace mazebook::cli {
namespace {

int run_export_pages(const Arguments& arguments) {
  const auto format =
      chosen<ImageFormat>(kImageFormatNames, arguments.read("--format", choice_form({"svg", "png"}), "svg"));
  const double dpi = dpi_in(arguments, kPrintDotsPerInch);
  const Project project = open_spec(arguments);
  if (format != ImageFormat::png) warn_if_given(arguments, "--dpi", phrase("cli.only_png_has_pixels"));
  const std::string named = arguments.text("--output");
  const std::filesystem::path folder = named.empty() ? project.name() + "-pages" : named;
  const std::vector<std::filesystem::path> inputs = project.inputs();
  require_writable(folder / "page-001", inputs);
  std::atomic<int> count = 0;
  const auto write = [&](OutputFile file) {
    write_files({{folder / file.path, std::move(file.bytes)}}, inputs);
    ++count;
  };
  report(with_progress([&](const Advance& advance) { return export_pages(project, format, dpi, write, advance); }));
  say(fmt::format("Wrote {} in {}", counted(count, "file"), folder.string()));
  return kDone;
}

int run_export(const Arguments& arguments) {
  if (arguments.has("--pages")) return run_export_pages(arguments);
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
  return {"export", "Write every maze and answer, or every page, as a file of its own",
          spec_options({Option::output("FOLDER", "NAME-mazes or NAME-pages by default"),
                        Option::flag("--pages", "Whole pages with their scenery and words, as SVG in layers or as PNG"),
                        {"--format", "svg|png|pdf|json", "svg by default"},
                        dpi_option(kPrintDotsPerInch)}),
          run_export};
}

}  // namespace mazebook::cli
