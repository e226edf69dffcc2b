#include <fmt/format.h>

#include "base/text.hpp"
#include "inspect/sample.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Extent kSixByNine{432, 648};

void set_boxes(Sample& sample, const std::string& boxes) {
  for (Sample::Page& page : sample.pages) page.boxes = boxes;
}

void blank_out(Sample& sample, int first, int last) {
  for (int page = first; page <= last; ++page) sample.page(page).content = "1 g 0 0 400 400 re f";
}

TEST_CASE("a clean book passes, with ink right up to its margins") {
  const Printer printer = GENERATE(Printer::home, Printer::kdp, Printer::ingram, Printer::lulu);
  const bool bleed = GENERATE(false, true);
  Sample sample(printer, 32, bleed);
  for (const int page : {1, 2}) {
    const Rect safe = safe_area(printer, sheet_of(printer, kSixByNine, bleed, page), page, 32).inset(1);
    sample.page(page).content += fmt::format("2 w {} {} {} {} re S", safe.x, safe.y, safe.width, safe.height);
  }
  const Inspection inspection = sample.inspect();
  CHECK(summary(inspection.faults).empty());
  CHECK(inspection.pages == 32);
  CHECK(inspection.trim == kSixByNine);
  CHECK(inspection.bleed == bleed);
  const std::string report = to_text(inspection, printer);
  CHECK(contains(report, "meets the published rules") == (printer != Printer::home));
  CHECK(contains(report, "Not checked:"));
}

TEST_CASE("the trim comes from the TrimBox, the request or the page size") {
  Sample sample(Printer::kdp, 24, true);
  CHECK(sample.inspect().notes.empty());
  CHECK(summary(sample.inspect(Extent{612, 792}).faults) == "trim-box");

  set_boxes(sample, GENERATE("/MediaBox [0 0 441 666]", "/MediaBox [0 0 441 666] /TrimBox [0 0 441 666]"));
  const Inspection inferred = sample.inspect();
  CHECK((inferred.trim == kSixByNine && inferred.bleed && inferred.faults.empty()));
  CHECK(contains(joined(inferred.notes), "inferred from the page size to be 6 x 9 in with bleed"));
  const Inspection asked = sample.inspect(kSixByNine);
  CHECK((asked.bleed && asked.faults.empty() && asked.notes.empty()));
  CHECK(sample.inspect({}, false).trim == Extent{441, 666});
  CHECK(summary(sample.inspect(kSixByNine, false).faults) == "page-size: pages 1-24");
}

TEST_CASE("page sizes and bleeds that the printer does not take") {
  Sample sample(Printer::kdp, 24, true);
  SECTION("the odd page out takes the blame") {
    sample.page(1).boxes = "/MediaBox [0 0 612 792]";
    sample.page(5).extra = "/Rotate 90";
    CHECK(sample.faults() == "mixed-sizes: pages 1, 5");
    sample.printer = Printer::home;
    CHECK(sample.faults().empty());
  }
  SECTION("bleed at the spine") {
    set_boxes(sample, "/MediaBox [0 0 450 666]");
    CHECK(sample.faults() == "bleed: pages 1-24");
  }
  SECTION("bleed on the wrong side") {
    std::swap(sample.page(3), sample.page(4));
    CHECK(sample.faults() == "bleed: pages 3-4");
  }
  SECTION("too wide") {
    set_boxes(sample, "/MediaBox [0 0 792 612]");
    CHECK(sample.faults() == "trim");
  }
  SECTION("huge") {
    sample.page(2).boxes = "/MediaBox [0 0 900000000 900000000]";
    const Inspection inspection = sample.inspect();
    CHECK(summary(inspection.faults) == "huge-page: page 2; mixed-sizes: page 2");
    CHECK(contains(joined(inspection.unchecked), "too large to draw"));
  }
}

TEST_CASE("turned pages, shifted origins and larger units are measured as they are seen") {
  Sample sample(Printer::kdp, 24, true);
  // Turned clockwise, a page's bottom becomes its left.
  sample.page(1) = {"/MediaBox [100 200 766 641] /TrimBox [109 200 757 632]", "300 230 20 20 re f", "/Rotate 90"};
  sample.page(2) = {sample.page(1).boxes, "300 230 20 20 re f", "/Rotate -90"};
  sample.page(3) = {"/MediaBox [441 666 0 0] /TrimBox [9 9 441 657]", "391 300 20 20 re f", "/Rotate 180"};
  sample.page(5) = {"/MediaBox [0 0 220.5 333]", "15 100 20 20 re f", "/UserUnit 2"};
  CHECK(sample.faults().empty());
  for (const int page : {1, 2}) sample.page(page).content = "300 222 20 20 re f";
  sample.page(3).content = "399 300 20 20 re f";
  sample.page(5).content = "10 100 20 20 re f";
  CHECK(sample.faults() == "gutter: pages 1-3, 5");
}

TEST_CASE("the page count is even and within range") {
  CHECK(Sample(Printer::kdp, 22).faults() == "page-count");
  CHECK(Sample(Printer::kdp, 25).faults() == "even-pages");
  CHECK(Sample(Printer::lulu, 30).faults() == "page-count");
  CHECK(Sample(Printer::home, 1).faults().empty());
}

TEST_CASE("ink in the margins is found on each side") {
  Sample sample(Printer::kdp, 24);
  for (const int page : {1, 2}) sample.page(page).content += "20 300 9 9 re f";
  for (const int page : {3, 4}) sample.page(page).content += "403 300 9 9 re f";
  sample.page(5).content += "BT /T 9 Tf 200 16 Td (a) Tj ET";
  sample.page(6).content += "4 w 100 630 m 200 630 l S";
  sample.page(7).content += "407 300 9 9 re f";
  sample.page(8).content += ".9 g 0 300 50 9 re f";
  const Inspection inspection = sample.inspect();
  CHECK(summary(inspection.faults) == "gutter: pages 1, 4; margin: pages 5-8");
  CHECK(contains(to_text(inspection, Printer::kdp),
                 "margin, pages 5-8: ink reaches the left edge of page 8\n  remedy: keep all ink 0.25 in"));
  sample.printer = Printer::home;
  CHECK(sample.faults() == "margin: pages 5-8");
}

TEST_CASE("the gutter grows with the page count") {
  const int pages = GENERATE(150, 152);
  Sample sample(Printer::kdp, pages);
  sample.page(1).content += "27 300 9 9 re f";
  CHECK(sample.faults() == (pages == 150 ? "" : "gutter: page 1"));
}

TEST_CASE("art may run off a page with bleed, but separate ink may not stray") {
  Sample sample(Printer::kdp, 24, true);
  const std::string frame = "q .85 g 0 0 441 666 re 22 31 388 604 re f* Q ";
  const std::string tint = "q .8 g 0 0 441 666 re f Q ";
  const std::string text = "BT /T 9 Tf 200 20 Td (aaa) Tj ET ";
  std::string picture;
  for (int row = 0; row < 74; ++row) picture += fmt::format("{} g 0 {} 441 9 re f ", 0.2 + 0.1 * (row % 7), row * 9);
  sample.page(1).content += frame;
  sample.page(2).content = tint + sample.page(2).content;
  sample.page(3).content = picture + "0 g 200 15 9 9 re f";
  sample.page(4).content += "0 600 441 66 re f";
  sample.page(5).content += text;
  sample.page(6).content = tint + text;
  sample.page(7).content = frame + text;
  sample.page(8).content = frame + "2 w 200 25 m 200 300 l S";
  sample.page(9).content = frame + "2 w 24 200 m 24 300 l S";
  sample.page(10).content = ".8 g 100 9 100 100 re f";  // It stops at the trim.
  sample.page(11).content = "0 300 100 9 re f";         // The spine is not cut.
  sample.page(12).content = tint + "q 1 G 1.5 w 200 12 12 12 re S Q " + sample.page(12).content;  // A bubble.
  const Inspection inspection = sample.inspect();
  CHECK(summary(inspection.faults) == "gutter: pages 9, 11; margin: pages 5-8, 10");
  CHECK(contains(joined(inspection.unchecked), "bleeding picture"));
}

TEST_CASE("blank pages are limited") {
  SECTION("in runs") {
    Sample sample(Printer::kdp, 32);
    blank_out(sample, 2, 5);
    blank_out(sample, 23, 32);
    CHECK(sample.faults().empty());
    sample.printer = Printer::lulu;
    CHECK(sample.faults() == "blank-run: pages 2-5");
    sample.printer = Printer::kdp;
    blank_out(sample, 6, 6);
    blank_out(sample, 22, 22);
    CHECK(sample.faults() == "blank-run: pages 2-6, 22-32");
  }
  SECTION("in share, and the last is one of them") {
    Sample sample(Printer::ingram, 20);
    blank_out(sample, 2, 2);
    CHECK(sample.faults().empty());
    blank_out(sample, 4, 4);
    CHECK(sample.faults() == "blank-share: pages 2, 4, 20");
    sample.page(20) = sample.page(18);
    CHECK(sample.faults() == "last-page: page 20");
  }
}

}  // namespace
}  // namespace mazebook::testing
