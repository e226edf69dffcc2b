// Mazes of square cells, read back wall by wall.
#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

struct Reading {
  Palette palette = by_tone;
  Walls walls = Walls::lines;
  Viewer viewer = Viewer::poppler;
  int dots_per_inch = 150;
  bool solid_cells = false;
};

struct Verdict {
  std::string fault;
  Lattice puzzle;
};

/// Pages are drawn once, however many mazes they hold.
class Pages {
 public:
  Pages(Pdf pdf, const Reading& reading) : pdf_(std::move(pdf)), reading_(reading) {}

  Lattice read(const Json& maze, const char* page_key, const char* box_key) {
    const int page = maze[page_key].whole();
    if (!images_.contains(page)) images_[page] = pdf_.draw(page, reading_.dots_per_inch, reading_.viewer);
    const std::vector<std::string> size = split(maze["size"].text, 'x');
    cell_count_ = reading_.solid_cells ? 0 : std::stoi(size.at(0)) * std::stoi(size.at(1));
    return read_lattice({images_[page], rect_of(maze[box_key]), reading_.palette}, std::stoi(size[0]),
                        std::stoi(size[1]), reading_.walls);
  }

  Verdict judge(const Json& maze) { return judge(maze, *this, maze); }

  Verdict judge(const Json& maze, Pages& key_pages, const Json& key_maze) {
    Lattice puzzle = read(maze, "page", "box");
    return {judge_lattice(puzzle, key_pages.read(key_maze, "key_page", "key_box"), cell_count_), std::move(puzzle)};
  }

 private:
  Pdf pdf_;
  Reading reading_;
  std::map<int, Image> images_;
  int cell_count_ = 0;
};

/// Judges every maze, and returns how many loops and bridges they have in all.
std::pair<int, int> check_answers(const Pdf& book, const Reading& reading = {}) {
  Pages pages(book, reading);
  std::pair<int, int> total;
  const std::vector<Json> mazes = book.mazes();
  REQUIRE_FALSE(mazes.empty());
  for (const Json& maze : mazes) {
    INFO("maze " << maze["number"].whole() << ": " << to_compact_text(maze["recipe"]));
    const Verdict verdict = pages.judge(maze);
    CHECK(verdict.fault == "");
    total = {total.first + verdict.puzzle.loops(), total.second + verdict.puzzle.bridges};
  }
  return total;
}

void check_perfect(const Pdf& book, const Reading& reading = {}) { CHECK(check_answers(book, reading).first == 0); }

}  // namespace

TEST_CASE("each printed maze has two openings and one route, and its answer is that route") {
  BookFolder folder;
  check_perfect(folder.build(R"("per_page": 4, "pages": 2, "solutions": {"per_page": 9},
      "size": ["9x12", "14x11", "13x13"],
      "algorithm": ["backtracker", "prim", "kruskal", "hunt-and-kill", "wilson", "growing-tree", "recursive-division"],
      "sections": [{}, {"openings": "corners"}, {"openings": "random"}, {"openings": "farthest"}])"));
}

TEST_CASE("the smallest mazes keep their whole border") {
  BookFolder folder;
  check_perfect(folder.build(R"("per_page": 6, "solutions": {"per_page": 6}, "sections": [
      {"pages": 2, "size": ["4x4", "5x5", "4x7"]},
      {"pages": 1, "size": ["2x3", "3x2", "1x5", "7x1", "2x2", "1x2"], "openings": "random"}])"),
                {.dots_per_inch = 100});
}

TEST_CASE("a book with no keys but its length is right") {
  BookFolder folder;
  check_perfect(folder.build(R"("pages": 3)"), {.dots_per_inch = 200});
}

TEST_CASE("answers are right on mirrored pages with bleed, and in large print") {
  const std::string keys = GENERATE(R"("printer": "kdp", "bleed": true)", R"("printer": "lulu", "bleed": true)",
                                    R"("printer": "ingram", "template": "large-print")");
  CAPTURE(keys);
  BookFolder folder;
  check_perfect(folder.build(keys + R"(, "trim": "6x9", "pages": 32, "size": "8x11")", "--mazes 1-2"));
}

TEST_CASE("a very large maze is right, with cells at the smallest that a press takes") {
  BookFolder folder;
  check_perfect(folder.build(R"("pages": 1, "size": "66x80")"), {.dots_per_inch = 300});
}

TEST_CASE("answers show in MuPDF and Ghostscript as in poppler") {
  BookFolder folder;
  const std::string printer = GENERATE("home", "ingram");
  const Pdf book = folder.build(fmt::format(R"("printer": "{}", "trim": "6x9", "pages": 20, "per_page": 2, "size": 9,
      "solutions": {{"per_page": 2}})",
                                            printer),
                                "--mazes 1-2");
  for (const Viewer viewer : {Viewer::poppler, Viewer::mupdf, Viewer::ghostscript}) {
    CAPTURE(printer, viewer);
    check_perfect(book, {.viewer = viewer});
  }
}

TEST_CASE("a separate key answers the puzzles of its book") {
  BookFolder folder;
  const Pdf sheets = folder.build(R"("template": "worksheet", "trim": "a4", "pages": 3, "size": 9)");
  const Pdf key = folder.open(sheets.name + "-key");
  Pages puzzles(sheets, {});
  Pages answers(key, {});
  for (int i = 0; i < 3; ++i) CHECK(puzzles.judge(sheets.mazes().at(i), answers, key.mazes().at(i)).fault == "");
}

TEST_CASE("with loops, the answer is a shortest route") {
  BookFolder folder;
  CHECK(check_answers(folder.build(R"("per_page": 4, "pages": 2, "size": 12, "braid": 0.7)")).first > 8);
}

TEST_CASE("a woven maze has one route, and its answer goes straight over or under each bridge") {
  const std::string look = GENERATE("classic", "tubes");
  CAPTURE(look);
  BookFolder folder;
  folder.write("look.json", recoloured(look));
  const std::string keys = R"("template": "look.json", "per_page": 4, "pages": 1, "size": "10x11", "weave": 1,
      "solutions": {"per_page": 4}, "algorithm": ["backtracker", "kruskal", "wilson", "prim"])";
  const auto [loops, bridges] = check_answers(folder.build(keys), {by_hue, Walls::corridors});
  CHECK(loops == 0);
  CHECK(bridges >= 4);
  CHECK(check_answers(folder.build(keys, "--set braid=0.5"), {by_hue, Walls::corridors}).first > 0);
}

TEST_CASE("a pathfinder maze has one route, or with loops a shortest answer") {
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  const std::string keys = R"("template": "look.json", "per_page": 2, "pages": 1, "algorithm": "pathfinder",
      "size": ["21x15", "20x14"], "solutions": {"per_page": 4}, )";
  const Reading tiles{.palette = by_hue, .solid_cells = true};
  check_perfect(folder.build(keys + R"("sections": [{}, {"pathfinder": {"target": "exit"}}])"), tiles);
  CHECK(check_answers(folder.build(keys + R"("sections": [{"pathfinder": {"loops": true}},
      {"pathfinder": {"preset": "caves"}}])"),
                      tiles)
            .first > 0);
}

TEST_CASE("faults painted into the PDF are found") {
  BookFolder folder;
  constexpr int kSide = 8;
  const Pdf book = folder.build(R"("trim": "a5", "pages": 2, "size": 8, "solutions": {"per_page": 1})");
  const Json maze = book.mazes().front();
  Pages pages(book, {});
  const Lattice key = pages.read(maze, "key_page", "key_box");
  REQUIRE(pages.judge(maze).fault == "");

  /// The first two cells, side by side, that a test accepts.
  const auto left_of = [&](auto wanted) {
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      if (cell % kSide < kSide - 1 && wanted(Lattice::Passage{cell, cell + 1})) return cell;
    }
    throw std::runtime_error("no such cells");
  };
  const int walled = left_of([&](auto pair) { return !key.passages.contains(pair); });
  const int on_route = left_of([&](auto pair) { return key.answered.contains(pair); });
  const int off_route = left_of([&](auto pair) { return key.passages.contains(pair) && !key.answered.contains(pair); });

  // Paints a rectangle, sized in cells, on the right-hand edge of a cell.
  const auto planted = [&](bool in_key, int column, int row, Extent size, double grey) {
    const Rect box = rect_of(maze[in_key ? "key_box" : "box"]);
    const double cell = box.width / kSide;
    const Rect area =
        Rect::around(box.origin() + Point{column + 1.0, row + 0.5} * cell, {size.width * cell, size.height * cell});
    const Pdf copy = folder.patched(book, maze[in_key ? "key_page" : "page"].whole(), area, grey);
    return Pages(copy, {.dots_per_inch = 100}).judge(maze);
  };
  const auto at = [&](bool in_key, int cell, Extent size, double grey) {
    return planted(in_key, cell % kSide, cell / kSide, size, grey);
  };
  constexpr Extent kWall{0.2, 0.8};
  constexpr Extent kStep{1.2, 0.3};

  CHECK(at(false, on_route, kWall, 0).fault == "the puzzle has no route");
  CHECK(at(false, off_route, kWall, 0).fault == "part of the puzzle is sealed off");
  CHECK(at(false, walled, {0.2, 0.1}, 1).fault == "in the puzzle, a wall is broken");
  CHECK(at(false, on_route, kStep, 0.5).fault == "the puzzle shows its answer");
  const Verdict shortcut = at(false, walled, kWall, 1);
  CHECK(shortcut.puzzle.loops() == 1);
  CHECK(shortcut.fault == "the key has other walls");
  // One of three rows has no opening in the left-hand wall.
  CHECK((planted(false, -1, 0, kWall, 1).fault == "the puzzle has 3 openings" ||
         planted(false, -1, 1, kWall, 1).fault == "the puzzle has 3 openings" ||
         planted(false, -1, 2, kWall, 1).fault == "the puzzle has 3 openings"));

  CHECK(at(true, on_route, kWall, 1).fault == "the answer does not join the openings");
  CHECK(at(true, off_route, kStep, 0.5).fault == "the answer strays");
  CHECK(at(true, walled, kStep, 0.5).fault != "");
  CHECK(pages.judge(maze, pages, book.mazes().back()).fault == "the key has other walls");
}

}  // namespace mazebook::testing
