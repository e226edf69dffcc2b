// The user's pictures as they print, and what is said of them.
#include <fmt/format.h>

#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

std::string svg_holding(const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M50 5L95 95H5Z"/>)" + body +
         "</svg>";
}

}  // namespace

TEST_CASE("a picture's transparency shows what lies under it, at a press as at home") {
  BookFolder folder;
  folder.write_picture("ground.png", {40, 64}, "0 0.6 1 rg 0 0 40 64 re f", 20);
  folder.ok("convert -size 300x300 xc:none -fill 'rgba(255,0,0,0.5)' -draw 'circle 150,150 150,60' mark.png");
  folder.write("look.json",
               R"({"background": "ground.png", "marks": {"pictures": {"start": "mark.png", "finish": "mark.png"}}})");
  for (const char* printer : {"home", "kdp"}) {
    CAPTURE(printer);
    const Pdf book = folder.build(fmt::format(
        R"("printer": "{}", "paper": "colour", "bleed": true, "trim": "5x8", "template": "look.json", "pages": 24, "size": 5)",
        printer));
    const Image page = book.draw(book.mazes().front()["page"].whole(), 50);
    int white = 0;
    int blended = 0;
    for (int y = 2; y + 2 < page.height; ++y) {
      for (int x = 2; x + 2 < page.width; ++x) {
        const Rgb colour = page.pixel(x, y);
        white += colour[0] > 240 && colour[1] > 240 ? 1 : 0;
        blended +=
            std::abs(colour[0] - 128) < 4 && std::abs(colour[1] - 76) < 4 && std::abs(colour[2] - 127) < 4 ? 1 : 0;
      }
    }
    CHECK(white == 0);
    CHECK(blended > 100);
    if (std::string_view(printer) == "home") continue;
    CHECK_FALSE(contains(book.faults("--printer kdp --paper colour"), "transparency"));
  }
}

TEST_CASE("what an SVG would lose stops a book of any format") {
  BookFolder folder;
  folder.write(
      "flowed.svg",
      svg_holding(
          R"(<flowRoot><flowRegion><rect width="30" height="20"/></flowRegion><flowPara>Hello</flowPara></flowRoot>)"));
  folder.write("linked.svg", svg_holding(R"(<image href="cat.jpg" width="50" height="50"/>)"));
  folder.write("look.json", R"({"marks": {"pictures": {"start": "linked.svg", "finish": "linked.svg"}}})");
  for (const auto& [keys, loss] :
       {std::pair{R"("mask": "flowed.svg")", "\"Hello\""}, {R"("template": "look.json")", "links to cat.jpg"}}) {
    CHECK(contains(folder.refusal(fmt::format(R"("pages": 1, "size": 20, {})", keys)), loss));
    CHECK(contains(folder.refusal(fmt::format(R"("format": 2, "pages": 1, "size": 20, {})", keys)), loss));
  }
}

TEST_CASE("a coarse photo inside an SVG stops a book for a press") {
  BookFolder folder;
  folder.write_picture("photo.png", {20, 20}, "0.5 g 0 0 20 20 re f");
  folder.write("a.svg", svg_holding(fmt::format(R"(<image href="data:image/png;base64,{}" width="100" height="100"/>)",
                                                folder.ok("base64 photo.png"))));
  folder.write("look.json", R"({"marks": {"pictures": {"start": "a.svg", "finish": "a.svg"}}})");
  CHECK(contains(folder.refusal(R"("printer": "kdp", "template": "look.json", "pages": 24, "size": 5)"),
                 "a photo in a.svg prints at about"));
}

}  // namespace mazebook::testing
