#include "publish/inserts.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "inspect/inspect.hpp"
#include "render/pdf.hpp"
#include "spec/values.hpp"

namespace mazebook::publish {
namespace {

/// Inserting a page drops its transparency group and converts its RGB. Whatever is left is found afterward.
bool may_be_mended(const Fault& fault) {
  return fault.rule == "transparency-group" || fault.rule == "greyscale" || fault.rule == "pdfx-rgb";
}

Diagnostic diagnose(const Book& book, const Json& path, const Fault& fault) {
  const std::string where = (fault.pages.empty() ? "" : describe_pages(fault.pages) + " of ") + path.text;
  if (fault.rule == "colour") {
    return {Severity::warning, path.place, fmt::format("{}: colour is turned to grey in a black interior", where),
            R"(look at the result, or choose "paper": "colour".)"};
  }
  return {book.rules().press ? Severity::error : Severity::warning, path.place,
          fmt::format("{}: {}", where, fault.message), fault.remedy};
}

void warn_of_scaling(const Book& book, const Json& path, const std::vector<InsertedPage>& pages,
                     Diagnostics& diagnostics) {
  const Extent media = sheet_of(book.printer, book.trim, book.bleed, 1).media;
  const auto other = std::find_if(pages.begin(), pages.end(), [&](const InsertedPage& page) {
    const auto matches = [&](Extent size) {
      return std::abs(size.width - page.size.width) < 1 && std::abs(size.height - page.size.height) < 1;
    };
    return !matches(book.trim) && !matches(media);
  });
  if (other == pages.end()) return;
  diagnostics.warn(path.place,
                   fmt::format("page {} of {} is {}, and is scaled to fit inside the margins", other->index + 1,
                               path.text, describe_trim(other->size)),
                   fmt::format("export it at {}{} to keep its size.", describe_trim(book.trim),
                               book.bleed ? fmt::format(", or {} with bleed,", describe_trim(media)) : ""));
}

std::vector<InsertedPage> load_pages(const Book& book, const Json& paths, Diagnostics& diagnostics) {
  std::vector<InsertedPage> pages;
  for (const Json& path : paths.each()) {
    if (!path.is_path) continue;
    try {
      const std::string bytes = read_file(path.text, kLargestPdf);
      for (const Fault& fault : inspect_content({path.text, bytes}, book.printer, book.paper)) {
        if (!may_be_mended(fault)) diagnostics.add(diagnose(book, path, fault));
      }
      const std::vector<InsertedPage> found = list_pdf_pages(path.text);
      warn_of_scaling(book, path, found, diagnostics);
      pages.insert(pages.end(), found.begin(), found.end());
    } catch (const InputError& error) {
      diagnostics.absorb(error, path.place);
    }
  }
  return pages;
}

}  // namespace

Inserts load_inserts(const Book& book, Diagnostics& diagnostics) {
  Inserts inserts;
  inserts.front = load_pages(book, book.keys["front_matter"]["pdf"], diagnostics);
  inserts.back = load_pages(book, book.keys["back_matter"]["pdf"], diagnostics);
  return inserts;
}

void check_inserted_pages(const Book& book, const Pagination& pagination, const std::string& pdf,
                          Diagnostics& diagnostics) {
  std::vector<int> inserted;
  std::vector<int> blank;
  for (int number = 1; number <= pagination.page_count(); ++number) {
    const PlannedPage& page = pagination.pages[number - 1];
    if (page.inserted) inserted.push_back(number);
    if (page.kind == PageKind::blank) blank.push_back(number);
  }
  if (inserted.empty() || !book.rules().press) return;

  for (const Fault& fault :
       inspect_pages({{"the book", pdf}, book.printer, book.paper, book.trim, book.bleed}, inserted, blank)) {
    std::vector<std::string> sources;
    for (const int number : fault.pages) {
      const std::optional<InsertedPage>& source = pagination.pages[number - 1].inserted;
      if (source && std::find(sources.begin(), sources.end(), source->file) == sources.end())
        sources.push_back(source->file);
    }
    diagnostics.error({},
                      fmt::format("{} of the book, with {} inserted: {}", describe_pages(fault.pages), joined(sources),
                                  fault.message),
                      fault.remedy);
  }
}

}  // namespace mazebook::publish
