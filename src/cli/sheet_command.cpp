#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/project_file.hpp"
#include "publish/sheet.hpp"
#include "spec/limits.hpp"

namespace mazebook::cli {
namespace {

/// A sheet's spec need not say how many pages it has.
Project open_sheet(const Arguments& arguments) {
  Document document{{}, Json::object({{"format", newest_format().number}, {"seed", "0"}}), folder_source()};
  if (arguments.has("SPEC")) document = read_document(arguments.text("SPEC"));
  const auto is_counted = [](const Json& member) {
    return std::ranges::count(std::array<std::string_view, 3>{"pages", "sections", "spec"}, folded_name(member.key)) >
           0;
  };
  if (document.json.is(Json::Kind::object) && std::ranges::none_of(document.json.items, is_counted))
    document.json.set("pages", 1);
  const std::vector<Override> overrides = overrides_in(arguments);
  return with_progress([&](const Advance& advance) { return open_document(std::move(document), overrides, advance); });
}

int run_sheet(const Arguments& arguments) {
  const std::string extension = extension_in(arguments, names_in(kImageFormatNames));
  const double dpi = dpi_in(arguments, kPrintDotsPerInch);
  if (extension != "png") warn_if_given(arguments, "--dpi", phrase("cli.only_png_has_pixels"));
  std::optional<int> number;
  if (arguments.has("--maze")) number = arguments.read("--maze", whole_form(0, kHighestMazeNumber)).whole();
  const Project project = open_sheet(arguments);
  report(project.warnings);

  const std::filesystem::path output = arguments.text("--output");
  const std::filesystem::path answer =
      output.parent_path() / (output.stem().string() + "-answer" + output.extension().string());
  require_writable(output, project.inputs());
  LooseSheet sheet =
      make_sheet(project, puzzles_of(project), number, chosen<ImageFormat>(kImageFormatNames, extension), dpi);
  report(sheet.warnings);
  write_files({{output, std::move(sheet.puzzle)}, {answer, std::move(sheet.answer)}}, project.inputs());
  say("Wrote " + output.string() + " and " + answer.string());
  return kDone;
}

}  // namespace

Command sheet_command() {
  std::vector<Option> options =
      spec_options({Option::output("FILE", "A name that ends in .pdf, .png or .svg").needed(),
                    {"--maze", "N", "The maze of a longer book, by its number; by default the first"},
                    dpi_option(kPrintDotsPerInch)});
  options.front().required = false;
  options.front().help += ". With none, --set gives the keys";
  return {"sheet", "Make one finished page with no numbers on it, and its answer", std::move(options), run_sheet};
}

}  // namespace mazebook::cli
