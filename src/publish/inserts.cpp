#include "publish/inserts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "inspect/insert/laying.hpp"
#include "inspect/raster.hpp"
#include "render/pdf_inserts.hpp"
#include "spec/values.hpp"

namespace mazebook::publish {
namespace {

constexpr int kMendingDpi = 600;

/// What a page breaks no longer once it is a picture in the book's ink, each with its name in the warning.
const std::map<std::string, std::string> kCuredByDrawing{{"transparency", "publish.cured_transparency"},
                                                         {"colour", "publish.cured_colour"},
                                                         {"greyscale", "publish.cured_grey"},
                                                         {"pdfx-rgb", "publish.cured_rgb"},
                                                         {"icc-profile", "publish.cured_profile"},
                                                         {"spot-colour", "publish.cured_spots"},
                                                         {"ink-limit", "publish.cured_ink"},
                                                         {"pdfx-picture", "publish.cured_picture"},
                                                         {"pdfx-transfer", "publish.cured_transfer"},
                                                         {"unread", "publish.cured_unread"}};

HostBook host_of(const Book& book) {
  return {book.printer, book.paper, book.trim, book.bleed, !book.format.whole_inserts};
}

/// A book may have been built before a rule was known, or before its page's boxes were read rightly.
Severity severity_of(const Book& book, const std::string& rule, bool reframed) {
  const bool is_new = rule == "glue" || (reframed && (rule == "margin" || rule == "gutter" || rule == "resolution"));
  if (!book.rules().press) return Severity::warning;
  return is_new ? book.new_rule() : Severity::error;
}

/// `fault` counts the pages of the user's own file.
Diagnostic diagnose(Severity severity, const InsertedPage& source, const Fault& fault) {
  return {severity, source.place,
          phrase("publish.in_inserted_file",
                 {{"pages", describe_pages(fault.pages)}, {"file", source.file}, {"fault", fault.message}}),
          fault.remedy};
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
                   phrase("publish.insert_scaled",
                          {{"page", other->index + 1}, {"file", as_file(path.text)}, {"size", as_extent(other->size)}}),
                   book.bleed ? phrase("publish.export_at_or_with_bleed",
                                       {{"trim", as_extent(book.trim)}, {"sheet", as_extent(media)}})
                              : phrase("publish.export_at", {{"trim", as_extent(book.trim)}}));
}

std::vector<InsertedPage> load_pages(const Book& book, const std::vector<Json>& paths, Diagnostics& diagnostics) {
  std::vector<InsertedPage> pages;
  for (const Json& path : paths) {
    if (!path.is_path) continue;
    try {
      const auto bytes = std::make_shared<const std::string>(book.source->read(path.text, kLargestPdf));
      const PageSurvey survey = survey_pages({path.text, *bytes}, host_of(book));
      std::vector<InsertedPage> found;
      found.reserve(survey.pages.size());
      for (const auto& [size, reframed] : survey.pages)
        found.push_back({path.text, static_cast<int>(found.size()), size, reframed, bytes, path.place});
      for (const Fault& fault : survey.faults) diagnostics.add(diagnose(Severity::error, found.front(), fault));
      warn_of_scaling(book, path, found, diagnostics);
      pages.insert(pages.end(), found.begin(), found.end());
    } catch (const InputError& error) {
      diagnostics.absorb(error, path.place);
    }
  }
  return pages;
}

/// The pages of one file, where they stand in the book.
class InsertedFile {
 public:
  InsertedFile(const Book& book, ColourModel ink, Diagnostics& diagnostics)
      : book_(book), ink_(ink), diagnostics_(diagnostics) {}

  void add(Insert& insert, const Sheet& sheet, bool right_hand) {
    Rect allowed{0, 0, sheet.media.width, sheet.media.height};
    const double strip = book_.bleed ? book_.rules().glue_strip : 0;
    allowed.x += right_hand ? strip : 0;
    allowed.width -= strip;
    inserts_.push_back(&insert);
    placements_.push_back({insert.page.index + 1, sheet.media, insert.box, allowed});
  }

  void mend() {
    const InsertedPage source = inserts_.front()->page;
    const LaidPages laid = lay_pages({source.file, *source.bytes}, placements_, host_of(book_));
    for (const Fault& change : laid.changes) diagnostics_.add(diagnose(Severity::warning, source, change));

    const auto restated = std::make_shared<const std::string>(restated_pdf(laid.bytes, ink_));
    for (int page = 1; page <= std::ssize(inserts_); ++page) replace(page, restated, page - 1);
    const std::vector<Fault> faults = inspect_content({source.file, *restated}, book_.printer, book_.paper);
    std::set<int> to_draw;
    std::vector<Message> reasons;
    for (const Fault& fault : faults) {
      if (!kCuredByDrawing.contains(fault.rule)) continue;
      to_draw.insert(fault.pages.begin(), fault.pages.end());
      reasons.push_back(phrase(kCuredByDrawing.at(fault.rule)));
    }
    // A press's pages are judged in the finished book, but those that become pictures can hide their faults there.
    for (Fault fault : faults) {
      if (kCuredByDrawing.contains(fault.rule) || fault.rule == "transparency-group") continue;
      std::erase_if(fault.pages, [&](int page) { return book_.rules().press && !to_draw.contains(page); });
      if (!fault.pages.empty()) report(severity_of(book_, fault.rule, source.reframed), fault);
    }
    if (to_draw.empty() || diagnostics_.failed()) return;
    draw_as_pictures({source.file, laid.bytes}, to_draw);
    report(Severity::warning, {"",
                               {to_draw.begin(), to_draw.end()},
                               phrase("publish.drawn_as_picture", {{"dpi", kMendingDpi}, {"reasons", reasons}}),
                               phrase("publish.export_flattened")});
  }

 private:
  /// `fault` counts the laid pages.
  void report(Severity severity, Fault fault) {
    std::set<int> own;
    for (const int page : fault.pages) own.insert(placements_[page - 1].page);
    fault.pages.assign(own.begin(), own.end());
    diagnostics_.add(diagnose(severity, inserts_.front()->page, fault));
  }

  void replace(int page, std::shared_ptr<const std::string> pdf, int index) {
    Insert& insert = *inserts_[page - 1];
    insert.page.bytes = std::move(pdf);
    insert.page.index = index;
    insert.page.size = placements_[page - 1].media;
    insert.box = {0, 0, insert.page.size.width, insert.page.size.height};
  }

  void draw_as_pictures(const PdfFile& laid, const std::set<int>& pages) {
    const Rasteriser rasteriser(laid);
    // Always in colour, since pdftoppm's own grey crushes the shadows of a CMYK picture.
    const auto take = [&](int page, const Raster& raster) {
      const PagePicture picture{raster.pixels, raster.width, raster.height, kMendingDpi};
      // A grey page stays in black ink alone, even in a colour book.
      const ColourModel ink = shows_colour(raster) ? ink_ : ColourModel::grey;
      replace(page, std::make_shared<const std::string>(pdf_of_picture(picture, placements_[page - 1].media, ink)), 0);
    };
    for (const int page : pages) rasteriser.draw({page, page}, {kMendingDpi, true}, take);
  }

  const Book& book_;
  ColourModel ink_;
  Diagnostics& diagnostics_;
  std::vector<Insert*> inserts_;
  std::vector<inspect::Placement> placements_;
};

}  // namespace

void mend_inserts(const Book& book, ColourModel ink, std::vector<Page>& pages, Diagnostics& diagnostics) {
  std::map<std::filesystem::path, InsertedFile> files;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    for (Item& item : pages[i].items) {
      if (auto* insert = std::get_if<Insert>(&item))
        files.try_emplace(insert->page.file, book, ink, diagnostics)
            .first->second.add(*insert, pages[i].sheet, (i % 2 == 0) != book.binds_right());
    }
  }
  for (auto& [path, file] : files) file.mend();
}

Inserts load_inserts(const Book& book, Diagnostics& diagnostics) {
  Inserts inserts;
  inserts.front = load_pages(book, book.front.pdfs, diagnostics);
  inserts.back = load_pages(book, book.back.pdfs, diagnostics);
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

  for (const Fault& fault : inspect_pages(
           {{"the book", pdf}, book.printer, book.paper, book.trim, book.bleed, book.binding}, inserted, blank)) {
    std::vector<std::string> sources;
    bool reframed = true;
    for (const int number : fault.pages) {
      const std::optional<InsertedPage>& source = pagination.pages[number - 1].inserted;
      if (!source) continue;
      reframed &= source->reframed;
      if (std::find(sources.begin(), sources.end(), source->file) == sources.end()) sources.push_back(source->file);
    }
    diagnostics.add({severity_of(book, fault.rule, reframed),
                     {},
                     phrase("publish.in_book_with_inserts", {{"pages", describe_pages(fault.pages)},
                                                             {"files", as_each(as_file, sources)},
                                                             {"fault", fault.message}}),
                     fault.remedy});
  }
}

}  // namespace mazebook::publish
