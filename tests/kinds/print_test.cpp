// Puzzles are read back from the PDF, signs from its text and walls from its pixels, and then solved. Of the exported
// JSON, only the places of the cells are trusted; its answer is what the judges check.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "art/gallery.hpp"
#include "art/raster.hpp"
#include "base/text.hpp"
#include "kinds/judges.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr int kReadingDpi = 100;

/// Where a maze of squares lies on one page.
struct Printed {
  Image image;
  Rect box;
  double cell = 0;

  Printed(const Pdf& pdf, int page, const Json& place, const PlainPuzzle& claimed)
      : image(pdf.draw(page, kReadingDpi, Viewer::mupdf)), box(rect_of(place)) {
    const auto lefter = [](Point a, Point b) { return a.x < b.x; };
    cell = box.width / (std::max_element(claimed.cells.begin(), claimed.cells.end(), lefter)->x + 0.5);
  }
  [[nodiscard]] int tone(Point at) const { return image.at(box.origin() + at * cell)[1]; }
};

void read_signs(PlainPuzzle& puzzle, const Pdf& pdf, int page, const Printed& print) {
  for (const std::string& line :
       split(pdf.folder->ok(fmt::format("pdftotext -raw -bbox -f {0} -l {0} {1} -", page, pdf.file())), '\n')) {
    Point least;
    Point most;
    if (std::sscanf(line.c_str(), R"( <word xMin="%lf" yMin="%lf" xMax="%lf" yMax="%lf")", &least.x, &least.y, &most.x,
                    &most.y) != 4)
      continue;
    const std::string word = line.substr(line.find('>') + 1, line.rfind('<') - line.find('>') - 1);
    const Point at = (midpoint(least, most) - print.box.origin()) * (1 / print.cell);
    Walk near;
    for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
      if (distance(puzzle.cells[cell], at) < 0.68) near.push_back(cell);
    }
    // A start is named just outside its cell.
    for (int cell = 0; at.y < 0 && at.y > -20 / print.cell && word.size() == 1 && puzzle.floors.empty() &&
                       cell < std::ssize(puzzle.cells);
         ++cell) {
      if (distance(puzzle.cells[cell], {at.x, 0.5}) < 0.1) puzzle.in_cells[cell].text = word;
    }
    const bool inside = std::any_of(near.begin(), near.end(), [&](int cell) {
      return Rect::around(puzzle.cells[cell], {1, 1}).contains(at);
    });
    if (!inside) continue;
    std::string& text = near.size() == 1 ? puzzle.in_cells[near[0]].text : puzzle.in_passages[{near[0], near[1]}].text;
    text += (text.empty() ? "" : " ") + word;
  }
}

PlainPuzzle read_puzzle(const Pdf& pdf, const Json& entry, const PlainPuzzle& claimed) {
  const std::string& kind = entry["kind"].text;
  const Printed print(pdf, entry["page"].whole(), entry["box"], claimed);
  PlainPuzzle puzzle{.cells = claimed.cells,
                     .floors = claimed.floors,
                     .start = claimed.start,
                     .finish = claimed.finish,
                     .solution = claimed.solution};
  puzzle.ways.resize(puzzle.cells.size());
  read_signs(puzzle, pdf, entry["page"].whole(), print);
  for (int b = 0; b < std::ssize(puzzle.cells); ++b) {
    for (int a = 0; a < b; ++a) {
      const bool beside = distance(puzzle.cells[a], puzzle.cells[b]) < 1.01;
      const bool clear = beside && kind != "sums" && print.tone(midpoint(puzzle.cells[a], puzzle.cells[b])) > 70;
      const bool stairs = kind == "floors" && !puzzle.text_in(a).empty() && puzzle.text_in(a) == puzzle.text_in(b);
      if (clear || stairs || !puzzle.text_between(a, b).empty()) puzzle.join(a, b);
    }
  }
  return puzzle;
}

/// The key marks the cells or the passages of the solution, and no others.
void check_key(const Pdf& pdf, const Json& entry, const PlainPuzzle& puzzle) {
  const std::string& kind = entry["kind"].text;
  const Printed key(pdf, entry["key_page"].whole(), entry["key_box"], puzzle);
  const Walk& route = puzzle.solution;
  const std::map<std::string, Point> tinted_at{{"reveal", {}}, {"jump", {0.36, -0.36}}, {"sums", {0, -0.18}}};
  for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
    CAPTURE(cell);
    if (tinted_at.contains(kind)) {
      CHECK((key.tone(puzzle.cells[cell] + tinted_at.at(kind)) < 215) ==
            (std::count(route.begin(), route.end(), cell) > 0));
      continue;
    }
    for (const int next : puzzle.ways[cell]) {
      const Point along = puzzle.cells[next] - puzzle.cells[cell];
      if (length(along) > 1.01 || !puzzle.text_between(cell, next).empty()) continue;
      const auto marked = [&](double aside) {
        return key.tone(puzzle.cells[cell] + along * (kind == "trail" ? 0.43 : 0.5) + perpendicular(along) * aside) <
               215;
      };
      int passes = 0;
      for (std::size_t i = 1; i < route.size(); ++i)
        passes += std::minmax(route[i - 1], route[i]) == std::minmax(cell, next) ? 1 : 0;
      CHECK(marked(0) == (passes == 1));
      if (passes == 2) CHECK((marked(-0.17) && marked(0.17)));
    }
  }
}

const std::map<std::string, std::string> kCapitals{{"France", "Paris"}, {"Italy", "Rome"},  {"Norway", "Oslo"},
                                                   {"Peru", "Lima"},    {"Egypt", "Cairo"}, {"Japan", "Tokyo"},
                                                   {"Cuba", "Havana"},  {"Qatar", "Doha"}};

TEST_CASE("every kind can be solved from its page, and its key is right") {
  struct Case {
    std::string keys;
    std::string task;
    Judge judge;
  };
  const Bitmap star = cropped(silhouette_of(drawing_of(*find_picture("star")), 200, 200));
  const std::vector<Case> cases{
      {R"("kind": "reveal", "size": "22x22", "reveal": {"picture": "star"})", "a picture appears",
       [&](const PlainPuzzle& puzzle) { return judge_reveal(puzzle, star); }},
      {R"("kind": "word", "size": "8x9", "word": {"words": ["ROCKET"]})", "spell a word",
       [](const PlainPuzzle& puzzle) { return judge_word(puzzle, "ROCKET"); }},
      {R"("kind": "choice", "size": "10x12")", "Only one start",
       [](const PlainPuzzle& puzzle) { return judge_choice(puzzle, 3); }},
      {R"("kind": "trail", "size": "7x8", "trail": {"count_by": 3})", "3, 6, 9",
       [](const PlainPuzzle& puzzle) {
         return judge_trail(puzzle, [](int place) { return std::to_string(3 * place + 3); });
       }},
      {R"("kind": "sums", "size": "4x5", "sums": {"operations": ["+", "-", "×", "÷"], "up_to": 50})",
       "Answer the question",
       [](const PlainPuzzle& puzzle) {
         return judge_sums(puzzle, [](const std::string& sum) { return work_out(sum, 50); });
       }},
      {R"("kind": "sums", "size": "3x4", "sums": {"questions": "capitals.csv"})", "Answer the question",
       [](const PlainPuzzle& puzzle) {
         return judge_sums(puzzle, [](const std::string& land) { return kCapitals.at(land); });
       }},
      {R"("kind": "keys", "size": "9x11", "keys": {"count": 3})", "Fetch each key",
       [](const PlainPuzzle& puzzle) { return judge_keys(puzzle, 3); }},
      {R"("kind": "jump", "size": "6x6")", "Jump exactly", judge_jump},
      {R"("kind": "floors", "size": "6x6", "floors": {"count": 3})", "Floor 3",
       [](const PlainPuzzle& puzzle) { return judge_floors(puzzle, 3); }},
  };
  BookFolder folder;
  std::string capitals = "Question,Answer\n";
  for (const auto& pair : kCapitals) capitals += pair.first + ',' + pair.second + '\n';
  folder.write("capitals.csv", capitals);
  std::vector<std::string> sections;
  sections.reserve(cases.size());
  for (const Case& one : cases) sections.push_back('{' + one.keys + '}');
  const Pdf pdf = folder.build(
      fmt::format(R"("format": 2, "printer": "kdp", "pages": 1, "solutions": {{"per_page": 1}}, "total_pages": 24,
                                              "front_matter": {{"how_to_play": true}}, "sections": [{}])",
                  joined(sections)));
  CHECK(pdf.faults("--printer kdp --trim 8.5x11") == "");
  CHECK_FALSE(pdf.uses_coloured_plates());

  // From the manifest alone, which must hold the questions.
  folder.ok(fmt::format("rm capitals.csv && mazebook export {}.manifest.json -o json --format json", pdf.name));
  const std::vector<Json> entries = pdf.mazes();
  const std::vector<std::string> text = pdf.text();
  for (std::size_t i = 0; i < cases.size(); ++i) {
    CAPTURE(cases[i].keys);
    const PlainPuzzle claimed = PlainPuzzle::from_json(folder.read(fmt::format("json/maze-{:03}.json", i + 1)));
    const PlainPuzzle puzzle = read_puzzle(pdf, entries[i], claimed);
    CHECK(cases[i].judge(puzzle) == "");
    CHECK(puzzle.in_cells.size() + puzzle.in_passages.size() == claimed.in_cells.size() + claimed.in_passages.size());
    CHECK(contains(text[entries[i]["page"].whole()], cases[i].task));
    check_key(pdf, entries[i], puzzle);
  }
  CHECK(contains(text[entries[1]["key_page"].whole()], " ROCKET "));
  CHECK_FALSE(contains(text[entries[1]["page"].whole()], "ROCKET"));
  CHECK(contains(text[entries[6]["key_page"].whole()], " 3. "));
  for (const std::string name : {"Hidden picture", "Secret word", "Which way in?", "Follow the trail", "Question maze",
                                 "Keys and locks", "Number jumps", "Up and down stairs"})
    CHECK(contains(text[2], name));
}

TEST_CASE("nothing round a choice maze shows which start is right") {
  BookFolder folder;
  const Pdf pdf = folder.build(R"("format": 2, "kind": "choice", "size": "9x11", "pages": 4)");
  const std::vector<Json> entries = pdf.mazes();
  for (const Json& entry : entries) {
    const Rect box = rect_of(entry["box"]);
    const Image page = pdf.draw(entry["page"].whole(), kReadingDpi, Viewer::mupdf);
    std::vector<Rect> marks;
    marks.reserve(3);
    for (int third = 0; third < 3; ++third)
      marks.push_back(page.ink_in({box.x + third * box.width / 3, box.y - 36, box.width / 3, 33}).value());
    for (const Rect& mark : marks) {
      CHECK(std::abs(mark.width - marks[0].width) < 1.5);
      CHECK(std::abs(mark.height - marks[0].height) < 1.5);
    }
  }
}

TEST_CASE("a reveal maze draws the user's picture, with the features of one that is a mere box") {
  BookFolder folder;
  folder.write_picture("tee.png", {200, 200}, "0 0.3 0.6 rg 0 130 200 70 re f 65 0 70 130 re f");
  folder.write("window.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 120 120">
      <rect width="100" height="100" fill="#fb3"/><rect x="20" y="20" width="60" height="40" fill="#226"/></svg>)");
  const Pdf pdf = folder.build(
      R"("format": 2, "kind": "reveal", "pages": 2, "difficulty": 6, "reveal": {"picture": ["tee.png", "window.svg"]})");
  folder.ok(fmt::format("rm tee.png window.svg && mazebook export {}.manifest.json -o json --format json", pdf.name));
  const auto maze = [&](int number) {
    return PlainPuzzle::from_json(folder.read(fmt::format("json/maze-{:03}.json", number)));
  };
  const Polyline box{0, 0, 100, 0, 100, 100, 0, 100};
  CHECK(judge_reveal(maze(1), fill_rings({{0, 0, 200, 0, 200, 70, 135, 70, 135, 200, 65, 200, 65, 70, 0, 70}})) == "");
  CHECK(judge_reveal(maze(2), fill_rings({box, {20, 20, 80, 20, 80, 60, 20, 60}})) == "");
  CHECK(judge_reveal(maze(2), fill_rings({box})) != "");
}

TEST_CASE("a second edition keeps the mazes of every kind, with their signs and instructions") {
  BookFolder folder;
  folder.write("q.csv", "One,1\nTwo,2\nThree,3\nFour,4\nFive,5\nSix,6\nSeven,7\nEight,8\n");
  const Pdf first = folder.build(R"("format": 2, "pages": 9, "difficulty": 5, "mix": [{"kind": "reveal"},
      {"kind": "word"}, {"kind": "choice"}, {"kind": "trail"}, {"kind": "sums"}, {"kind": "keys"}, {"kind": "jump"},
      {"kind": "floors"}, {"kind": "sums", "sums": {"questions": "q.csv"}}])");
  folder.ok("rm q.csv");
  folder.write("second.json", fmt::format(R"({{"format": 2, "seed": "another", "sections":
      [{{"reuse": {{"manifest": "{}.manifest.json", "mazes": "1-9"}}}}]}})",
                                          first.name));
  folder.ok("mazebook build second.json");
  const Pdf second = folder.open("second");
  CHECK(digests(second) == digests(first));
  CHECK(second.text() == first.text());
}

TEST_CASE("a Greek word's letters are all in one face, and questions may be in a code page") {
  BookFolder folder;
  const std::string keys = R"("format": 2, "pages": 1, "size": 8, "solutions": false, "kind": "word", )";
  const auto has_andika = [&](const char* word) {
    const std::set<std::string> fonts = folder.build(keys + fmt::format(R"("word": {{"words": "{}"}})", word)).fonts();
    return std::ranges::any_of(fonts, [](const std::string& font) { return contains(font, "Andika"); });
  };
  CHECK(has_andika("THALASSA"));
  CHECK_FALSE(has_andika("ΘΑΛΑΣΣΑ"));  // It has the first of these letters, and not the rest.

  folder.write("q.csv", "Frage;Antwort\noil;\xD6l\nbear;B\xE4r\ndoor;T\xFCr\nfoot;Fu\xDF\nhat;Hut\nice;Eis\n");
  const std::string quiz = R"("format": 2, "pages": 1, "size": 3, "kind": "sums", "sums": {"questions": "q.csv")";
  CHECK(contains(folder.refusal(quiz + "}"), R"("sums": {"encoding": "windows-1252"})"));
  const Pdf book = folder.build(quiz + R"(, "encoding": "windows-1252"})");
  const std::string page = book.text()[book.mazes()[0]["page"].whole()];
  CHECK(std::ranges::any_of(std::array{"Öl", "Bär", "Tür", "Fuß"}, [&](auto word) { return contains(page, word); }));
  folder.ok(fmt::format("rm q.csv && mazebook verify {0}.manifest.json {0}.pdf", book.name));
}

TEST_CASE("kinds work in the commands") {
  BookFolder folder;
  const std::string word = folder.ok(
      R"(mazebook maze --spec-format 2 --kind word --size 6x6 --keys '{"word": {"words": ["XYZ"]}}' --ascii)");
  for (const std::string part : {" X ", " Y ", " Z ", "spell a word"}) CHECK(contains(word, part));
  CHECK(contains(folder.ok("mazebook maze --spec-format 2 --kind jump --solution"), "[*]"));
  folder.ok(
      "mazebook maze --spec-format 2 --kind floors --shape circle --solution -o floors.svg && mazebook list kinds -o "
      "kinds.png");
  CHECK(split(trimmed(folder.ok("mazebook list kinds")), '\n').size() == 12);
  CHECK(contains(folder.run("mazebook compare --spec-format 2 --kind keys").err, "only classic"));
  CHECK(contains(joined(folder.make("proof", R"("format": 2, "kind": "sums", "pages": 2)").text()), " sums "));
  CHECK(contains(folder.refusal(R"("format": 2, "kind": "sums", "size": "15x15", "pages": 1)"), "its signs need"));
}

}  // namespace
}  // namespace mazebook::testing
