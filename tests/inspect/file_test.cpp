#include <fmt/format.h>

#include <atomic>
#include <cstdlib>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "inspect/sample.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

using Catch::Matchers::EndsWith;

/// The message of the InputError that the file meets.
std::string refusal(const std::string& bytes) {
  try {
    inspect_pdf({{"bad.pdf", bytes}, Printer::kdp});
  } catch (const InputError& error) {
    return error.what();
  }
  return "no refusal";
}

TEST_CASE("layers, bookmarks and annotations are barred from a press") {
  Sample sample(Printer::kdp, 24);
  sample.catalogue = "/Outlines << /Count 0 >>";
  sample.page(2).extra = "/Annots []";
  sample.info = "/Title (Mazes)";
  const Inspection clean = sample.inspect();
  CHECK(clean.faults.empty());
  CHECK(contains(joined(clean.notes), "metadata"));

  const std::string layer = sample.add("<< /Type /OCG /Name (Answers) >>");
  sample.catalogue = fmt::format("/OCProperties << /OCGs [{}] /D << >> >> /Outlines << /First {} >>", layer,
                                 sample.add("<< /Title (Start) >>"));
  sample.page(3).extra = "/Annots [<< /Subtype /Link /Rect [0 0 9 9] >>]";
  CHECK(sample.faults() == "annotations: page 3; bookmarks; layers");
  sample.printer = Printer::home;
  CHECK(sample.faults().empty());
}

TEST_CASE("KDP takes 650 MB") {
  Sample sample(Printer::kdp, 1);
  sample.page(1).boxes = "/MediaBox [0 0 3000 3000]";  // Too large to draw, so the file is not copied for pdftoppm.
  const auto too_large = [&](std::size_t padding) {
    return contains(summary(inspect_pdf({{"large.pdf", sample.bytes(padding)}, Printer::kdp}).faults), "file-size");
  };
  CHECK_FALSE(too_large(649 * kMegabyte));
  CHECK(too_large(650 * kMegabyte));
}

TEST_CASE("Ingram wants PDF/X's keys") {
  Sample sample(Printer::ingram, 18);
  sample.info = "/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001) /Trapped /True";
  CHECK(sample.faults().empty());
  sample.info = "/GTS_PDFXVersion (PDF/X-4) /Trapped /Unknown";
  sample.catalogue = "/OutputIntents [<< /S /GTS_PDFA1 /OutputConditionIdentifier (sRGB) >>]";
  sample.page(7).boxes = "/MediaBox [0 0 432 648]";
  CHECK(sample.faults() == "pdfx-output-intent; pdfx-trapped; pdfx-trim-box: page 7; pdfx-version");
}

TEST_CASE("in a colour book for Ingram, RGB needs an embedded profile") {
  Sample sample(Printer::ingram, 1);
  sample.paper = Paper::colour;
  sample.page(1).content = "0 1 1 0 k 100 100 72 72 re f";
  CHECK(sample.content_faults().empty());
  sample.page(1).content = "1 0 0 rg 100 100 72 72 re f";
  CHECK(sample.content_faults() == "pdfx-rgb: page 1");
  sample.catalogue = "/OutputIntents [<< /S /GTS_PDFX /DestOutputProfile " + sample.add_stream("/N 4", "") + " >>]";
  CHECK(sample.content_faults().empty());
}

TEST_CASE("encryption is a fault, and a password a refusal") {
  const Sample sample(Printer::kdp, 24);
  const Workspace workspace;
  workspace.write("sample.pdf", sample.bytes());
  workspace.ok(
      "qpdf --encrypt '' owner 256 -- sample.pdf open.pdf && qpdf --encrypt user owner 256 -- sample.pdf locked.pdf");
  CHECK(summary(inspect_pdf({{"open.pdf", workspace.read("open.pdf")}, Printer::kdp}).faults) == "encryption");
  CHECK_THAT(refusal(workspace.read("locked.pdf")), EndsWith("is protected by a password"));
}

TEST_CASE("a file that cannot be read is refused with the cause") {
  Sample sample(Printer::kdp, 2);
  CHECK_THAT(refusal(""), EndsWith("is empty"));
  CHECK_THAT(refusal("{\"pages\": 100}"), EndsWith("is not a PDF"));
  CHECK_THAT(refusal(Sample(Printer::kdp, 0).bytes()), EndsWith("has no pages"));

  const std::string whole = sample.bytes();
  for (std::size_t length = 9; length + 20 < whole.size(); length += 37) {
    CAPTURE(length);
    CHECK(contains(refusal(whole.substr(0, length)), "is damaged: "));
  }
  sample.page(2).extra = "/Contents " + sample.add_stream("/Filter /FlateDecode", "not deflated");
  CHECK(contains(refusal(sample.bytes()), "is damaged: "));
  sample.page(2) = {"/MediaBox [0 0 0 0]"};
  CHECK_THAT(refusal(sample.bytes()), EndsWith("page 2 has no size"));
}

TEST_CASE("pages that would never end are refused") {
  Sample sample(Printer::kdp, 1);
  sample.page(1).content = "/F0 Do";
  SECTION("forms in a loop") {
    sample.add_form("F0", "/F1 Do");
    sample.add_form("F1", "/F0 Do");
    CHECK_THAT(refusal(sample.bytes()), EndsWith("a form on page 1 draws itself"));
  }
  SECTION("forms that double, or nest without end") {
    const int depth = GENERATE(40, 5000);
    for (int i = 0; i < depth; ++i) sample.add_form(fmt::format("F{}", i), fmt::format("/F{0} Do /F{0} Do", i + 1));
    CHECK_THAT(refusal(sample.bytes()), EndsWith("is too complex to check"));
  }
  SECTION("content that inflates") {
    std::string runs;
    for (int i = 0; i < 300'000; ++i) runs += "\x81 ";  // 128 spaces each.
    sample.add_form("F0", runs, "/Filter /RunLengthDecode");
    CHECK_THAT(refusal(sample.bytes()), EndsWith("is too complex to check"));
  }
}

TEST_CASE("a file with flaws that viewers read past is checked, and not called damaged") {
  Sample sample(Printer::kdp, 24);
  sample.page(3).content += "0.5 w 99 99 m 200 99 l S";
  const std::string whole = sample.bytes();
  for (const std::string& flawed : {replaced(whole, "startxref\n", "startxref\n1"),
                                    replaced(whole, "/Length ", "/Length 1"), replaced(whole, "\nendobj", "\n      "),
                                    whole + std::string(3000, ' '), replaced(whole, "re S BT", "re S )BT")}) {
    CHECK(summary(inspect_pdf({{"flawed.pdf", flawed}, Printer::kdp}).faults) == "thin-line: page 3");
  }
  const std::string bare = replaced(Sample(Printer::home, 1).bytes(), "/Resources", "/Resourcez");
  CHECK_FALSE(contains(joined(inspect_pdf({{"bare.pdf", bare}, Printer::home}).notes), "flaw"));
}

TEST_CASE("progress adds up to the whole, and pages checked apart are reported together") {
  Sample sample(Printer::kdp, 24);
  sample.resources["Font"] += "/A << /Subtype /Type1 /BaseFont /Courier >> /B << /Subtype /Type1 /BaseFont /Symbol >>";
  sample.page(1).content += "BT /A 12 Tf 150 300 Td (a) Tj ET";
  sample.page(24).content += "BT /B 12 Tf 150 300 Td (a) Tj ET";
  std::atomic<int> pages_done = 0;
  const Inspection inspection = inspect_pdf({{"sample.pdf", sample.bytes()}, Printer::kdp}, [&](double share) {
    pages_done += static_cast<int>(std::lround(24 * share));
  });
  CHECK(pages_done == 24);
  REQUIRE(summary(inspection.faults) == "font: pages 1, 24");
  CHECK(inspection.faults[0].message.english() == "fonts are not embedded: Courier, Symbol");
}

TEST_CASE("without pdftoppm, the error names its package and content can still be checked") {
  const Sample sample(Printer::kdp, 1);
  const std::string path = std::getenv("PATH");
  setenv("PATH", Workspace().path().c_str(), 1);
  std::string message;
  try {
    CHECK(sample.content_faults().empty());
    static_cast<void>(sample.inspect());
  } catch (const InputError&) {
    message = "blamed on the input";
  } catch (const std::runtime_error& error) {
    message = error.what();
  }
  setenv("PATH", path.c_str(), 1);
  CHECK(contains(message, "poppler-utils"));
}

TEST_CASE("the report gives each rule once, with its worst case and its pages in ranges") {
  Sample sample(Printer::kdp, 24);
  for (const int page : {3, 4, 5, 6, 7, 8, 9, 12}) {
    sample.page(page).content += fmt::format("{} w 99 99 m 200 99 l S", page == 5 ? 0.25 : 0.5);
  }
  const std::string report = to_text(sample.inspect(), Printer::kdp);
  CHECK(
      report.starts_with("24 pages, 6 x 9 in, no bleed\n\n"
                         "thin-line, pages 3-9, 12: lines are as thin as 0.25 pt\n"
                         "  remedy: make every line 0.75 pt or more, after any scaling.\n"));
  CHECK_THAT(report, EndsWith("\n1 fault for KDP.\n"));
  CHECK_FALSE(contains(report, "meets"));
}

}  // namespace
}  // namespace mazebook::testing
