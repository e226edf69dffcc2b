#include "render/pdf.hpp"

#include <cairo-pdf.h>
#include <fmt/format.h>
#include <hb.h>
#include <lcms2.h>
#include <libdeflate.h>
#include <pango/pango.h>

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <set>

#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "render/handles.hpp"
#include "render/pdf_line_art.hpp"
#include "render/pdf_objects.hpp"
#include "render/pdf_splice.hpp"
#include "render/platform/rsvg.hpp"

namespace mazebook::render {
namespace {

struct Drawn {
  std::string bytes;
  std::vector<Splices> splices;  // For each page.
};

/// All of a page that Cairo did not draw.
struct Overlay {
  std::vector<std::string> operators;
  std::set<int> forms;
  std::vector<Insert> inserts;  // The operators hold a `placeholder` for each.
};

std::string placeholder(std::size_t insert) { return fmt::format("\n%insert {}\n", insert); }

Overlay overlay_of(const Page& page, const Splices& splices, const LineArtXObjects& line_art, ColourModel ink) {
  Overlay overlay;
  overlay.operators = operators_of(splices, page, ink, [&](const Item& leaf) {
    if (const auto* art = std::get_if<LineArt>(&leaf)) {
      overlay.forms.insert(line_art.index_of(*art));
      return line_art.content_for(*art, page, ink);
    }
    overlay.inserts.push_back(std::get<Insert>(leaf));
    return placeholder(overlay.inserts.size() - 1);
  });
  return overlay;
}

Drawn draw_with_cairo(const std::vector<Page>& pages, Painter& painter, const std::function<void()>& page_done) {
  Drawn drawn;
  const auto lock = lock_glyph_cache();
  const Extent media = pages.front().sheet.media;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &drawn.bytes, media.width, media.height));
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  const Context context(cairo_create(surface.get()));
  for (const Page& page : pages) {
    drawn.splices.push_back(draw_with_markers(context.get(), page, painter));
    cairo_show_page(context.get());
    if (page_done) page_done();
  }
  cairo_surface_finish(surface.get());
  require(cairo_surface_status(surface.get()));
  return drawn;
}

PdfObject::Rectangle rectangle_of(const Rect& box, const Sheet& sheet) {
  return {box.x, sheet.media.height - box.bottom(), box.right(), sheet.media.height - box.y};
}

std::shared_ptr<QPDF> open_pdf(const InsertedPage& inserted) {
  std::shared_ptr<QPDF> pdf = QPDF::create();
  pdf->setSuppressWarnings(true);
  pdf->processMemoryFile(inserted.file.c_str(), inserted.bytes->data(), inserted.bytes->size());
  return pdf;
}

/// Finishes what Cairo drew. It never changes the text or the pictures, only how they are coloured and filed.
class Assembly {
 public:
  Assembly(const std::string& drawn, std::vector<Overlay> overlays, LineArtXObjects& line_art,
           const std::vector<Page>& pages, const PdfOptions& options)
      : pages_(pages), overlays_(std::move(overlays)), options_(options), line_art_(line_art) {
    pdf_.processMemoryFile("pages", drawn.data(), drawn.size());
    objects_ = pdf_.getAllPages();
  }

  std::string finish() {
    std::vector<std::string> contents(pages_.size());
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      contents[i] = spliced(content_in_ink(objects_[i].getKey("/Contents"), options_.ink), pages_[i],
                            std::exchange(overlays_[i].operators, {}));
      for (std::size_t insert = 0; insert < overlays_[i].inserts.size(); ++insert)
        contents[i] = replaced(contents[i], placeholder(insert), '\n' + show_inserted(overlays_[i].inserts[insert], i));
      set_boxes(objects_[i], pages_[i].sheet);
    }
    convert_objects(pdf_, options_.ink);
    add_line_art();
    parallel_for(pages_.size(), [&](std::size_t i) { contents[i] = deflated(contents[i]); });
    for (std::size_t i = 0; i < pages_.size(); ++i)
      set_deflated_data(objects_[i].getKey("/Contents"), std::exchange(contents[i], {}));
    if (options_.bookmarks) {
      add_bookmarks(pdf_, pages_);
      add_links(pdf_, pages_);
    }
    describe_document(pdf_, options_);
    return write();
  }

 private:
  void add_form(std::size_t page, const std::string& name, const PdfObject& form) {
    PdfObject resources = objects_[page].getKey("/Resources");
    if (!resources.hasKey("/XObject")) resources.replaceKey("/XObject", PdfObject::newDictionary());
    resources.getKey("/XObject").replaceKey(name, form);
  }

  std::string show_inserted(const Insert& insert, std::size_t i) {
    const InsertedPage& inserted = insert.page;
    std::shared_ptr<QPDF>& source = sources_[inserted.bytes.get()];
    if (!source) source = open_pdf(inserted);
    QPDFPageObjectHelper original(source->getAllPages().at(inserted.index));
    const PdfObject form = pdf_.copyForeignObject(original.getFormXObjectForPage());
    std::string name = "/Inserted";
    while (objects_[i].getKey("/Resources").getKey("/XObject").getKeyIfDict(name).isStream()) name += 'x';
    add_form(i, name, form);
    return QPDFPageObjectHelper(objects_[i])
        .placeFormXObject(form, name, rectangle_of(insert.box, pages_[i].sheet), true, true, true);
  }

  void set_boxes(PdfObject page, const Sheet& sheet) const {
    if (options_.ink != ColourModel::rgb) page.removeKey("/Group");
    const bool bleeds = sheet.trim.y > 0;
    if (!bleeds && options_.ink == ColourModel::rgb) return;
    const PdfObject media = PdfObject::newArray(rectangle_of({0, 0, sheet.media.width, sheet.media.height}, sheet));
    page.replaceKey("/MediaBox", media);
    page.replaceKey("/BleedBox", media);
    page.replaceKey("/TrimBox", PdfObject::newArray(rectangle_of(sheet.trim, sheet)));
  }

  void add_line_art() {
    std::vector<PdfObject> forms;
    for (LineArtXObjects::XObject& form : line_art_.forms()) {
      if (form.is_inline()) {
        forms.emplace_back();
        continue;
      }
      const auto whole = [](double value) { return PdfObject::newInteger(std::lround(value)); };
      const Rect& box = form.bounds;
      PdfObject stream = PdfObject::newStream(&pdf_);
      stream.replaceDict(PdfObject::newDictionary(
          {{"/Subtype", PdfObject::newName("/Form")},
           {"/Resources", PdfObject::newDictionary()},
           {"/BBox", PdfObject::newArray({whole(box.x), whole(box.y), whole(box.right()), whole(box.bottom())})}}));
      set_deflated_data(stream, std::exchange(form.content, {}));
      forms.push_back(stream);
    }
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      for (const int index : overlays_[i].forms) {
        if (!line_art_.forms()[index].is_inline()) add_form(i, LineArtXObjects::name_of(index), forms[index]);
      }
    }
  }

  std::string write() {
    std::string bytes;
    Pl_String sink("pdf", nullptr, bytes);
    QPDFWriter writer(pdf_);
    writer.setOutputPipeline(&sink);
    writer.setDeterministicID(true);
    writer.setStreamDataMode(qpdf_s_preserve);
    // A viewer's presets for printing came with 1.7, and so may anything on a page of the user's own.
    if (pdf_.getRoot().hasKey("/ViewerPreferences") || !sources_.empty()) writer.setMinimumPDFVersion("1.7");
    if (options_.pdf_x) writer.forcePDFVersion("1.3");  // What PDF/X-3:2002 is defined on.
    writer.write();
    return bytes;
  }

  const std::vector<Page>& pages_;
  std::vector<Overlay> overlays_;
  const PdfOptions& options_;
  LineArtXObjects& line_art_;
  std::map<const std::string*, std::shared_ptr<QPDF>> sources_;  // Copied streams are read from them at the end.
  QPDF pdf_;
  std::vector<PdfObject> objects_;
};

}  // namespace

std::string render_pdf(std::vector<Page> pages, Painter& painter, const PdfOptions& options,
                       const std::function<void()>& page_done) {
  Drawn drawn;
  LineArtXObjects line_art(pages);
  // Cairo keeps one core busy, so the others encode the mazes meanwhile.
  parallel_for(1 + line_art.forms().size(), [&](std::size_t job) {
    if (job == 0) {
      drawn = draw_with_cairo(pages, painter, page_done);
    } else {
      line_art.forms()[job - 1].encode();
    }
  });
  // The pages' trees and texts are let go before libqpdf builds its own, which is as large.
  std::vector<Overlay> overlays(pages.size());
  parallel_for(1 + pages.size(), [&](std::size_t job) {
    if (job == 0) return painter.type.forget_texts();
    const std::size_t i = job - 1;
    overlays[i] = overlay_of(pages[i], std::exchange(drawn.splices[i], {}), line_art, options.ink);
    pages[i].items = std::vector<Item>();
  });
  return Assembly(drawn.bytes, std::move(overlays), line_art, pages, options).finish();
}

std::vector<LibraryVersion> library_versions() {
  return {{"cairo", cairo_version_string()},
          {"pango", pango_version_string()},
          {"harfbuzz", hb_version_string()},
          {"librsvg", rsvg_version()},
          {"qpdf", QPDF::QPDFVersion()},
          {"libdeflate", LIBDEFLATE_VERSION_STRING},
          {"lcms", std::to_string(cmsGetEncodedCMMversion())},
          {"fonts", MAZEBOOK_FONTS_HASH}};
}

}  // namespace mazebook::render
