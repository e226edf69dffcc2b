#include "publish/export.hpp"

#include <fmt/format.h>

#include <atomic>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "book/maze_json.hpp"
#include "layout/scene/credit.hpp"
#include "layout/sheets/loose_pages.hpp"
#include "publish/build.hpp"
#include "render/images.hpp"

namespace mazebook::publish {

int export_mazes(const Project& project, const std::filesystem::path& folder, std::optional<ImageFormat> format,
                 double dots_per_inch, const Advance& advance) {
  const Book& book = project.book;
  const std::vector<std::filesystem::path> inputs = project.inputs();
  const std::size_t digits = std::max<std::size_t>(std::to_string(project.plan.back().number).size(), 3);
  const std::size_t files_per_maze = format ? 2 : 1;
  const auto path_of = [&](std::size_t file) {
    return folder / fmt::format("{}-{:0{}}.{}", file % files_per_maze == 0 ? "maze" : "answer",
                                project.plan[file / files_per_maze].number, digits,
                                format ? kImageFormatNames[static_cast<int>(*format)] : "json");
  };
  require_writable(path_of(0), inputs);

  const std::vector<Puzzle> puzzles = make_puzzles(project, [&](double share) { advance(share / 4); });
  const std::size_t count = files_per_maze * puzzles.size();
  // Loading the fonts costs more than drawing a maze, so each thread keeps one painter and takes the next file.
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> credited = false;
  parallel_for(std::min<std::size_t>(thread_count(), count), [&](std::size_t /*thread*/) {
    Painter painter(book.source, book.rules().press);
    for (std::size_t file = next++; file < count; file = next++) {
      const std::size_t i = file / files_per_maze;
      const auto picture = [&] {
        const Page page = compose_maze_page(book, project.plan[i], puzzles[i], file % 2 == 1, painter.type);
        if (owes_credit(page.items)) credited = true;
        return render_loose_page(page, book, *format, painter, dots_per_inch);
      };
      write_files({{path_of(file), format ? picture() : maze_as_json(puzzles[i])}}, inputs);
      advance(0.75 / static_cast<double>(count));
    }
  });
  if (credited) write_files({{folder / kNoticeFile, picture_notice() + '\n'}}, inputs);
  return static_cast<int>(count) + (credited ? 1 : 0);
}

std::vector<Diagnostic> export_pages(const Project& project, ImageFormat format, double dots_per_inch,
                                     const std::function<void(OutputFile)>& take, const Advance& advance) {
  const Book& book = project.book;
  const std::vector<Puzzle> puzzles = make_puzzles(project, [&](double share) { advance(share / 4); });
  Diagnostics diagnostics;
  std::vector<Page> pages;
  std::vector<std::string> names;
  const auto add_part = [&](const Extract& extract, std::string_view stem) {
    const Pagination pagination = paginate(book, project.plan, extract, project.inserts);
    Painter painter(book.source);
    Composition part = compose_interior({book, project.plan, pagination, puzzles}, extract, painter, diagnostics);
    for (int i = 0; i < pagination.page_count(); ++i) {
      if (pagination.pages[i].inserted) {
        diagnostics.warn({}, phrase("publish.own_page_left_out", {{"page", i + 1}}));
        continue;
      }
      pages.push_back(std::move(part.pages[i]));
      names.push_back(fmt::format("{}-{:0{}}.{}", stem, i + 1, pagination.page_count() < 1000 ? 3 : 5,
                                  kImageFormatNames[static_cast<int>(format)]));
    }
  };
  add_part({}, "page");
  if (has_separate_key(book)) add_part({Part::key}, "key");

  std::atomic<std::size_t> next = 0;
  parallel_for(std::min<std::size_t>(thread_count(), pages.size()), [&](std::size_t /*thread*/) {
    Painter painter(book.source);
    for (std::size_t i = next++; i < pages.size(); i = next++) {
      take({names[i], format == ImageFormat::svg ? render_layered_svg(pages[i], painter)
                                                 : render_png(pages[i], painter, dots_per_inch, book.black_ink())});
      advance(0.75 / static_cast<double>(pages.size()));
    }
  });
  if (owes_credit(pages)) take({kNoticeFile, picture_notice() + '\n'});
  return diagnostics.all();
}

}  // namespace mazebook::publish
