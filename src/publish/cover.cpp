#include "publish/cover.hpp"

#include <fmt/format.h>

#include <deque>

#include "layout/cover/cover.hpp"
#include "layout/scene/credit.hpp"
#include "publish/own_files.hpp"
#include "publish/picture_checks.hpp"
#include "publish/previews.hpp"
#include "render/images.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {
namespace {

constexpr int kGlancePixels = 256;

/// Papers differ from one printer to the next, but not by much.
double usual_spine(const Book& book, int pages) { return spine_width(Printer::kdp, book.paper, pages).value(); }

/// A width copied from a template goes stale when the page count changes.
void check_spine(const Book& book, int pages, Diagnostics& diagnostics) {
  if (!book.rules().press || !book.cover.spine || book.binding == Binding::coil) return;
  const double given = *book.cover.spine;
  const Place place = book.cover.place_of(&CoverSpec::spine);
  const std::optional<double> published = spine_width(book.printer, book.paper, pages, book.binding);
  if (!published) {
    const double usual = usual_spine(book, pages);
    if (std::abs(given - usual) < 0.3 * usual + inches(0.02)) return;
    diagnostics.warn(
        place,
        phrase("publish.spine_unusual", {{"given", as_length(given)}, {"usual", as_length(usual)}, {"pages", pages}}),
        phrase("publish.copy_spine_from_template"));
    return;
  }
  // Templates round the width to a hundredth of an inch at worst.
  const auto matches = [&](Paper paper) {
    return std::abs(given - spine_width(book.printer, paper, pages, book.binding).value()) < inches(0.006);
  };
  // This is how a spec asked for standard colour before that was a paper.
  if (matches(book.paper) || (book.paper == Paper::colour && matches(Paper::standard_colour))) return;
  diagnostics.add({book.new_rule(),
                   place,
                   phrase("publish.spine_disagrees", {{"given", as_length(given)},
                                                      {"printer", book.rules().title},
                                                      {"published", as_length(*published)},
                                                      {"pages", pages}}),
                   phrase("publish.spine_follows_pages"),
                   {setting({Book::name_of(&Book::cover), CoverSpec::name_of(&CoverSpec::spine)}, {})}});
}

/// The pages that the cover goes round. A merged class's answers are in the teacher's key.
Extract covered_part(const Project& project) {
  const Extract& held = project.extract;
  const bool is_covered = held.part != Part::key && held.edition.kind == Edition::Kind::ordinary;
  Extract part = is_covered ? held : Extract();
  if (project.roster.merged) part.part = Part::puzzles;
  return part;
}

Page composed_in(const CoverFrame& frame, const Contents& contents, Painter& painter, Diagnostics& diagnostics) {
  std::optional<CoverPicture> picture;
  if (const std::optional<Asset>& asset = contents.book.cover.picture)
    picture = {*asset, painter.pictures.size_of(*asset), painter.pictures.pixels_of(*asset, kGlancePixels)};
  return compose_cover(contents, frame, picture, painter.type, diagnostics);
}

PdfOptions cover_options(const Book& book) {
  const PrinterRules& rules = book.rules();
  return pdf_options_for(
      book, rules.cmyk_cover ? ColourModel::cmyk : (rules.press ? ColourModel::rgb_and_grey : ColourModel::rgb));
}

}  // namespace

Page cover_page(const Contents& contents, Painter& painter, bool guides, Diagnostics& diagnostics) {
  const Book& book = contents.book;
  const CoverFrame frame = frame_cover(book, contents.pagination.page_count());
  Page page = composed_in(frame, contents, painter, diagnostics);
  if (book.cover.picture) check_unchanged(book, book.cover.picture->name, diagnostics);
  judge_pictures(book, page, true, painter.pictures, diagnostics);
  check_spine(book, contents.pagination.page_count(), diagnostics);
  if (guides) add_cover_guides(page, frame);
  return page;
}

CoverPanels cover_panels(const Contents& contents, Painter& painter, Diagnostics& diagnostics) {
  const Book& book = contents.book;
  const int pages = contents.pagination.page_count();
  const double spine = std::max(spine_of(book, pages).value_or(0), usual_spine(book, pages));
  CoverFrame frame = frame_cover({book.printer, Binding::paperback, book.paper, book.trim}, spine);
  if (book.format.designed_covers || book.cover.is_styled()) frame.barcode = {};
  Diagnostics found;
  const Page page = composed_in(frame, contents, painter, found);
  if (book.cover.picture) check_unchanged(book, book.cover.picture->name, diagnostics);
  judge_pictures(book, page, false, painter.pictures, diagnostics);
  // Only a printed cover has a spine to leave blank.
  for (const Diagnostic& fault : found.all()) {
    if (fault.place.source) diagnostics.add(fault);
  }
  return {cropped(page, frame.front), cropped(page, frame.back), cropped(page, frame.spine)};
}

PrintedCover print_cover(const Project& project, const std::vector<Puzzle>& puzzles, const CoverRequest& request) {
  const Book& book = project.book;
  PrintedCover cover;
  cover.pagination = checked_pagination(project, covered_part(project), cover.warnings);
  const Contents contents{book, project.plan, cover.pagination, puzzles};
  Painter painter(book.source, book.rules().press);
  Diagnostics diagnostics;
  const Page page = request.front ? with_credit(cover_panels(contents, painter, diagnostics).front, painter.type)
                                  : cover_page(contents, painter, request.guides, diagnostics);
  diagnostics.stop_if_failed();
  cover.size = page.sheet.media;
  if (request.png) {
    cover.bytes = render_png(page, painter, kPrintDotsPerInch);
  } else {
    cover.bytes = render_pdf({page}, painter, cover_options(book));
    check_file_size(book, cover.bytes, diagnostics);
  }
  conclude(cover, diagnostics);
  return cover;
}

PrintedPdf print_class_covers(const Project& project, const Advance& advance) {
  const std::size_t count = project.roster.pupils.size();
  Painter painter(project.book.source, project.book.rules().press);
  Diagnostics diagnostics;
  PrintedPdf covers;
  std::deque<Project> books;  // The pages point to their fonts.
  std::vector<Page> pages;
  for (std::size_t i = 0; i < count; ++i) {
    const Project& own = books.emplace_back(as_pupil(project, i));
    std::vector<Diagnostic> of_interior;
    covers.pagination = checked_pagination(own, covered_part(project), of_interior);
    const auto puzzles = make_puzzles(own, [&](double share) { advance(share / static_cast<double>(count)); });
    pages.push_back(cover_page({own.book, own.plan, covers.pagination, puzzles}, painter, false, diagnostics));
    diagnostics.stop_if_failed();
  }
  covers.bytes = render_pdf(pages, painter, cover_options(project.book));
  conclude(covers, diagnostics);
  return covers;
}

}  // namespace mazebook::publish
