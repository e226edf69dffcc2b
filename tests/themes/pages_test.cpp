// Themed books, judged from their PDFs.
#include <fmt/format.h>

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "maze/grid.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Rgb kHeroBody{255, 0, 255};
constexpr Rgb kHeroNose{0, 255, 255};
constexpr Rgb kSceneryYellow{255, 255, 0};
constexpr Rgb kWallBlue{0, 0, 255};
constexpr Rgb kStartGreen{26, 153, 69};
constexpr Rgb kBackgroundRed{255, 0, 0};
constexpr const char* kBarePages = R"("format": 2, "front_matter": {"title_page": false}, "solutions": false, )";

/// A theme whose parts each have a colour of their own. Its hero faces left.
void write_coded_theme(const BookFolder& folder) {
  folder.write("hero.svg",
               R"(<svg><rect width="30" height="30" fill="#f0f"/><rect width="8" height="30" fill="#0ff"/></svg>)");
  folder.write("goal.svg", R"(<svg><circle r="9" fill="#888"/></svg>)");
  folder.write("bush.svg", R"(<svg><rect width="30" height="30" fill="#ff0"/></svg>)");
  folder.write("mine.json", R"({"ink": "#00f", "title": "Coded",
    "sceneries": [{"name": "only", "lights": [{"sky": "#ff0", "distance": "#ff0", "ground": "#ff0"}],
                   "tall": ["bush.svg"], "low": ["bush.svg"], "floating": ["bush.svg"]}],
    "scenes": [{"hero": "hero.svg", "goal": "goal.svg", "story": "Mine <b>alone</b>.",
                "outline": ["plain", "circle", "hex", "organic", "stegosaurus", "triceratops"]}]})");
}

bool is_near(Rgb a, Rgb b) { return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) < 24; }

std::vector<Point> points_in(const Image& page, Rgb colour) {
  std::vector<Point> points;
  for (int y = 0; y < page.height; ++y) {
    for (int x = 0; x < page.width; ++x) {
      if (is_near(page.pixel(x, y), colour)) points.push_back(Point{x + 0.5, y + 0.5} * (1 / page.scale));
    }
  }
  return points;
}

Rect box_round(const Image& page, Rgb colour) {
  const std::vector<Point> points = points_in(page, colour);
  REQUIRE_FALSE(points.empty());
  return Path::polyline(points).bounds().including(points.front());
}

int count_of(const std::vector<std::string>& pages, std::string_view words) {
  return static_cast<int>(std::ranges::count_if(pages, [&](const std::string& page) { return contains(page, words); }));
}

}  // namespace

TEST_CASE("heroes are an inch tall and face the entrance, and scenery fills the page but never touches the maze") {
  BookFolder folder;
  write_coded_theme(folder);
  const Pdf book = folder.build(std::string(kBarePages) + R"("theme": "mine.json", "pages": 6, "difficulty": 3)");
  const std::vector<Image> pages = book.draw_all(50, true);
  for (const Json& maze : book.mazes()) {
    INFO("maze " << maze["number"].whole());
    const Image& page = pages[pages.size() - 7 + maze["page"].whole()];
    const Rect body = box_round(page, kHeroBody);
    CHECK(body.height >= inches(1));
    // The arrow may turn a corner, so the entrance is by the wall that is nearest to its far end.
    const Point nose = box_round(page, kHeroNose).centre();
    const Point middle = body.including(nose).centre();
    const std::vector<Point> arrow = points_in(page, kStartGreen);
    const std::vector<Point> walls = points_in(page, kWallBlue);
    REQUIRE_FALSE((arrow.empty() || walls.empty()));
    const Point far_end = std::ranges::max(arrow, {}, [&](Point point) { return distance(point, middle); });
    const Point entrance = std::ranges::min(walls, {}, [&](Point point) { return distance(point, far_end); });
    CHECK((nose.x < middle.x) == (entrance.x < middle.x));
    const Rect scenery = box_round(page, kSceneryYellow);
    CHECK(scenery.width > inches(7.3));
    CHECK(scenery.height > inches(9));
    const auto meets_scenery = [&](Point wall) {
      return wall.y > rect_of(maze["box"]).y - 4 && std::ranges::any_of(kSides, [&](Side side) {
               return is_near(page.at(wall + outward(side) * 3), kSceneryYellow);
             });
    };
    CHECK(walls.size() > 500);
    CHECK(std::ranges::count_if(walls, meets_scenery) == 0);
  }
  CHECK(count_of(book.text(), "Mine <b>alone</b>.") == 6);
}

TEST_CASE("a themed page's maze is solved from its pixels") {
  BookFolder folder;
  const Pdf book =
      folder.build(std::string(kBarePages) + R"("theme": "space", "line_art": true, "size": "5x6", "pages": 5)");
  int plain = 0;
  for (const Json& maze : book.mazes()) {
    if (maze["recipe"].has("mask") && !maze["recipe"]["mask"].is_null()) continue;
    ++plain;
    const Image page = book.draw(maze["page"].whole(), 72);
    const Lattice lattice = read_lattice({page, rect_of(maze["box"])}, 5, 6);
    CHECK(lattice.flaw.empty());
    CHECK(lattice.outsides.size() == 2);
    CHECK(lattice.passages.size() == 5 * 6 + 1);
    CHECK(lattice.loops() == 0);
  }
  CHECK(plain >= 2);
}

TEST_CASE("a themed book meets each printer's rules, and stays vector", "[sweep]") {
  const auto [keys, flags, in_colour] = GENERATE(table<std::string, std::string, bool>({
      {R"("printer": "kdp", "trim": "6x9", "theme": "ocean")", "--printer kdp", false},
      {R"("printer": "ingram", "bleed": true, "paper": "colour", "theme": "space")", "--printer ingram --paper colour",
       true},
      {R"("printer": "kdp", "bleed": true, "paper": "colour", "theme": "ocean")", "--printer kdp --paper colour", true},
      {R"("printer": "kdp", "bleed": true, "theme": "farm")", "--printer kdp", false},
      {R"("printer": "lulu", "per_page": 2, "theme": "christmas")", "--printer lulu", false},
  }));
  BookFolder folder;
  const Pdf book = folder.build(keys + R"(, "format": 2, "pages": 12, "difficulty": 2, "one_sided": true,
      "front_matter": {"belongs_to": true, "dividers": true, "copyright": true}, "back_matter": {"certificate": true})");
  CHECK(book.warnings.empty());
  CHECK(book.faults(flags).empty());
  CHECK_FALSE(contains(book.objects(), "/Image\""));
  CHECK(book.draw(1, 20).has_colour() == in_colour);
  CHECK(count_of(book.text(), "This is to certify that") == 1);
  CHECK(contains(book.text()[2], "Permission is hereby granted"));
}

TEST_CASE("a scene has room for a caption of two lines, however many share its page") {
  const int per_page = GENERATE(1, 2, 4, 6);
  const char* const trim = GENERATE("letter", "6x9");
  BookFolder folder;
  const Pdf book = folder.build(fmt::format(R"({}"theme": "ocean", "template": "classic", "pages": 1, "size": 6,
      "per_page": {}, "trim": "{}", "captions": "First\nSecond")",
                                            kBarePages, per_page, trim));
  CHECK(contains(book.text()[1], "Second"));
}

TEST_CASE("a PDF has one credit if it shows Microsoft's pictures, and none otherwise") {
  const auto [keys, credits] = GENERATE(table<std::string, int>({
      {R"("format": 2, "theme": "farm")", 1},
      {R"("format": 2, "mask": "🦖", "template": "worksheet")", 1},
      {R"("format": 2, "template": "kids")", 1},
      {R"("format": 2, "mask": "triceratops")", 0},
      {R"("format": 2, "mask": "classic/cat")", 0},
      {R"("format": 1, "mask": "cat", "template": "kids")", 0},
  }));
  INFO(keys);
  CHECK(count_of(BookFolder().build(keys + R"(, "pages": 2, "difficulty": 3)").text(), "Fluent Emoji") == credits);
}

TEST_CASE("a manifest alone rebuilds a book in the user's own theme") {
  BookFolder folder;
  write_coded_theme(folder);
  const Pdf book = folder.build(R"("format": 2, "theme": "mine.json", "pages": 3, "difficulty": 2)");
  folder.ok(fmt::format("rm mine.json *.svg && mazebook build {}.manifest.json -o again.pdf", book.name));
  CHECK(folder.read("again.pdf") == folder.read(book.file()));
}

TEST_CASE("a copy of a theme gives the same mazes, and words never change them") {
  BookFolder folder;
  folder.ok("mazebook theme farm > copy.json");
  const std::string keys = R"("format": 2, "pages": 3, "difficulty": 2, )";
  const Pdf german = folder.build(keys + R"("theme": "farm", "language": "de", "template": "classic")");
  CHECK(digests(german) == digests(folder.build(keys + R"("theme": "copy.json", "captions": "Go!")")));
  CHECK(count_of(german.text(), "Cheep") + count_of(german.text(), "Farm Mazes") == 0);
}

TEST_CASE("a mistake in a theme is named, with its place") {
  BookFolder folder;
  write_coded_theme(folder);
  const std::string good = folder.read("mine.json");
  const auto refusal = [&](std::string_view from, std::string_view to) {
    folder.write("bad.json", replaced(good, from, to));
    return folder.refusal(R"("format": 2, "pages": 1, "theme": "bad.json")");
  };
  CHECK(contains(refusal("goal.svg", "trex"), "bad.json:4"));
  CHECK(contains(refusal("goal.svg", "trex"), "did you mean \"t-rex\""));
  CHECK(contains(refusal("\"story\"", R"("scenery": "moon", "story")"), "no scenery \"moon\""));
  folder.write("words.svg", "<svg><text>a</text></svg>");
  CHECK(contains(refusal("goal.svg", "words.svg"), "words.svg has text"));
  CHECK(contains(folder.refusal(R"("pages": 1, "theme": "farm")"), "\"format\": 2"));
}

TEST_CASE("a template's marks take their size, and its background a clear panel") {
  BookFolder folder;
  folder.write("red.svg",
               R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>)");
  folder.write("look.json", R"({"background": "red.svg",
      "marks": {"size": "1.25in", "pictures": {"start": "🟦", "finish": "classic/bone"}}})");
  const Pdf book = folder.build(std::string(kBarePages) + R"("template": "look.json", "pages": 1, "size": 8)");
  const Image page = book.draw_all(50, true).back();
  const Rect maze = rect_of(book.mazes().front()["box"]).inset(-10);
  const std::vector<Point> red = points_in(page, kBackgroundRed);
  CHECK(red.size() > 20'000);
  CHECK(std::ranges::none_of(red, [&](Point point) { return maze.contains(point); }));
  CHECK(std::abs(box_round(page, {0, 166, 237}).height - inches(1.25)) < 7);
}

TEST_CASE("list names what is built in, one a line, and draws it") {
  const BookFolder folder;
  CHECK(folder.ok("mazebook list pictures 🦖").starts_with("t-rex "));
  CHECK(folder.ok("mazebook list pictures 'T Rex'").starts_with("t-rex "));
  CHECK(folder.ok("mazebook list themes | cut -d' ' -f1 | xargs") ==
        "building-sites christmas dinosaurs easter fairy-tale farm halloween jungle ocean pets pirates space sweets "
        "unicorns vehicles\n");
  folder.ok("mazebook list pictures whale -o whales.png");
  CHECK(folder.view("whales.png", 40).has_colour());
  CHECK(folder.run("mazebook list pictures qqq").status == 2);
}

TEST_CASE("books of two themes and one seed share no maze") {
  BookFolder folder;
  std::set<std::string> all;
  for (const char* theme : {"dinosaurs", "farm", "halloween"}) {
    const Pdf book = folder.build(fmt::format(R"({}"theme": "{}", "pages": 5, "difficulty": 1)", kBarePages, theme));
    for (const std::string& digest : digests(book)) CHECK(all.insert(digest).second);
  }
}

}  // namespace mazebook::testing
