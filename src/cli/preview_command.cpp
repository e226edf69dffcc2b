#include "base/files.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"

namespace mazebook::cli {
namespace {

constexpr double kScreenDotsPerInch = 120;

int run_preview(const Arguments& arguments) {
  const int page = arguments.read("--page", whole_form(1, INT32_MAX), 0).whole();
  if (page == 0 && (arguments.has("--guides") || arguments.has("--dpi")))
    throw InputError(phrase("cli.guides_need_page"));
  const Project project = open_spec(arguments);
  std::vector<Diagnostic> warnings;
  const Pagination pagination = checked_pagination(project, {}, warnings);
  report(warnings);

  const std::filesystem::path output =
      output_in(arguments, project, page == 0 ? "-preview" : "-page-" + std::to_string(page), ".png");
  const std::vector<Puzzle> puzzles = puzzles_of(project);
  const Contents contents{project.book, project.plan, pagination, puzzles};
  Painter painter(project.book.source, project.book.rules().press);
  const std::string png =
      page == 0
          ? with_progress([&](const Advance& advance) { return preview_all_pages(contents, painter, advance); })
          : preview_page(contents, page, painter, dpi_in(arguments, kScreenDotsPerInch), arguments.has("--guides"));
  write_files({{output, png}}, project.inputs());
  say("Wrote " + output.string());
  return kDone;
}

}  // namespace

Command preview_command() {
  return {"preview", "Draw a contact sheet of the pages, or one page, as a PNG",
          spec_options({Option::output("FILE.png", "NAME-preview.png or NAME-page-N.png by default"),
                        {"--page", "N", "One page, by its place in the PDF"},
                        dpi_option(kScreenDotsPerInch),
                        Option::flag("--guides", "Overlay the page's trim and the printer's margins")}),
          run_preview};
}

}  // namespace mazebook::cli
