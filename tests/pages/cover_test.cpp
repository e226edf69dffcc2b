#include <fmt/format.h>

#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// A book of exactly `pages` pages, with these keys for its cover.
std::string keys_for(const std::string& printer, int pages, const std::string& cover_keys = "",
                     const std::string& trim = "6x9") {
  return fmt::format(R"("printer": "{}", "trim": "{}", "title": "Twisty", "author": "Quill", "size": 6, "pages": {},
      "total_pages": {}, "solutions": false, "cover": {{{}}})",
                     printer, trim, pages - 4, pages, cover_keys);
}

Rect spine_of(const Pdf& cover) {
  const Rect media = cover.boxes().at(0).media;
  return media.inset(inches(6.125), 0);
}

}  // namespace

TEST_CASE("a cover is one page of the size that the printer's formula gives") {
  const auto [keys, width, height] = GENERATE(table<std::string, double, double>({
      {keys_for("kdp", 120, "", "8.5x11"), 17.520, 11.25},
      {keys_for("kdp", 200), 12.700, 9.25},
      {keys_for("kdp", 200) + R"(, "paper": "cream", "bleed": true)", 12.750, 9.25},
      {keys_for("lulu", 210), 12.783, 9.25},  // 920 by 666 pt.
      {keys_for("ingram", 100, R"("spine": "0.21in")"), 12.46, 9.25},
  }));
  CAPTURE(keys);
  BookFolder folder;
  const Pdf cover = folder.cover(keys);
  const std::vector<Boxes> boxes = cover.boxes();
  REQUIRE(boxes.size() == 1);
  CHECK(in_inches(boxes[0].media.width) == Approx(width).margin(0.001));
  CHECK(in_inches(boxes[0].media.height) == Approx(height).margin(0.001));
  CHECK(boxes[0].trim.origin() == Point{9, 9});
  const Image image = cover.draw(1, 24);
  for (const Point corner : {Point{1, 1}, {inches(width) - 4, inches(height) - 4}}) CHECK(image.at(corner)[0] < 200);
  CHECK(cover.warnings == "");
}

TEST_CASE("the spine follows the interior's real page count") {
  BookFolder folder;
  const std::string keys = R"("printer": "kdp", "trim": "6x9", "size": 20, "pages": 33, "one_sided": true,
      "front_matter": {"dividers": true})";
  CHECK(in_inches(spine_of(folder.cover(keys)).width) ==
        Approx(folder.build(keys).page_count() * 0.002252).margin(2e-4));
}

TEST_CASE("Ingram's spine comes from the user, and a stale one stops a printer that has a formula") {
  BookFolder folder;
  CHECK(contains(folder.refusal(keys_for("ingram", 100), "cover"), "spine"));
  CHECK(contains(folder.refusal(keys_for("kdp", 100, R"("spine": "0.25in")"), "cover"), "0.225 in for 100 pages"));
  CHECK(folder.cover(keys_for("kdp", 120, R"("spine": "0.275in")")).warnings == "");
  CHECK(contains(folder.cover(keys_for("ingram", 40, R"("spine": "0.25in")")).warnings, "about 0.09 in is usual"));
  // Standard colour, where premium colour would be 0.469 in.
  CHECK(folder.cover(keys_for("kdp", 200, R"("spine": "0.45in")"), "--set paper=colour").warnings == "");
}

TEST_CASE("the spine has text only where the printer allows it, and clear of the folds") {
  const auto [printer, pages, clearance, has_text] = GENERATE(table<std::string, int, double, bool>({
      {"kdp", 78, 0.0625, false},
      {"kdp", 110, 0.0625, true},
      {"kdp", 300, 0.0625, true},
      {"lulu", 80, 0.125, false},
      {"lulu", 160, 0.125, true},
      {"ingram", 46, 0.03125, false},
      {"ingram", 48, 0.03125, true},
  }));
  CAPTURE(printer, pages);
  BookFolder folder;
  // A plain picture all round leaves the text as the only other ink.
  folder.write_picture("plain.png", {130, 92}, "0 g 0 0 130 92 re f", 16);
  const std::string spine_key = printer == "ingram" ? R"(, "spine": "0.2in")" : "";
  const Pdf cover = folder.cover(keys_for(printer, pages, R"("picture": "plain.png")" + spine_key));
  const Rect spine = spine_of(cover);
  CHECK(contains(cover.text_in(1, spine), "Twisty") == has_text);
  const Image image = cover.draw(1, 144, Viewer::mupdf);
  const std::optional<Rect> ink = image.ink_in(spine.inset(-12, 12), image.at({20, 20}));
  REQUIRE(ink.has_value() == has_text);
  if (!ink) return;
  CHECK(ink->x - spine.x >= inches(clearance) - 0.25);
  CHECK(spine.right() - ink->right() >= inches(clearance) - 0.25);
}

TEST_CASE("the words are on their panels, and the barcode's space is clear under a long blurb") {
  const auto [printer, width, height] =
      GENERATE(table<std::string, double, double>({{"kdp", 2, 1.2}, {"ingram", 1.75, 1}, {"lulu", 3.625, 1.25}}));
  CAPTURE(printer);
  BookFolder folder;
  std::string blurb;
  for (int i = 0; i < 60; ++i) blurb += "Many a turn. ";
  const std::string spine = printer == "ingram" ? R"("spine": "0.25in", )" : "";
  const Pdf cover = folder.cover(keys_for(printer, 100, fmt::format(R"({}"blurb": "{}Last")", spine, blurb)));
  const Rect back{9, 9, inches(6), inches(9)};
  const Rect front = back.moved({inches(6) + spine_of(cover).width, 0});
  CHECK(cover.text_in(1, back.inset(inches(0.25))) == " " + blurb + "Last ");
  CHECK(contains(cover.text_in(1, front.inset(inches(0.25))), " Twisty Quill "));
  const Rect barcode{back.right() - inches(0.25 + width), back.bottom() - inches(0.25 + height), inches(width),
                     inches(height)};
  CHECK_FALSE(cover.draw(1, 72).ink_in(barcode.inset(1)).has_value());
  CHECK(folder.run("qpdf --check " + cover.file()).status == 0);
  for (const std::string& font : cover.fonts()) CHECK_FALSE(font.starts_with("missing"));
  CHECK(cover.paint().thinnest_line >= (printer == "kdp" ? 0.7499 : 0.125));
}

TEST_CASE("Ingram's cover is CMYK with at most 240% ink, in drawings and in pictures") {
  BookFolder folder;
  folder.write_picture("night.png", {300, 450}, "0 0 .1 rg 0 0 300 200 re f .2 0 0 rg 0 250 300 200 re f", 4);
  for (const std::string art : {R"("colour": "#000018")", R"("picture": "night.png", "colour": "#ffffff")"}) {
    CAPTURE(art);
    const Pdf cover = folder.cover(keys_for("ingram", 100, R"("spine": "0.25in", )" + art) + R"(, "template": "kids")");
    const std::string objects = cover.objects();
    for (const char* barred : {"RGB", "/SMask", "/Group"}) CHECK_FALSE(contains(objects, barred));
    CHECK(contains(objects, "PDF/X-3:2002"));
    CHECK(cover.paint().colour_spaces == std::set<std::string>{"DeviceCMYK"});
    CHECK(cover.most_ink() == Approx(235).margin(5));
  }
}

TEST_CASE("a picture fills the front to the bleed, with a warning under 300 dpi") {
  BookFolder folder;
  // With its bleed, the front of a 4x6 book is 4.125 by 6.25 in.
  const auto cover_with = [&](Extent pixels) {
    folder.write_picture("art.jpg", pixels, "0 1 0 rg 0 0 9999 9999 re f");
    return folder.cover(keys_for("kdp", 24, R"("picture": "art.jpg", "text": false)", "4x6"));
  };
  CHECK(contains(cover_with({825, 1250}).warnings, "200 dpi"));
  const Pdf cover = cover_with({1238, 1875});
  CHECK(cover.warnings == "");
  const Image image = cover.draw(1, 36);
  const Rect front = Rect::between({image.whole().width - inches(4.125), 0}, {image.whole().width, inches(6.25)});
  CHECK_FALSE(image.ink_in(front.inset(2), {0, 255, 0}).has_value());
  CHECK(image.at({20, 20})[1] < 200);
}

TEST_CASE("guides show the trim and the folds, and only when asked for") {
  BookFolder folder;
  const std::string keys = keys_for("kdp", 200);
  const Pdf proof = folder.cover(keys, "--guides");
  const Image guided = proof.draw(1, 96);
  const Image plain = folder.cover(keys).draw(1, 96);
  const Rect spine = spine_of(proof);
  for (const Point line : {Point{9, 40}, {spine.x, 40}, {spine.right(), 40}, {60, 9}, {60, inches(9.125)}}) {
    CAPTURE(line.x, line.y);
    const auto reddest = [&](const Image& image) {
      return std::max({image.at(line)[0], image.at(line - Point{0.5, 0.5})[0], image.at(line + Point{0.5, 0.5})[0]});
    };
    CHECK(reddest(guided) > reddest(plain) + 50);
  }
}

}  // namespace mazebook::testing
