#include "inspect/insert/laying.hpp"

#include <fmt/format.h>

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFAnnotationObjectHelper.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/text.hpp"
#include "inspect/insert/content_writer.hpp"
#include "inspect/insert/rewriter.hpp"

namespace mazebook::inspect {
namespace {

/// The parts of a page, in its own units.
struct PageParts {
  Area frame;  ///< What is fitted to the book's page.
  Area kept;   ///< That, with any bleed.
  int turns = 0;
  OwnPage own;
};

bool same_size(Extent a, Extent b) { return std::abs(a.width - b.width) < 1 && std::abs(a.height - b.height) < 1; }

PageParts parts_of(Document& document, int number, const HostBook& book) {
  const Object page = document.page(number);
  QPDFPageObjectHelper helper(page);
  const double unit = user_unit(page);
  const int turns = static_cast<int>(std::fmod(number_or(helper.getAttribute("/Rotate", false), 0), 360) / 90) & 3;
  const auto size_of = [&](const Area& area) {
    const auto [width, height] = area.extent();
    return turns % 2 == 0 ? Extent{width * unit, height * unit} : Extent{height * unit, width * unit};
  };
  const auto is_sized = [](const Area& area) {
    return !area.is_endless() && area.left < area.right && area.bottom < area.top;
  };
  const Area crop = Area::of(helper.getCropBox());
  const Area visible = crop.within(Area::of(helper.getMediaBox()));
  if (!is_sized(visible)) throw damaged(document.name(), phrase("inspect.page_without_size", {{"page", number}}));

  Area frame = visible;
  const Area trim = Area::of(entry(page, "/TrimBox")).within(visible);
  const Area within_bleed = visible.grown(-kBleed / unit);
  if (!same_size(size_of(visible), book.trim) &&
      !same_size(size_of(visible), sheet_of(book.printer, book.trim, book.bleed, 1).media)) {
    if (is_sized(trim) && !same_size(size_of(trim), size_of(visible))) {
      frame = trim;
    } else if (!book.keeps_released_ink && same_size(size_of(within_bleed), book.trim)) {
      frame = within_bleed;
    }
  }
  const Area bleed = Area::of(entry(page, "/BleedBox")).within(visible).within(frame.grown(kBleed / unit));
  const bool bleeds = book.bleed && same_size(size_of(frame), book.trim) && bleed.within(frame) == frame;
  return {
      frame, bleeds ? bleed : frame, turns, {size_of(frame), unit != 1 || !same_size(frame.extent(), crop.extent())}};
}

Area area_of(const Rect& box, Extent media) {
  return {box.x, media.height - box.bottom(), box.right(), media.height - box.y};
}

Object array_of(const Area& area) {
  return Object::newArray(Object::Rectangle(area.left, area.bottom, area.right, area.top));
}

/// Turns the frame as a reader does, and fits it to the middle of `box`.
QPDFMatrix fitting(const PageParts& parts, const Area& box) {
  QPDFMatrix turn;
  turn.rotatex90(360 - 90 * parts.turns);
  const Area turned = parts.frame.under(turn);
  const double scale = scale_to_fit(turned.extent(), box.extent());
  QPDFMatrix matrix;
  matrix.translate((box.left + box.right) / 2, (box.bottom + box.top) / 2);
  matrix.scale(scale, scale);
  matrix.translate(-(turned.left + turned.right) / 2, -(turned.bottom + turned.top) / 2);
  matrix.concat(turn);
  return matrix;
}

class Layout {
 public:
  Layout(Document& document, const HostBook& book)
      : document_(document), book_(book), rewriter_(document, book, changes_, faults_) {}

  [[nodiscard]] std::vector<Fault> changes() const { return changes_.faults(); }
  [[nodiscard]] std::vector<Fault> faults() const { return faults_.faults(); }

  /// A page's dictionary, in the same document.
  Object lay(const Placement& placement) {
    const PageParts parts = parts_of(document_, placement.page, book_);
    const Object page = document_.page(placement.page);
    ContentWriter whole;
    whole.write(whole.name_for("/XObject", form_of(page, placement.page)) + " Do");
    draw_annotations(page, placement.page, parts.turns, whole);
    const QPDFMatrix matrix = fitting(parts, area_of(placement.box, placement.media));
    const Object unmended = whole.finish(
        document_, Object::newDictionary({{"/BBox", array_of(parts.kept)}, {"/Matrix", Object::newArray(matrix)}}));

    const Area allowed = area_of(placement.allowed, placement.media);
    ContentWriter sheet;
    if (Object form = rewriter_.rewrite_page(placement.page, unmended, allowed); !form.isNull()) {
      sheet.write(fmt::format("{:f} {:f} {:f} {:f} re W n {} Do", allowed.left, allowed.bottom, allowed.extent().width,
                              allowed.extent().height, sheet.name_for("/XObject", form)));
    }
    Object contents = sheet.finish(document_, Object::newNull());
    const Object resources = entry(contents, "/Resources");
    for (const char* key : {"/Type", "/Subtype", "/Resources"}) contents.getDict().removeKey(key);
    return Object::newDictionary({{"/Type", Object::newName("/Page")},
                                  {"/MediaBox", array_of({0, 0, placement.media.width, placement.media.height})},
                                  {"/Resources", resources},
                                  {"/Contents", contents}});
  }

 private:
  Object form_of(const Object& page, int number) {
    refuse_unless_readable(document_, page, number);
    QPDFPageObjectHelper helper(page);
    Object form = helper.getFormXObjectForPage(false);
    form.getDict().replaceKey("/BBox", helper.getMediaBox());  // It would be the TrimBox, and lose the bleed.
    return form;
  }

  /// Stamps, comments and filled fields, as they print.
  void draw_annotations(const Object& page, int number, int turns, ContentWriter& out) {
    for (const Object& annotation : items(entry(page, "/Annots"))) {
      const std::string kind = name_of(entry(annotation, "/Subtype"));
      if (kind.empty() || kind == "/Link" || kind == "/Popup" || !rewriter_.layers().shows(entry(annotation, "/OC")))
        continue;
      QPDFAnnotationObjectHelper helper(annotation);
      const int flags = helper.getFlags();
      if ((flags & an_hidden) != 0 || (flags & (an_print | an_no_view)) == an_no_view) continue;
      Object look = helper.getAppearanceStream("/N");
      if (kind == "/Widget" && !look.isStream() && entry(annotation, "/V").unparseResolved() == "/Off") continue;
      if (look.isStream() && (flags & an_print) != 0) {
        look.getDict().replaceKey("/Subtype", Object::newName("/Form"));
        out.write(helper.getPageContentForAppearance(out.name_for("/XObject", look), 90 * turns, 0, 0));
      } else {
        changes_.fault(number, {"annotations",
                                phrase("inspect.annotations_left_out"),
                                phrase("inspect.flatten_annotations"),
                                0,
                                {verbatim(printable(kind.substr(1, 40)))}});
      }
    }
  }

  Document& document_;
  const HostBook& book_;
  Findings changes_;
  Findings faults_;
  Rewriter rewriter_;
};

}  // namespace

PageSurvey survey_pages(const PdfFile& pdf, const HostBook& book) {
  PageSurvey survey;
  with_document(pdf, [&](Document& document) {
    Layout layout(document, book);
    for (int page = 1; page <= document.page_count(); ++page) {
      const Extent size = survey.pages.emplace_back(parts_of(document, page, book).own).size;
      const Rect whole{0, 0, size.width, size.height};
      layout.lay({page, size, whole, whole});
    }
    survey.faults = layout.faults();
  });
  return survey;
}

LaidPages lay_pages(const PdfFile& pdf, const std::vector<Placement>& placements, const HostBook& book) {
  LaidPages laid;
  with_document(pdf, [&](Document& document) {
    Layout layout(document, book);
    QPDF result;
    result.emptyPDF();
    for (const Placement& placement : placements) {
      // Only what a page refers to is copied, which leaves behind all that was hidden or unused.
      result.addPage(result.copyForeignObject(document.pdf().makeIndirectObject(layout.lay(placement))), false);
    }
    Pl_String sink("pdf", nullptr, laid.bytes);
    QPDFWriter writer(result);
    writer.setOutputPipeline(&sink);
    writer.setStaticID(true);
    writer.setDecodeLevel(qpdf_dl_none);
    writer.write();
    laid.changes = layout.changes();
  });
  return laid;
}

}  // namespace mazebook::inspect
