#include "inspect/sample.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace mazebook::testing {
namespace {

std::string stream(const std::string& entries, const std::string& bytes) {
  return fmt::format("<< {} /Length {} >>\nstream\n{}\nendstream", entries, bytes.size(), bytes);
}

}  // namespace

std::string summary(const std::vector<Fault>& faults) {
  std::vector<std::string> parts;
  parts.reserve(faults.size());
  for (const Fault& fault : faults) {
    parts.push_back(fault.pages.empty() ? fault.rule : fault.rule + ": " + describe_pages(fault.pages).english());
  }
  std::sort(parts.begin(), parts.end());
  return joined(parts, "; ");
}

Sample::Sample(Printer for_printer, int page_count, bool bleed) : printer(for_printer) {
  for (int number = 1; number <= page_count; ++number) {
    const Sheet sheet = sheet_of(printer, {inches(6), inches(9)}, bleed, number);
    pages.push_back({fmt::format("/MediaBox [0 0 {} {}] /TrimBox [{} {} {} {}]", sheet.media.width, sheet.media.height,
                                 sheet.trim.x, sheet.trim.y, sheet.trim.right(), sheet.trim.bottom()),
                     "150 150 100 100 re S BT /T 12 Tf 150 300 Td (aa) Tj ET "});
  }
  resources["Font"] = fmt::format(
      "/T << /Type /Font /Subtype /Type3 /FontBBox [0 0 500 500] /FontMatrix [.001 0 0 .001 0 0] /FirstChar 97 "
      "/LastChar 97 /Widths [600] /Encoding << /Differences [97 /a] >> /CharProcs << /a {} >> >>",
      add_stream("", "600 0 0 0 500 500 d1 0 0 500 500 re f"));
  if (printer == Printer::ingram) {
    pages.back().content.clear();
    info = "/GTS_PDFXVersion (PDF/X-3:2002) /Trapped /False";
    catalogue = "/OutputIntents [<< /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001) >>]";
  }
}

std::string Sample::add(const std::string& object) {
  objects.push_back(object);
  return fmt::format("{} 0 R", objects.size());
}

std::string Sample::add_stream(const std::string& entries, const std::string& bytes) {
  return add(stream(entries, bytes));
}

void Sample::add_form(const std::string& name, const std::string& content, const std::string& entries) {
  const std::string form = add_stream("/Subtype /Form /BBox [0 0 1000 1000] " + entries, content);
  resources["XObject"] += fmt::format("/{} {} ", name, form);
}

std::string Sample::bytes(std::size_t padding) const {
  std::vector<std::string> all = objects;
  const std::size_t tree = all.size() + 2 * pages.size() + 1;
  std::string kids;
  for (const Page& one : pages) {
    all.push_back(stream("", one.content));
    const std::string contents = contains(one.extra, "/Contents") ? "" : fmt::format("/Contents {} 0 R", all.size());
    all.push_back(fmt::format("<< /Type /Page /Parent {} 0 R {} {} {} >>", tree, contents, one.boxes, one.extra));
    kids += fmt::format("{} 0 R ", all.size());
  }
  std::string shared;
  for (const auto& [kind, entries] : resources) shared += fmt::format("/{} << {} >> ", kind, entries);
  all.push_back(fmt::format("<< /Type /Pages /Count {} /Kids [{}] /Resources << {} >> >>", pages.size(), kids, shared));
  all.push_back(fmt::format("<< /Type /Catalog /Pages {} 0 R {} >>", tree, catalogue));
  all.push_back(fmt::format("<< {} >>", info));

  std::string file = "%PDF-1.6\n";
  file.reserve(padding + 100'000);
  std::string table = fmt::format("xref\n0 {}\n0000000000 65535 f \n", all.size() + 1);
  for (std::size_t i = 0; i < all.size(); ++i) {
    table += fmt::format("{:010} 00000 n \n", file.size());
    file += fmt::format("{} 0 obj\n{}\nendobj\n", i + 1, all[i]);
  }
  file += "null null null\n";  // Poppler reads a few tokens past an object, and would wade through the padding.
  file.append(padding, '\0');
  file += fmt::format("{}trailer\n<< /Size {} /Root {} 0 R /Info {} 0 R >>\nstartxref\n{}\n%%EOF\n", table,
                      all.size() + 1, tree + 1, tree + 2, file.size());
  return file;
}

Inspection Sample::inspect(std::optional<Extent> trim, std::optional<bool> bleed) const {
  return inspect_pdf({{"sample.pdf", bytes()}, printer, paper, trim, bleed});
}

}  // namespace mazebook::testing
