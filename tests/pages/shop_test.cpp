#include <algorithm>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

std::set<std::string> tags_in(const std::string& html) {
  std::set<std::string> tags;
  for (std::size_t at = html.find('<'); at != std::string::npos; at = html.find('<', at + 1))
    tags.insert(replaced(html.substr(at + 1, html.find('>', at) - at - 1), "/", ""));
  return tags;
}

}  // namespace

TEST_CASE("a listing's words are true of the book, and hold nothing that a shop forbids", "[shop]") {
  BookFolder folder;
  std::string blurb = "Tom & <Jo> love these. Only $4.99 this week! Please leave a review. Call 555 123 4567. ";
  for (int i = 0; i < 140; ++i) blurb += "A&B&C&D&E. ";
  const std::string spec = folder.spec(fmt::format(R"("format": 3, "printer": "kdp", "language": "de", "pages": 24,
      "size": 5, "solutions": false, "price": 7, "cover": {{"blurb": "{}"}})",
                                                   blurb + "Ende."));
  CHECK(contains(folder.run("mazebook listing -o shop " + spec).err, "Only $4.99"));

  const std::string html = folder.read("shop/description.html");
  CHECK(characters_of(html).size() <= 4000);
  CHECK(std::ranges::includes(std::set<std::string>{"b", "br", "h4", "h5", "i", "li", "p", "ul"}, tags_in(html)));
  for (const char* fact : {"Tom &amp; &lt;Jo&gt;", "24 Labyrinthe", "21,6 × 27,9 cm"}) CHECK(contains(html, fact));
  for (const char* barred : {"4.99", "review", "555", "Lösungen", "{", "Ende."}) CHECK_FALSE(contains(html, barred));

  const std::vector<std::string> keywords = split(trimmed(folder.read("shop/keywords.txt")), '\n');
  CHECK(std::set(keywords.begin(), keywords.end()).size() == 7);
  CHECK_FALSE(contains(joined(keywords), "Lösungen"));

  const std::string list = folder.read("shop/checklist.txt");
  for (const char* answer : {"German", "not low-content", "8.5 x 11 in", "No bleed", "Black and white, on white paper",
                             "A language model translated", "$7.00", "A language model wrote the title"})
    CHECK(contains(list, answer));
}

TEST_CASE("Lulu's cover has the ISBN's barcode in black alone, or no white box", "[shop]") {
  BookFolder folder;
  const std::string keys = R"("format": 3, "printer": "lulu", "binding": "coil", "trim": "6x9", "pages": 2, "size": 5,
      "cover": {"design": "midnight"})";
  const Pdf coded = folder.cover(keys + R"(, "front_matter": {"isbn": "978-0-306-40615-7"})");
  CHECK(folder.ok(fmt::format("mutool draw -q -r 200 -c gray -o c.png {} 2>/dev/null; zbarimg -q --nodbus c.png",
                              coded.file())) == "EAN-13:9780306406157\n");
  CHECK(contains(coded.text()[1], "ISBN 978-0-306-40615-7"));

  const Point corner{inches(5.4), inches(8.8)};
  CHECK(coded.draw(1, 30).at(corner)[0] == 255);
  CHECK(folder.cover(keys).draw(1, 30).at(corner)[0] < 128);
}

TEST_CASE("a coil book keeps half an inch from its coil", "[shop]") {
  BookFolder folder;
  const Pdf book = folder.build(R"("format": 3, "printer": "lulu", "binding": "coil", "trim": "6x9", "pages": 2,
      "theme": "farm", "difficulty": 1)");
  CHECK(book.faults("--printer lulu --binding coil").empty());
  CHECK(book.draw(3, 72).ink().value().x >= 35);
}

TEST_CASE("a book that is read from the right is bound on the right", "[shop]") {
  BookFolder folder;
  folder.write("look.json", R"({"margins": {"inside": "1.2in", "outside": "0.4in"}})");
  const std::string keys = R"("language": "he", "labels": {"maze": "מבוך {number}"}, "title": "Maze", "author": "Quill",
      "printer": "kdp", "bleed": true, "trim": "6x9", "pages": 22, "size": 5, "template": "look.json", "format": )";
  const Pdf book = folder.build(keys + "3");
  const Image odd = book.draw(3, 36);
  CHECK(odd.whole().width - odd.ink().value().right() > 80);
  CHECK(book.draw(4, 36).ink().value().x > 80);
  CHECK(book.boxes()[0].trim.x == 9);
  CHECK(contains(book.objects(), "/R2L"));
  CHECK(book.faults("--printer kdp").empty());
  CHECK(folder.build(keys + "2").boxes()[0].trim.x == 0);

  const Pdf cover = folder.cover(keys + "3");
  CHECK(contains(plain_lowercase(cover.text_in(1, {0, 0, 440, 666})), "quill"));
  CHECK(contains(cover.text_in(1, {450, 0, 440, 666}), "inside"));
}

TEST_CASE("format 3 writes sums as a language's schools do, and leaves a teacher's own alone", "[shop]") {
  BookFolder folder;
  folder.write("q.csv", "question,answer\n2 × 2,4\n2 × 3,6\n2 × 4,8\n2 × 5,10\n2 × 6,12\n2 × 7,14\n");
  const auto signs = [&](int format, const char* language, const char* sums) {
    const std::string text = joined(folder
                                        .build(fmt::format(R"("format": {}, "language": "{}", "pages": 1, "size": 4,
        "kind": "sums", "sums": {})",
                                                           format, language, sums))
                                        .text());
    std::string found;
    for (const char* sign : {"×", "÷", "·", ":"}) found += contains(text, sign) ? sign : "";
    return found;
  };
  const char* const products = R"({"operations": ["×", "÷"], "up_to": 50})";
  CHECK(signs(3, "de", products) == "·:");
  CHECK(signs(3, "pl", products) == "·:");
  CHECK(signs(3, "en", products) == "×÷");
  CHECK(signs(2, "de", products) == "×÷");
  CHECK(signs(3, "de", R"({"questions": "q.csv"})") == "×");
}

}  // namespace mazebook::testing
