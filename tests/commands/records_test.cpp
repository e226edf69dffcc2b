// What a build owes to the records of earlier books, and what stops a book that a printer would turn away.
#include <fmt/format.h>

#include <string>

#include "base/embedded.hpp"
#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

constexpr std::string_view kPressBook = R"("seed": "s", "pages": 30, "size": 4, "trim": "6x9", "solutions": false)";

struct Records : Shell {
  void press_book(const std::string& keys) const { write("press.json", fmt::format("{{{}, {}}}", kPressBook, keys)); }

  /// Lato, with another fsType.
  void write_font(const std::string& name, unsigned fs_type) const {
    std::string font = ok("cat /usr/share/fonts/truetype/lato/Lato-Regular.ttf");
    std::size_t table = 0;
    for (const char byte : font.substr(font.find("OS/2") + 8, 4)) table = table << 8 | static_cast<unsigned char>(byte);
    font[table + 8] = static_cast<char>(fs_type >> 8);
    font[table + 9] = static_cast<char>(fs_type);
    write(name, font);
  }

  /// As an earlier release would have recorded a spec that now stops.
  void record_with(const std::string& key, const Json& value) const {
    Json manifest = json("press.manifest.json");
    manifest.member("spec").set(key, value);
    write("old.manifest.json", to_text(manifest));
  }
};

TEST_CASE_METHOD(Records, "a manifest that is replaced by another book's is kept, and still builds", "[records]") {
  write_font("own.ttf", 0);
  write("look.json", R"({"fonts": {"heading": "own.ttf"}})");
  write("disc.svg", svg_of(kDisc));
  write("book.json", R"({"seed": "s", "pages": 2, "size": 9, "template": "look.json", "mask": "disc.svg"})");
  ok("mazebook build book.json -o out/book.pdf && mazebook build book.json -o out/book.pdf");
  CHECK_FALSE(has("out/book.history"));
  ok("cp out/book.pdf first.pdf && cp out/book.manifest.json first.txt");

  answers("mazebook build book.json -o out/book.pdf --seed 2", 0, "kept as out/book.history/book-v1.manifest.json");
  CHECK(same("out/book.history/book-v1.manifest.json", "first.txt"));
  ok("mazebook build out/book.history/book-v1.manifest.json -o again.pdf");
  CHECK(same("again.pdf", "first.pdf"));
  ok("cd out/book.history && mazebook build book-v1.manifest.json && mazebook verify book-v1.manifest.json "
     "../../first.pdf");

  answers("mazebook build book.json -o out/book.pdf --seed 2 --set solutions=false --json", 0, "book-v2.manifest.json");
}

TEST_CASE_METHOD(Records, "a manifest holds its template, and stops at a font or picture that has changed",
                 "[records]") {
  write_font("own.ttf", 0);
  write("look.json", R"({"fonts": {"heading": "own.ttf"}})");
  ok("convert -size 60x80 xc:red front.png");
  ok("mazebook build book.json --set template=look.json --set cover.picture=front.png");
  write("look.json", R"({"accent": "#ff0000"})");
  ok("convert -size 60x80 xc:blue front.png");
  ok("mazebook build book.manifest.json -o again.pdf");
  CHECK(same("again.pdf", "book.pdf"));
  refuses("mazebook cover book.manifest.json", "front.png has changed");
  refuses("mazebook build book.manifest.json --edition booklet", "front.png has changed");

  ok("cp /usr/share/fonts/truetype/lato/Lato-Black.ttf own.ttf");
  refuses("mazebook build book.manifest.json -o new.pdf", "own.ttf has changed");
  answers("mazebook verify book.manifest.json book.pdf", 1, "own.ttf has changed");
  ok("mazebook build book.manifest.json --set accept_changes=true -o new.pdf && mazebook cover new.manifest.json");
  CHECK(column("new", "digest") == column("book", "digest"));
  CHECK_FALSE(json("new.manifest.json")["spec"].has("accept_changes"));
}

TEST_CASE_METHOD(Records, "a font is embedded only if its licence allows that", "[records]") {
  write("look.json", R"({"fonts": {"body": "own.ttf"}})");
  for (const unsigned barred : {0x2U, 0x104U, 0x208U}) {
    write_font("own.ttf", barred);
    refuses("mazebook build book.json --set template=look.json", "the licence of own.ttf forbids");
  }
  for (const unsigned allowed : {0x4U, 0x6U, 0x8U}) {
    write_font("own.ttf", allowed);
    CHECK(run("mazebook build book.json --set template=look.json").err.empty());
  }
}

TEST_CASE_METHOD(Records, "what a printer would turn away stops a spec, but never a manifest", "[records]") {
  press_book(R"("printer": "lulu")");
  ok("mazebook build press.json && convert -size 800x1200 xc:red coarse.png && convert -size 930x1400 xc:red fair.png");
  write("lossy.svg", svg_of(std::string(kDisc) + R"(<image width="5" height="5" xlink:href="gone.png"/>)"));
  const auto stops = [&](const std::string& key, const Json& value, const std::string& words) {
    refuses(fmt::format("mazebook cover press.json --set '{}={}'", key, to_compact_text(value)), words);
    record_with(key, value);
    const Outcome outcome = run("mazebook cover old.manifest.json");
    CAPTURE(outcome.err);
    CHECK((outcome.status == 0 && contains(outcome.err, words)));
  };
  stops("trim", "6.5x9", "Lulu");
  stops("cover", Json::object({{"spine", "0.3in"}}), "Lulu makes it 0.132 in for 32 pages");
  stops("cover", Json::object({{"picture", "coarse.png"}}), "prints at 130 dpi");
  stops("cover", Json::object({{"picture", "lossy.svg"}}), "gone.png");
  CHECK(contains(run("mazebook cover press.json --set cover.picture=fair.png -o fair.pdf").err, "prints at 151 dpi"));
  CHECK(has("fair.pdf"));
}

TEST_CASE_METHOD(Records, "a preset holds no words, and its titles follow the theme and the language", "[records]") {
  for (const std::string& name : project_file_stems("configs")) {
    const std::string text(find_embedded(project_files(), fmt::format("configs/{}.json", name)).value());
    for (const char* key : {"title", "subtitle", "author", "blurb", "badges", "captions", "words", "letters"}) {
      CAPTURE(name, key);
      CHECK_FALSE(contains(text, fmt::format("\"{}\"", key)));
    }
  }
  const auto words_of = [&](const std::string& keys) {
    write("words.json", fmt::format(R"({{"format": 3, "seed": "s", "pages": 1, "solutions": false,
        "front_matter": {{"contents": true}}, {}}})",
                                    keys));
    return ok("mazebook build words.json -q && pdftotext -l 2 words.pdf - | tr -s '[:space:]' ' '");
  };
  const std::string themed = words_of(R"("difficulty": 1, "sections": [{"theme": "ocean"}, {"theme": "space"}])");
  for (const char* words : {"Maze Adventures", "Ocean Mazes", "Space Mazes"}) CHECK(contains(themed, words));
  const std::string sums = words_of(R"("language": "de", "kind": "trail", "trail": {"count_by": 2},
      "sections": [{"difficulty": 3}, {"difficulty": 5}])");
  for (const char* words : {"Rechenlabyrinthe", "Leicht", "Mittel"}) CHECK(contains(sums, words));

  ok("mazebook init fresh");
  CHECK(json("fresh.json")["year"].whole() == std::stoi(ok("date -u +%Y")));
  CHECK(contains(run("mazebook plan book.json --set 'author=Your Name'").err, "placeholder"));
}

}  // namespace
}  // namespace mazebook::testing
