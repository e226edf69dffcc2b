// The user's own pages, as office and design programs write them.
#include <fmt/format.h>

#include "base/text.hpp"
#include "inspect/sample.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// One page of 5 by 8 inches, which becomes page 2 of a book.
struct OwnPdf : Sample {
  explicit OwnPdf(const std::string& content) : Sample(Printer::home, 1) {
    page(1) = {"/MediaBox [0 0 360 576]", content};
  }

  std::string keys(const std::string& printer_name, const std::string& more) {
    folder.write("own.pdf", bytes());
    return fmt::format(
        R"("printer": "{}", "trim": "5x8", "size": 5, "pages": {}, "front_matter": {{"pdf": "own.pdf"}} {})",
        printer_name, printer_name == "home" ? 1 : 26, more);
  }
  /// Its page 2, which must meet the printer's rules.
  Image built(const std::string& printer_name, const std::string& more = "") {
    book = folder.build(keys(printer_name, more));
    folder.ok(fmt::format("qpdf {0} --pages . 2 -- two.pdf", book.file()));
    const std::string report = folder.open("two").faults(
        fmt::format("--printer {} --paper {}", printer_name, contains(more, "colour") ? "colour" : "white"));
    for (const std::string& line : split(report, '\n')) {
      const bool of_one_page_alone = line.starts_with("last-page") || line.starts_with("bleed") ||
                                     line.starts_with("gutter") || line.starts_with("glue");
      if (contains(line, ", page 1: ") && !of_one_page_alone) FAIL_CHECK(line);
    }
    return book.draw(2, 36, Viewer::mupdf);
  }
  std::string add_grey_picture(int side, const std::string& entries = "") {
    return add_stream(
        fmt::format("/Subtype /Image /Width {0} /Height {0} /ColorSpace /DeviceGray /BitsPerComponent 8 {1}", side,
                    entries),
        std::string(static_cast<std::size_t>(side) * side, '@'));
  }

  BookFolder folder;
  Pdf book;
};

const std::string kColourPaper = R"(, "paper": "colour")";
const std::string kLowBox = " 100 100 72 72 re f ";
const std::string kHighBox = " 100 300 72 72 re f ";
constexpr Point kLow{136, 440};
constexpr Point kHigh{136, 240};

}  // namespace

TEST_CASE("an inserted picture is judged at the size that it prints") {
  OwnPdf own("q 48 0 0 48 700 1100 cm /P Do Q");
  own.page(1).boxes = "/MediaBox [0 0 1440 2304]";
  own.resources["XObject"] = "/P " + own.add_grey_picture(50);
  CHECK(own.built("kdp").ink());

  own.page(1) = {"/MediaBox [0 0 90 144]", "q 10 0 0 10 40 60 cm /P Do Q"};
  CHECK(contains(own.folder.refusal(own.keys("kdp", "")), "as coarse as"));
}

TEST_CASE("an inserted page is placed by its TrimBox, with its bleed and without its marks") {
  OwnPdf own(
      "0.5 g 18 18 378 100 re f 0 g 127 227 72 72 re f /All CS 1 SCN .25 w 0 27 m 15 27 l 27 0 m 27 15 l S "
      "BT /Slug 5 Tf 40 4 Td (book.indd 1) Tj ET");
  own.resources["ColorSpace"] =
      "/All [/Separation /All /DeviceGray << /FunctionType 2 /Domain [0 1] /N 1 /C0 [1] /C1 [0] >>]";
  own.resources["Font"] = "/Slug << /Subtype /Type1 /BaseFont /Helvetica >>";
  own.page(1).boxes = "/MediaBox [0 0 414 630] /TrimBox [27 27 387 603] /BleedBox [18 18 396 612]";
  const Image page = own.built("lulu", R"(, "bleed": true)");
  CHECK(own.book.warnings == "");
  for (const Point corner : {Point{2, 592}, {376, 592}}) CHECK(page.at(corner)[0] == Approx(128).margin(3));
  CHECK(page.at({112, 382})[0] == 0);
  CHECK(page.at({106, 382})[0] == 255);

  CHECK(contains(own.folder.refusal(own.keys("kdp", "")), "ink reaches"));
  CHECK(contains(own.folder.refusal(own.keys("kdp", R"(, "format": 2)")), "ink reaches"));

  own.page(1) = {"/MediaBox [10 10 298 190] /UserUnit 2 /Rotate 90", "60 60 36 36 re f"};
  const Rect ink = own.built("kdp").ink().value();
  CHECK(own.book.warnings == "");
  CHECK(distance(ink.origin(), {100, 100}) < 3);
  CHECK(ink.width == Approx(72).margin(3));
}

TEST_CASE("a font that draws only spaces is dropped, and the words keep their places") {
  OwnPdf own("BT /Bare 20 Tf 100 300 Td [( ) -500 ( )] TJ /T 20 Tf (a) Tj /Unused 9 Tf 3 Tr (scanned) Tj ET");
  own.resources["Font"] +=
      "/Bare << /Subtype /TrueType /BaseFont /ArialMT /FirstChar 32 /Widths [1000] >> /Unused << /BaseFont /Times >>";
  CHECK(own.built("kdp").ink().value().x == Approx(150).margin(2));
  CHECK(own.book.warnings == "");
  for (const char* font : {"ArialMT", "Times"}) CHECK_FALSE(contains(own.book.objects(), font));
}

TEST_CASE("hidden layers do not print, however they are hidden") {
  OwnPdf own("/OC /Shown BDC" + kLowBox + "EMC /OC /Hidden BDC /Span BMC EMC" + kHighBox +
             "BT /Bare 12 Tf 99 400 Td (Secret) Tj ET EMC /OC /Both BDC" + kHighBox + "EMC /OC /Screen BDC" + kHighBox +
             "EMC /Draft Do");
  const std::string shown = own.add("<< /Type /OCG /Name (Shown) >>");
  const std::string hidden = own.add("<< /Type /OCG /Name (Hidden) >>");
  const std::string screen = own.add("<< /Type /OCG /Name (Screen) /Usage << /Print << /PrintState /OFF >> >> >>");
  own.catalogue =
      fmt::format("/OCProperties << /OCGs [{0} {1} {2}] /D << /OFF [{1}] /AS [<< /Event /Print /OCGs [{2}] >>] >> >>",
                  shown, hidden, screen);
  own.resources["Properties"] = fmt::format(
      "/Shown {0} /Hidden {1} /Screen {2} /Both << /Type /OCMD /P /AllOn /OCGs [{0} {1}] >>", shown, hidden, screen);
  own.resources["Font"] = "/Bare << /Subtype /Type1 /BaseFont /Helvetica >>";
  own.add_form("Draft", kHighBox, fmt::format("/OC << /Type /OCMD /VE [/Not {}] >>", shown));
  for (const char* printer : {"home", "kdp"}) {
    const Image page = own.built(printer);
    CHECK(page.at(kLow)[0] == 0);
    CHECK(page.at(kHigh)[0] == 255);
    CHECK(own.book.warnings == "");
    CHECK_FALSE(contains(own.book.text().at(2), "Secret"));
  }
}

TEST_CASE("a colour set in the space of an earlier one keeps its hue") {
  OwnPdf own("0 0 0 rg" + kLowBox + "q 0 g Q /Red Do");
  own.add_form("Red", "1 0 0 sc" + kHighBox);
  for (const char* printer : {"kdp", "ingram"}) {
    const Image page = own.built(printer, kColourPaper);
    CHECK(page.at(kLow)[0] < 50);
    CHECK(page.at(kHigh)[0] > 220);
    CHECK(page.at(kHigh)[1] < 50);
  }
}

TEST_CASE("a stamp prints in every format") {
  OwnPdf own(kLowBox);
  const std::string look = own.add_stream("/Subtype /Form /BBox [0 0 1 1]", "0 0 1 1 re f");
  own.page(1).extra = fmt::format(
      "/Annots [<< /Subtype /Stamp /F 4 /Rect [100 300 172 372] /AP << /N {0} >> >> "
      "<< /Subtype /Square /F 6 /Rect [0 0 360 576] /AP << /N {0} >> >>]",
      look);
  const Image page = own.built("kdp", R"(, "format": 2)");
  CHECK(page.at(kHigh)[0] == 0);
  CHECK(page.at({250, 100})[0] == 255);
  CHECK_FALSE(contains(own.book.warnings, "left out"));
  CHECK(own.built("home").at(kHigh)[0] == 0);
}

TEST_CASE("inks, tints, lines and profiles are mended, and the page stays a drawing") {
  OwnPdf own("0 1 1 0 k" + kLowBox + ".95 g" + kHighBox + "0 w 100 200 m 200 200 l S q 4 0 0 4 200 400 cm /P Do Q");
  const std::string opaque =
      own.add_stream("/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray", "\xff");
  own.resources["XObject"] = "/P " + own.add_grey_picture(20, "/SMask " + opaque);
  const Image page = own.built("kdp");
  CHECK(page.at(kLow)[0] == Approx(0.299 * 255).margin(3));
  CHECK(page.at(kHigh)[0] == Approx(0.9 * 255).margin(2));
  for (const char* said : {"turned to grey", "darkened to 10%", "thickened to 0.75 pt"})
    CHECK(contains(own.book.warnings, said));
  CHECK_FALSE(contains(own.book.warnings, "as a picture"));

  own.resources["ColorSpace"] = "/Icc [/ICCBased " + own.add_stream("/N 1", "") + "]";
  own.page(1).content = "1 1 1 1 k" + kLowBox + "/Icc cs .5 sc" + kHighBox;
  own.built("ingram", kColourPaper);
  CHECK(contains(own.book.warnings, "thinned to 240%"));
  CHECK_FALSE(contains(own.book.warnings, "as a picture"));
  CHECK_FALSE(contains(own.book.objects(), "ICCBased"));
}

TEST_CASE("transparency, gradients and spot colours are drawn as a picture, which hides no other fault") {
  OwnPdf own("q /Half gs" + kLowBox + "Q q 100 300 72 72 re W n /Sky sh Q");
  own.resources["ExtGState"] = "/Half << /ca .5 >>";
  own.resources["Shading"] =
      "/Sky << /ShadingType 2 /ColorSpace /DeviceRGB /Coords [100 0 172 0] /Function "
      "<< /FunctionType 2 /Domain [0 1] /C0 [1 0 0] /C1 [0 0 1] /N 1 >> >>";
  const Image page = own.built("lulu");
  CHECK(contains(own.book.warnings,
                 "page 1 of own.pdf: drawn as a picture at 600 dpi, to be rid of transparency, colour"));
  CHECK(page.at(kLow)[0] == Approx(128).margin(3));
  CHECK(page.at(kHigh)[0] == Approx(53).margin(6));
  CHECK(distance(page.ink().value().origin(), {100, 204}) < 3);

  own.page(1).content += "BT /T 5 Tf 100 200 Td (a) Tj ET";
  CHECK(contains(own.folder.refusal(own.keys("kdp", "")), "page 1 of own.pdf: type is as small as 5.00 pt"));

  own.resources["ColorSpace"] =
      "/Gold [/Separation /Gold /DeviceRGB << /FunctionType 2 /Domain [0 1] /N 1 /C0 [1 1 1] /C1 [1 .8 0] >>]";
  own.page(1).content = "/Gold cs 1 scn" + kLowBox;
  const Rgb gold = own.built("ingram", kColourPaper).at(kLow);
  CHECK(contains(own.book.warnings, "spot colours"));
  CHECK((gold[0] > 230 && gold[1] > 180 && gold[2] < 60));
}

}  // namespace mazebook::testing
