#include "publish/printing.hpp"

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "layout/edition/links.hpp"
#include "layout/interior/checks.hpp"
#include "layout/scene/credit.hpp"
#include "layout/sheets/proof.hpp"
#include "publish/editions.hpp"
#include "publish/inserts.hpp"
#include "publish/picture_checks.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {
namespace {

/// A book that is sold carries the pictures' whole notice.
void require_room_for_notice(const Book& book, const Extract& extract, Diagnostics& diagnostics) {
  if (!book.format.full_copyright_page || !book.rules().press || !extract.whole_book()) return;
  if (!book.front.copyright.empty()) return;
  diagnostics.error(book.front.place_of(&FrontMatter::copyright), phrase("publish.notice_needs_page"), {},
                    {setting({Book::name_of(&Book::front), FrontMatter::name_of(&FrontMatter::copyright)}, true)});
}

}  // namespace

PdfOptions pdf_options_for(const Book& book, ColourModel ink) {
  const PrinterRules& rules = book.rules();
  return {book.title, book.author, ink, !rules.bars_metadata, !rules.press, rules.pdf_x};
}

void check_file_size(const Book& book, const std::string& bytes, Diagnostics& diagnostics) {
  const int limit = book.rules().largest_file_megabytes;
  if (limit == 0 || bytes.size() <= limit * kMegabyte) return;
  diagnostics.error(
      {},
      phrase("publish.pdf_too_large",
             {{"megabytes", bytes.size() / kMegabyte}, {"printer", book.rules().named()}, {"limit", limit}}),
      phrase("publish.use_smaller_pictures"));
}

void conclude(PrintedPdf& pdf, const Diagnostics& diagnostics) {
  diagnostics.stop_if_failed();
  pdf.warnings.insert(pdf.warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
}

ColourModel colour_model_of(const Book& book) {
  if (!book.rules().press) return ColourModel::rgb;
  if (book.black_ink()) return ColourModel::grey;
  return book.rules().pdf_x ? ColourModel::cmyk : ColourModel::rgb_and_grey;
}

void Composition::add_pages(Composition more) {
  for (Page& page : more.pages) {
    for (PageLink& link : page.links) link.page += pagination.page_count();
    pages.push_back(std::move(page));
  }
  std::ranges::move(more.pagination.pages, std::back_inserter(pagination.pages));
  std::ranges::move(more.books, std::back_inserter(books));
}

Painter painter_for(const Book& book, const Extract& extract) {
  return Painter(book.source, book.rules().press && extract.edition.kind == Edition::Kind::ordinary);
}

Composition compose_interior(const Contents& contents, const Extract& extract, Painter& painter,
                             Diagnostics& diagnostics) {
  const Book& book = contents.book;
  std::vector<MazeArt> art(contents.puzzles.size());
  parallel_for(art.size(), [&](std::size_t i) {
    if (extract.includes(contents.plan[i])) art[i] = trace_puzzle(book, contents.plan[i], contents.puzzles[i]);
  });

  const int count = contents.pagination.page_count();
  Composition composition{std::vector<Page>(count), contents.pagination, {book}};
  const ArtSource art_of = [&](int index) { return art[index]; };
  parallel_for(count, [&](std::size_t i) {
    composition.pages[i] = compose_page(contents, static_cast<int>(i) + 1, art_of, painter.type);
    composition.pages[i].items.shrink_to_fit();
  });
  if (owes_credit(composition.pages)) {
    const int number = credit_page(contents.pagination);
    composition.pages[number - 1] =
        compose_page({book, contents.plan, contents.pagination, contents.puzzles, true}, number, art_of, painter.type);
    require_room_for_notice(book, extract, diagnostics);
  }
  for (int number = 1; number <= count; ++number) {
    Page& page = composition.pages[number - 1];
    link_mazes(contents, number, page);
    check_page(book, page, number, count, diagnostics);
    judge_pictures(book, page, book.rules().press, painter.pictures, diagnostics);
  }
  mend_inserts(book, colour_model_of(book), composition.pages, diagnostics);
  diagnostics.stop_if_failed();
  return composition;
}

PrintedPdf print_composition(Composition composition, const Extract& extract, Painter& painter,
                             Diagnostics& diagnostics, const Tick& page_done) {
  const Book& book = composition.books.front();
  book.labels.warn_of_english(diagnostics);
  PdfOptions options = pdf_options_for(book, colour_model_of(book));
  options.language = book.language;
  options.binds_right = book.binds_right();
  if (extract.part != Part::key) options.edition = extract.edition.kind;
  PrintedPdf pdf{render_pdf(std::move(composition.pages), painter, options, page_done), composition.pagination};
  check_inserted_pages(book, pdf.pagination, pdf.bytes, diagnostics);
  check_file_size(book, pdf.bytes, diagnostics);
  conclude(pdf, diagnostics);
  return pdf;
}

PrintedPdf print_interior(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                          Painter& painter, const Tick& page_done) {
  Diagnostics diagnostics;
  return print_composition(compose_edition(project, puzzles, extract, painter, diagnostics), extract, painter,
                           diagnostics, page_done);
}

PrintedPdf print_interior(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                          const Tick& page_done) {
  Painter painter = painter_for(project.book, extract);
  return print_interior(project, puzzles, extract, painter, page_done);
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
