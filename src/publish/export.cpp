#include "publish/export.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "layout/sheets/loose_pages.hpp"

namespace mazebook::publish {

int export_mazes(const Project& project, const std::filesystem::path& folder, ImageFormat format, double dots_per_inch,
                 const Tick& maze_done) {
  constexpr std::size_t kMazesPerPainter = 16;  // Loading the fonts costs more than drawing a maze.
  const std::vector<Puzzle> puzzles = make_puzzles(project);
  const std::vector<std::filesystem::path> inputs = project.inputs();
  const std::size_t digits = std::max<std::size_t>(std::to_string(project.plan.back().number).size(), 3);

  parallel_for((puzzles.size() + kMazesPerPainter - 1) / kMazesPerPainter, [&](std::size_t batch) {
    Painter painter(project.book.source, project.book.rules().press);
    for (std::size_t i = batch * kMazesPerPainter; i < std::min((batch + 1) * kMazesPerPainter, puzzles.size()); ++i) {
      std::vector<OutputFile> files;
      for (const bool answer : {false, true}) {
        const Page page = compose_maze_page(project.book, project.plan[i], puzzles[i], answer, painter.type);
        const std::string name = fmt::format("{}-{:0{}}.{}", answer ? "answer" : "maze", project.plan[i].number, digits,
                                             kImageFormatNames[static_cast<int>(format)]);
        files.push_back({folder / name, render_loose_page(page, project.book, format, painter, dots_per_inch)});
      }
      write_files(files, inputs);
      maze_done();
    }
  });
  return 2 * static_cast<int>(puzzles.size());
}

}  // namespace mazebook::publish
