#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr std::string_view kVariableFont = "/usr/share/fonts/truetype/inter-vf/Inter.var.ttf";
constexpr std::string_view kCollection = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
// Slow, but without it tests/support/leaks.supp cannot tell Cairo's leak from ours.
constexpr const char* kWholeStacks = "export ASAN_OPTIONS=$ASAN_OPTIONS:fast_unwind_on_malloc=0";

bool has_font(const Pdf& pdf, std::string_view name) {
  return std::ranges::any_of(pdf.fonts(), [&](const std::string& font) { return font.starts_with(name); });
}

/// How much ink the title takes.
double title_tone(const Pdf& pdf) {
  const Image page = pdf.draw(1, 40);
  double tone = 0;
  for (int y = 0; y < page.height / 3; ++y) {
    for (int x = 0; x < page.width; ++x) tone += 255 - page.pixel(x, y)[0];
  }
  return tone;
}

}  // namespace

TEST_CASE("a book in another language has no English word, and needs no other key", "[scripts]") {
  const auto [tag, word] =
      GENERATE(table<std::string, std::string>({{"de", "Brücke"}, {"uk", "міст"}, {"ja", "あそびかた"}}));
  BookFolder folder;
  if (tag == "ja") folder.set_prelude(kWholeStacks);
  const Pdf book = folder.build(fmt::format(R"("language": "{}", "pages": 1, "size": 8, "weave": 0.5, "author": "A",
      "front_matter": {{"how_to_play": true, "contents": true, "copyright": true, "belongs_to": true}})",
                                            tag));
  CHECK(book.warnings.empty());
  const std::string text = joined(book.text(), "");
  CHECK(contains(text, word));
  for (const char* english : {"Maze", "Solution", "Finish", "page", " the ", "book", "Contents", "rights"})
    CHECK_FALSE(contains(text, english));
}

TEST_CASE("labels that leave English on a page are named, and only those", "[scripts]") {
  BookFolder folder;
  const Pdf book = folder.build(R"("pages": 1, "size": 8, "weave": 0.5, "front_matter": {"how_to_play": true},
      "labels": {"instructions": "Finde den Weg vom Start zum Ziel."})");
  CHECK(contains(book.warnings, "\"bridges\""));
  CHECK(contains(book.warnings, R"("language": "de")"));
  CHECK_FALSE(contains(book.warnings, "\"copyright\""));
  CHECK(contains(folder.refusal(R"("pages": 1, "language": "fi")"), "not built in"));
}

TEST_CASE("each character finds a font, and a word keeps to one", "[scripts]") {
  BookFolder folder;
  const Pdf book =
      folder.build(R"("title": "★ Mazes ♥", "subtitle": "Łódź שלום", "author": "For Mia ❤️", "pages": 1, "size": 5)");
  const std::string text = book.text()[1];
  for (const char* words : {"★ Mazes ♥", "Łódź", "For Mia ❤"}) CHECK(contains(text, words));
  CHECK(has_font(book, "DejaVuSans"));
  CHECK_FALSE(contains(text, "Microsoft"));
}

TEST_CASE("an emoji prints as a picture in its place, with its credit", "[scripts]") {
  BookFolder folder;
  const Pdf home = folder.build(R"("title": "A 🦖 B 👍🏽", "pages": 1, "size": 5)");
  CHECK(home.draw_all(30, true)[0].has_colour());
  CHECK(contains(home.text()[1], "Microsoft"));
  const Pdf press = folder.build(R"("title": "A 🦖", "pages": 22, "size": 5, "printer": "kdp")");
  CHECK(press.faults("--printer kdp").empty());
  CHECK(title_tone(press) > 1.3 * title_tone(folder.build(R"("title": "A", "pages": 1, "size": 5)")));
}

TEST_CASE("a large script's font is taken only when the spec asks, and its package is named", "[scripts]") {
  BookFolder folder;
  const std::string keys = R"("title": "迷路 100", "pages": 1, "size": 5)";
  CHECK(contains(folder.refusal(R"("title": "㐀", "pages": 1, "size": 5)"), "fonts-noto-cjk"));
  const std::string spec = folder.spec(keys + R"(, "scripts": "chinese")");
  CHECK(
      contains(folder.run("MAZEBOOK_FONT_DIR=. mazebook build " + spec).err, "fonts-noto-cjk, which is not installed"));
  folder.set_prelude(kWholeStacks);
  CHECK(has_font(folder.build(keys), "DroidSansFallback"));
  const Pdf book = folder.build(keys + R"(, "scripts": "chinese")");
  CHECK(contains(book.text()[1], "迷路 100"));
  CHECK(has_font(book, "NotoSansCJKsc-Bold"));
  CHECK(has_font(book, "Vollkorn"));
}

TEST_CASE("right-to-left titles stand at the right of the contents, and their pages at the left", "[scripts]") {
  BookFolder folder;
  const Pdf book = folder.build(
      R"("size": 5, "pages": 1, "front_matter": {"contents": true}, "sections": [{"title": "קל"}, {"title": "קשה"}])");
  const std::string left = book.text_in(2, {0, 150, 200, 400});
  const std::string right = book.text_in(2, {400, 150, 212, 400});
  CHECK((contains(left, "3") && contains(left, "5") && !contains(left, "ק")));
  CHECK((contains(right, "ש") && contains(right, "Solutions") && !contains(right, "3")));

  const Pdf hebrew = folder.build(R"("size": 5, "pages": 1, "language": "he", "labels": {"maze": "מבוך {number}"})");
  CHECK(contains(hebrew.text_in(2, {400, 0, 212, 100}), "ך"));
}

TEST_CASE("a variable font is embedded as a static one, at the weight that is named", "[scripts]") {
  BookFolder folder;
  const auto with = [&](const std::string& font) {
    folder.write("look.json", fmt::format(R"({{"fonts": {{"heading": {}}}}})", font));
    return R"("title": "Weighty", "pages": 1, "size": 5, "template": "look.json")";
  };
  const auto at = [&](const char* weight) {
    return fmt::format(R"({{"file": "{}", "weight": {}}})", kVariableFont, weight);
  };
  const Pdf light = folder.build(with(at("200")));
  const Pdf plain = folder.build(with(fmt::format("\"{}\"", kVariableFont)));
  const Pdf black = folder.build(with(at("\"Black\"")));
  CHECK(title_tone(plain) > 1.3 * title_tone(light));
  CHECK(title_tone(black) > 1.3 * title_tone(plain));
  CHECK(has_font(black, "Inter"));
  CHECK_FALSE(contains(black.objects(), "/Type3"));
  CHECK(contains(folder.refusal(with(at("1000"))), "from 100 to 900"));

  const auto face = [&](const char* name) {
    return with(fmt::format(R"({{"file": "{}", "face": "{}"}})", kCollection, name));
  };
  folder.set_prelude(kWholeStacks);
  CHECK(has_font(folder.build(face("Noto Sans CJK KR")), "NotoSansCJKkr"));
  CHECK(contains(folder.refusal(face("Noto")), "Noto Sans CJK JP"));
}

TEST_CASE("the bare program prints its fonts' licences", "[scripts]") {
  const std::string licences = Workspace().ok("mazebook licences");
  for (const char* words : {"PERMISSION & CONDITIONS", "Andika", "Lato", "Vollkorn", "Bitstream", "Microsoft"})
    CHECK(contains(licences, words));
}

}  // namespace mazebook::testing
