#include "publish/printing.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "layout/cover/cover.hpp"
#include "layout/interior/checks.hpp"
#include "layout/sheets/proof.hpp"
#include "publish/inserts.hpp"
#include "publish/picture_checks.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {
namespace {

/// A width copied from a template goes stale when the page count changes.
void warn_of_stale_spine(const Book& book, int pages, Diagnostics& diagnostics) {
  if (!book.rules().press || !book.cover.spine) return;
  const double given = *book.cover.spine;
  const auto warn = [&](const std::string& expected, std::string remedy) {
    diagnostics.warn(
        book.cover.place_of(&CoverSpec::spine),
        fmt::format("the spine is given as {:.3f} in, but {} for {} pages", in_inches(given), expected, pages),
        std::move(remedy));
  };
  const std::optional<double> published = spine_width(book.printer, book.paper, pages);
  if (!published) {
    // Papers differ from one printer to the next, but not by this much.
    const double usual = spine_width(Printer::kdp, book.paper, pages).value();
    if (std::abs(given - usual) < 0.3 * usual + inches(0.02)) return;
    warn(fmt::format("about {:.2f} in is usual", in_inches(usual)),
         "copy it from a cover template for this page count.");
    return;
  }
  // Templates round the width to a hundredth of an inch at worst.
  const auto matches = [&](Paper paper) {
    return std::abs(given - spine_width(book.printer, paper, pages).value()) < inches(0.006);
  };
  // KDP's standard colour is printed on its white paper.
  if (matches(book.paper) || (book.paper == Paper::colour && matches(Paper::white))) return;
  warn(fmt::format("{} makes it {:.3f} in", book.rules().title, in_inches(*published)),
       "remove \"spine\", and it follows the page count.");
}

PdfOptions options_for(const Book& book, ColourModel ink) {
  const PrinterRules& rules = book.rules();
  return {book.title, book.author, ink, !rules.bars_metadata, !rules.press, rules.pdf_x};
}

void check_file_size(const Book& book, const std::string& bytes, Diagnostics& diagnostics) {
  const int limit = book.rules().largest_file_megabytes;
  if (limit == 0 || bytes.size() <= limit * kMegabyte) return;
  diagnostics.error(
      {},
      fmt::format("the PDF would be {} MB, and {} takes {} MB", bytes.size() / kMegabyte, book.rules().title, limit),
      "use smaller pictures.");
}

void finish(PrintedPdf& pdf, const Diagnostics& diagnostics) {
  diagnostics.stop_if_failed();
  pdf.warnings.insert(pdf.warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
}

}  // namespace

ColourModel colour_model_of(const Book& book) {
  if (!book.rules().press) return ColourModel::rgb;
  if (book.black_ink()) return ColourModel::grey;
  return book.rules().pdf_x ? ColourModel::cmyk : ColourModel::rgb_and_grey;
}

Page cover_page(const Contents& contents, Painter& painter, bool guides, Diagnostics& diagnostics) {
  const Book& book = contents.book;
  std::optional<Extent> picture;
  if (book.cover.picture) picture = painter.pictures.size_of(*book.cover.picture);
  Page page = compose_cover(contents, picture, painter.type, diagnostics);
  judge_pictures(book, page, true, painter.pictures, diagnostics);
  warn_of_stale_spine(book, contents.pagination.page_count(), diagnostics);
  if (guides) add_cover_guides(page, frame_cover(book, contents.pagination.page_count()), book.rules());
  return page;
}

PrintedPdf print_interior(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                          const Tick& page_done) {
  const Book& book = project.book;
  PrintedPdf pdf;
  pdf.pagination = checked_pagination(project, extract, pdf.warnings);

  std::vector<MazeArt> art(puzzles.size());
  parallel_for(art.size(), [&](std::size_t i) {
    if (extract.includes(project.plan[i])) art[i] = trace_puzzle(book, project.plan[i], puzzles[i]);
  });

  const Contents contents{book, project.plan, pdf.pagination, puzzles};
  const int count = pdf.pagination.page_count();
  Painter painter(book.source, book.rules().press);
  Diagnostics diagnostics;
  std::vector<Page> pages;
  for (int number = 1; number <= count; ++number) {
    const Page& page = pages.emplace_back(compose_page(
        contents, number, [&](int index) { return art[index]; }, painter.type));
    check_page(book, page, number, count, diagnostics);
    judge_pictures(book, page, book.rules().press, painter.pictures, diagnostics);
  }
  mend_inserts(book, colour_model_of(book), pages, diagnostics);
  diagnostics.stop_if_failed();

  pdf.bytes = render_pdf(pages, painter, options_for(book, colour_model_of(book)), page_done);
  check_inserted_pages(book, pdf.pagination, pdf.bytes, diagnostics);
  check_file_size(book, pdf.bytes, diagnostics);
  finish(pdf, diagnostics);
  return pdf;
}

PrintedPdf print_cover(const Project& project, const std::vector<Puzzle>& puzzles, bool guides) {
  const Book& book = project.book;
  PrintedPdf pdf;
  pdf.pagination = checked_pagination(project, {}, pdf.warnings);
  Painter painter(book.source, book.rules().press);
  Diagnostics diagnostics;
  const Page page = cover_page({book, project.plan, pdf.pagination, puzzles}, painter, guides, diagnostics);
  const ColourModel ink =
      book.rules().cmyk_cover ? ColourModel::cmyk : (book.rules().press ? ColourModel::rgb_and_grey : ColourModel::rgb);
  pdf.bytes = render_pdf({page}, painter, options_for(book, ink));
  check_file_size(book, pdf.bytes, diagnostics);
  finish(pdf, diagnostics);
  return pdf;
}

std::string print_proof(const Project& project, const std::vector<Puzzle>& puzzles) {
  const Book& book = project.book;
  const Pagination pagination = paginate(book, project.plan, {}, project.inserts);
  Diagnostics none;
  Template look = load_template("classic", *book.source, book.format, none);
  // The book's own fonts are the ones sure to have its titles' characters.
  look.heading_font.insert(look.heading_font.end(), book.look->heading_font.begin(), book.look->heading_font.end());
  look.body_font.insert(look.body_font.end(), book.look->heading_font.begin(), book.look->heading_font.end());
  Painter painter(project.book.source);
  return render_pdf(
      compose_proof({book, project.plan, pagination, puzzles}, model_of(book.format).scale(), look, painter.type),
      painter, {book.title, book.author});
}

}  // namespace mazebook::publish
