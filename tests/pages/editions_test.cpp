// Booklets are folded, posters joined and links followed, all from what viewers show.
#include <fmt/format.h>

#include <deque>

#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

struct Leaf {
  int side = 0;
  Rect area;
};

/// Piles the sheets, each with its second side up, and folds the pile: the left halves close over the right ones.
std::vector<Leaf> folded(const Pdf& booklet) {
  const std::vector<Boxes> sides = booklet.boxes();
  const Rect left{0, 0, sides[0].media.width / 2, sides[0].media.height};
  const Rect right = left.moved({left.width, 0});
  std::deque<Leaf> leaves;
  for (int outer = static_cast<int>(sides.size()) - 1; outer > 0; outer -= 2) {
    // Flipped on the short edge, the right half of one side backs the left half of the other.
    leaves.insert(leaves.begin(), {{outer, right}, {outer + 1, left}});
    leaves.insert(leaves.end(), {{outer + 1, right}, {outer, left}});
  }
  return {leaves.begin(), leaves.end()};
}

struct Tap {
  int page = 0;
  std::string words;
  int target = 0;
};

std::vector<Tap> taps_in(const Pdf& pdf) {
  pdf.folder->write("links.js", R"(var pdf = new PDFDocument(scriptArgs[0]), numbers = {};
    for (var i = 0; i < pdf.countPages(); i++) numbers[pdf.findPage(i).asIndirect()] = i + 1;
    for (var i = 0; i < pdf.countPages(); i++) {
      var page = pdf.findPage(i), links = page.Annots, top = page.MediaBox[3];
      for (var k = 0; links && k < links.length; k++) {
        var box = links[k].Rect;
        print(i + 1, numbers[links[k].Dest[0].asIndirect()], +box[0], top - box[3], box[2] - box[0], box[3] - box[1]);
      }
    })");
  std::vector<Tap> taps;
  for (const std::string& line : split(pdf.folder->ok("mutool run links.js " + pdf.file()), '\n')) {
    const std::vector<std::string> parts = split(line, ' ');
    if (parts.size() != 6) continue;
    const int page = std::stoi(parts[0]);
    const Rect box{std::stod(parts[2]), std::stod(parts[3]), std::stod(parts[4]), std::stod(parts[5])};
    std::vector<std::string> words = split(replaced(pdf.text_in(page, box), "\n", " "), ' ');
    std::erase_if(words, [](const std::string& word) { return trimmed(word).empty(); });
    taps.push_back({page, joined(words, " "), std::stoi(parts[1])});
  }
  return taps;
}

/// Every link leads where its words say, and every maze has a way to its answer and back.
void follow_links(const Pdf& pdf) {
  const std::vector<std::string> text = pdf.text();
  const std::vector<Tap> taps = taps_in(pdf);
  for (const Tap& tap : taps) {
    CAPTURE(tap.page, tap.words, tap.target);
    const std::vector<std::string> words = split(tap.words, ' ');
    const std::string& there = text.at(tap.target);
    CHECK(tap.target != tap.page);
    if (words[0] == "Maze") {
      CHECK(contains(there, fmt::format(" Maze {} ", words[1])));
    } else if (words.size() > 1) {
      CHECK(std::ranges::count(words, std::to_string(tap.target)) == 1);
    } else {
      CHECK(contains(there, std::isdigit(words[0][0]) != 0 ? fmt::format(" Maze {} ", words[0]) : ' ' + words[0]));
    }
  }
  for (const Json& maze : pdf.mazes()) {
    const auto leads = [&](const char* from, const char* to) {
      return std::ranges::any_of(taps, [&](const Tap& tap) {
        return tap.page == maze[from].whole() && tap.target == maze[to].whole() &&
               split(tap.words + ' ', ' ')[1] == std::to_string(maze["number"].whole());
      });
    };
    CHECK(leads("page", "key_page"));
    CHECK(leads("key_page", "page"));
  }
}

/// Cuts each tile at the middle of its half-inch overlaps, inside margins of half an inch, and lays them edge to edge.
Image joined_tiles(const std::vector<Image>& tiles, int across) {
  const Image& first = tiles.front();
  const int seam = static_cast<int>(std::lround(inches(0.75) * first.scale));
  const int width = first.width - 2 * seam;
  const int height = first.height - 2 * seam;
  const int down = static_cast<int>(tiles.size()) / across;
  Image poster{across * width + 2 * seam, down * height + 2 * seam, 3, first.scale};
  for (int y = 0; y < poster.height; ++y) {
    for (int x = 0; x < poster.width; ++x) {
      const int column = std::clamp((x - seam) / width, 0, across - 1);
      const int row = std::clamp((y - seam) / height, 0, down - 1);
      for (const int level : tiles[row * across + column].pixel(x - column * width, y - row * height))
        poster.bytes += static_cast<char>(level);
    }
  }
  return poster;
}

std::string judge_maze(const Json& maze, const Image& puzzle, const Image& key, int columns, int rows) {
  return judge_lattice(read_lattice({puzzle, rect_of(maze["box"]), by_hue}, columns, rows),
                       read_lattice({key, rect_of(maze["key_box"]), by_hue}, columns, rows), columns * rows);
}

}  // namespace

TEST_CASE("a booklet, once folded, reads in order", "[editions]") {
  const int format = GENERATE(1, 2);
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  const std::string keys =
      fmt::format(R"("format": {}, "title": "Rainy Day", "pages": 7, "size": "5x7", "template": "look.json",
      "back_matter": {{"text": "Farewell"}}, "cover": {{"blurb": "Backwords"}})",
                  format);
  const Pdf booklet = folder.build(keys, format == 1 ? "--edition booklet" : "--edition booklet --sheet a4");
  const Rect sheet = booklet.boxes()[0].media;
  CHECK(std::lround(sheet.width) == (format == 1 ? 792 : 842));
  REQUIRE(booklet.page_count() % 2 == 0);
  CHECK(contains(booklet.objects(), "/DuplexFlipShortEdge"));
  CHECK(digests(booklet) == digests(folder.build(keys)));

  std::vector<std::string> pages;
  for (const Leaf& leaf : folded(booklet)) pages.push_back(booklet.text_in(leaf.side, leaf.area));
  CHECK(contains(ascii_lowercase(pages.front()), "rainy"));
  CHECK(contains(pages.back(), "Backwords"));
  CHECK(contains(pages[pages.size() - 3], "Farewell"));
  for (const std::string& page : pages) CHECK_FALSE(trimmed(page).empty());
  // After the cover's two sides and the title page.
  for (int number = 1; number <= 7; ++number) {
    const std::string& page = pages[number + 2];
    CHECK(contains(page, fmt::format("Maze {}", number)));
    const int answers = std::stoi(page.substr(page.find("on page") + 7));
    CHECK(contains(pages.at(answers + 1), fmt::format("page {}", number + 1)));
  }
  const std::vector<Image> sides = booklet.draw_all(110, true);
  for (const Json& maze : booklet.mazes())
    CHECK(judge_maze(maze, sides[maze["page"].whole() - 1], sides[maze["key_page"].whole() - 1], 5, 7).empty());
}

TEST_CASE("a booklet says how to print it, warns of small cells, and takes a press's book", "[editions]") {
  BookFolder folder;
  const std::string spec =
      folder.spec(R"("pages": 2, "size": "55x70", "printer": "kdp", "bleed": true, "one_sided": true)");
  const Outcome outcome = folder.run(fmt::format("cp {} x.json && mazebook build x.json --edition booklet", spec));
  CHECK(outcome.status == 0);
  CHECK(contains(outcome.out, "short edge"));
  CHECK(contains(outcome.err, "a pencil needs"));
  folder.ok(
      "mazebook verify x.json x-booklet.pdf && mazebook build x-booklet.manifest.json -o y.pdf && cmp y.pdf "
      "x-booklet.pdf");
}

TEST_CASE("a poster's tiles join into a maze that its answer solves", "[editions]") {
  const int format = GENERATE(1, 2);
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  const std::string keys =
      fmt::format(R"("format": {}, "title": "Party", "pages": 3, "size": "19x13", "template": "look.json")", format);
  CHECK(contains(folder.refusal(keys, "build --edition poster"), "--mazes"));
  const Pdf poster = folder.build(keys, "--edition poster --mazes 2 --tiles 3x2");
  REQUIRE(poster.page_count() == 1 + 6 + 1);
  CHECK(digests(poster) == std::vector{digests(folder.build(keys))[1]});

  const std::vector<std::string> text = poster.text();
  CHECK(contains(text[1], "dashed lines"));
  CHECK(contains(text[3], "Party"));
  CHECK(contains(text[7], "Sheet 6 of 6"));
  for (const std::string& page : text) CHECK_FALSE((contains(page, "Maze") || contains(page, "page")));

  const std::vector<Image> sheets = poster.draw_all(72, true);
  const Json maze = poster.mazes().front();
  CHECK(rect_of(maze["box"]).width > inches(17));
  std::vector<Image> tiles(sheets.begin() + 1, sheets.end() - 1);
  CHECK(judge_maze(maze, joined_tiles(tiles, 3), sheets.back(), 19, 13).empty());
  std::swap(tiles[1], tiles[4]);
  CHECK_FALSE(judge_maze(maze, joined_tiles(tiles, 3), sheets.back(), 19, 13).empty());
}

TEST_CASE("a poster takes as many sheets as make its cells wide enough for a marker", "[editions]") {
  BookFolder folder;
  const Pdf poster = folder.build(R"("pages": 1, "size": "40x50", "solutions": false)", "--edition poster --sheet a4");
  CHECK(in_millimetres(rect_of(poster.mazes()[0]["box"]).width) / 40 >= 10);
  CHECK(poster.page_count() <= 1 + 9);
}

TEST_CASE("a tablet's pages are 3:4 and never blank, and every link leads where it says", "[editions]") {
  const int format = GENERATE(1, 2);
  BookFolder folder;
  const Pdf tablet =
      folder.build(fmt::format(R"("format": {}, "title": "Slate", "printer": "kdp", "one_sided": true, "size": 5,
      "front_matter": {{"dividers": true, "contents": true}},
      "sections": [{{"title": "Alone", "pages": 2}}, {{"title": "Pairs", "pages": 1, "per_page": 2}}])",
                               format),
                   "--edition tablet");
  for (const Boxes& page : tablet.boxes()) CHECK(page.media.width * 4 == page.media.height * 3);
  const std::vector<Image> pages = tablet.draw_all(20, true);
  for (const Image& page : pages) CHECK(page.ink());
  CHECK(pages.front().has_colour());
  follow_links(tablet);

  const std::vector<Json> mazes = tablet.mazes();
  CHECK(rect_of(mazes[0]["box"]).x == rect_of(mazes[1]["box"]).x);
  const std::vector<Tap> taps = taps_in(tablet);
  for (const Json& maze : mazes) {
    CHECK(std::ranges::count_if(taps, [&](const Tap& tap) {
            return tap.words == std::to_string(maze["number"].whole()) && tap.target == maze["page"].whole();
          }) == 1);
  }
}

TEST_CASE("a book for home has links, and one for a press has none", "[editions]") {
  BookFolder folder;
  const std::string keys = R"("size": 5, "front_matter": {"contents": true}, "pages": 3)";
  const Pdf home = folder.build(keys);
  follow_links(home);
  CHECK(home.faults("--printer home").empty());
  CHECK_FALSE(contains(folder.build(keys, "--set printer=kdp --set pages=22").objects(), "/Annot"));
}

TEST_CASE("a booklet has room for the pictures' notice, and takes signs that are a little tight", "[editions]") {
  BookFolder folder;
  const Pdf booklet = folder.build(R"("format": 2, "pages": 2, "difficulty": 3, "mask": "cat",
      "front_matter": {"copyright": true})",
                                   "--edition booklet");
  CHECK(contains(joined(booklet.text()), "Permission is hereby granted"));
  const Outcome maths = folder.run("mazebook build $REPO/configs/maths.json --edition booklet -o maths.pdf");
  CHECK(maths.status == 0);
  CHECK(contains(maths.err, "its signs need"));
}

}  // namespace mazebook::testing
