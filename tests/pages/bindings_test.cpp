#include <fmt/format.h>

#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// A book of exactly `pages` pages.
std::string bound(const std::string& keys, int pages) {
  return fmt::format(R"("title": "Twisty", "size": 6, "pages": {}, "total_pages": {}, "solutions": false, {})",
                     pages - 4, pages, keys);
}

}  // namespace

TEST_CASE("each binding's cover has its printer's size, with words clear of the hinge", "[covers]") {
  const auto [keys, width, height, panel, hinge] = GENERATE(table<std::string, double, double, double, double>({
      {bound(R"("printer": "kdp", "binding": "hardcover", "trim": "6x9")", 120), 14.034, 10.417, 6.197, 0.394},
      {bound(R"("printer": "lulu", "binding": "hardcover", "trim": "8.5x8.5", "format": 2)", 60), 19, 10.25, 8.625,
       0.25},
      {bound(R"("printer": "lulu", "binding": "coil", "trim": "6x9", "format": 2)", 10), 12.25, 9.25, 6, 0.375},
      {bound(R"("printer": "kdp", "paper": "standard-colour", "trim": "6x9")", 200), 12.7, 9.25, 6, 0.2},
  }));
  CAPTURE(keys);
  BookFolder folder;
  const Pdf cover = folder.cover(keys);
  CHECK(cover.warnings == "");
  const Boxes boxes = cover.boxes().at(0);
  CHECK(in_inches(boxes.media.width) == Approx(width).margin(0.001));
  CHECK(in_inches(boxes.media.height) == Approx(height).margin(0.001));
  const double fold = boxes.trim.right() - inches(panel);
  CHECK(contains(cover.text_in(1, {fold + inches(hinge), 0, inches(panel), boxes.media.height}), " Twisty "));
  CHECK_FALSE(contains(cover.text_in(1, {fold + 1, 0, inches(hinge) - 1, boxes.media.height}), "T"));
  const Image image = cover.draw(1, 24);
  for (const Point corner : {Point{1, 1}, {boxes.media.width - 4, boxes.media.height - 4}})
    CHECK(image.at(corner) != Rgb{255, 255, 255});
}

TEST_CASE("an interior meets its binding's rules, and standard colour is in colour", "[covers]") {
  BookFolder folder;
  const Pdf coil = folder.build(bound(R"("printer": "lulu", "binding": "coil", "trim": "6x9")", 8));
  CHECK(coil.faults("--printer lulu --binding coil") == "");
  CHECK(contains(coil.faults("--printer lulu"), "page-count"));
  CHECK(folder.build(bound(R"("printer": "kdp", "paper": "standard color", "template": "kids")", 72))
            .draw(5, 18)
            .has_colour());
}

TEST_CASE("what a printer does not offer is refused with what it does", "[covers]") {
  BookFolder folder;
  CHECK(contains(folder.refusal(bound(R"("printer": "kdp", "binding": "coil")", 80)), "paperback, hardcover"));
  CHECK(contains(folder.refusal(bound(R"("printer": "kdp", "binding": "hardcover")", 80)), "8.25x11"));
  CHECK(contains(folder.refusal(bound(R"("printer": "kdp", "binding": "hardcover", "trim": "6x9")", 74)), "76 to 550"));
  CHECK(contains(folder.refusal(bound(R"("printer": "kdp", "paper": "standard-colour")", 70)), "72 to 600"));
}

TEST_CASE("corrected rules bind every format", "[covers]") {
  const std::string format = GENERATE(R"("format": 1, )", R"("format": 2, )");
  BookFolder folder;
  CHECK(contains(folder.refusal(format + bound(R"("printer": "lulu", "trim": "8x10")", 32)),
                 "Lulu does not print the trim 8 x 10"));

  const Rect barcode{inches(5.875 - 3.625), inches(8.875 - 1.25), inches(3.625), inches(1.25)};
  const Pdf cover = folder.cover(format + bound(R"("printer": "lulu", "trim": "6x9")", 32));
  CHECK_FALSE(cover.draw(1, 36).ink_in(barcode.inset(3)).has_value());

  folder.write("framed.json", R"({"frame": "#333333"})");
  const Pdf clear = folder.build(
      format + bound(R"("printer": "ingram", "trim": "6x9", "bleed": true, "template": "framed.json")", 20));
  CHECK(clear.draw(5, 72).ink().value().x == Approx(9).margin(1));
  CHECK(clear.draw(6, 72).ink().value().right() == Approx(inches(6)).margin(1));
}

TEST_CASE("a plan gives KDP's cost, the royalty, the least price and a cheaper count", "[covers]") {
  BookFolder folder;
  const auto plan = [&](const std::string& keys, int pages) {
    return parse_json({}, folder.ok("mazebook plan --json " + folder.spec(bound(keys, pages))));
  };
  const Json letter = plan(R"("printer": "kdp", "price": 9.99)", 108);
  CHECK(letter["cost"].number == 2.84);
  CHECK(letter["royalty"].number == 3.15);
  CHECK(letter["least_price"].number == 5.68);
  CHECK(letter["cheaper"].is_null());

  const Json british = plan(R"("printer": "kdp", "trim": "6x9", "market": "uk", "price": 6.99)", 200);
  CHECK(british["cost"].number == 2.85);
  CHECK(british["royalty"].number == 0.65);
  CHECK(british["kdp_cost_usd"].number == 3.4);

  const Json over = plan(R"("printer": "kdp", "price": 5)", 110);
  CHECK(over["cheaper"]["pages"].whole() == 108);
  CHECK(contains(over["warnings"].items.at(0)["message"].text, "$5.74"));
  CHECK(contains(folder.ok("mazebook plan " + folder.spec(bound(R"("printer": "kdp")", 110))), "$2.84 for 108 pages"));
  CHECK(plan(R"("printer": "kdp", "binding": "hardcover", "trim": "6x9", "market": "au")", 80)["cost"].is_null());
  CHECK(plan(R"("printer": "lulu")", 80)["cost"].is_null());
}

}  // namespace mazebook::testing
