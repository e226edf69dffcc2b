#include "base/files.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/single_maze.hpp"
#include "terminal/window.hpp"

namespace mazebook::cli {
namespace {

constexpr double kSheetDotsPerInch = 150;

std::string draw_comparison(const Arguments& arguments, const Project& project, const std::string& extension) {
  const std::vector<Specimen> specimens = make_specimens(project);
  if (extension == "txt") {
    std::vector<TextPanel> panels;
    panels.reserve(specimens.size());
    for (const Specimen& specimen : specimens) panels.push_back({specimen.puzzle.maze, specimen.caption});
    return draw_side_by_side(panels, text_style_in(arguments),
                             (arguments.has("--output") ? Window() : current_window()).columns);
  }
  Painter painter(project.book.source);
  const Page page = compose_comparison(project.book, specimens, arguments.has("--solution"), painter.type);
  return render_loose_page(page, project.book, chosen<ImageFormat>(kImageFormatNames, extension), painter,
                           dpi_in(arguments, kSheetDotsPerInch));
}

int run_compare(const Arguments& arguments) {
  const bool to_file = arguments.has("--output");
  const std::string extension = to_file ? extension_in(arguments, {"pdf", "svg", "png", "txt"}) : "txt";
  const bool round = folded_name(arguments.text("--shape")) == "circle";
  const Project project = open_each_algorithm(arguments, extension == "txt" || round ? "9" : "21");
  report(project.warnings);
  warn_of_idle_options(arguments, extension);
  const std::string bytes = draw_comparison(arguments, project, extension);
  to_file ? write_files({{arguments.text("--output"), bytes}}, project.inputs()) : print(bytes);
  return kDone;
}

}  // namespace

Command compare_command() {
  return {"compare", "Draw one seed under each algorithm, side by side",
          maze_options({Option::output("FILE", "A name that ends in .pdf, .svg, .png or .txt"),
                        {"--algorithm", "NAME,...", "Only these; by default, all that work with the other flags",
                         Option::Takes::many},
                        Option::flag("--solution", "Draw the answers too"),
                        Option::flag("--ascii", "Plain characters in the terminal"),
                        {"--template", "NAME", "The look of a picture: a built-in name, or a JSON file"},
                        dpi_option(kSheetDotsPerInch)},
                       {"algorithm", "difficulty", "aspect"}),
          run_compare};
}

}  // namespace mazebook::cli
