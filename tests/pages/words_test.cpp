// What the pages say.
#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "spec/labels.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr const char* kEveryPage = R"("size": 6, "one_sided": true, "printer": "kdp", "total_pages": 28,
    "front_matter": {"copyright": true, "isbn": "978-0-306-40615-7", "belongs_to": true, "how_to_play": true,
                     "contents": true, "dividers": true},
    "sections": [{"pages": 2, "weave": 0.5}, {"pages": 1, "template": "large-print"}, {"pages": 1, "template": "worksheet"}])";

/// The words just above a maze and, if `below` is given, that far under it.
std::string words_round(const Pdf& pdf, const Json& page, const Json& box, double above, double below = 0) {
  const Rect maze = rect_of(box);
  return pdf.text_in(page.whole(), {maze.x - 40, maze.y - above, maze.width + 80, above + maze.height + below});
}

std::vector<int> numbers_in(const Pdf& pdf) {
  std::vector<int> numbers;
  const std::string text = joined(pdf.text(), "");
  for (std::size_t at = text.find(" Maze "); at != std::string::npos; at = text.find(" Maze ", at + 1))
    numbers.push_back(std::stoi(text.substr(at + 6)));
  return numbers;
}

std::string titled(const std::string& title) {
  return fmt::format(R"("title": {}, "pages": 1, "size": 4)", to_compact_text(title));
}

}  // namespace

TEST_CASE("each puzzle names its answer's page, each answer its puzzle's, and each page its own number") {
  BookFolder folder;
  const Pdf book = folder.build(R"("first_number": 98, "size": 8, "solutions": {"per_page": 4},
      "front_matter": {"contents": true, "dividers": true},
      "sections": [{"title": "Alpha", "pages": 3}, {"title": "Beta", "pages": 2, "per_page": 4}])");
  const std::vector<std::string> text = book.text();
  const std::vector<Json> mazes = book.mazes();
  REQUIRE(mazes.size() == 11);
  for (const Json& maze : mazes) {
    const int number = maze["number"].whole();
    const int page = maze["page"].whole();
    CAPTURE(number);
    const std::string puzzle =
        maze["section"].whole() == 1 ? text.at(page) : words_round(book, page, maze["box"], 90, 90);
    CHECK(contains(puzzle, fmt::format(" Maze {} ", number)));
    CHECK(contains(puzzle, fmt::format(" Solution on page {} ", maze["key_page"].whole())));
    CHECK(contains(words_round(book, maze["key_page"], maze["key_box"], 36),
                   fmt::format(" Maze {} page {} ", number, page)));
  }
  for (const int page : {mazes.front()["page"].whole(), mazes.back()["key_page"].whole()})
    CHECK(contains(book.text_in(page, {page % 2 == 1 ? 500.0 : 0.0, 720, 112, 72}), fmt::format(" {} ", page)));

  for (const std::string heading : {"Alpha", "Beta", "Solutions"}) {
    const auto divider = std::find_if(text.begin(), text.end(),
                                      [&](const std::string& words) { return words.starts_with(" " + heading); });
    const auto page = divider - text.begin();
    CAPTURE(heading, text.at(2));
    CHECK(page % 2 == 1);
    CHECK(contains(folder.ok(fmt::format("pdftotext -layout -f 2 -l 2 {} - | tr -s ' '", book.file())),
                   fmt::format("{} {}\n", heading, page)));
  }
}

TEST_CASE("front and back matter come in order, in the user's words") {
  BookFolder folder;
  const Pdf book = folder.build(R"("title": "Twist", "author": "Quill", "printer": "kdp", "size": 5, "pages": 14,
      "total_pages": 24, "back_matter": {"title": "Thanks", "text": "Come again"},
      "front_matter": {"copyright": "Copy freely", "isbn": "978-0-306-40615-7", "dedication": "For Mia",
                       "belongs_to": "Hands off", "contents": true, "how_to_play": "Get out"})");
  const std::vector<std::string> text = book.text();
  CHECK(std::vector(text.begin() + 1, text.begin() + 7) ==
        std::vector<std::string>{" Twist Quill ", " Copy freely ISBN 978-0-306-40615-7 ", " For Mia ", " Hands off ",
                                 " Contents 7 Mazes 21 Solutions 5 ", " How to play Get out Start Finish 6 "});
  CHECK(contains(text.at(7), " Maze 1 "));
  CHECK(text.back() == " Thanks Come again ");
  CHECK(contains(
      folder.build(R"("author": "Quill", "size": 5, "pages": 1, "front_matter": {"copyright": true})").text()[2],
      "© Quill"));
}

TEST_CASE("a part or a reprint has the book's own mazes and numbers") {
  BookFolder folder;
  const std::string keys = R"("first_number": 5, "size": 6, "pages": 4, "front_matter": {"how_to_play": true})";
  const Pdf book = folder.build(keys);
  CHECK(numbers_in(book) == std::vector{5, 6, 7, 8, 5, 6, 7, 8});

  const Pdf puzzles = folder.build(keys, "--part puzzles");
  CHECK(numbers_in(puzzles) == std::vector{5, 6, 7, 8});
  CHECK_FALSE(contains(joined(puzzles.text()), "Solution"));
  const Pdf key = folder.build(keys, "--part key");
  CHECK(numbers_in(key) == std::vector{5, 6, 7, 8});
  CHECK(key.page_count() == 1);
  for (const Json& maze : puzzles.mazes())
    CHECK(contains(key.text().at(1), fmt::format(" Maze {} page {} ", maze["number"].whole(), maze["page"].whole())));

  const Pdf reprint = folder.build(keys, "--mazes 5,7-8");
  CHECK(numbers_in(reprint) == std::vector{5, 7, 8, 5, 7, 8});
  CHECK(contains(reprint.text().at(2), " Solution on page 4 "));
  const std::vector<std::string> all = digests(book);
  CHECK(digests(key) == all);
  CHECK(digests(reprint) == std::vector{all[0], all[2], all[3]});
}

TEST_CASE("worksheets have name and date lines, no title page and no answers") {
  BookFolder folder;
  const Pdf sheets = folder.build(R"("title": "Class 3", "template": "worksheet", "size": 6, "pages": 3)");
  const std::vector<std::string> text = sheets.text();
  REQUIRE(text.size() == 4);
  for (int page = 1; page <= 3; ++page) {
    for (const char* word : {" Name ", " Date ", " Class 3 "}) CHECK(contains(text[page], word));
    CHECK_FALSE(contains(text[page], "Solution"));
  }
  CHECK(numbers_in(folder.open(sheets.name + "-key")) == std::vector{1, 2, 3});
}

TEST_CASE("a book for home has bookmarks that lead to their pages") {
  BookFolder folder;
  const Pdf book = folder.build(R"("title": "Twist", "size": 5,
      "sections": [{"title": "Alpha", "pages": 1, "per_page": 2}, {"title": "Beta", "pages": 1}])");
  CHECK(book.bookmarks() == std::vector<std::string>{"Twist > 1", "Alpha > 2", "  Maze 1 > 2", "  Maze 2 > 2",
                                                     "Beta > 3", "  Maze 3 > 3", "Solutions > 4"});
  CHECK(folder.run("qpdf --check " + book.file()).status == 0);
}

TEST_CASE("captions take turns, and a section keeps its own look") {
  BookFolder folder;
  const Pdf book = folder.build(R"("size": 5, "front_matter": {"title_page": false}, "sections": [
      {"pages": 3, "captions": ["Find the key", "Mind the troll"]}, {"pages": 1, "template": "kids"}])");
  const std::vector<std::string> text = book.text();
  CHECK(contains(text.at(1), "Find the key"));
  CHECK(contains(text.at(2), "Mind the troll"));
  CHECK(contains(text.at(3), "Find the key"));
  CHECK_FALSE(contains(text.at(4), "the"));
  CHECK_FALSE(book.draw(3, 36).has_colour());
  CHECK(book.draw(4, 36).has_colour());
}

TEST_CASE("the program's name is on no page and in no metadata") {
  BookFolder folder;
  for (const Pdf& pdf : {folder.build(kEveryPage), folder.cover(kEveryPage), folder.build(R"("pages": 1, "size": 4)")})
    CHECK_FALSE(contains(ascii_lowercase(joined(pdf.text()) + pdf.objects()), "mazebook"));
}

TEST_CASE("labels replace every printed word") {
  Json labels = Json::object();
  const Form form = labels_form();
  for (const Json& label : form.schema["properties"].items) labels.set(label.key, "ж");
  const std::string keys = fmt::format(R"({}, "labels": {})", kEveryPage, to_compact_text(labels));
  BookFolder folder;
  const Pdf at_home = folder.build(keys, "--set printer=home --set total_pages=null");
  for (const std::string& text : {joined(folder.build(keys).text(), ""), joined(folder.cover(keys).text(), ""),
                                  joined(at_home.bookmarks(), "")}) {
    CAPTURE(text);
    CHECK(contains(text, "ж"));
    CHECK(ascii_lowercase(text).find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos);
  }
}

TEST_CASE("text stays text in the pages, the bookmarks, the metadata and the manifest") {
  const std::string text = GENERATE(R"(<b>A&amp;B</b> %s {} {0} %n)", R"x(a\n\(b) ) ( [c] "d" 'e' ../f)x",
                                    "{page} {number} {author} $HOME", "1 0 0 rg");
  CAPTURE(text);
  BookFolder folder;
  const std::string quoted = to_compact_text(text);
  const Pdf book =
      folder.build(fmt::format(R"("title": {0}, "author": {0}, "size": 4, "front_matter": {{"copyright": true}},
      "sections": [{{"title": {0}, "captions": {0}, "pages": 1}}])",
                               quoted));
  const std::vector<std::string> pages = book.text();
  CHECK(pages.at(1) == fmt::format(" {0} {0} ", text));
  CHECK(contains(pages.at(2), text));
  CHECK(contains(replaced(pages.at(3), text, "@"), "@ Maze 1 @"));
  CHECK(book.bookmarks().at(0) == text + " > 1");
  CHECK(contains(folder.ok("pdfinfo " + book.file()), text + "\n"));
  CHECK(book.manifest()["spec"]["title"].text == text);
}

TEST_CASE("markup in a label is drawn in an SVG, and not obeyed") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("pages": 1, "size": 9, "labels": {"start": "</svg><script>&"})");
  folder.ok(fmt::format("mazebook export {0} -o marked && mazebook export {0} -o plain --set labels.start=i", spec));
  CHECK_FALSE(contains(folder.read("marked/maze-001.svg"), "<script"));
  CHECK(difference(folder.view("marked/maze-001.svg", 72), folder.view("plain/maze-001.svg", 72)) > 0.01);
}

TEST_CASE("Polish, Greek and Cyrillic print and can be extracted, in every template") {
  const std::string look = GENERATE("classic", "kids", "large-print", "tubes");
  CAPTURE(look);
  BookFolder folder;
  const Pdf book =
      folder.build(R"("title": "Zażółć gęślą jaźń", "subtitle": "Λαβύρινθοι για όλους", "author": "Лабиринты",
      "size": 4, "sections": [{"title": "Λαβύρινθοι", "captions": "Найди выход, żółwiu", "pages": 1}])",
                   "--set template=" + look);
  const std::vector<std::string> text = book.text();
  CHECK(text.at(1) == " Zażółć gęślą jaźń Λαβύρινθοι για όλους Лабиринты ");
  CHECK(contains(text.at(2), "Λαβύρινθοι"));
  CHECK(contains(text.at(2), "Найди выход, żółwiu"));
  for (const std::string& font : book.fonts())
    CHECK((font.starts_with("Lato") || font.starts_with("Vollkorn") || font.starts_with("Andika")));
}

TEST_CASE("a character that the fonts lack is an error that names it, wherever it stands") {
  BookFolder folder;
  const std::string small = R"("size": 4, "pages": 24, "printer": "kdp", )";
  for (const std::string keys : {R"("title": "ก")", R"("captions": "ก")", R"("labels": {"puzzle_page": "ก"})"})
    CHECK(contains(folder.refusal(small + keys), "U+0E01"));
  CHECK(contains(folder.refusal(small + R"("cover": {"blurb": "𓀀"})", "cover"), "U+13000"));
}

TEST_CASE("the system's fonts and font rules are never used") {
  BookFolder folder;
  const Pdf book = folder.build(titled("Twist"));
  // Rules that would embolden all text and change its face, if they were read.
  folder.write("fonts.conf", R"(<fontconfig><dir>/usr/share/fonts</dir><cachedir>cache</cachedir>
      <match><edit name="family" binding="strong"><string>Andika</string></edit></match>
      <match target="font"><edit name="embolden"><bool>true</bool></edit></match></fontconfig>)");
  folder.write("none.conf", "<fontconfig/>");
  for (const std::string rules : {"fonts", "none"}) {
    folder.ok(fmt::format("FONTCONFIG_FILE=$PWD/{0}.conf mazebook build {1}.json -o {0}.pdf", rules, book.name));
    CHECK((folder.read(rules + ".pdf") == folder.read(book.file())));
  }
}

TEST_CASE("a title that wraps has lines of like length") {
  BookFolder folder;
  const Pdf book = folder.build(titled("Kept for Good, volume 1"));
  CHECK(contains(folder.ok("pdftotext -l 1 " + book.file() + " -"), "Kept for Good,\nvolume 1"));
}

TEST_CASE("a long title wraps or shrinks, whole and inside the margins") {
  const std::string title = GENERATE(
      "The Quite Extraordinarily Long and Winding Book of Mazes for Rainy Afternoons, Slow Trains and Waiting Rooms",
      "Donaudampfschifffahrtsgesellschaftskapitänsirrgartenrätselsammelband");
  BookFolder folder;
  const Pdf book = folder.build(fmt::format(R"("title": "{0}", "trim": "5x8", "size": 4,
      "sections": [{{"title": "{0}", "pages": 2}}])",
                                            title));
  const std::vector<std::string> text = book.text();
  for (const int page : {1, 2}) CHECK(contains(replaced(text.at(page), " ", ""), replaced(title, " ", "")));
  CHECK(book.paint().smallest_type >= 6.999);
  for (const Image& page : book.draw_all(48)) {
    const Rect ink = page.ink().value();
    CHECK(ink.x > inches(0.5));
    CHECK(ink.right() < inches(4.5));
  }
}

}  // namespace mazebook::testing
