#include "render/pdf.hpp"

#include <cairo-pdf.h>
#include <fmt/format.h>
#include <hb.h>
#include <libdeflate.h>
#include <pango/pango.h>

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/platform/parallel.hpp"
#include "render/handles.hpp"
#include "render/pdf_line_art.hpp"
#include "render/pdf_objects.hpp"
#include "render/platform/rsvg.hpp"

namespace mazebook::render {
namespace {

std::string draw_with_cairo(const std::vector<Page>& pages, Painter& painter, const std::function<void()>& page_done) {
  std::string bytes;
  const auto lock = lock_glyph_cache();
  const Extent media = pages.front().sheet.media;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, media.width, media.height));
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
  const Context context(cairo_create(surface.get()));
  for (const Page& page : pages) {
    painter.draw_items(context.get(), page);
    cairo_show_page(context.get());
    if (page_done) page_done();
  }
  cairo_surface_finish(surface.get());
  require(cairo_surface_status(surface.get()));
  return bytes;
}

PdfObject::Rectangle rectangle_of(const Rect& box, const Sheet& sheet) {
  return {box.x, sheet.media.height - box.bottom(), box.right(), sheet.media.height - box.y};
}

/// Runs `work` on a user's PDF, and turns what libqpdf throws into a message about that file.
template <typename Work>
auto reading(const std::filesystem::path& file, Work work) {
  try {
    return work();
  } catch (const std::exception& error) {
    throw InputError(fmt::format("cannot read the PDF {}: {}", file.string(), error.what()),
                     "export it again, without a password.");
  }
}

std::shared_ptr<QPDF> open_pdf(const std::filesystem::path& file) {
  std::shared_ptr<QPDF> pdf = QPDF::create();
  pdf->setSuppressWarnings(true);
  pdf->processFile(file.c_str());
  return pdf;
}

/// Finishes what Cairo drew. It never changes the text or the pictures, only how they are coloured and filed.
class Assembly {
 public:
  Assembly(const std::string& drawn, const std::vector<Page>& pages, const PdfOptions& options)
      : pages_(pages), options_(options), contents_(pages.size()) {
    pdf_.processMemoryFile("pages", drawn.data(), drawn.size());
    objects_ = pdf_.getAllPages();
  }

  std::string finish() {
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      contents_[i] = fmt::format("q\n{}\nQ\n", content_in_ink(objects_[i].getKey("/Contents"), options_.ink));
      if (pages_[i].inserted) reading(pages_[i].inserted->file, [&] { insert_page(i); });
      set_boxes(objects_[i], pages_[i].sheet);
    }
    convert_objects(pdf_, options_.ink);
    add_line_art();
    if (options_.bookmarks) add_bookmarks(pdf_, pages_);
    describe_document(pdf_, options_);
    return write();
  }

 private:
  void add_form(std::size_t page, const std::string& name, const PdfObject& form) {
    PdfObject resources = objects_[page].getKey("/Resources");
    if (!resources.hasKey("/XObject")) resources.replaceKey("/XObject", PdfObject::newDictionary());
    resources.getKey("/XObject").replaceKey(name, form);
  }

  /// As a form, which leaves its links and annotations behind.
  void insert_page(std::size_t i) {
    const InsertedPage& inserted = *pages_[i].inserted;
    std::shared_ptr<QPDF>& source = sources_[inserted.file];
    if (!source) source = open_pdf(inserted.file);
    QPDFPageObjectHelper original(source->getAllPages().at(inserted.index));
    original.getObjectHandle().removeKey("/TrimBox");  // The form would be cut to it, and lose its bleed.
    const PdfObject form = pdf_.copyForeignObject(original.getFormXObjectForPage());
    add_form(i, "/Inserted", form);
    contents_[i] += QPDFPageObjectHelper(objects_[i])
                        .placeFormXObject(form, "/Inserted", rectangle_of(pages_[i].inserted_box, pages_[i].sheet),
                                          true, true, true);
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
    LineArtXObjects art(pages_);
    std::vector<PdfObject> forms;
    for (LineArtXObjects::XObject& form : art.forms()) {
      const auto whole = [](double value) { return PdfObject::newInteger(std::lround(value)); };
      const Rect& box = form.bounds;
      PdfObject stream = PdfObject::newStream(&pdf_);
      stream.replaceDict(PdfObject::newDictionary(
          {{"/Subtype", PdfObject::newName("/Form")},
           {"/Resources", PdfObject::newDictionary()},
           {"/BBox", PdfObject::newArray({whole(box.x), whole(box.y), whole(box.right()), whole(box.bottom())})}}));
      set_deflated_data(stream, std::exchange(form.deflated_content, {}));
      forms.push_back(stream);
    }
    parallel_for(pages_.size(), [&](std::size_t i) {
      contents_[i] = deflated(contents_[i] + art.content_for(pages_[i], options_.ink));
    });
    for (std::size_t i = 0; i < pages_.size(); ++i) {
      for (const LineArt& line_art : pages_[i].line_art) {
        const int index = art.index_of(line_art);
        add_form(i, LineArtXObjects::name_of(index), forms[index]);
      }
      set_deflated_data(objects_[i].getKey("/Contents"), contents_[i]);
    }
  }

  std::string write() {
    std::string bytes;
    Pl_String sink("pdf", nullptr, bytes);
    QPDFWriter writer(pdf_);
    writer.setOutputPipeline(&sink);
    writer.setDeterministicID(true);
    writer.setStreamDataMode(qpdf_s_preserve);
    if (options_.pdf_x) writer.forcePDFVersion("1.3");  // What PDF/X-3:2002 is defined on.
    writer.write();
    return bytes;
  }

  const std::vector<Page>& pages_;
  const PdfOptions& options_;
  std::map<std::filesystem::path, std::shared_ptr<QPDF>> sources_;  // Copied streams are read from them at the end.
  QPDF pdf_;
  std::vector<PdfObject> objects_;
  std::vector<std::string> contents_;
};

}  // namespace

std::string render_pdf(const std::vector<Page>& pages, Painter& painter, const PdfOptions& options,
                       const std::function<void()>& page_done) {
  const std::string drawn = draw_with_cairo(pages, painter, page_done);
  return Assembly(drawn, pages, options).finish();
}

std::vector<InsertedPage> list_pdf_pages(const std::filesystem::path& file) {
  return reading(file, [&] {
    const std::shared_ptr<QPDF> pdf = open_pdf(file);
    std::vector<InsertedPage> pages;
    for (const PdfObject& object : pdf->getAllPages()) {
      QPDFPageObjectHelper page(object);
      const PdfObject::Rectangle box = page.getCropBox().getArrayAsRectangle();
      Extent size{box.urx - box.llx, box.ury - box.lly};
      PdfObject rotation = page.getAttribute("/Rotate", false);
      if (rotation.isInteger() && rotation.getIntValue() % 180 != 0) std::swap(size.width, size.height);
      if (size.width <= 0 || size.height <= 0) throw std::runtime_error("a page has no size");
      pages.push_back({file, static_cast<int>(pages.size()), size});
    }
    if (pages.empty()) throw std::runtime_error("it has no pages");
    return pages;
  });
}

std::vector<LibraryVersion> library_versions() {
  return {{"cairo", cairo_version_string()}, {"pango", pango_version_string()},
          {"harfbuzz", hb_version_string()}, {"librsvg", rsvg_version()},
          {"qpdf", QPDF::QPDFVersion()},     {"libdeflate", LIBDEFLATE_VERSION_STRING},
          {"fonts", MAZEBOOK_FONTS_HASH}};
}

}  // namespace mazebook::render
