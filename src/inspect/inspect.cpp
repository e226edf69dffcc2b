#include "inspect/inspect.hpp"

#include <numeric>

#include "base/platform/parallel.hpp"
#include "inspect/content.hpp"
#include "inspect/content_rules.hpp"
#include "inspect/ink.hpp"
#include "inspect/page_size.hpp"
#include "inspect/raster.hpp"
#include "inspect/structure.hpp"
#include "printing/product.hpp"

namespace mazebook::inspect {
namespace {

// Each batch of pages opens the file again, which is worth it only for several pages.
constexpr std::size_t kSmallestBatch = 4;
// With more batches than threads, the dense answers at a book's end do not all fall to one.
constexpr std::size_t kBatchesAThread = 4;

std::vector<int> all_pages(std::size_t count) {
  std::vector<int> pages(count);
  std::iota(pages.begin(), pages.end(), 1);
  return pages;
}

void check_page_count(int pages, Extent trim, const InspectionRequest& request, Findings& findings) {
  const PrinterRules& rules = rules_of(request.printer);
  const std::optional<PageRange> range = page_range(request.printer, trim, request.paper, request.binding);
  // Some programs round a page's size to whole points, and a printer's list is in hundredths of an inch.
  const auto refusal_near = [&](double slack) {
    std::optional<Refusal> refusal = find_refusal({request.printer, request.binding, request.paper, trim});
    for (int step = 0; step < 9 && refusal && refusal->key == "trim"; ++step) {
      const int row = step / 3;
      const Extent nudged{trim.width + (step % 3 - 1) * slack, trim.height + (row - 1) * slack};
      if (!find_refusal({request.printer, request.binding, request.paper, nudged})) refusal.reset();
    }
    return refusal;
  };
  if (const std::optional<Refusal> refusal = refusal_near(0.5)) {
    if (refusal->key != "trim") throw InputError(refusal->message, refusal->hint);
    findings.fault(kWholeFile, {"trim", refusal->message,
                                refusal->hint.then(phrase("check.give_bleed", {{"option", request.names.bleed}}))});
  }
  if (range && (pages < range->least || pages > range->most)) {
    findings.fault(
        kWholeFile,
        {"page-count",
         phrase("check.page_count",
                {{"printer", rules.named()}, {"least", range->least}, {"most", range->most}, {"pages", pages}}),
         pages < range->least ? phrase("check.add_pages") : phrase("check.split_book")});
  }
  if (rules.press && pages % 2 == 1) {
    findings.fault(kWholeFile,
                   {"even-pages", phrase("check.odd_pages", {{"pages", pages}}), phrase("check.add_a_page")});
  }
}

/// Whether every page is small enough to draw.
bool check_drawable(const BookShape& book, Findings& findings) {
  bool drawable = true;
  for (int page = 1; page <= std::ssize(book.pages); ++page) {
    const auto& [sheet, unit] = book.pages[page - 1];
    if (std::max(sheet.media.width, sheet.media.height) / std::min(unit, 1.0) <= inches(kLargestRasterInches)) continue;
    findings.fault(page, {"huge-page", phrase("inspect.huge_page", {{"size", as_extent(sheet.media)}}),
                          phrase("inspect.export_at_print_size")});
    drawable = false;
  }
  return drawable;
}

std::vector<std::string> unchecked_rules(const InspectionRequest& request, bool bleed, bool drawn,
                                         const std::vector<int>& unread) {
  const PrinterRules& rules = rules_of(request.printer);
  std::vector<std::string> list;
  const auto add_if = [&](bool applies, const std::string& rule) {
    if (applies) list.emplace_back(rule);
  };
  add_if(!drawn, "margins and blank pages, because a page is too large to draw");
  add_if(drawn && bleed, "text or lines in the margins that lie on a bleeding picture, or that run off the page");
  add_if(rules.thinnest_line > 0, "thin lines that are filled shapes or parts of pictures");
  add_if(rules.smallest_type > 0, "small type that is outlines or part of a picture");
  add_if(!rules.press, "comments, stamps and form fields that print");
  add_if(rules.lightest_tint > 0 && !is_colour(request.paper), "light tints in pictures and gradients");
  add_if(!unread.empty(), "the inks of JPEG 2000 or unreadable pictures, and of mesh or calculated gradients, on " +
                              describe_pages(unread).english());
  add_if(rules.most_ink > 0, "the total of ink where one colour overprints another, or is given as RGB");
  add_if(rules.press, "faux bold and italic, logos, and what the pages say");
  add_if(request.printer == Printer::ingram, "whether the printer offers this trim");
  add_if(rules.pdf_x, "the rest of PDF/X, beyond its keys, colours, pictures, transfer functions and transparency");
  add_if(request.printer == Printer::ingram,
         "IngramSpark's policy on books made by automated processes: read it first");
  add_if(rules.press, "the cover");
  return list;
}

void note_flaw(Document& document, Findings& findings) {
  const std::string flaw = document.flaw();
  if (flaw.empty()) return;
  findings.note(kWholeFile, {"flaw", phrase("check.flaw", {{"flaw", flaw}}), phrase("check.look_through")});
}

/// What cannot be read can still be seen.
void look_for_colour(const Rasteriser& rasteriser, const InspectionRequest& request, Findings& findings) {
  ContentRules rules(request.printer, request.paper, false, findings);
  for (const int unread : findings.unread_pages()) {
    rasteriser.draw({unread, unread}, {.in_colour = true}, [&](int page, const Raster& raster) {
      rules.turn_to(page);
      if (shows_colour(raster)) rules.ink({Plates::coloured});
    });
  }
}

/// What is found in some of the pages.
struct Batch {
  std::vector<int> pages;
  Findings content;
  Findings ink;
  std::vector<int> blank;
};

std::vector<Batch> batches_of(const std::vector<int>& pages) {
  const std::size_t most = pages.size() / kSmallestBatch;
  std::vector<Batch> batches(most < 2 ? 1 : std::min(most, kBatchesAThread * thread_count()));
  for (std::size_t i = 0; i < pages.size(); ++i) batches[i * batches.size() / pages.size()].pages.push_back(pages[i]);
  return batches;
}

/// The content of `pages` on every core, and their ink too if there is a `rasteriser`. Returns the blank ones.
std::vector<int> check_pages(const InspectionRequest& request, const BookShape& book, const std::vector<int>& pages,
                             const Rasteriser* rasteriser, const std::function<void(double)>& advance,
                             Findings& findings) {
  std::vector<Batch> batches = batches_of(pages);
  parallel_for(batches.size(), [&](std::size_t index) {
    Batch& batch = batches[index];
    // This refuses endless pages before pdftoppm meets them.
    with_document(request.pdf, [&](Document& document) {
      check_content(document, batch.pages, request.printer, request.paper, batch.content);
      note_flaw(document, batch.content);
    });
    const auto check = [&](int page, const Raster& raster) {
      if (is_blank(raster)) {
        batch.blank.push_back(page);
      } else {
        check_margins(raster, page, book, request, batch.ink);
      }
      if (advance) advance(1.0 / static_cast<double>(pages.size()));
    };
    for (std::size_t first = 0, end = 0; rasteriser != nullptr && first < batch.pages.size(); first = end) {
      end = end_of_run(batch.pages, first);
      rasteriser->draw({batch.pages[first], batch.pages[end - 1]}, {}, check);
    }
    if (rasteriser != nullptr && !is_colour(request.paper)) look_for_colour(*rasteriser, request, batch.content);
  });
  std::vector<int> blank;
  for (const Batch& batch : batches) findings.merge(batch.content);
  for (const Batch& batch : batches) {
    findings.merge(batch.ink);
    blank.insert(blank.end(), batch.blank.begin(), batch.blank.end());
  }
  return blank;
}

}  // namespace

Inspection inspect_pdf(const InspectionRequest& request, const std::function<void(double)>& advance) {
  const PrinterRules& rules = rules_of(request.printer);
  Findings findings;
  BookShape book;
  with_document(request.pdf, [&](Document& document) {
    book = check_page_sizes(document, request, findings);
    check_page_count(document.page_count(), book.trim, request, findings);
    check_structure(document, rules, findings);
    note_flaw(document, findings);
  });
  const int count = static_cast<int>(book.pages.size());
  const bool drawable = check_drawable(book, findings);
  const std::unique_ptr<Rasteriser> rasteriser = drawable ? std::make_unique<Rasteriser>(request.pdf) : nullptr;
  const std::vector<int> blank = check_pages(request, book, all_pages(count), rasteriser.get(), advance, findings);
  if (drawable) check_blank_pages(blank, count, rules, findings);
  return {count,
          book.trim,
          book.bleed,
          findings.faults(),
          findings.notes(),
          unchecked_rules(request, book.bleed, drawable, findings.unread_pages())};
}

std::vector<Fault> inspect_content(const PdfFile& pdf, Printer printer, Paper paper) {
  Findings findings;
  with_document(pdf, [&](Document& document) {
    check_content(document, all_pages(document.page_count()), printer, paper, findings);
    check_layers(document, findings);
  });
  for (const int page : findings.unread_pages())
    findings.fault(page, {"unread", phrase("inspect.unread_colours"), phrase("inspect.export_jpeg")});
  return findings.faults();
}

std::vector<Fault> inspect_pages(const InspectionRequest& request, const std::vector<int>& pages,
                                 const std::vector<int>& blank_elsewhere) {
  BookShape book;
  with_document(request.pdf, [&](Document& document) {
    Findings ignored;
    book = check_page_sizes(document, request, ignored);
  });
  Findings findings;
  const Rasteriser rasteriser(request.pdf);
  std::vector<int> blank = check_pages(request, book, pages, &rasteriser, {}, findings);
  blank.insert(blank.end(), blank_elsewhere.begin(), blank_elsewhere.end());
  std::sort(blank.begin(), blank.end());
  check_blank_pages(blank, static_cast<int>(book.pages.size()), rules_of(request.printer), findings);
  return findings.faults();
}

}  // namespace mazebook::inspect
