// Looks that are data: a user's strokes, and themes that build on others.
#include <fmt/format.h>

#include <algorithm>

#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr const char* kOnlyMazes = R"("format": 3, "front_matter": {"title_page": false}, "solutions": false, )";
constexpr Rgb kPureRed{255, 0, 0};
constexpr Rgb kPureBlue{0, 0, 255};

std::string keys_in_strokes(const BookFolder& folder, const std::string& strokes, const std::string& keys) {
  folder.ok("mkdir -p looks");
  folder.write("looks/strokes.json", fmt::format(R"({{"strokes": [{}]}})", strokes));
  folder.write("looks/mine.json", R"({"walls": {"style": "strokes.json", "thickest": 20}})");
  return kOnlyMazes + (R"("template": "looks/mine.json", "pages": 1, )" + keys);
}

int pixels_of_colour(const Image& page, Rgb colour) {
  int count = 0;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) count += page.pixel(x, y) == colour ? 1 : 0;
  }
  return count;
}

Image last_page(const Pdf& book) { return book.draw_all(50, true).back(); }

Lattice lattice_in(const Pdf& book, int side, Walls walls) {
  const Image page = book.draw(1, 100);
  return read_lattice({page, rect_of(book.mazes()[0]["box"])}, side, side, walls);
}

}  // namespace

TEST_CASE("a user's strokes are painted in order, each at its width") {
  BookFolder folder;
  const Pdf book = folder.build(keys_in_strokes(folder, R"(
      {"along": "walls", "colour": "#00f", "width": {"cell": 1}, "most": {"points": 12}},
      {"along": "walls", "colour": "#f00", "width": {"points": 1}, "least": {"points": 4}})",
                                                R"("size": 6)"));
  const Image page = book.draw(1, 144);
  const Rect box = rect_of(book.mazes()[0]["box"]);
  const Point on_wall{box.x, box.y + box.height / 12};
  CHECK(page.at(on_wall + Point{1.4, 0}) == kPureRed);
  CHECK(page.at(on_wall + Point{2.6, 0}) == kPureBlue);
  CHECK(page.at(on_wall + Point{5.4, 0}) == kPureBlue);
  CHECK(page.at(on_wall + Point{6.6, 0}) == Rgb{255, 255, 255});
}

TEST_CASE("however wide a user's strokes are, the page shows the same maze") {
  BookFolder folder;
  const auto build = [&](const std::string& strokes) {
    return folder.build(keys_in_strokes(folder, strokes, R"("size": 7)"));
  };
  const Lattice plain = lattice_in(build(R"({"along": "walls"})"), 7, Walls::lines);
  REQUIRE(plain.passages.size() == 7 * 7 + 1);
  CHECK(lattice_in(build(R"({"along": "walls", "width": {"cell": 1}})"), 7, Walls::lines).passages == plain.passages);
  const Pdf road = build(R"({"along": "ground", "colour": "fill"}, {"along": "paths", "width": {"cell": 1, "wall": 5}},
                            {"along": "paths", "colour": "floor", "width": {"floor": 1}})");
  CHECK(lattice_in(road, 7, Walls::corridors).passages == plain.passages);
}

TEST_CASE("bridges are shown even in a style that has no stroke for them") {
  BookFolder folder;
  const std::string strokes = GENERATE(R"({"along": "walls"})", R"({"along": "paths"})");
  const Lattice woven =
      lattice_in(folder.build(keys_in_strokes(folder, strokes, R"("size": 9, "weave": 1)")), 9, Walls::corridors);
  CHECK(woven.flaw.empty());
  CHECK(woven.bridges > 0);
  CHECK(woven.loops() == 0);
}

TEST_CASE("a line down the middle of the paths stops at a bridge that it passes under") {
  BookFolder folder;
  const Pdf book = folder.build(keys_in_strokes(folder, R"({"along": "paths", "width": {"floor": 1, "wall": 2}},
      {"along": "paths", "colour": "floor", "width": {"floor": 1}}, {"along": "paths", "colour": "#f00", "width": {"points": 3}},
      {"along": "bridges", "colour": "#00f"})",
                                                R"("size": 9, "weave": 1)"));
  const Image page = book.draw(1, 100);
  const Rect box = rect_of(book.mazes()[0]["box"]);
  const double cell = box.width / 9;
  int bridges = 0;
  for (int index = 0; index < 9 * 9; ++index) {
    const int row = index / 9;
    const Point centre = box.origin() + Point{index % 9 + 0.5, row + 0.5} * cell;
    for (const Point aside : {Point{cell, 0}, Point{0, cell}}) {
      bool has_parapet = false;
      for (int step = 20; step < 45; ++step) has_parapet |= page.at(centre + aside * (0.01 * step)) == kPureBlue;
      if (!has_parapet) continue;
      ++bridges;
      CHECK(page.at(centre + aside * 0.12) != kPureRed);
      CHECK(page.at(centre + perpendicular(aside) * 0.12) == kPureRed);
    }
  }
  CHECK(bridges > 0);
}

TEST_CASE("a mistake in a file of strokes is named, with its file") {
  BookFolder folder;
  const auto refusal = [&](const std::string& strokes) {
    return folder.refusal(keys_in_strokes(folder, strokes, R"("size": 5)"));
  };
  for (const char* strokes :
       {R"({"along": "ground"})", R"({"along": "outline"})", R"({"along": "walls"}, {"along": "paths"})"})
    CHECK(contains(refusal(strokes), "neither walls alone nor paths alone"));
  const std::string misspelt = refusal(R"({"along": "wals"})");
  CHECK(contains(misspelt, "strokes.json"));
  CHECK(contains(misspelt, R"(did you mean "walls")"));
}

TEST_CASE("a theme that extends another has its mazes and its words, and changes only what it names") {
  BookFolder folder;
  folder.ok("mkdir themes");
  folder.write("themes/blue.json", R"({"extends": "farm", "ink": "#00f"})");
  folder.write("red.json", R"({"extends": "themes/blue.json", "accent": "#f00"})");
  const std::string keys = kOnlyMazes + std::string(R"("pages": 1, "size": 5, "terrain": "walls", )");
  const Pdf farm = folder.build(keys + R"("theme": "farm")");
  const Pdf red = folder.build(keys + R"("theme": "red.json")");
  CHECK(digests(red) == digests(farm));
  CHECK(red.text() == farm.text());
  CHECK(pixels_of_colour(last_page(red), kPureBlue) > 500);
  CHECK(pixels_of_colour(last_page(red), kPureRed) > 500);
  CHECK(pixels_of_colour(last_page(farm), kPureBlue) + pixels_of_colour(last_page(farm), kPureRed) == 0);

  SECTION("its manifest needs neither file") {
    folder.ok(fmt::format("rm -r red.json themes && mazebook build {}.manifest.json -o again.pdf", red.name));
    CHECK(difference(last_page(folder.open("again")), last_page(red)) == 0);
  }
  SECTION("it brings no English into a book in another language") {
    CHECK(folder.build(keys + R"("theme": "red.json", "language": "de")").text() ==
          folder.build(keys + R"("theme": "farm", "language": "de")").text());
  }
}

TEST_CASE("a theme that extends itself, or has no scenes and extends none, is refused") {
  BookFolder folder;
  folder.write("ring.json", R"({"extends": "./ring.json"})");
  folder.write("bare.json", R"({"ink": "#00f"})");
  CHECK(contains(folder.refusal(R"("format": 3, "pages": 1, "theme": "ring.json")"), "extends itself"));
  CHECK(contains(folder.refusal(R"("format": 3, "pages": 1, "theme": "bare.json")"), R"(needs "sceneries")"));
}

TEST_CASE("a theme's template and staging change its pages and none of its mazes") {
  BookFolder folder;
  folder.write("framed.json", R"({"frame": "#f00"})");
  folder.write("mine.json", R"({"extends": "farm", "ink": "#00f", "template": "framed.json", "staging": "plain"})");
  const std::string keys = kOnlyMazes + std::string(R"("pages": 1, "size": 5, )");
  const Pdf farm = folder.build(keys + R"("theme": "farm")");
  const Pdf mine = folder.build(keys + R"("theme": "mine.json")");
  CHECK(digests(mine) == digests(farm));
  const Image page = last_page(mine);
  CHECK(page.at({4, 4}) == kPureRed);
  CHECK(pixels_of_colour(page, kPureBlue) > 500);
  const auto paper = [](const Image& image) {
    return 1.0 * pixels_of_colour(image, {255, 255, 255}) / (image.width * image.height);
  };
  CHECK(paper(page) > paper(last_page(farm)) + 0.1);
  CHECK(last_page(folder.build(keys + R"("theme": "mine.json", "template": "classic")")).at({4, 4}) != kPureRed);
}

}  // namespace mazebook::testing
