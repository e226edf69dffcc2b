#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Extent kTrim{inches(5), inches(8)};
constexpr const char* kSquare = "100 200 72 72 re f";

/// A book with own.pdf after its title page.
std::string with_insert(const std::string& printer, const std::string& more = "") {
  return fmt::format(
      R"("printer": "{}", "trim": "5x8", "size": 5, "pages": 26, "front_matter": {{"pdf": "own.pdf"}} {})", printer,
      more);
}

void check_box(const Rect& found, const Rect& wanted) {
  CHECK(distance(found.origin(), wanted.origin()) < 1.5);
  CHECK(distance({found.right(), found.bottom()}, {wanted.right(), wanted.bottom()}) < 1.5);
}

}  // namespace

TEST_CASE("the user's pages keep their size and place, and the book still meets the rules") {
  const std::string printer = GENERATE("kdp", "ingram", "lulu");
  CAPTURE(printer);
  BookFolder folder;
  // As a word processor writes them: black as RGB, a transparency group, and a link.
  folder.write_pdf("own.pdf", kTrim, {std::string("0 0 0 rg ") + kSquare, kSquare},
                   "/Resources << >> /Group << /S /Transparency /CS /DeviceRGB >> "
                   "/Annots [<< /Subtype /Link /Rect [0 0 9 9] >>]");
  const Pdf book = folder.build(with_insert(printer, R"(, "bleed": true, "back_matter": {"pdf": "own.pdf"})"));
  const std::vector<Boxes> boxes = book.boxes();
  for (const int page : {2, 3, book.mazes().back()["key_page"].whole() + 1})
    check_box(book.draw(page, 72).ink().value(), Rect{100, 304, 72, 72}.moved(boxes.at(page - 1).trim.origin()));
  CHECK(book.mazes().front()["page"].whole() == 5);
  CHECK(book.faults("--printer " + printer) == "");
  CHECK(book.paint().colour_spaces == std::set<std::string>{"DeviceGray"});
  CHECK(folder.run("qpdf --check " + book.file()).status == 0);
}

TEST_CASE("a page with bleed reaches the edge, a turned page stands upright, and text stays text") {
  BookFolder folder;
  folder.write_pdf("own.pdf", {369, 594}, {"0.5 g 0 0 369 594 re f"});
  const Image bled = folder.build(with_insert("kdp", R"(, "bleed": true)")).draw(2, 24);
  for (const Point corner : {Point{1, 1}, {368, 593}}) CHECK(bled.at(corner)[0] < 150);

  folder.write_pdf("own.pdf", {kTrim.height, kTrim.width}, {kSquare}, "/Resources << >> /Rotate 90");
  check_box(folder.build(with_insert("kdp")).draw(2, 72).ink().value(), {200, 100, 72, 72});

  const Pdf other = folder.build(R"("title": "Borrowed", "trim": "5x8", "pages": 1, "size": 4, "solutions": false)");
  folder.write("own.pdf", folder.read(other.file()));
  CHECK(contains(folder.build(with_insert("home")).text().at(2), "Borrowed"));
}

TEST_CASE("colours and pictures with a profile or a palette are restated in the book's ink") {
  BookFolder folder;
  folder.write_pdf(
      "plain.pdf", kTrim,
      {std::string("/Screen cs 1 0 0 sc ") + kSquare + " /Screen CS 0 0 0 SCN 100 400 72 72 re S " +
       "q 72 0 0 72 200 200 cm /Photo Do Q q 72 0 0 72 200 300 cm /Logo Do Q"},
      "/Resources << /ColorSpace << /Screen [/ICCBased 7 0 R] >> /XObject << /Photo 8 0 R /Logo 9 0 R >> >>");
  folder.write("more.json", R"({"qpdf": [{"jsonversion": 2}, {
      "obj:7 0 R": {"stream": {"dict": {"/N": 3}, "data": ""}},
      "obj:8 0 R": {"stream": {"data": "AP8A", "dict": {"/Subtype": "/Image", "/Width": 1, "/Height": 1,
        "/BitsPerComponent": 8, "/ColorSpace": ["/ICCBased", "7 0 R"]}}},
      "obj:9 0 R": {"stream": {"data": "AQ==", "dict": {"/Subtype": "/Image", "/Width": 1, "/Height": 1,
        "/BitsPerComponent": 8, "/ColorSpace": ["/Indexed", "/DeviceRGB", 1, "b:ffffff0000ff"]}}}}]})");
  folder.ok("qpdf plain.pdf --update-from-json=more.json own.pdf");

  const Pdf black = folder.build(with_insert("lulu"));
  CHECK(contains(black.warnings, "turned to grey"));
  const Image page = black.draw(2, 24);
  CHECK_FALSE(page.has_colour());
  CHECK(page.at({136, 340})[0] == Approx(0.299 * 255).margin(2));
  CHECK(page.at({236, 340})[0] == Approx(0.587 * 255).margin(2));
  CHECK(page.at({236, 240})[0] == Approx(0.114 * 255).margin(2));

  const Pdf coloured = folder.build(with_insert("ingram", R"(, "paper": "colour")"));
  CHECK(coloured.warnings == "");
  CHECK(coloured.paint().colour_spaces == std::set<std::string>{"DeviceCMYK", "Indexed(1,DeviceCMYK)"});
  CHECK(coloured.draw(2, 24).at({136, 340})[0] > 200);
}

TEST_CASE("a page of another size is scaled into the margins, with a warning") {
  BookFolder folder;
  folder.write_pdf("own.pdf", {612, 792}, {"0 0 612 792 re f"});
  const Pdf book = folder.build(with_insert("kdp"));
  CHECK(contains(book.warnings, "is scaled"));
  const Rect ink = book.draw(2, 72).ink().value();
  CHECK(ink.width / ink.height == Approx(612.0 / 792).margin(0.01));
  CHECK(ink.x > inches(0.25));
  CHECK(ink.right() < inches(5 - 0.375));
}

TEST_CASE("pages that the printer would refuse are refused, by name") {
  struct Case {
    std::string printer;
    std::string message;
    std::vector<std::string> contents;
    std::string resources;
    Extent size = kTrim;
  };
  const std::vector<Case> cases{
      {"kdp",
       "not embedded",
       {"BT /F 12 Tf 99 99 Td (a) Tj ET"},
       "/Font << /F << /Subtype /Type1 /BaseFont /Courier >> >>"},
      {"kdp", "right edge", {"300 200 40 40 re f"}},  // Page 2 has its spine on the right.
      {"lulu", "top edge", {"100 520 40 30 re f"}},
      {"kdp", "in a row are blank", {"", "", "", "", ""}},
      {"lulu", "in a row are blank", {"", ""}},  // With the book's own blank page before the puzzles.
      {"ingram", "10%", {kSquare, "", kSquare, "", kSquare, "", kSquare, ""}},
      // No width mends a line that is squashed in one direction only.
      {"kdp", "as thin as", {"1 0 0 .1 0 0 cm 100 2000 72 720 re S"}},
  };
  BookFolder folder;
  for (const Case& one : cases) {
    folder.write_pdf("own.pdf", one.size, one.contents, fmt::format("/Resources << {} >>", one.resources));
    const std::string message = folder.refusal(with_insert(one.printer));
    CAPTURE(one.printer, one.message, message);
    CHECK(contains(message, one.message));
    CHECK(contains(message, "own.pdf"));
  }
}

}  // namespace mazebook::testing
