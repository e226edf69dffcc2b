#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {

TEST_CASE("a sheet is one page with no numbers, and its answer solves it", "[sheet]") {
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  folder.ok("mazebook sheet --set size=6x8 --set template=look.json --set title=Party --set trim=a5 -o s.pdf");
  const Pdf sheet = folder.open("s");
  const Pdf answer = folder.open("s-answer");
  REQUIRE(sheet.page_count() == 1);
  CHECK(sheet.text()[1] == " Party Start Finish ");
  CHECK(answer.text() == sheet.text());

  const Image puzzle = sheet.draw_all(100, true)[0];
  const Image solved = answer.draw_all(100, true)[0];
  const Rect ink = puzzle.ink().value();
  const Rect walls = puzzle.ink_in(puzzle.whole().strip(0.3, 0.7)).value();
  CHECK(std::abs(walls.x - (puzzle.whole().width - walls.right())) < 2);
  const Topology drawn = read_topology({solved, solved.whole().inset(10), by_hue});
  CHECK(drawn.answer_pieces == 1);
  CHECK(read_topology({puzzle, puzzle.whole().inset(10), by_hue}).answer_pieces == 0);
  CHECK_FALSE(answer_meets_wall({puzzle, ink, by_hue}, {solved, ink, by_hue}));
}

TEST_CASE("a sheet takes any maze of a book, whatever its printer, and fills in a secret word", "[sheet]") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("format": 3, "printer": "kdp", "pages": 2, "size": 7, "kind": "word",
      "word": {"words": ["CAT", "XYZZY"]})");
  folder.ok(fmt::format("mazebook sheet {0} --maze 2 -o s.pdf && mazebook sheet {0} -o s.png --dpi 50", spec));
  CHECK(contains(replaced(folder.open("s-answer").text()[1], " ", ""), "XYZZY"));
  CHECK(folder.open("s").text()[1].size() < folder.open("s-answer").text()[1].size());
  CHECK(folder.ok("identify -format '%w %h,' s.png s-answer.png") == "425 550,425 550,");
  CHECK(contains(folder.run(fmt::format("mazebook sheet {} --maze 3 -o t.pdf", spec)).err, "no maze 3"));
  CHECK(folder.run("mazebook sheet -o t.doc").status == 2);
}

TEST_CASE("whole pages keep their scenery, in named layers that look as the page does", "[sheet]") {
  BookFolder folder;
  const std::string spec = folder.spec(fmt::format(R"("format": {}, "theme": "farm", "pages": 1, "difficulty": 2,
      "trim": "a5", "front_matter": {{"title_page": false}})",
                                                   GENERATE(2, 3)));
  folder.ok(
      fmt::format("mazebook export {0} --pages -o p && mazebook export {0} --pages --format png --dpi 60 -o p", spec));
  CHECK(folder.ok("ls p | xargs") == "page-001.png page-001.svg page-002.png page-002.svg picture-licence.txt\n");
  const auto has_layer = [&](const char* file, const char* name) {
    return contains(folder.read(file), fmt::format("<g id=\"{}\"", name));
  };
  for (const char* name : {"scenery", "walls", "words"}) CHECK(has_layer("p/page-001.svg", name));
  CHECK_FALSE(has_layer("p/page-001.svg", "answer"));
  CHECK(has_layer("p/page-002.svg", "answer"));
  CHECK(folder.ok("grep -o ' id=\"[^\"]*\"' p/page-001.svg | sort | uniq -d").empty());
  const Image picture = read_images(folder.ok("convert p/page-001.png -depth 8 ppm:-"), 60).at(0);
  CHECK(picture.has_colour());
  const std::string drawn = folder.ok("rsvg-convert -d 60 -p 60 -b white p/page-001.svg | convert - -depth 8 ppm:-");
  CHECK(difference(read_images(drawn, 60).at(0), picture) < 3);
}

TEST_CASE("a theme on a worksheet is light enough to photocopy, unless colour is asked for", "[sheet]") {
  BookFolder folder;
  const std::string keys = R"("format": 3, "theme": "ocean", "template": "worksheet", "pages": 1, "difficulty": 2)";
  const Image light = folder.build(keys).draw_all(30, true)[0];
  CHECK_FALSE(light.has_colour());
  CHECK(folder.build(keys + R"(, "line_art": false)").draw_all(30, true)[0].has_colour());
}

TEST_CASE("a sheet from the start of a chapter does not name it, as its page in the book does", "[sheet]") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("format": 3, "theme": "ocean", "pages": 24, "age": "6")");
  folder.ok(fmt::format("mazebook build {0} -o b.pdf && mazebook sheet {0} -o s.pdf", spec));
  CHECK(contains(folder.run("pdftotext b.pdf -").out, "In the Shallows"));
  const std::string text = folder.run("pdftotext s.pdf -").out;
  CHECK(contains(text, "Finish"));
  CHECK_FALSE(contains(text, "In the Shallows"));
}

}  // namespace mazebook::testing
