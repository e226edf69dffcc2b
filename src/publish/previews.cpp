#include "publish/previews.hpp"

#include "layout/cover/cover.hpp"
#include "layout/interior/page_frame.hpp"
#include "layout/scene/credit.hpp"
#include "publish/printing.hpp"
#include "render/images.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {
namespace {

Page page_of(const Contents& contents, int number, Painter& painter) {
  const auto art_of = [&](int index) {
    return trace_puzzle(contents.book, contents.plan[index], contents.puzzles[index]);
  };
  return compose_page(contents, number, art_of, painter.type);
}

}  // namespace

std::string preview_page(const Contents& contents, int number, Painter& painter, double dots_per_inch, bool guides) {
  const int count = contents.pagination.page_count();
  if (number < 1 || number > count) {
    throw InputError(phrase("publish.no_such_page", {{"number", number}}),
                     phrase("publish.pages_run", {{"count", count}}));
  }
  Page page = page_of(contents, number, painter);
  if (guides) add_page_guides(page, safe_area_of(contents.book, page.sheet, number, count));
  return render_png(page, painter, dots_per_inch, contents.book.black_ink() && !guides);
}

std::string preview_all_pages(const Contents& contents, Painter& painter, const Advance& advance) {
  const auto page_at = [&](int number) {
    advance(1.0 / contents.pagination.page_count());
    return page_of(contents, number, painter);
  };
  return render_contact_sheet(contents.pagination.page_count(), page_at, painter, contents.book.black_ink());
}

std::string render_loose_page(Page page, const Book& book, ImageFormat format, Painter& painter, double dots_per_inch) {
  page = with_credit(std::move(page), painter.type);
  if (format == ImageFormat::svg) return render_svg(page, painter);
  if (format == ImageFormat::png) return render_png(page, painter, dots_per_inch, book.black_ink());
  return render_pdf({std::move(page)}, painter, {.ink = colour_model_of(book), .metadata = false, .bookmarks = false});
}

}  // namespace mazebook::publish
