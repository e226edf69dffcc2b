// Names and the user's own art in format 2, as they are printed.
#include <fmt/format.h>

#include <map>

#include "base/regions.hpp"
#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// The boxes of the patches of strong colour that reach the middle third of `box`, from the left. Floors are pale, and
/// stars are yellow.
std::vector<Rect> letters_in(const Image& page, const Rect& box) {
  const auto is_letter = [&](int x, int y) {
    const auto [red, green, blue] = page.pixel(x, y);
    const int most = std::max({red, green, blue});
    return most > 170 && most - std::min({red, green, blue}) > 95 && !(red > 200 && green > 0.72 * red && blue < 170);
  };
  Regions patches(page.width * page.height);
  const Rect middle = box.inset(0, box.height / 5);
  const auto pixel = [&](double points) { return static_cast<int>(points * page.scale); };
  std::vector<int> inked;
  for (int y = pixel(middle.y); y < pixel(middle.bottom()); ++y) {
    for (int x = pixel(middle.x); x < pixel(middle.right()); ++x) {
      if (!is_letter(x, y)) continue;
      inked.push_back(y * page.width + x);
      if (is_letter(x - 1, y)) patches.join(inked.back(), inked.back() - 1);
      if (is_letter(x, y - 1)) patches.join(inked.back(), inked.back() - page.width);
    }
  }
  std::map<int, Rect> boxes;
  for (const int at : inked) {
    const Point point = Point{1.0 * (at % page.width), std::floor(1.0 * at / page.width)} * (1 / page.scale);
    if (patches.size_of(at) < 25) continue;
    Rect& own = boxes.try_emplace(patches.root(at), Rect::around(point, {})).first->second;
    own = own.including(point);
  }
  std::vector<Rect> letters;
  letters.reserve(boxes.size());
  for (const auto& entry : boxes) letters.push_back(entry.second);
  std::ranges::stable_sort(letters, {}, &Rect::x);
  return letters;
}

std::string clip_art(const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + body + "</svg>";
}

const std::string kClipFace = clip_art(
    R"(<circle cx="50" cy="50" r="46" fill="#ffcc4d"/><g fill="#640"><circle cx="35" cy="40" r="6"/><circle cx="65" cy="40" r="6"/></g>)");

}  // namespace

TEST_CASE("a name is large and whole, on a maze that fills the page with wide corridors", "[sweep]") {
  // With the number of separate strokes and dots in each.
  const std::vector<std::pair<std::string, int>> names{{"EMMA", 4},      {"LEO", 3},          {"Oliver", 7},
                                                       {"Charlotte", 9}, {"Mary-Kate", 9},    {"Zoë", 5},
                                                       {"Ян", 2},        {"Christabella", 13}};
  const int level = GENERATE(1, 4, 8);
  std::vector<std::string> masks;
  masks.reserve(names.size());
  for (const auto& name : names) masks.push_back(fmt::format(R"({{"text": "{}"}})", name.first));
  BookFolder folder;
  const Pdf book =
      folder.build(fmt::format(R"("format": 2, "pages": 8, "difficulty": {}, "mask": [{}])", level, joined(masks)));
  CHECK(book.warnings.find("warning") == std::string::npos);
  const std::vector<Image> pages = book.draw_all(100, true);
  const std::vector<Json> mazes = book.mazes();
  for (std::size_t i = 0; i < names.size(); ++i) {
    INFO(names[i].first << " at level " << level);
    const Rect box = rect_of(mazes[i]["box"]);
    CHECK(mazes[i]["level"].whole() == level);
    CHECK(box.width > inches(6.3));
    CHECK(box.height > inches(7.3));
    CHECK(box.width / std::stod(mazes[i]["size"].text) > millimetres(level <= 4 ? 12 : 5));

    const std::vector<Rect> letters = letters_in(pages.at(mazes[i]["page"].whole() - 1), box);
    REQUIRE(std::ssize(letters) == names[i].second);
    CHECK(letters.front().height > inches(0.8));
    CHECK(letters.back().right() - letters.front().x > inches(3));
    const bool ends_small = names[i].first == "Oliver" || names[i].first == "Charlotte" || names[i].first == "Ян";
    if (ends_small) CHECK(letters.back().height < 0.8 * letters.front().height);
  }
}

TEST_CASE("clip-art is filled with maze, and keeps its details") {
  BookFolder folder;
  folder.write("face.svg", kClipFace);
  folder.write("outline.svg", clip_art(R"(<path fill="none" stroke="black" stroke-width="1.5" d="M50 5L95 95H5Z"/>)"));
  folder.write("yellow.svg", clip_art(R"(<path fill="#ffac33" d="M50 5L95 95H5Z"/>)"));
  folder.ok("convert -size 200x200 xc:black -fill white -draw 'polygon 100,10 190,190 10,190' white.jpg");
  const Pdf book = folder.build(
      R"("format": 2, "pages": 4, "size": 24, "mask": ["face.svg", "outline.svg", "yellow.svg", "white.jpg"])");
  CHECK(book.warnings.find("warning") == std::string::npos);
  CHECK_FALSE(contains(book.objects(), R"("/Subtype": "/Image")"));
  const std::vector<Image> pages = book.draw_all(72, true);
  for (const Json& maze : book.mazes()) {
    INFO(maze["recipe"]["mask"].text);
    const Image& page = pages.at(maze["page"].whole() - 1);
    const Rect box = rect_of(maze["box"]);
    const auto at = [&](double across, double down) {
      return box.origin() + Point{across * box.width, down * box.height};
    };
    CHECK(box.width / box.height == Approx(1).margin(0.03));
    CHECK_FALSE(page.ink_in(Rect::between(at(0, 0), at(0.07, 0.07))));
    // Walls stand in every part of the body.
    for (const Point middle : {at(0.5, 0.6), at(0.35, 0.8), at(0.65, 0.8)}) {
      int dark = 0;
      for (int i = 0; i < 3600; ++i)
        dark += page.at(middle + Point{i % 60 - 30.0, std::floor(i / 60.0) - 30})[0] < 100 ? 1 : 0;
      CHECK(dark > 60);
      CHECK(dark < 900);
    }
    if (maze["number"].whole() > 1) continue;
    for (const double across : {31.0 / 92, 61.0 / 92}) CHECK(page.at(at(across, 36.0 / 92)) == Rgb{0x66, 0x44, 0});
  }
}

TEST_CASE("a manifest regenerates own art and names, with the pictures gone or changed") {
  BookFolder folder;
  folder.write("face.svg", kClipFace);
  folder.ok(
      "convert -size 200x200 xc:white -fill red -draw 'circle 100,100 100,10' -fill blue -draw 'circle 80,80 80,65' "
      "ball.png");
  const Pdf book = folder.build(R"("format": 2, "pages": 4, "difficulty": 3,
      "mask": ["face.svg", "ball.png", {"text": "Zoë"}, {"text": "Jo", "style": "letters"}])");
  folder.ok("rm face.svg && convert -size 90x90 xc:white -draw 'polygon 45,5 85,85 5,85' ball.png");
  const std::string manifest = book.name + ".manifest.json";
  folder.ok(fmt::format("mazebook build {} -o again.pdf && cmp again.pdf {}", manifest, book.file()));

  folder.write("damaged.manifest.json", replaced(folder.read(manifest), "#ffcc4d", "#ffcc4e"));
  const Outcome outcome = folder.run("mazebook build damaged.manifest.json -o damaged.pdf");
  CHECK(outcome.status != 0);
  CHECK(contains(outcome.err, "this stored mask is damaged"));
}

TEST_CASE("a manifest needs no picture of a mix, hidden or not, nor one whose turn never came") {
  BookFolder folder;
  for (const char* name : {"a.svg", "b.svg", "c.svg"}) folder.write(name, kClipFace);
  const Pdf book = folder.build(R"("format": 2, "pages": 2, "difficulty": 6,
      "mix": [{"mask": "a.svg"}, {"kind": "reveal", "reveal": {"picture": ["b.svg", "c.svg"]}}, {"mask": "c.svg"}])");
  folder.ok(fmt::format("rm ?.svg && mazebook build {}.manifest.json -o again.pdf && cmp again.pdf {}", book.name,
                        book.file()));
}

}  // namespace mazebook::testing
