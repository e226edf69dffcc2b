// Mazes of any shape, judged by what touches what.
#include <fmt/format.h>

#include <map>

#include "base/embedded.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr int kDotsPerInch = 150;

std::string describe(const Topology& found) {
  return fmt::format("{} walls, {} answers, {} of {} marks on the answer", found.wall_pieces, found.answer_pieces,
                     found.marks_on_answer, found.marks);
}

/// Builds a book of perfect mazes in a recoloured template, and judges each. Returns how many areas each encloses.
std::vector<int> check_shapes(BookFolder& folder, const std::string& look, const std::string& keys) {
  folder.write("look.json", recoloured(look));
  const Pdf book = folder.build(R"("template": "look.json", "front_matter": {"title_page": false}, "per_page": 4,
      "solutions": {"per_page": 4}, )" +
                                keys);
  std::map<int, Image> pages;
  const auto print = [&](const Json& page, const Json& box) {
    if (!pages.contains(page.whole())) pages[page.whole()] = book.draw(page.whole(), kDotsPerInch);
    return Print{pages[page.whole()], rect_of(box), by_hue};
  };
  std::vector<int> enclosed;
  for (const Json& maze : book.mazes()) {
    INFO(look << ", maze " << maze["number"].whole() << ": " << to_compact_text(maze["recipe"]));
    const int openings = maze["recipe"]["openings"].text == "centre" ? 1 : 2;
    const Print puzzle = print(maze["page"], maze["box"]);
    const Print key = print(maze["key_page"], maze["key_box"]);
    const Topology found = read_topology(puzzle);
    const Topology answered = read_topology(key);
    CHECK(describe(found) == describe({.wall_pieces = openings, .marks = 2}));
    CHECK(describe(answered) == describe({openings, 0, 1, 2, 2}));
    CHECK_FALSE(answer_meets_wall(puzzle, key));
    enclosed.push_back(found.enclosed);
  }
  return enclosed;
}

std::vector<int> times(int count, int value) {
  std::vector<int> values;
  values.assign(count, value);
  return values;
}

}  // namespace

TEST_CASE("in every shape and look nothing is sealed, the outer wall is whole, and the answer keeps off the walls") {
  BookFolder folder;
  const std::string keys = R"("pages": 1, "algorithm": ["backtracker", "kruskal", "wilson", "hunt-and-kill"], )";
  for (const std::string look : {"classic", "tubes"}) {
    CHECK(check_shapes(folder, look,
                       keys + R"("sections": [{"size": 9}, {"shape": "hex", "size": 9, "openings": "random"},
        {"shape": "triangle", "size": "13x8", "openings": "farthest"}, {"shape": "circle", "size": [3, 5, 6, 7]}])") ==
          times(16, 0));
  }
  CHECK(check_shapes(folder, "kids", keys + R"("openings": "centre",
      "sections": [{"size": 9}, {"shape": "circle", "size": 6}])") == times(8, 0));
}

TEST_CASE("pathfinder mazes are sound, crisp or smoothed, with or without an outline") {
  const std::string look = GENERATE("classic", "tubes");
  BookFolder folder;
  CHECK(check_shapes(folder, look, R"("pages": 1, "algorithm": "pathfinder", "size": 19,
      "sections": [{"pathfinder": {"preset": "roots"}}, {"mask": ["heart", "star"], "size": 23}])") == times(8, 0));
}

TEST_CASE("every built-in outline is one sound maze", "[sweep]") {
  Json masks = Json::list();
  for (const std::string& mask : project_file_stems("templates/masks")) masks.items.insert(masks.items.end(), 2, mask);
  const int count = static_cast<int>(masks.items.size());
  BookFolder folder;
  const std::vector<int> enclosed =
      check_shapes(folder, "classic",
                   fmt::format(R"("pages": {}, "size": 18, "mask": {})", (count + 3) / 4, to_compact_text(masks)));
  REQUIRE(count >= 24);
  // An eye or a window is in every maze of its outline, and an area that carving missed is not.
  for (int i = 0; i < count; i += 2) CHECK(enclosed.at(i) == enclosed.at(i + 1));
}

TEST_CASE("outlines of hexagons and of triangles are sound, with their marks clear of the jagged edge") {
  BookFolder folder;
  CHECK(check_shapes(folder, "classic", R"("pages": 2, "mask": ["heart", "star", "tree", "rocket"],
      "sections": [{"shape": "hex", "size": 17}, {"shape": "triangle", "size": "31x18"},
                   {"shape": "triangle", "size": "31x18", "openings": "farthest"}])")
            .size() == 24);
}

TEST_CASE("the word for an opening under a long ledge stands near its arrow") {
  BookFolder folder;
  // This maze finishes in the side of the tree's trunk, close under the lowest branch.
  const Pdf book = folder.build(R"("trim": "4x6", "pages": 8, "shape": "triangle", "size": "31x18",
      "mask": "tree", "openings": "farthest", "sections": [{}, {}, {}])",
                                "--seed pagec --mazes 23");
  const Json maze = book.mazes().front();
  const Rect box = rect_of(maze["box"]);
  const Rect under_trunk = Rect::around({box.centre().x, box.bottom()}, {box.width / 2, 50});
  CHECK(contains(book.text_in(maze["page"].whole(), under_trunk), "Finish"));
}

TEST_CASE("pictures and letters give one maze, whose holes stay shut") {
  const std::string cells =
      GENERATE(R"("size": "20x16")", R"("shape": "hex", "size": "18x17")", R"("shape": "triangle", "size": "31x14")");
  CAPTURE(cells);
  BookFolder folder;
  folder.write_picture("islands.png", {200, 160}, "0 0 70 160 re 130 40 70 80 re f");
  folder.write_picture("frame.jpg", {200, 160}, "0 0 200 160 re 60 50 80 60 re f*");
  folder.write("ring.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
      <circle cx="5" cy="5" r="3.5" fill="none" stroke="black" stroke-width="3"/></svg>)");
  CHECK(check_shapes(folder, "classic", cells + R"(, "pages": 1, "openings": "random",
      "mask": ["islands.png", "frame.jpg", "ring.svg", {"text": "O"}])") == std::vector{0, 1, 1, 1});
}

TEST_CASE("in a small slot, pictures and type give way to the maze") {
  BookFolder folder;
  const Pdf book = folder.build(fmt::format(R"("pages": 1, "per_page": 6, "size": 8, "trim": "a5", "template": "{}",
      "captions": "Help the mouse find the cheese")",
                                            GENERATE("kids", "large-print")));
  CHECK(book.warnings.empty());
  CHECK(rect_of(book.mazes().front()["box"]).width > millimetres(20));
}

TEST_CASE("the letters of a name are joined into one maze") {
  BookFolder folder;
  CHECK(check_shapes(folder, "classic", R"("trim": "11x8.5", "pages": 1, "size": "36x14",
      "mask": [{"text": "MIA"}, {"text": "LILY"}, {"text": "17"}, {"text": "BO"}])") == std::vector{1, 0, 0, 3});
}

TEST_CASE("an outline keeps its first and last rows and columns") {
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  // A block with one cell standing out of each side.
  folder.write_picture("studs.png", {120, 90}, "10 10 100 70 re 0 40 120 10 re 50 0 10 90 re f");
  const Pdf book = folder.build(R"("template": "look.json", "pages": 1, "size": "12x9", "mask": "studs.png")");
  const Json maze = book.mazes().front();
  const Image page = book.draw(maze["page"].whole(), 72);
  const Print print{page, rect_of(maze["box"]), by_hue};
  const double cell = print.box.width / 12;
  CHECK(print.box.height == Approx(9 * cell));
  const auto wall_at = [&](Point site) { return print.at(print.box.origin() + site * cell) == Ink::wall; };
  for (const Point stud : {Point{0.5, 4.5}, {11.5, 4.5}, {5.5, 0.5}, {5.5, 8.5}}) {
    const Point side = stud.y == 4.5 ? Point{0, 0.5} : Point{0.5, 0};
    CHECK((wall_at(stud + side) && wall_at(stud - side)));
  }
  for (const Point beside : {Point{12, 2.5}, {0, 6.5}, {2.5, 0}, {8.5, 9}}) CHECK_FALSE(wall_at(beside));
}

TEST_CASE("a gap, a sealed area and a wrong answer painted into a round maze are found") {
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  const Pdf book = folder.build(R"("template": "look.json", "trim": "a5", "pages": 2, "shape": "circle", "size": 7,
      "solutions": {"per_page": 1})");
  const Json maze = book.mazes().front();
  const Rect box = rect_of(maze["box"]);
  const Image page = book.draw(maze["page"].whole(), 100);
  REQUIRE(read_topology({page, box, by_hue}) == Topology{.wall_pieces = 2, .marks = 2});

  const Rect strip = Rect::around(box.centre(), {box.width + 10, 3});
  const Image cut = folder.patched(book, maze["page"].whole(), strip, 1).draw(maze["page"].whole(), 100);
  CHECK(read_topology({cut, box, by_hue}).wall_pieces > 2);

  const Image barred = folder.patched(book, maze["page"].whole(), strip, 0).draw(maze["page"].whole(), 100);
  const Palette black_is_wall = [](Rgb colour) { return colour[0] < 128 && colour[1] < 128 ? Ink::wall : Ink::paper; };
  CHECK(read_topology({barred, box, black_is_wall}).enclosed > 0);

  const Json other = book.mazes().back();
  const Image other_key = book.draw(other["key_page"].whole(), 100);
  CHECK(answer_meets_wall({page, box, by_hue}, {other_key, rect_of(other["key_box"]), by_hue}));
}

}  // namespace mazebook::testing
