#include <fmt/format.h>

#include <regex>

#include "base/text.hpp"
#include "layout/cover/cover.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr std::string_view kLongTitle = "The Big Book of Amazing Mazes for Clever Kids Ages 4-8";

/// A format 2 book of 6x9 with a spine that takes words. Its mazes are small, so that it is quick to make.
std::string designed(const std::string& cover_keys, const std::string& more = R"("title": "Twisty Mazes")") {
  return fmt::format(R"("format": 2, "printer": "kdp", "trim": "6x9", "author": "Quill", "size": 6, "pages": 80,
      "one_sided": true, "solutions": false, "cover": {{{}}}, {})",
                     cover_keys, more);
}

struct PrintedWord {
  std::string text;
  Rect box;
};

std::vector<PrintedWord> printed_words(const Pdf& pdf) {
  const std::string html = pdf.folder->ok(fmt::format("pdftotext -bbox {} -", pdf.file()));
  const std::regex word(R"re(xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)<)re");
  std::vector<PrintedWord> words;
  for (std::sregex_iterator found(html.begin(), html.end(), word), end; found != end; ++found) {
    const auto number = [&](int group) { return std::stod((*found)[group]); };
    words.push_back({(*found)[5], Rect::between({number(1), number(2)}, {number(3), number(4)})});
  }
  return words;
}

/// WCAG's ratio between the lightest and the darkest of what lies in the middle of a word's box.
double contrast_in(const Image& image, const Rect& word) {
  const Rect box = word.width > word.height / 2 ? word.inset(0, 0.25 * word.height) : word.inset(0.25 * word.width, 0);
  std::vector<double> lights;
  for (int y = static_cast<int>(box.y * image.scale); y < box.bottom() * image.scale; ++y) {
    for (int x = static_cast<int>(box.x * image.scale); x < box.right() * image.scale; ++x) {
      const auto linear = [&](int channel) {
        return std::pow((image.pixel(x, y)[channel] / 255.0 + 0.055) / 1.055, 2.4);
      };
      lights.push_back(0.05 + 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2));
    }
  }
  std::sort(lights.begin(), lights.end());
  return lights.at(lights.size() * 97 / 100) / lights.at(lights.size() * 3 / 100);
}

void check_words_stand_out(const Pdf& cover) {
  const Image image = cover.draw(1, 130, Viewer::mupdf);
  const std::vector<PrintedWord> words = printed_words(cover);
  CHECK(words.size() >= 3);
  for (const PrintedWord& word : words) {
    CAPTURE(word.text, word.box.x, word.box.y);
    if (characters_of(word.text).size() > 2) CHECK(contrast_in(image, word.box) >= 3);
  }
}

Image thumbnail(const Pdf& front) { return front.draw(1, 18, Viewer::mupdf); }

Rect front_of(const Pdf& cover) {
  const Rect media = cover.boxes().at(0).media;
  return {media.width - inches(6.125), inches(0.125), inches(6), inches(9)};
}

Rect spine_in(const Pdf& cover) { return cover.boxes().at(0).media.inset(inches(6.125), 0); }

}  // namespace

TEST_CASE("every design has words that stand out, in their safe areas, and a title for a thumbnail",
          "[covers][sweep]") {
  const std::string design(kCoverDesignNames[GENERATE(range<std::size_t>(0, kCoverDesignNames.size()))]);
  // Neither white nor black stands out well from the second.
  const std::string keys = GENERATE(R"("palette": 1)", R"("colour": "#8a8f70", "title_at": "bottom")");
  CAPTURE(design, keys);
  BookFolder folder;
  const Pdf cover =
      folder.cover(designed(fmt::format(R"("design": "{}", {})", design, keys),
                            fmt::format(R"("title": "{}", "subtitle": "Paths for pencils", "volume": 2)", kLongTitle)));
  CHECK(cover.warnings == "");
  check_words_stand_out(cover);
  const Rect front = front_of(cover);
  for (const char* word : {"Big", "Amazing", "Mazes", "Clever", "4-8", "pencils", "Quill", "80"})
    CHECK(contains(cover.text_in(1, front.inset(inches(0.25))), word));
  for (const PrintedWord& word : printed_words(cover)) {
    if (!front.contains(word.box.centre()) || word.text.size() < 4 || word.text == "Book" ||
        !contains(kLongTitle, word.text))
      continue;
    CAPTURE(word.text);
    CHECK(word.box.height * 160 / front.height >= 5);
    CHECK((word.box.centre().y > front.centre().y || !contains(keys, "bottom") || word.text != "Clever"));
  }
  CHECK(contains(cover.text_in(1, spine_in(cover)), "Book 2"));
  const Rect barcode{inches(3.875), inches(7.675), inches(2), inches(1.2)};
  CHECK_FALSE(cover.draw(1, 36, Viewer::mupdf).ink_in(barcode.inset(3)).has_value());
  CHECK(cover.paint().thinnest_line >= 0.74);
  CHECK_FALSE(contains(cover.objects(), "/SMask"));
}

TEST_CASE("a title of twelve words leaves half of the front to the art", "[covers]") {
  const std::string design = GENERATE("scene", "letters", "fan", "midnight", "calm");
  BookFolder folder;
  const Pdf front = folder.cover(designed(fmt::format(R"("design": "{}")", design), R"("subtitle": "Paths for pencils",
      "title": "The Great Big Book of Amazing Mazes for Clever Kids Ages 4-8")"),
                                 "--front");
  CAPTURE(design);
  CHECK(front.warnings == "");
  CHECK(contains(front.text_in(1, {0, 0, inches(6), inches(4.5)}), "pencils"));
}

TEST_CASE("a cover credits an emoji wherever it prints one", "[covers]") {
  BookFolder folder;
  folder.write_picture("wide.png", {380, 280}, "0 0 .3 rg 0 0 380 280 re f", 6);
  const auto is_credited = [&](const std::string& keys) { return contains(folder.cover(keys).text().at(1), "Fluent"); };
  const std::string format1 = R"("printer": "kdp", "trim": "6x9", "size": 6, "pages": 30, "title": )";
  CHECK(is_credited(format1 + R"("Mazes 🦖")"));
  CHECK_FALSE(is_credited(format1 + R"("Mazes")"));
  CHECK(is_credited(designed(R"("design": "fan", "picture": "wide.png")", R"("title": "Mazes 🦖")")));
  CHECK(is_credited(replaced(designed(R"("design": "fan", "text": false)"), "Quill", "Quill 🦖")));
}

TEST_CASE("a title breaks by sense", "[covers]") {
  const auto [title, kept] = GENERATE(table<std::string, std::vector<std::string>>({
      {"Mazes for Kids Ages 4-8", {"for Kids", "Ages 4-8"}},
      {std::string(kLongTitle), {"The Big", "of Amazing", "for Clever Kids", "Ages 4-8"}},
      {"Large Print Mazes for 5 to 7 Year Olds", {"Large Print", "for 5 to 7 Year Olds"}},
      {"Das große Buch der Labyrinthe für Kinder ab 6 Jahren", {"der Labyrinthe", "für Kinder", "ab 6 Jahren"}},
  }));
  BookFolder folder;
  const Pdf front =
      folder.cover(designed(R"("design": "mosaic", "badges": [])", fmt::format(R"("title": "{}")", title)), "--front");
  const std::string lines = folder.ok(fmt::format("pdftotext -raw {} -", front.file()));
  CAPTURE(lines);
  CHECK_FALSE(contains(lines, title));
  CHECK_FALSE(contains(lines, "\nKids Ages"));
  for (const std::string& phrase : kept) CHECK(contains(lines, phrase));
}

TEST_CASE("a short title breaks before the word for mazes, on the back too", "[covers]") {
  BookFolder folder;
  const Pdf cover = folder.cover(R"("format": 2, "printer": "kdp", "size": 6, "pages": 30, "title": "Rainy Day Mazes",
      "cover": {"design": "fan"})");
  const std::string lines = folder.ok(fmt::format("pdftotext -raw {} -", cover.file()));
  CHECK(contains(lines, "Rainy Day"));
  CHECK_FALSE(contains(lines, "\nDay Mazes"));
}

TEST_CASE("a title that no display face has is set in another", "[covers]") {
  BookFolder folder;
  const Pdf front = folder.cover(designed(R"("design": "scene")", R"("title": "Λαβύρινθοι и лабиринты")"), "--front");
  CHECK(contains(front.text().at(1), "лабиринты"));
}

TEST_CASE("the default cover follows the level and the seed, and only the pictures' has a credit", "[covers]") {
  BookFolder folder;
  const auto cover_at = [&](int level, const std::string& flags) {
    return folder.cover(fmt::format(R"("format": 2, "pages": 3, "difficulty": {})", level), flags);
  };
  const Pdf toddlers = cover_at(1, "");
  CHECK(contains(toddlers.text().at(1), "Fluent Emoji"));
  CHECK(contains(toddlers.text().at(1), "3–5"));
  const Pdf experts = cover_at(10, "");
  CHECK_FALSE(contains(experts.text().at(1), "Fluent Emoji"));
  CHECK(difference(thumbnail(toddlers), thumbnail(experts)) > 40);
  CHECK(difference(thumbnail(cover_at(6, "--seed one")), thumbnail(cover_at(6, "--seed two"))) > 5);

  // At home, it is a front on one sheet, clear of the edges that a desk printer cannot reach.
  CHECK(toddlers.boxes().at(0).media.extent() == Extent{612, 792});
  const Rect ink = experts.draw(1, 72).ink().value();
  CHECK(ink.x == Approx(18).margin(1));
  CHECK(ink.bottom() == Approx(774).margin(1));
}

TEST_CASE("the volumes of a series have one layout, and each its number", "[covers]") {
  BookFolder folder;
  std::vector<Rect> titles;
  for (const int volume : {1, 2}) {
    const Pdf cover = folder.cover(designed("", fmt::format(R"("title": "Twisty Mazes", "volume": {})", volume)));
    CHECK(contains(cover.text_in(1, spine_in(cover)), fmt::format("Book {}", volume)));
    CHECK(contains(cover.text_in(1, front_of(cover)), fmt::format(" {} ", volume)));
    for (const PrintedWord& word : printed_words(cover)) {
      if (word.text == "Twisty" && front_of(cover).contains(word.box.centre())) titles.push_back(word.box);
    }
  }
  REQUIRE(titles.size() == 2);
  CHECK(titles[0].origin() == titles[1].origin());
  CHECK_FALSE(contains(folder.cover(designed("")).text().at(1), "Book"));
}

TEST_CASE("a manifest makes the cover that its spec makes", "[covers]") {
  const std::string series = GENERATE("", R"(, "volume": 1)");
  BookFolder folder;
  folder.write("b.json",
               R"({"format": 2, "seed": 1, "size": 6, "pages": 2, "cover": {"design": "fan"})" + series + "}");
  folder.ok(
      "mazebook build b.json && mazebook cover b.json -o 1.pdf && mazebook cover b.manifest.json -o 2.pdf && cmp 1.pdf "
      "2.pdf");
  CHECK(contains(folder.open("2").text().at(1), "Book") == !series.empty());
}

TEST_CASE("badges and mazes are the user's if the spec names them", "[covers]") {
  BookFolder folder;
  const std::string keys = R"("design": "fan", "badges": ["Screen free", "Gift"], "mazes": )";
  const Pdf front = folder.cover(designed(keys + "[7]"), "--front");
  CHECK(contains(front.text().at(1), "Gift"));
  CHECK_FALSE(contains(front.text().at(1), "80"));
  CHECK(difference(thumbnail(front), thumbnail(folder.cover(designed(keys + "[8]"), "--front"))) > 1);
  CHECK(contains(folder.refusal(designed(keys + "[81]"), "cover"), "from 1 to 80"));
}

TEST_CASE("the back sets a list flush left, with lines that hang", "[covers]") {
  BookFolder folder;
  const Pdf cover = folder.cover(designed(
      R"("design": "calm", "blurb": "Inside:\n- Alpha\n* Bravo goes on for so very long that it has to wrap round on to another line\n• Charlie is last")"));
  const std::vector<PrintedWord> words = printed_words(cover);
  const auto box_of = [&](const std::string& text) {
    const auto found =
        std::find_if(words.begin(), words.end(), [&](const PrintedWord& word) { return word.text == text; });
    REQUIRE(found != words.end());
    return found->box;
  };
  CHECK(box_of("Alpha").x == Approx(box_of("Bravo").x));
  CHECK(box_of("Charlie").x == Approx(box_of("Bravo").x));
  CHECK(box_of("line").y > box_of("Bravo").y);
  CHECK(box_of("line").x >= box_of("Bravo").x);
  CHECK_FALSE(contains(cover.text().at(1), "*"));
}

TEST_CASE("words stand out from the user's picture, on the spine too", "[covers]") {
  BookFolder folder;
  folder.write_picture("pale.png", {380, 280}, ".96 .94 .9 rg 0 0 380 280 re f", 6);
  folder.write_picture("halves.png", {380, 280}, ".96 .94 .9 rg 0 0 380 280 re f 0 0 .1 rg 285 0 95 280 re f", 6);
  check_words_stand_out(
      folder.cover(R"("printer": "kdp", "trim": "6x9", "title": "Twisty", "author": "Quill", "size": 6,
      "pages": 160, "solutions": false, "cover": {"picture": "pale.png"})"));
  for (const char* keys :
       {R"("picture": "pale.png", "design": "midnight")", R"("picture": "halves.png", "design": "calm")"}) {
    CAPTURE(keys);
    check_words_stand_out(folder.cover(designed(keys)));
  }
}

TEST_CASE("a picture wraps round only if it is wider than tall, or is told to", "[covers]") {
  BookFolder folder;
  folder.write_picture("square.png", {200, 201}, "0 1 0 rg 0 0 200 201 re f 1 0 0 rg 0 0 20 201 re f");
  const auto drawn = [&](const std::string& keys) {
    return folder
        .cover(R"("trim": "6x9", "size": 6, "pages": 30, "cover": {"picture": "square.png", "text": false)" + keys +
               "}")
        .draw(1, 18);
  };
  constexpr Rgb kGreen{0, 255, 0};
  const Point on_back{inches(3), inches(6)};
  const Point by_fold{inches(6.6), inches(4)};
  const Image plain = drawn("");
  CHECK(plain.at(on_back) != kGreen);
  CHECK(plain.at(by_fold) == kGreen);
  CHECK(drawn(R"(, "picture_place": "wrap")").at(on_back) == kGreen);
  CHECK(drawn(R"(, "picture_focus": "left")").at(by_fold) == Rgb{255, 0, 0});
}

TEST_CASE("a cover is a PNG if its name says so", "[covers]") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("trim": "4x6", "size": 6, "pages": 2)");
  folder.ok(fmt::format("mazebook cover {} --front -o front.png", spec));
  CHECK(folder.ok("identify -format '%m %w %h' front.png") == "PNG 1200 1800");
  CHECK_FALSE(folder.has("front.png.pdf"));
  CHECK(folder.run(fmt::format("mazebook cover {} -o front.jpg", spec)).status == 2);
}

TEST_CASE("a cover's own ink is held to its frame", "[covers]") {
  Book book;
  book.format = newest_format();
  book.printer = Printer::kdp;
  book.binding = Binding::hardcover;
  book.trim = {inches(6), inches(9)};
  const CoverFrame frame = frame_cover(book, 120);
  const auto fault_of = [&](Item item) {
    Page page = plain_page(frame.media);
    page.items.push_back(std::move(item));
    Diagnostics diagnostics;
    check_cover(book, page, frame, diagnostics);
    return diagnostics.failed() ? diagnostics.all().front().message.english() : "";
  };
  const auto word = [](Point at, double size) {
    return Text{{"word", nullptr, size}, kBlack, at, 0, {at.x, at.y, 20, 8}};
  };
  CHECK(fault_of(word(frame.front.centre(), 9)) == "");
  CHECK(contains(fault_of(word({frame.front.x + millimetres(5), 300}, 9)), "fold"));
  CHECK(contains(fault_of(word(frame.barcode.centre(), 9)), "barcode"));
  CHECK(contains(fault_of(word(frame.front.centre(), 6)), "smallest type"));
  CHECK(contains(fault_of(Group{{Figure{Path::circle({}, 9), {}, Stroke{kBlack, 1}}}, Transform::placing({}, 0.5)}),
                 "thinnest"));
}

TEST_CASE("a cover has each of a puzzle's signs in its own cell", "[covers]") {
  BookFolder folder;
  const Pdf cover = folder.cover(R"("format": 2, "pages": 1, "kind": "trail", "size": "6x6",
      "cover": {"design": "classic", "colour": "#000", "text": false})");
  const Image front = cover.draw(1, 50, Viewer::mupdf);
  const Rect card = front.ink_in(front.whole().inset(inches(1)), {0, 0, 0}).value();
  const Rect middle = Rect::around(card.centre(), {0.5 * card.width, 0.5 * card.width});
  // Signs are far bolder than the lines between the cells.
  for (const Point corner : {Point{0, 0}, {0.5, 0}, {0, 0.5}, {0.5, 0.5}}) {
    int dark = 0;
    for (int i = 0; i < 1600; ++i) {
      const Point share = corner + Point{i % 40 / 80.0, std::floor(i / 40.0) / 80};
      dark += front.at(middle.origin() + share * middle.width)[1] < 70 ? 1 : 0;
    }
    CAPTURE(corner.x, corner.y);
    CHECK(dark > 40);
  }
}

}  // namespace mazebook::testing
