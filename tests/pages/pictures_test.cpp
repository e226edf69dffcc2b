// Exports, previews and proofs, and the example books.
#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

int number_at(const std::string& bytes, std::size_t offset) {
  int number = 0;
  for (std::size_t i = 0; i < 4; ++i) number = number * 256 + static_cast<unsigned char>(bytes.at(offset + i));
  return number;
}

/// The box round all that has the hue of `ink`.
Rect find_ink(Image image, Ink ink) {
  for (int i = 0; i < image.width * image.height; ++i) {
    if (by_hue(image.pixel(i, 0)) != ink) image.bytes.replace(std::size_t{3} * i, 3, 3, '\xff');
  }
  return image.ink().value();
}

}  // namespace

TEST_CASE("exported mazes and answers are the book's own, in every format") {
  const std::string format = GENERATE("svg", "png", "pdf");
  CAPTURE(format);
  BookFolder folder;
  folder.write("look.json", recoloured("classic"));
  const Pdf book = folder.build(R"("template": "look.json", "first_number": 7, "pages": 2, "size": 5)");
  folder.ok(fmt::format("mazebook export {}.json -o out --format {}", book.name, format));
  CHECK(folder.ok("ls out") == replaced("answer-007.?\nanswer-008.?\nmaze-007.?\nmaze-008.?\n", "?", format));

  const auto read = [&](const std::string& name) {
    const Image image = folder.view(fmt::format("out/{}.{}", name, format), 100);
    Rect box = find_ink(image, Ink::wall).inset(1.75);  // To the centre line of the outer wall.
    box.height = box.width;
    return read_lattice({image, box, by_hue}, 5, 5);
  };
  const Lattice puzzle = read("maze-008");
  CHECK(judge_lattice(puzzle, read("answer-008"), 25) == "");
  const Json maze = book.mazes().back();
  const Image page = book.draw(maze["page"].whole(), 72);
  CHECK(puzzle.passages == read_lattice({page, rect_of(maze["box"]), by_hue}, 5, 5).passages);

  if (format != "png") return;
  const std::string png = folder.read("out/maze-008.png");
  CHECK(number_at(png, png.find("pHYs") + 4) * 0.0254 == Approx(300).margin(0.1));  // It holds dots to a metre.
}

TEST_CASE("the user's pictures stand outside the openings, in their own proportions") {
  const std::string start = GENERATE("start.png", "start.jpg");
  CAPTURE(start);
  BookFolder folder;
  folder.write_picture(start, {400, 200}, "1 0 0 rg 0 0 400 200 re f");
  folder.write("finish.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 2">
      <rect width="1" height="2" fill="#0f0"/></svg>)");
  folder.write("look.json",
               fmt::format(R"({{"marks": {{"pictures": {{"start": "{}", "finish": "finish.svg"}}}}}})", start));
  const Pdf book =
      folder.build(R"("template": "look.json", "trim": "a5", "pages": 1, "size": 6, "openings": "corners")");
  const Json maze = book.mazes().front();
  const Rect box = rect_of(maze["box"]);
  const Image page = book.draw(maze["page"].whole(), 72);
  const Rect red = find_ink(page, Ink::answer);
  const Rect green = find_ink(page, Ink::mark);
  CHECK(red.width / red.height == Approx(2).epsilon(0.12));
  CHECK(green.height / green.width == Approx(2).epsilon(0.12));
  CHECK(red.bottom() < box.y);
  CHECK(green.y > box.bottom());
  CHECK(red.centre().x == Approx(box.x + box.width / 12).margin(2));
  CHECK(green.centre().x == Approx(box.right() - box.width / 12).margin(2));
}

TEST_CASE("a preview is the page that prints") {
  BookFolder folder;
  const Pdf book =
      folder.build(R"("printer": "kdp", "trim": "5x8", "bleed": true, "template": "kids", "pages": 24, "size": 9)");
  const int page = book.mazes().at(1)["page"].whole();
  folder.ok(fmt::format("mazebook preview {}.json --page {} --dpi 72 -o page.png", book.name, page));
  const Image preview = folder.view("page.png", 72);
  CHECK(preview.whole().extent() == book.boxes().front().media.extent());
  CHECK_FALSE(preview.has_colour());
  CHECK(difference(preview, book.draw(page, 72, Viewer::mupdf)) <
        difference(preview, book.draw(page + 2, 72, Viewer::mupdf)) / 5);
}

TEST_CASE("a contact sheet shows every page") {
  BookFolder folder;
  folder.write("red.json", R"({"frame": "#ff0000", "title_page": false})");
  folder.ok(fmt::format("mazebook preview {} -o sheet.png",
                        folder.spec(R"("template": "red.json", "pages": 7, "size": 5, "solutions": false)")));
  const Image sheet = folder.view("sheet.png", 72);
  const Palette frames_as_walls = [](Rgb colour) { return by_hue(colour) == Ink::answer ? Ink::wall : Ink::paper; };
  CHECK(read_topology({sheet, sheet.whole().inset(10), frames_as_walls}).enclosed == 7);
}

TEST_CASE("a proof lists each maze's figures under its curve") {
  BookFolder folder;
  const std::string keys = R"("title": "Twist", "pages": 40, "difficulty": {"from": 1, "to": 4})";
  const Pdf proof = folder.make("proof", keys);
  const std::string text = joined(proof.text(), "");
  CHECK(contains(proof.text().at(1), "Twist"));
  CHECK(proof.draw(1, 48).has_colour());
  for (const Json& maze : folder.build(keys).mazes()) {
    CHECK(contains(text, fmt::format(" {0} 1 {0} {1} backtracker {2} ", maze["number"].whole(), maze["page"].whole(),
                                     maze["size"].text)));
  }
}

TEST_CASE("every example builds with no warning, and those for a press are ready to upload", "[sweep]") {
  const std::vector<std::string> names = project_file_stems("configs");
  REQUIRE(names.size() >= 8);
  BookFolder folder;
  int for_a_press = 0;
  for (const std::string& name : names) {
    CAPTURE(name);
    const Outcome outcome = folder.run(fmt::format("mazebook build \"$REPO/configs/{}.json\" --quiet", name));
    CHECK(outcome.err == "");
    REQUIRE(outcome.status == 0);
    const Pdf book = folder.open(name);
    CHECK(folder.run("qpdf --check " + book.file()).status == 0);
    CHECK(book.page_count() == book.manifest()["pages"].whole());
    if (name == "starter") CHECK(book.mazes().size() == 100);
    if (name == "kdp-108") CHECK(book.page_count() == 108);
    if (name == "kdp-110") CHECK(book.page_count() == 110);
    const Json spec = book.manifest()["spec"];
    if (spec["printer"].text == "home") continue;
    ++for_a_press;
    CHECK(book.faults(fmt::format("--printer {} --paper {}", spec["printer"].text, spec["paper"].text)) == "");
    CHECK_FALSE(contains(folder.run(fmt::format("mazebook cover {}.manifest.json", name)).err, "warning"));
    CHECK(contains(folder.open(name + "-cover").text().at(1), "Mazes"));
  }
  CHECK(for_a_press > 0);
}

}  // namespace mazebook::testing
