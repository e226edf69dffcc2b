#include "render/pdf_objects.hpp"

namespace mazebook::render {
namespace {

/// Makes `children` the outline items under `parent`. Only the top level starts open.
void adopt(PdfObject parent, std::vector<PdfObject>& children, bool open) {
  if (children.empty()) return;
  for (std::size_t i = 0; i < children.size(); ++i) {
    children[i].replaceKey("/Parent", parent);
    if (i > 0) children[i].replaceKey("/Prev", children[i - 1]);
    if (i + 1 < children.size()) children[i].replaceKey("/Next", children[i + 1]);
  }
  parent.replaceKey("/First", children.front());
  parent.replaceKey("/Last", children.back());
  parent.replaceKey("/Count", PdfObject::newInteger(open ? std::ssize(children) : -std::ssize(children)));
  children.clear();
}

}  // namespace

void add_bookmarks(QPDF& pdf, const std::vector<Page>& pages) {
  std::vector<PdfObject> top;
  std::vector<PdfObject> nested;
  const std::vector<PdfObject>& page_objects = pdf.getAllPages();
  for (std::size_t i = 0; i < pages.size(); ++i) {
    for (const Bookmark& bookmark : pages[i].bookmarks) {
      const PdfObject item = pdf.makeIndirectObject(
          PdfObject::newDictionary({{"/Title", PdfObject::newUnicodeString(bookmark.title)},
                                    {"/Dest", PdfObject::newArray({page_objects[i], PdfObject::newName("/Fit")})}}));
      if (bookmark.nested && !top.empty()) {
        nested.push_back(item);
        continue;
      }
      if (!top.empty()) adopt(top.back(), nested, false);
      top.push_back(item);
    }
  }
  if (top.empty()) return;
  adopt(top.back(), nested, false);
  const PdfObject outlines = pdf.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
  adopt(outlines, top, true);
  pdf.getRoot().replaceKey("/Outlines", outlines);
}

void add_links(QPDF& pdf, const std::vector<Page>& pages) {
  std::vector<PdfObject> page_objects = pdf.getAllPages();
  const PdfObject invisible = PdfObject::parse("[0 0 0]");
  for (std::size_t i = 0; i < pages.size(); ++i) {
    std::vector<PdfObject> annotations;
    for (const PageLink& link : pages[i].links) {
      const double height = pages[i].sheet.media.height;
      const auto whole = [](double value) { return PdfObject::newInteger(std::lround(value)); };
      const Rect& box = link.box;
      annotations.push_back(pdf.makeIndirectObject(PdfObject::newDictionary(
          {{"/Type", PdfObject::newName("/Annot")},
           {"/Subtype", PdfObject::newName("/Link")},
           {"/Rect", PdfObject::newArray(
                         {whole(box.x), whole(height - box.bottom()), whole(box.right()), whole(height - box.y)})},
           {"/Border", invisible},
           {"/Dest", PdfObject::newArray({page_objects.at(link.page - 1), PdfObject::newName("/Fit")})}})));
    }
    if (!annotations.empty()) page_objects[i].replaceKey("/Annots", PdfObject::newArray(annotations));
  }
}

void describe_document(QPDF& pdf, const PdfOptions& options) {
  if (options.edition == Edition::Kind::booklet || options.edition == Edition::Kind::poster) {
    PdfObject printing = PdfObject::parse("<< /PrintScaling /None >>");
    printing.replaceKey(
        "/Duplex", PdfObject::newName(options.edition == Edition::Kind::booklet ? "/DuplexFlipShortEdge" : "/Simplex"));
    pdf.getRoot().replaceKey("/ViewerPreferences", printing);
  }
  if (options.binds_right) {
    if (!pdf.getRoot().hasKey("/ViewerPreferences"))
      pdf.getRoot().replaceKey("/ViewerPreferences", PdfObject::newDictionary());
    pdf.getRoot().getKey("/ViewerPreferences").replaceKey("/Direction", PdfObject::newName("/R2L"));
  }
  if (options.bookmarks && !options.language.empty())
    pdf.getRoot().replaceKey("/Lang", PdfObject::newString(options.language));
  pdf.getTrailer().removeKey("/Info");
  if (!options.metadata) return;

  // PDF/X demands both dates. They are fixed, because the same spec must give the same bytes.
  PdfObject info = PdfObject::parse(!options.pdf_x ? "<< >>" : R"(<< /GTS_PDFXVersion (PDF/X-3:2002) /Trapped /False
      /CreationDate (D:20000101000000Z) /ModDate (D:20000101000000Z) >>)");
  if (!options.title.empty()) info.replaceKey("/Title", PdfObject::newUnicodeString(options.title));
  if (!options.author.empty()) info.replaceKey("/Author", PdfObject::newUnicodeString(options.author));
  pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));
  if (!options.pdf_x) return;

  // A registered print condition may be named in place of a profile, so long as all colour is grey or CMYK.
  pdf.getRoot().replaceKey("/OutputIntents", PdfObject::parse(R"([<< /Type /OutputIntent /S /GTS_PDFX
      /OutputConditionIdentifier (FOGRA39) /OutputCondition (Coated) /Info (FOGRA39) /RegistryName (http://www.color.org) >>])"));
}

}  // namespace mazebook::render
