#include "base/files.hpp"
#include "base/text.hpp"
#include "book/maze_json.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "publish/single_maze.hpp"
#include "terminal/window.hpp"

namespace mazebook::cli {
namespace {

/// In the terminal, a classic maze with no size or difficulty fills the window.
Project open_for_terminal(const Arguments& arguments) {
  if (arguments.has("--size") || arguments.has("--difficulty") || arguments.has("--aspect") ||
      arguments.text("--kind", "classic") != "classic")
    return open_flags(arguments);
  Project tried = open_flags(arguments, {{"size", "40", "--size"}});
  // The window may be too small for it, but the fault to report is that characters cannot show it.
  if (traits_of(tried.plan.front().recipe.shape).drawn) return tried;
  const Algorithm algorithm = tried.plan.front().recipe.algorithm;
  return open_flags(arguments, {{"size", to_string(size_to_fill(algorithm, current_window())), "--size"}});
}

/// The words that the terminal shows as numbers.
std::string legend_of(const Maze& maze) {
  std::string legend;
  for (std::size_t i = 0; i < maze.signs.size(); ++i) {
    if (maze.signs[i].role == role::kSpelling)
      legend += std::to_string(i + 1) + ' ' + printable(maze.signs[i].text) + '\n';
  }
  return legend;
}

std::string draw(const Arguments& arguments, const Project& project, const std::string& extension) {
  const Puzzle puzzle = make_single_maze(project);
  if (extension == "json") return maze_as_json(puzzle);
  if (extension == "txt") {
    const std::string task =
        puzzle.maze.task.label.empty() ? "" : instructions_of(puzzle.maze, project.book.labels) + '\n';
    return draw_as_text(puzzle.maze, puzzle.assessment.route, text_style_in(arguments)) + task + legend_of(puzzle.maze);
  }
  Painter painter(project.book.source);
  const Page page =
      compose_maze_page(project.book, project.plan.front(), puzzle, arguments.has("--solution"), painter.type);
  return render_loose_page(page, project.book, chosen<ImageFormat>(kImageFormatNames, extension), painter,
                           dpi_in(arguments, kPrintDotsPerInch));
}

int run_maze(const Arguments& given) {
  const Arguments arguments = with_keys_as_flags(given);
  const bool to_file = arguments.has("--output");
  const std::string extension = to_file ? extension_in(arguments, {"pdf", "svg", "png", "json", "txt"}) : "txt";
  const Project project = to_file ? open_flags(arguments) : open_for_terminal(arguments);
  report(project.warnings);
  warn_of_idle_options(arguments, extension);
  const std::string bytes = draw(arguments, project, extension);
  to_file ? write_files({{arguments.text("--output"), bytes}}, project.inputs()) : print(bytes);
  return kDone;
}

}  // namespace

Command maze_command() {
  return {"maze", "Draw one maze, in the terminal or to a file",
          maze_options({Option::output("FILE", "A name that ends in .pdf, .svg, .png, .json or .txt"),
                        {"--keys", "JSON", "Any maze keys, such as a manifest's recipe. A flag overrides its key"},
                        Option::flag("--solution", "Draw the answer too"),
                        Option::flag("--ascii", "Plain characters in the terminal"),
                        {"--template", "NAME", "The look of a picture: a built-in name, or a JSON file"},
                        dpi_option(kPrintDotsPerInch)}),
          run_maze};
}

}  // namespace mazebook::cli
