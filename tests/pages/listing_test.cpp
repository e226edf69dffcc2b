#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {

TEST_CASE("a listing has large pictures, a header, real pages and true facts", "[covers]") {
  BookFolder folder;
  const std::string spec =
      folder.spec(R"("title": "Twisty", "printer": "kdp", "trim": "6x9", "template": "kids", "pages": 24,
      "size": {"from": 5, "to": 14}, "one_sided": true)");
  folder.ok(fmt::format("mazebook listing {0} -o shop && mazebook build {0} -o book.pdf", spec));
  for (const char* name : {"1-book", "2-front", "3-inside", "4-levels", "5-answer", "6-page", "7-facts"})
    CHECK(folder.ok(fmt::format("identify -ping -format '%w %h' shop/{}.png", name)) == "2880 2160");
  CHECK(folder.ok("identify -ping -format '%w %h,' shop/front.png shop/a-plus-header.png") == "2000 3000,970 600,");

  const auto measured = [&](const std::string& name, const std::string& crop, const std::string& figure) {
    return std::stod(folder.ok(fmt::format("convert shop/{}.png -crop {} -scale 25% {} info:", name, crop, figure)));
  };
  // What a square leaves out holds none of a page's or the cover's ink.
  for (const char* side : {"360x1700+0+400", "360x1700+2520+400"})
    CHECK(measured("3-inside", side, "-colorspace gray -format '%[fx:minima]'") > 0.6);
  // The template's pictures are in colour, but the book is printed in black.
  CHECK(measured("6-page", "700x1500+1090+480", "-colorspace HCL -format '%[fx:maxima.g]'") < 0.02);

  const Pdf book = folder.open("book");
  const std::vector<std::string> pages = book.text();
  const std::vector<std::string> sample = folder.open("shop/sample").text();
  CHECK(sample.size() == 1 + 5);
  for (const std::string& page : sample) CHECK(std::find(pages.begin(), pages.end(), page) != pages.end());
  const std::string facts = folder.read("shop/description.txt");
  for (const std::string& fact : {std::string("24 mazes"), fmt::format("{} pages, 6 x 9 in", book.page_count()),
                                  std::string("one side"), std::string("solution")})
    CHECK(contains(facts, fact));
}

TEST_CASE("a book of one maze and no answers still has five pictures, and claims no answers", "[covers]") {
  BookFolder folder;
  folder.ok("mazebook listing -o shop " + folder.spec(R"("format": 2, "pages": 1, "size": 8, "solutions": false)"));
  CHECK(split(trimmed(folder.ok("ls shop/[0-9]*.png")), '\n').size() == 5);
  CHECK_FALSE(contains(folder.read("shop/description.txt"), "solution"));
}

}  // namespace mazebook::testing
