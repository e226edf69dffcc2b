// The figures here are the printers' own, and are not read from the product's tables.
#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

// With no margins of its own, a template leaves the printer's alone to hold the ink.
constexpr std::string_view kNoMargins =
    R"("margins": {"top": "0in", "bottom": "0in", "inside": "0in", "outside": "0in"})";
constexpr const char* kAllMatter = R"("title": "Jiffy Quests", "subtitle": "fjord", "author": "Wolf",
    "front_matter": {"copyright": true, "dedication": "For you", "belongs_to": true, "how_to_play": true,
                     "contents": true, "dividers": true},
    "back_matter": {"title": "The end", "text": "Well done."})";

/// In inches from the trim, to the nearest ink on any page.
struct Clearance {
  double inside = 99;
  double elsewhere = 99;
};

Clearance clearance_of(const Pdf& book, int dots_per_inch) {
  const std::vector<Boxes> boxes = book.boxes();
  const std::vector<Image> pages = book.draw_all(dots_per_inch);
  REQUIRE(pages.size() == boxes.size());
  Clearance least;
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const std::optional<Rect> ink = pages[i].ink();
    if (!ink) continue;
    const Rect& trim = boxes[i].trim;
    double inside = ink->x - trim.x;
    double outside = trim.right() - ink->right();
    if (i % 2 == 1) std::swap(inside, outside);
    least.inside = std::min(least.inside, in_inches(inside));
    least.elsewhere = std::min(
        {least.elsewhere, in_inches(outside), in_inches(ink->y - trim.y), in_inches(trim.bottom() - ink->bottom())});
  }
  return least;
}

/// A character for each page: "." if it is blank, and otherwise "x".
std::string blanks_of(const Pdf& book) {
  std::string marks;
  for (const Image& page : book.draw_all(18)) marks += page.ink() ? 'x' : '.';
  return marks;
}

void check_file(const Pdf& book) {
  CHECK(book.folder->run("qpdf --check " + book.file()).status == 0);
  const std::set<std::string> fonts = book.fonts();
  CHECK_FALSE(fonts.empty());
  for (const std::string& font : fonts) CHECK_FALSE(font.starts_with("missing"));
  const std::string objects = book.objects();
  for (const char* key : {"/Group", "/SMask", "/Annots", "/Outlines", "/OCProperties", "/Encrypt", "/BM", "/ca\": 0"}) {
    CAPTURE(key);
    CHECK_FALSE(contains(objects, fmt::format("\"{}", key)));
  }
}

}  // namespace

TEST_CASE("all ink on every kind of page keeps to the printer's margins") {
  const auto [printer, bleed, inside, elsewhere] =
      GENERATE(table<std::string, bool, double, double>({{"kdp", false, 0.375, 0.25},
                                                         {"kdp", true, 0.375, 0.375},
                                                         {"ingram", true, 0.5, 0.5},
                                                         {"lulu", true, 0.5, 0.5}}));
  CAPTURE(printer, bleed);
  BookFolder folder;
  folder.write("tight.json", fmt::format("{{{}}}", kNoMargins));
  folder.write("bold.json", fmt::format(R"({{{}, "walls": {{"thickness": 0.3, "thickest": 20}},
      "answer": {{"thickness": 0.49}}, "marks": {{"pictures": "dog-bone"}}, "name_line": true}})",
                                        kNoMargins));
  const Pdf book =
      folder.build(fmt::format(R"("printer": "{}", "bleed": {}, "trim": "5x8", "template": "tight.json", {},
      "total_pages": 36, "solutions": {{"per_page": 2}}, "pages": 2, "sections": [
        {{"size": "12x6", "openings": "random", "captions": "jolly gyp"}}, {{"size": "6x14", "template": "bold.json"}},
        {{"size": "4x3", "template": "bold.json", "shape": "triangle", "per_page": 2}},
        {{"size": "15x9", "algorithm": "pathfinder"}}])",
                               printer, bleed, kAllMatter));
  const Clearance least = clearance_of(book, 96);
  CHECK(least.inside >= inside);
  CHECK(least.elsewhere >= elsewhere);
  // The margins are what holds the ink, so the test would notice narrower ones.
  CHECK(least.inside < inside + 0.05);
  CHECK(least.elsewhere < elsewhere + 0.05);
}

TEST_CASE("the gutter grows with the page count, and is on the left of odd pages") {
  const auto [printer, pages, gutter] = GENERATE(table<std::string, int, double>(
      {{"kdp", 150, 0.375}, {"kdp", 152, 0.5}, {"lulu", 58, 0.5}, {"lulu", 60, 0.625}, {"lulu", 152, 1}}));
  CAPTURE(printer, pages);
  BookFolder folder;
  folder.write("tight.json", fmt::format("{{{}}}", kNoMargins));
  const Pdf book = folder.build(fmt::format(R"("printer": "{}", "trim": "6x9", "template": "tight.json", "size": 6,
      "pages": {}, "solutions": false, "front_matter": {{"title_page": false}})",
                                            printer, pages));
  REQUIRE(book.page_count() == pages);
  const Rect odd = book.draw(3, 96).ink().value();
  const Rect even = book.draw(pages, 96).ink().value();
  CHECK(in_inches(odd.x) == Approx(gutter + 0.025).margin(0.025));
  CHECK(6 - in_inches(even.right()) == Approx(gutter + 0.025).margin(0.025));
  CHECK(in_inches(even.x) == Approx(printer == "kdp" ? 0.275 : 0.525).margin(0.025));
}

TEST_CASE("bleed is on three sides for KDP and Ingram, and on four for Lulu") {
  const std::string printer = GENERATE("kdp", "ingram", "lulu");
  CAPTURE(printer);
  BookFolder folder;
  folder.write("framed.json", R"({"frame": "#888888"})");
  const Pdf book = folder.build(R"("trim": "8.5x11", "bleed": true, "template": "framed.json", "size": 5, "pages": 32)",
                                "--mazes 1-2 --set printer=" + printer);
  const std::vector<Boxes> boxes = book.boxes();
  for (const int page : {1, 2}) {
    const Boxes& box = boxes.at(page - 1);
    CHECK(box.media.extent() == Extent{printer == "lulu" ? 630.0 : 621.0, 810});
    CHECK(box.bleed.extent() == box.media.extent());
    CHECK(box.trim.extent() == Extent{612, 792});
    CHECK(box.trim.origin() == Point{page == 1 && printer != "lulu" ? 0.0 : 9.0, 9});
    const Image image = book.draw(page, 24);
    const Point left{1, 1};
    const Point right{box.media.width - 1, 809};
    CHECK(image.at(page == 1 ? right : left)[0] < 150);
    // Ingram glues beside the spine, and wants no ink there.
    const int at_spine = image.at(page == 1 ? left : right)[0];
    CHECK((printer == "ingram" ? at_spine == 255 : at_spine < 150));
  }
}

TEST_CASE("a section's background picture reaches the bleed on that section's pages alone") {
  BookFolder folder;
  folder.write("sky.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
      <rect width="1" height="1" fill="#ccc"/></svg>)");
  folder.write("sky.json", R"({"background": "sky.svg"})");
  const Pdf book = folder.build(R"("printer": "lulu", "trim": "5x8", "bleed": true, "size": 5,
      "sections": [{"pages": 2, "template": "sky.json"}, {"pages": 30}])",
                                "--mazes 1-3");
  const std::vector<Image> pages = book.draw_all(24);
  for (const Point corner : {Point{1, 1}, {376, 1}, {1, 592}, {376, 592}}) {
    CHECK(pages.at(0).at(corner)[0] == 0xcc);
    CHECK(pages.at(1).at(corner)[0] == 0xcc);
    CHECK(pages.at(2).at(corner)[0] == 0xff);
  }
}

TEST_CASE("several mazes on a square page, and answers on a small one, have room") {
  BookFolder folder;
  CHECK(folder.build(R"("trim": "8.5x8.5", "template": "kids", "pages": 1, "per_page": 6, "size": 8)").warnings == "");
  CHECK(folder.build(R"("trim": "4x6", "pages": 12, "size": 5)").warnings == "");
}

TEST_CASE("art that runs to the edge needs bleed") {
  BookFolder folder;
  folder.write("framed.json", R"({"frame": "#888888"})");
  CHECK(contains(folder.refusal(R"("printer": "kdp", "template": "framed.json", "pages": 24)"), "bleed"));
}

TEST_CASE("a black interior with every kind of art is pure grey, and meets the printer's rules") {
  const std::string printer = GENERATE("kdp", "ingram", "lulu");
  CAPTURE(printer);
  BookFolder folder;
  folder.write_picture("dot.png", {600, 600}, "1 0 0 rg 100 100 400 400 re f");
  folder.write("sky.svg", R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 8"><linearGradient id="g">
      <stop stop-color="#9cf"/><stop offset="1" stop-color="#fc9" stop-opacity=".6"/></linearGradient>
      <rect width="5" height="8" fill="url(#g)"/></svg>)svg");
  folder.write("own.json",
               R"({"background": "sky.svg", "marks": {"pictures": {"start": "dot.png", "finish": "sky.svg"}}})");
  folder.write("pale.json", R"({"frame": "#fffbe8", "walls": {"thinnest": 0.1, "thickness": 0.01, "fill": "#fafafa"},
      "type": {"small": 4}, "answer": {"colour": "#ffffaa"}})");
  const Pdf book = folder.build(fmt::format(R"("printer": "{}", "trim": "5x8", "bleed": true, "template": "kids", {},
      "total_pages": 32, "sections": [{{"pages": 1, "per_page": 4, "size": 4}}, {{"pages": 8, "size": 5}},
        {{"pages": 1, "template": "own.json", "size": 8}},
        {{"pages": 1, "template": "pale.json", "algorithm": "pathfinder", "size": 13}},
        {{"pages": 1, "template": "tubes", "weave": 0.6, "size": 8}}])",
                                            printer, kAllMatter));
  CHECK(book.warnings == "");
  CHECK(book.faults("--printer " + printer) == "");
  check_file(book);
  CHECK_FALSE(book.uses_coloured_plates());
  const Paint paint = book.paint();
  CHECK(paint.colour_spaces == std::set<std::string>{"DeviceGray"});
  CHECK_FALSE(contains(book.objects(), "RGB"));
  if (printer != "kdp") return;
  CHECK(paint.thinnest_line >= 0.7499);
  CHECK(paint.smallest_type >= 6.999);
  CHECK_FALSE(contains(book.objects(), "/Info"));
  CHECK_FALSE(contains(book.objects(), "/Metadata"));
}

TEST_CASE("colour paper keeps its colour, and meets the printer's rules") {
  const std::string printer = GENERATE("kdp", "ingram");
  CAPTURE(printer);
  BookFolder folder;
  folder.write_picture("dot.png", {600, 600}, "0 0 .2 rg 100 100 400 400 re f");
  folder.write("own.json", R"({"frame": "#001030", "marks": {"pictures": {"start": "dot.png", "finish": "bee"}}})");
  const Pdf book = folder.build(R"("paper": "colour", "trim": "5x8", "bleed": true, "template": "kids", "size": 6,
      "total_pages": 24, "front_matter": {"title_page": false},
      "sections": [{"pages": 4, "template": "own.json"}, {"pages": 10}])",
                                "--set printer=" + printer);
  CHECK(book.faults("--paper colour --printer " + printer) == "");
  check_file(book);
  CHECK(book.uses_coloured_plates());
  if (printer != "ingram") return;
  CHECK_FALSE(contains(book.objects(), "RGB"));
  CHECK(book.paint().colour_spaces == std::set<std::string>{"DeviceCMYK"});
  CHECK(book.most_ink() <= 240);
}

TEST_CASE("Ingram's interior has the keys of PDF/X-3:2002, and ends with a blank page") {
  BookFolder folder;
  const Pdf book = folder.build(R"("printer": "ingram", "title": "Twist", "trim": "6x9", "size": 5, "pages": 17)");
  CHECK(folder.read(book.file()).starts_with("%PDF-1.3"));
  const std::string objects = book.objects();
  for (const char* entry : {R"("/GTS_PDFXVersion": "u:PDF/X-3:2002")", R"("/Trapped": "/False")",
                            R"("/S": "/GTS_PDFX")", "/OutputConditionIdentifier", R"("/Title": "u:Twist")",
                            R"("/CreationDate": "u:D:)", R"("/ModDate": "u:D:)", R"("/ID")", "/TrimBox"}) {
    CAPTURE(entry);
    CHECK(contains(objects, entry));
  }
  CHECK(blanks_of(book).ends_with('.'));
}

TEST_CASE("counts are even and blank pages few, with dividers and with one-sided puzzles") {
  const std::string printer = GENERATE("kdp", "ingram", "lulu");
  const bool one_sided = GENERATE(false, true);
  CAPTURE(printer, one_sided);
  BookFolder folder;
  const Pdf book = folder.build(fmt::format(R"("printer": "{}", "one_sided": {}, "trim": "5x8", "size": 5, {},
      "sections": [{{"pages": 2}}, {{"pages": 2}}, {{"pages": 1}}, {{"pages": 2}}, {{"pages": 4}}, {{"pages": 2}}])",
                                            printer, one_sided, kAllMatter));
  const std::string blanks = blanks_of(book);
  CAPTURE(blanks);
  CHECK(blanks.size() % 2 == 0);
  CHECK_FALSE(contains(blanks, "..."));
  if (printer == "ingram") CHECK(10 * std::count(blanks.begin(), blanks.end(), '.') <= std::ssize(blanks));
  if (!one_sided) return;
  const std::vector<std::string> text = book.text();
  for (const Json& maze : book.mazes()) {
    const int page = maze["page"].whole();
    CHECK(page % 2 == 1);
    CHECK_FALSE(contains(text.at(page + 1), "Maze"));
  }
}

TEST_CASE("at home the backs of one-sided puzzles are blank") {
  BookFolder folder;
  CHECK(blanks_of(folder.build(R"("one_sided": true, "size": 5, "pages": 3)")) == "x.x.x.x.x");
}

TEST_CASE("nine answers to a page keep their lines at 0.75 pt") {
  BookFolder folder;
  const std::string keys = R"("trim": "8.5x11", "pages": 24, "size": "26x30", "solutions": {"per_page": 9})";
  CHECK(folder.build(keys, "--part key --set printer=kdp").paint().thinnest_line >= 0.7499);
  CHECK(folder.build(keys, "--part key").paint().thinnest_line < 0.75);
}

TEST_CASE("what is too small to read is refused with a remedy that works, and at home is a warning") {
  BookFolder folder;
  const auto after = [](const std::string& message, const std::string& lead, char end) {
    const std::string rest = message.substr(message.rfind(lead) + lead.size());
    return rest.substr(0, rest.find(end));
  };
  const std::string crowded = R"("trim": "6x9", "pages": 24, "size": "28x34", "solutions": {"per_page": 9})";
  CHECK(contains(folder.build(crowded, "--mazes 1").warnings, "too small to read"));
  const std::string answers = folder.refusal(crowded + R"(, "printer": "kdp")");
  CHECK(contains(answers, "too small to read"));
  CHECK(folder.build(crowded, "--set printer=kdp --set solutions.per_page=" + after(answers, "\"per_page\": ", '}'))
            .warnings == "");

  for (const std::string cells : {R"("size": "70x90")", R"("size": "70x90", "shape": "hex")",
                                  R"("size": "150x60", "shape": "triangle")", R"("size": 40, "shape": "circle")",
                                  R"("size": 90, "mask": "star")", R"("size": "71x71", "algorithm": "pathfinder")"}) {
    CAPTURE(cells);
    const std::string keys = R"("printer": "kdp", "trim": "6x9", "pages": 24, "solutions": false, )" + cells;
    const std::string largest = after(folder.refusal(keys), "the largest size that fits is ", '.');
    CHECK(folder.run(fmt::format("mazebook plan {} --set size={}", folder.spec(keys), largest)).err == "");
  }
}

TEST_CASE("a page count that the printer does not take is refused") {
  BookFolder folder;
  CHECK(contains(folder.refusal(R"("printer": "kdp", "size": 5, "pages": 4)"), "24 to 590"));
  CHECK(contains(folder.refusal(R"("printer": "kdp", "paper": "cream", "size": 9, "pages": 540)"), "24 to 550"));
  CHECK(contains(folder.refusal(R"("printer": "lulu", "size": 5, "pages": 20)"), "32 to 800"));
}

TEST_CASE("the printer and the page change no maze") {
  BookFolder folder;
  const std::string keys = R"("sections": [{"pages": 28, "difficulty": {"from": 1, "to": 3}},
      {"pages": 2, "mask": "heart", "size": 14}])";
  const std::vector<std::string> at_home = digests(folder.build(keys));
  CHECK(std::set(at_home.begin(), at_home.end()).size() == 30);
  for (const std::string flags :
       {"--set printer=kdp --set trim=6x9 --set bleed=true", "--set printer=lulu --set template=kids",
        "--set printer=ingram --set paper=colour --set one_sided=true"})
    CHECK(digests(folder.build(keys, flags)) == at_home);
}

TEST_CASE("total_pages pads with notes or refuses, and never changes the mazes") {
  BookFolder folder;
  const std::string keys = R"("printer": "kdp", "trim": "6x9", "size": 6, "pages": 20, "back_matter": {"text": "Bye"})";
  const Pdf plain = folder.build(keys);
  const int count = plain.page_count();
  const auto with_total = [&](int pages) { return fmt::format(R"({}, "total_pages": {})", keys, pages); };
  const Pdf padded = folder.build(with_total(count + 4));
  CHECK(padded.page_count() == count + 4);
  CHECK(digests(padded) == digests(plain));
  CHECK(contains(padded.text().at(count + 3), "Notes"));
  CHECK(padded.text().at(count + 4) == " Bye ");
  CHECK(contains(folder.refusal(with_total(count - 2)), "--fit"));
  CHECK(contains(folder.refusal(with_total(count + 40)), "--fit"));
  CHECK(contains(folder.refusal(with_total(count + 1)), "even"));
}

TEST_CASE("plan --fit meets every count, though scaling changes how many answers fit a page") {
  BookFolder folder;
  // The large maze comes only with a section of 30 pages or more.
  Json sizes = Json::list(std::vector<Json>(29, 6));
  sizes.items.emplace_back(50);
  const std::string spec = folder.spec(R"("printer": "kdp", "pages": 9, "size": )" + to_compact_text(sizes));
  for (const int total : {32, 36, 44, 58, 64}) {
    CAPTURE(total);
    const Json plan = parse_json({}, folder.ok(fmt::format("mazebook plan {} --fit {} --json", spec, total)));
    CHECK(plan["pages"].whole() == total);
    CHECK(plan["smallest_answer_cell_mm"].number >= 2);
  }
}

TEST_CASE("plan --fit fills exactly the pages asked for, in proportion, and plan foretells the book") {
  const auto [keys, total] = GENERATE(table<std::string, int>(
      {{R"("printer": "kdp")", 110},
       {R"("printer": "ingram", "one_sided": true, "front_matter": {"dividers": true, "contents": true})", 64},
       {R"("printer": "lulu", "per_page": 2, "solutions": {"per_page": 1})", 60},
       {R"("solutions": false)", 41}}));
  CAPTURE(keys);
  BookFolder folder;
  const std::string spec =
      folder.spec(keys + R"(, "trim": "6x9", "sections": [{"pages": 1, "size": 7}, {"pages": 3, "size": 9}])");
  const Json plan = parse_json({}, folder.ok(fmt::format("mazebook plan {} --fit {} -o fit.json --json", spec, total)));
  folder.ok("mazebook build fit.json");
  const Pdf book = folder.open("fit");
  CHECK(book.page_count() == total);
  CHECK(plan["pages"].whole() == total);
  const std::vector<Json>& sections = plan["sections"].items;
  CHECK(sections.at(1)["pages"].number == Approx(3 * sections.at(0)["pages"].number).margin(2));
  CHECK(in_millimetres(rect_of(book.mazes().back()["box"]).width / 9) ==
        Approx(plan["smallest_cell_mm"].number).epsilon(0.1));
  if (total == 110) CHECK(plan["kdp_cost_usd"].number == 2.32);
}

}  // namespace mazebook::testing
