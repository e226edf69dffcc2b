#include "inspect/inspect.hpp"

#include <fmt/format.h>

#include <numeric>

#include "inspect/content.hpp"
#include "inspect/ink.hpp"
#include "inspect/page_size.hpp"
#include "inspect/raster.hpp"
#include "inspect/structure.hpp"

namespace mazebook::inspect {
namespace {

/// Opens the file for `read`, and words qpdf's complaints for the user.
template <typename Read>
auto reading(const std::filesystem::path& pdf, Read read) {
  try {
    Document document(pdf);
    return read(document);
  } catch (const QPDFExc& error) {
    throw explain(pdf, error);
  } catch (const InputError&) {
    throw;
  } catch (const std::system_error&) {
    throw;
  } catch (const std::runtime_error& error) {  // As for a number out of range, or a stream that will not inflate.
    throw damaged(pdf, error.what());
  }
}

std::vector<int> all_pages(std::size_t count) {
  std::vector<int> pages(count);
  std::iota(pages.begin(), pages.end(), 1);
  return pages;
}

void check_page_count(int pages, Extent trim, const InspectionRequest& request, Findings& findings) {
  const PrinterRules& rules = rules_of(request.printer);
  const std::optional<PageRange> range = page_range(request.printer, trim, request.paper);
  if (!range) {
    findings.fault(kWholeFile,
                   {"trim", fmt::format("{} does not print books of {}", rules.title, describe_size(trim)),
                    "choose one of its trims, such as 6x9 or 8.5x11, or give --bleed if the size includes one."});
  } else if (pages < range->least || pages > range->most) {
    findings.fault(kWholeFile, {"page-count",
                                fmt::format("{} takes {} to {} pages in this trim and paper, not {}", rules.title,
                                            range->least, range->most, pages),
                                pages < range->least ? "add pages." : "split the book into volumes."});
  }
  if (rules.press && pages % 2 == 1) {
    findings.fault(kWholeFile,
                   {"even-pages", fmt::format("the page count, {}, is odd", pages), "add a page at the end."});
  }
}

/// Whether every page is small enough to draw.
bool check_drawable(const BookShape& book, Findings& findings) {
  bool drawable = true;
  for (int page = 1; page <= std::ssize(book.pages); ++page) {
    const auto& [sheet, unit] = book.pages[page - 1];
    if (std::max(sheet.media.width, sheet.media.height) / std::min(unit, 1.0) <= inches(kLargestRasterInches)) continue;
    findings.fault(page, {"huge-page", fmt::format("a page of {} is too large for a book", describe_size(sheet.media)),
                          "export at the size to be printed."});
    drawable = false;
  }
  return drawable;
}

std::vector<std::string> unchecked_rules(const InspectionRequest& request, bool bleed, bool drawn) {
  const PrinterRules& rules = rules_of(request.printer);
  std::vector<std::string> list;
  const auto add_if = [&](bool applies, const char* rule) {
    if (applies) list.emplace_back(rule);
  };
  add_if(!drawn, "margins and blank pages, because a page is too large to draw");
  add_if(drawn && bleed, "text or lines in the margins that lie on a bleeding picture, or that run off the page");
  add_if(rules.thinnest_line > 0, "thin lines that are filled shapes or parts of pictures");
  add_if(rules.smallest_type > 0, "small type that is outlines or part of a picture");
  add_if(rules.press && request.paper != Paper::colour,
         "light tints in pictures and gradients; colour in JPEG 2000 and 16-bit pictures, and in complex gradients");
  add_if(rules.press, "faux bold and italic, logos, and what the pages say");
  add_if(rules.press && request.printer != Printer::kdp, "whether the printer offers this trim");
  add_if(rules.pdf_x,
         "the rest of PDF/X, beyond its version key, output intent, Trapped, TrimBox, RGB and transparency");
  add_if(request.printer == Printer::ingram,
         "IngramSpark's policy on books made by automated processes: read it first");
  add_if(rules.press, "the cover");
  return list;
}

}  // namespace

Inspection inspect_pdf(const InspectionRequest& request) {
  Findings findings;
  const BookShape book = reading(request.pdf, [&](Document& document) {
    BookShape shape = check_page_sizes(document, request, findings);
    check_page_count(document.page_count(), shape.trim, request, findings);
    check_structure(document, rules_of(request.printer), findings);
    // This refuses endless pages before pdftoppm meets them.
    check_content(document, all_pages(document.page_count()), request.printer, request.paper, findings);
    return shape;
  });
  const bool drawable = check_drawable(book, findings);
  if (drawable) check_ink(request.pdf, book, all_pages(book.pages.size()), {}, request.printer, findings);
  return {static_cast<int>(book.pages.size()),           book.trim, book.bleed, findings.faults(), findings.notes(),
          unchecked_rules(request, book.bleed, drawable)};
}

std::vector<Fault> inspect_content(const std::filesystem::path& pdf, Printer printer, Paper paper) {
  return reading(pdf, [&](Document& document) {
    Findings findings;
    check_content(document, all_pages(document.page_count()), printer, paper, findings);
    check_layers(document, findings);
    return findings.faults();
  });
}

std::vector<Fault> inspect_pages(const InspectionRequest& request, const std::vector<int>& pages,
                                 const std::vector<int>& blank_elsewhere) {
  Findings findings;
  const BookShape book = reading(request.pdf, [&](Document& document) {
    check_content(document, pages, request.printer, request.paper, findings);
    Findings ignored;
    return check_page_sizes(document, request, ignored);
  });
  check_ink(request.pdf, book, pages, blank_elsewhere, request.printer, findings);
  return findings.faults();
}

}  // namespace mazebook::inspect
