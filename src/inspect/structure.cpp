#include "inspect/structure.hpp"

#include "base/files.hpp"

namespace mazebook::inspect {
namespace {

std::string text_of(Object string) { return string.isString() ? string.getUTF8Value() : ""; }

bool is_press_intent(const Object& intent) {
  return name_of(entry(intent, "/S")) == "/GTS_PDFX" &&
         (!text_of(entry(intent, "/OutputConditionIdentifier")).empty() ||
          entry(intent, "/DestOutputProfile").isStream());
}

void check_pdf_x(Document& document, const Object& info, Findings& findings) {
  const Message remedy = phrase("check.export_pdfx");
  // PDF/X-1a:2001 gives its version as PDF/X-1:2001, and the "a" under a second key.
  const std::string version = text_of(entry(info, "/GTS_PDFXVersion"));
  const std::string conformance = text_of(entry(info, "/GTS_PDFXConformance"));
  if (version != "PDF/X-3:2002" && version != "PDF/X-1a:2001" &&
      (version != "PDF/X-1:2001" || conformance != "PDF/X-1a:2001")) {
    findings.fault(kWholeFile,
                   {"pdfx-version",
                    version.empty() ? phrase("check.no_pdfx_version") : phrase("check.other_pdfx_version"), remedy});
  }
  const std::vector<Object> intents = items(entry(document.pdf().getRoot(), "/OutputIntents"));
  if (std::none_of(intents.begin(), intents.end(), is_press_intent)) {
    findings.fault(kWholeFile, {"pdfx-output-intent", phrase("check.no_output_intent"), remedy});
  }
  const std::string trapped = name_of(entry(info, "/Trapped"));
  if (trapped != "/True" && trapped != "/False") {
    findings.fault(kWholeFile, {"pdfx-trapped", phrase("check.trapped"), remedy});
  }
  for (int page = 1; page <= document.page_count(); ++page) {
    if (!entry(document.page(page), "/TrimBox").isRectangle()) {
      findings.fault(page, {"pdfx-trim-box", phrase("check.no_trim_box"), remedy});
    }
  }
}

bool has_metadata(const Object& root, const Object& info) {
  const auto keys = {"/Title", "/Author", "/Subject", "/Keywords"};
  return entry(root, "/Metadata").isStream() ||
         std::any_of(keys.begin(), keys.end(), [&](const char* key) { return !text_of(entry(info, key)).empty(); });
}

}  // namespace

bool has_press_profile(Document& document) {
  const std::vector<Object> intents = items(entry(document.pdf().getRoot(), "/OutputIntents"));
  return std::any_of(intents.begin(), intents.end(),
                     [](const Object& intent) { return entry(intent, "/DestOutputProfile").isStream(); });
}

void check_layers(Document& document, Findings& findings) {
  if (items(entry(entry(document.pdf().getRoot(), "/OCProperties"), "/OCGs")).empty()) return;
  findings.fault(kWholeFile, {"layers", phrase("inspect.layers"), phrase("inspect.flatten_layers")});
}

void check_structure(Document& document, const PrinterRules& rules, Findings& findings) {
  if (!rules.press) return;
  const Object root = document.pdf().getRoot();
  const Object info = entry(document.pdf().getTrailer(), "/Info");

  if (document.pdf().isEncrypted()) {
    findings.fault(kWholeFile, {"encryption", phrase("check.encrypted"), phrase("check.export_unsecured")});
  }
  check_layers(document, findings);
  if (entry(entry(root, "/Outlines"), "/First").isDictionary()) {
    findings.fault(kWholeFile, {"bookmarks", phrase("check.bookmarks"), phrase("check.export_without_bookmarks")});
  }
  for (int page = 1; page <= document.page_count(); ++page) {
    if (!items(entry(document.page(page), "/Annots")).empty()) {
      findings.fault(page, {"annotations", phrase("check.annotations"), phrase("check.export_without_annotations")});
    }
  }
  const double megabytes = static_cast<double>(document.size()) / kMegabyte;
  if (rules.largest_file_megabytes > 0 && megabytes > rules.largest_file_megabytes) {
    findings.fault(kWholeFile, {"file-size",
                                phrase("check.file_size", {{"megabytes", std::ceil(megabytes)},
                                                           {"printer", rules.named()},
                                                           {"limit", rules.largest_file_megabytes}}),
                                phrase("check.reduce_pictures")});
  }
  // Nearly every program writes some, and none of it prints.
  if (rules.bars_metadata && has_metadata(root, info)) {
    findings.note(kWholeFile, {"metadata", phrase("check.metadata", {{"printer", rules.named()}})});
  }
  if (rules.pdf_x) check_pdf_x(document, info, findings);
}

}  // namespace mazebook::inspect
