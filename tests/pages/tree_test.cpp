// A page is painted in its tree's order, though its line art is written apart from what Cairo draws.
#include "input/folder_source.hpp"
#include "pages/book_folder.hpp"
#include "render/images.hpp"
#include "render/pdf.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {

TEST_CASE_METHOD(BookFolder, "art lies under and over line art, in turned and clipped groups") {
  const auto square = std::make_shared<const Path>(Path::rectangle({0, 0, 1, 1}));
  const auto shared = [&](Point at, double side, double grey) { return LineArt{square, at, side, Colour::grey(grey)}; };
  const auto drawn = [](const Rect& box, double grey) { return Figure{Path::rectangle(box), Colour::grey(grey)}; };
  Page page = plain_page({200, 300});
  page.items = {drawn({0, 0, 100, 100}, 0.8), shared({20, 20}, 80, 0.6), drawn({40, 40, 60, 60}, 0.4),
                shared({60, 60}, 40, 0.2),
                // A quarter turn takes x downward and y to the left. The clip keeps the first 30 of the 40 units.
                Group{{shared({}, 40, 0), drawn({0, 0, 40, 10}, 0.6)},
                      Transform::placing({180, 200}, 2) * Transform::turning(0.25),
                      Path::rectangle({0, 0, 30, 40})}};
  Painter painter(folder_source());
  write("tree.pdf", render_pdf({page}, painter, {.ink = GENERATE(ColourModel::rgb, ColourModel::grey)}));
  write("tree.png", render_png(page, painter, 72));

  const std::vector<std::pair<Point, double>> greys{{{10, 10}, 0.8},   {{30, 30}, 0.6},  {{50, 50}, 0.4},
                                                    {{70, 70}, 0.2},   {{120, 230}, 0},  {{170, 230}, 0.6},
                                                    {{120, 270}, 1.0}, {{170, 270}, 1.0}};
  for (const char* file : {"tree.pdf", "tree.png"}) {
    const Image image = view(file, 72);
    for (const auto& spot : greys) {
      CAPTURE(file, spot.first.x, spot.first.y);
      CHECK(std::abs(image.at(spot.first)[1] - 255 * spot.second) < 12);
    }
  }
}

}  // namespace mazebook::testing
