// What a file says, credits and gives away, with no key set to ask for it.
#include <fmt/format.h>

#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

std::string all_words(const Pdf& pdf) { return joined(pdf.text(), ""); }

TEST_CASE("a listing holds nothing of a pupil, and no address", "[covers][honest]") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("format": 2, "title": "For {name} of {room}", "theme": "farm", "pages": 1,
      "difficulty": 1, "trim": "6x9")");
  folder.write("class.csv", "Name,Room\nZebedee,Quokkas\n");
  folder.ok(fmt::format("mazebook build {} --for-each class.csv --merge -o all.pdf", spec));
  REQUIRE(contains(all_words(folder.open("all")), "Zebedee"));
  const Outcome outcome = folder.run("mazebook listing all.manifest.json -o shop");
  const std::string description = folder.read("shop/description.txt");
  const std::string all = outcome.out + outcome.err + description + all_words(folder.open("shop/sample")) +
                          folder.ok("pdfinfo shop/sample.pdf");
  for (const char* secret : {"Zebedee", "Quokkas"}) CHECK_FALSE(contains(all, secret));
  CHECK(contains(description, "For Name of Room"));
  CHECK(contains(description, "Fluent Emoji"));
  CHECK_FALSE(contains(description, ".com"));
  CHECK(contains(folder.read("shop/picture-licence.txt"), "Permission is hereby granted"));
}

TEST_CASE("KDP's description leaves out a blurb's sentences that have an address", "[covers][honest]") {
  BookFolder folder;
  const std::string spec = folder.spec(R"("printer": "kdp", "trim": "6x9", "pages": 22, "size": 4,
      "cover": {"blurb": "Fun for all. More at example.com/mazes! Write to jo@example.de. Sharpen a pencil."})");
  CHECK(contains(folder.run("mazebook listing -o shop " + spec).err, "More at example.com"));
  CHECK(contains(folder.read("shop/description.txt"), "\nFun for all. Sharpen a pencil.\n"));
}

TEST_CASE("a booklet's cover speaks of that very file", "[honest]") {
  BookFolder folder;
  const std::string keys = R"("format": 2, "pages": 7, "size": 6, "cover": {"design": "calm"})";
  const auto cover_of = [](const Pdf& booklet) { return ascii_lowercase(booklet.text().at(1)); };
  const Pdf whole = folder.build(keys, "--edition booklet");
  CHECK(contains(cover_of(whole), "every solution"));
  CHECK(contains(cover_of(whole), "7 mazes"));
  CHECK(folder.read(whole.file()).starts_with("%PDF-1.7"));  // It presets the printer's dialogue.

  const std::string reprint = cover_of(folder.build(keys, "--edition booklet --mazes 2-4"));
  CHECK(contains(reprint, "3 mazes"));
  CHECK_FALSE(contains(reprint, "7 mazes"));
  CHECK_FALSE(
      contains(cover_of(folder.build(keys + R"(, "sections": [{}, {"solutions": false}])", "--edition booklet")),
               "every solution"));

  folder.write("class.csv", "Mia\n");
  folder.ok("mazebook build --for-each class.csv --merge --edition booklet -o all.pdf " + folder.spec(keys));
  CHECK_FALSE(contains(cover_of(folder.open("all")), "solution"));
}

TEST_CASE("a manifest's cover is that of the PDF which it records", "[honest]") {
  BookFolder folder;
  const std::string keys = R"("format": 2, "printer": "kdp", "trim": "6x9", "pages": 30, "size": 4)";
  const Pdf puzzles = folder.build(keys, "--part puzzles");
  const std::string said = folder.ok(fmt::format("mazebook cover {}.manifest.json -o own.pdf", puzzles.name));
  CHECK(contains(said, fmt::format("for {} pages", puzzles.page_count())));
  CHECK_FALSE(contains(all_words(folder.open("own")), "solution"));
  CHECK(contains(all_words(folder.cover(keys)), "solution"));
}

TEST_CASE("a themed book belongs to its pupil", "[honest]") {
  BookFolder folder;
  folder.write("class.csv", "Mia\n");
  folder.ok(
      "mazebook build --for-each class.csv --merge -o all.pdf " +
      folder.spec(R"("format": 2, "theme": "farm", "pages": 1, "size": 5, "front_matter": {"belongs_to": true})"));
  CHECK(contains(folder.open("all").text().at(2), "This book belongs to Mia"));
}

TEST_CASE("whatever file shows a built-in picture credits it", "[honest]") {
  BookFolder folder;
  const std::string themed = R"("format": 2, "theme": "farm", "pages": 1, "size": 5, "printer": "lulu", "trim": "6x9",
      "binding": "coil")";
  CHECK(contains(all_words(folder.cover(themed, "--front")), "Fluent Emoji"));
  CHECK(contains(all_words(folder.build(themed, "--edition tablet")), "Fluent Emoji"));

  folder.write("pets.csv", "🐶,dog\n🐱,cat\n🐭,mouse\n🐰,rabbit\n🦊,fox\n🐻,bear\n🐼,panda\n🐸,frog\n🐷,pig\n🐮,cow\n");
  const std::string questions = R"("format": 2, "pages": 1, "kind": "sums", "difficulty": 1,
      "sums": {"questions": "pets.csv"})";
  CHECK(contains(all_words(folder.build(questions)), "Fluent Emoji"));

  const std::string shaped = folder.spec(R"("format": 2, "pages": 1, "mask": "red-heart", "size": 8)");
  const std::string plain = folder.spec(R"("format": 2, "pages": 1, "size": 8)");
  for (const std::string format : {"svg", "png", "pdf"}) {
    CAPTURE(format);
    folder.ok(fmt::format("mazebook export {0} --format {2} -o shaped && mazebook export {1} --format {2} -o plain",
                          shaped, plain, format));
    const auto words_in = [&](const std::string& name) {
      return format == "pdf" ? all_words(folder.open(name)) : folder.read(fmt::format("{}.{}", name, format));
    };
    CHECK(contains(words_in("shaped/maze-001"), "Fluent Emoji"));
    CHECK_FALSE(contains(words_in("plain/maze-001"), "Fluent Emoji"));
  }
  CHECK(contains(folder.read("shaped/picture-licence.txt"), "Permission is hereby granted"));
  CHECK_FALSE(folder.has("plain/picture-licence.txt"));
}

TEST_CASE("a press's book has the whole notice under its own copyright line", "[honest]") {
  BookFolder folder;
  const std::string keys = R"("format": 3, "author": "Quill", "year": 2027, "printer": "lulu", "binding": "coil",
      "trim": "4.25x6.875", "pages": 1, "mask": "red-heart", "size": 8)";
  const std::string page =
      folder.ok(fmt::format("pdftotext -f 2 -l 2 {} - | tr -s '[:space:]' ' '", folder.build(keys).file()));
  CHECK(page.starts_with("Copyright © 2027 Quill All rights reserved. Pictures: Fluent Emoji"));
  CHECK(page.ends_with("DEALINGS IN THE SOFTWARE. "));
  CHECK(contains(folder.refusal(keys + R"(, "front_matter": {"copyright": false})"), "no copyright page"));
}

TEST_CASE("a trail's own page says which steps are allowed, however small it is", "[honest]") {
  BookFolder folder;
  const std::string keys = R"("format": 2, "pages": 1, "kind": "trail", "trail": {"letters": "ABC"}, "size": 5,
      "solutions": false, "front_matter": {"title_page": false})";
  CHECK(contains(all_words(folder.build(keys)), "shares a side"));
  CHECK(contains(all_words(folder.build(keys + R"(, "per_page": 4, "trim": "a5", "language": "de")")), "Nie über Eck"));
}

TEST_CASE("a booklet's inner pages lie nearer the fold by a sheet's thickness each", "[honest]") {
  BookFolder folder;
  const auto creep_in = [&](int format) {
    const std::vector<Json> mazes = folder
                                        .build(fmt::format(R"("format": {}, "pages": 40, "size": 4, "solutions": false,
            "front_matter": {{"title_page": false}})",
                                                           format),
                                               "--edition booklet")
                                        .mazes();
    // Both are right-hand pages, nine sheets apart.
    REQUIRE(mazes[18]["page"].whole() - mazes[0]["page"].whole() == 18);
    return in_millimetres(rect_of(mazes[0]["box"]).x - rect_of(mazes[18]["box"]).x);
  };
  CHECK(creep_in(3) == Approx(0.9).margin(0.001));
  CHECK(creep_in(2) == 0);
}

TEST_CASE("Ingram's inks print the colour that was meant", "[honest]") {
  // Ghostscript's own profile, for SWOP, stands for the press.
  const Rgb meant =
      GENERATE(Rgb{18, 51, 84}, Rgb{224, 60, 45}, Rgb{143, 209, 154}, Rgb{0, 114, 180}, Rgb{110, 60, 140});
  BookFolder folder;
  folder.write("look.json", fmt::format(R"({{"frame": "#{:02x}{:02x}{:02x}"}})", meant[0], meant[1], meant[2]));
  const Pdf book = folder.build(R"("printer": "ingram", "paper": "colour", "bleed": true, "trim": "6x9", "pages": 1,
      "size": 4, "template": "look.json")",
                                "--mazes 1");
  folder.ok("gs -q -sDEVICE=png16m -r20 -dLastPage=1 -o seen.png " + book.file());
  const auto lab_of = [&](const std::string& picture) {
    return split(
        folder.ok(fmt::format(
            "convert {} -colorspace Lab -format '%[fx:100*p{{9,1}}.r] %[fx:255*p{{9,1}}.g] %[fx:255*p{{9,1}}.b]' info:",
            picture)),
        ' ');
  };
  const std::vector<std::string> seen = lab_of("seen.png");
  const std::vector<std::string> wanted =
      lab_of(fmt::format("-size 10x2 'xc:rgb({},{},{})'", meant[0], meant[1], meant[2]));
  const auto apart = [&](int axis) { return std::stod(seen.at(axis)) - std::stod(wanted.at(axis)); };
  CAPTURE(meant, seen, wanted);
  CHECK(std::hypot(apart(0), apart(1), apart(2)) < 8);
}

}  // namespace
}  // namespace mazebook::testing
