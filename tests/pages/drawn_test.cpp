// Flow mazes, photographs and ornaments, solved from their pixels.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "art/pieces.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr int kDrawnDots = 200;

/// The pixels of a maze's box, up to the middle of its frame.
class DrawnPrint {
 public:
  DrawnPrint(const Image& page, const Rect& box)
      : width_(static_cast<int>(box.width * page.scale)),
        height_(static_cast<int>(box.height * page.scale)),
        scale_(page.scale),
        ink_(where(page, box, [](Rgb colour) { return colour[0] < 128; })) {}

  /// "" if a pencil `clear` points wide has one way through, by the middle, and `key` shows it.
  [[nodiscard]] std::string judge(double clear, const Image& key, const Rect& key_box) const {
    // Each side of the pencil may lose part of a pixel.
    const std::vector<std::uint8_t> blocked = grown(ink_, clear * scale_ / 2 - 0.8);
    const std::vector<int> gaps = gaps_in_frame(blocked);
    if (gaps.size() != 2) return fmt::format("the frame has {} gaps", gaps.size());
    const Pieces floor = pieces_of(blocked, width_, true);
    if (floor.at[gaps[0]] != floor.at[gaps[1]]) return "no route is wide enough";
    // The rest is the white of eyes and other art.
    if (floor.all[floor.at[gaps[0]]].area < 0.96 * static_cast<double>(std::ranges::count(blocked, 0)))
      return "some passages are shut off";
    if (has_island(4 * clear * scale_)) return "there is a way round the answer";

    const std::vector<std::uint8_t> answer = where(key, key_box, [](Rgb rgb) { return rgb[0] > 200 && rgb[1] < 60; });
    bool crosses_middle = false;
    for (int pixel = 0; pixel < std::ssize(answer); ++pixel) {
      if (answer[pixel] == 0) continue;
      if (ink_[pixel] != 0) return "the answer meets ink";
      crosses_middle |= std::abs(pixel % width_ - width_ / 2) < width_ * 3 / 10 &&
                        std::abs(pixel / width_ - height_ / 2) < height_ * 3 / 10;
    }
    const Pieces line = pieces_of(grown(answer, clear * scale_ / 2), width_);
    if (line.all[line.at[gaps[0]]].label == 0 || line.at[gaps[0]] != line.at[gaps[1]])
      return "the answer does not join the gaps";
    return crosses_middle ? "" : "the answer keeps to the edge";
  }

  /// The share of ink in a part of the box, which is given in shares of it.
  [[nodiscard]] double ink_in(const Rect& part) const {
    double ink = 0;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x)
        ink += part.contains({1.0 * x / width_, 1.0 * y / height_}) ? ink_[y * width_ + x] : 0;
    }
    return ink / (part.width * width_ * part.height * height_);
  }

 private:
  template <typename Test>
  [[nodiscard]] std::vector<std::uint8_t> where(const Image& page, const Rect& box, Test test) const {
    std::vector<std::uint8_t> flags(static_cast<std::size_t>(width_) * height_);
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        const Point place{box.x + box.width * (x + 0.5) / width_, box.y + box.height * (y + 0.5) / height_};
        flags[y * width_ + x] = test(page.at(place)) ? 1 : 0;
      }
    }
    return flags;
  }

  [[nodiscard]] std::vector<std::uint8_t> grown(const std::vector<std::uint8_t>& flags, double radius) const {
    std::vector<std::uint8_t> wider = flags;
    const int reach = static_cast<int>(radius);
    for (int y = 0; y < height_; ++y) {
      const auto row = flags.begin() + std::ptrdiff_t{y} * width_;
      for (auto first = std::find(row, row + width_, 1); first != row + width_;) {
        const auto end = std::find(first, row + width_, 0);
        for (int other = std::max(y - reach, 0); other <= std::min(y + reach, height_ - 1); ++other) {
          const auto half = static_cast<std::ptrdiff_t>(std::sqrt(radius * radius - (other - y) * (other - y)));
          const auto start = wider.begin() + std::ptrdiff_t{other} * width_;
          std::fill(start + std::max<std::ptrdiff_t>(first - row - half, 0),
                    start + std::min<std::ptrdiff_t>(end - row + half, width_), 1);
        }
        first = std::find(end, row + width_, 1);
      }
    }
    return wider;
  }

  /// The middle pixel of each.
  [[nodiscard]] std::vector<int> gaps_in_frame(const std::vector<std::uint8_t>& blocked) const {
    std::vector<int> gaps;
    const auto scan = [&](int start, int step, int count) {
      for (int i = 0, open = 0; i < count; ++i) {
        if (blocked[start + i * step] != 0 && open > 0) gaps.push_back(start + (i - 1 - open / 2) * step);
        open = blocked[start + i * step] != 0 ? 0 : open + 1;
      }
    };
    for (const int row : {0, height_ - 1}) scan(row * width_, 1, width_);
    for (const int column : {0, width_ - 1}) scan(column, width_, height_);
    return gaps;
  }

  /// Ink that is joined to neither half of the frame, and is too large to be a feature that one passage holds.
  [[nodiscard]] bool has_island(double least) const {
    return std::ranges::any_of(pieces_of(ink_, width_, true).all, [&](const Piece& piece) {
      const Block& block = piece.block;
      const bool ashore = block.left == 0 || block.top == 0 || block.right == width_ || block.bottom == height_;
      return piece.label == 1 && !ashore && std::max(block.width(), block.height()) > least;
    });
  }

  int width_;
  int height_;
  double scale_;
  std::vector<std::uint8_t> ink_;
};

std::string judge_drawn_page(const Pdf& book, const Json& maze, double millimetres_clear = 1.8) {
  const DrawnPrint print(book.draw(maze["page"].whole(), kDrawnDots, Viewer::mupdf), rect_of(maze["box"]));
  return print.judge(millimetres(millimetres_clear), book.draw(maze["key_page"].whole(), kDrawnDots, Viewer::mupdf),
                     rect_of(maze["key_box"]));
}

const char* const kDrawnKeys = R"("format": 3, "template": "look.json", "paper": "colour", "trim": "6x9",
    "front_matter": {"title_page": false}, )";

class DrawnFolder : public BookFolder {
 public:
  DrawnFolder() { write("look.json", recoloured("classic")); }

  /// A face that is dark on its left, with a comment that no manifest may keep.
  void write_face(const std::string& file) {
    ok("convert -size 300x400 xc:gray90 -fill gray25 -draw 'rectangle 0,0 130,400' -fill gray60 "
       "-draw 'ellipse 150,200 90,120 0,360' -fill black -draw 'circle 115,170 115,184' -draw 'circle 185,170 185,184' "
       "-draw 'rectangle 115,250 185,258' -blur 0x1.5 -set comment 'taken at home' " +
       file);
  }
};

}  // namespace

TEST_CASE("drawn pages have one route, 1.8 mm clear, that crosses the middle, and their keys show it", "[sweep]") {
  DrawnFolder folder;
  folder.write_face("face.jpg");
  const Pdf book = folder.build(kDrawnKeys + std::string(R"("sections": [
      {"pages": 2, "shape": "flow", "mask": ["owl", "snail"]}, {"pages": 1, "shape": "flow"},
      {"pages": 2, "shape": "ornament"}, {"pages": 1, "photo": "face.jpg"}])"));
  REQUIRE(book.mazes().size() == 6);
  for (const Json& maze : book.mazes()) {
    INFO(to_compact_text(maze["recipe"]));
    CHECK(judge_drawn_page(book, maze) == "");
    CHECK(maze["level"].whole() >= 5);
    CHECK(maze["level"].whole() <= 6);
  }
}

TEST_CASE("a picture whose thin rim would wall it in still gives a maze") {
  DrawnFolder folder;
  const Pdf book =
      folder.build(kDrawnKeys + std::string(R"("pages": 2, "shape": "flow", "mask": "panda", "size": "30x38")"));
  CHECK(book.mazes().size() == 2);
}

TEST_CASE("drawn pages hold to `passage`") {
  DrawnFolder folder;
  const Pdf book = folder.build(kDrawnKeys + std::string(R"("pages": 1, "shape": "ornament", "passage": "3.5mm")"));
  CHECK(book.mazes().front()["passage_mm"].number >= 3.5);
  CHECK(judge_drawn_page(book, book.mazes().front(), 3.5) == "");
}

TEST_CASE("the judge of drawn pages finds a blocked route, a loop and a narrow passage") {
  DrawnFolder folder;
  const Pdf book = folder.build(kDrawnKeys + std::string(R"("pages": 1, "shape": "flow", "size": "16x20")"));
  const Json maze = book.mazes().front();
  const Rect box = rect_of(maze["box"]);
  const int page = maze["page"].whole();
  CHECK(judge_drawn_page(book, maze) == "");
  CHECK(judge_drawn_page(folder.patched(book, page, box.strip(0.5, 0.51), 0), maze) == "no route is wide enough");
  CHECK(judge_drawn_page(folder.patched(book, page, box.strip(0.3, 0.33).inset(12, 0), 1), maze) ==
        "there is a way round the answer");
  CHECK(judge_drawn_page(book, maze, in_millimetres(box.width / 16)) != "");
}

TEST_CASE("a photograph's walls are heavier where it is darker, and its manifest alone makes it again") {
  DrawnFolder folder;
  folder.write_face("face.jpg");
  const Pdf book = folder.build(kDrawnKeys + std::string(R"("pages": 2, "size": "24x32",
      "photo": ["face.jpg", {"file": "face.jpg", "crop": [0.2, 0.2, 0.6, 0.6]}])"));
  const Json first = book.mazes().front();
  const DrawnPrint print(book.draw(first["page"].whole(), 100, Viewer::mupdf), rect_of(first["box"]));
  CHECK(print.ink_in({0.03, 0.03, 0.3, 0.15}) > 2 * print.ink_in({0.67, 0.03, 0.3, 0.15}));

  const Json stored = book.manifest()["masks"];
  REQUIRE(stored.items.size() == 1);
  CHECK(stored.items[0]["photos"].items.size() == 2);
  CHECK_FALSE(contains(to_text(book.manifest()), "taken at home"));
  folder.ok(
      fmt::format("rm face.jpg && mazebook build {0}.manifest.json -o again.pdf && cmp {0}.pdf again.pdf", book.name));
  folder.ok(fmt::format(R"(sed 's/"greys": "./"greys": "/' {}.manifest.json > cut.manifest.json)", book.name));
  CHECK(contains(folder.run("mazebook build cut.manifest.json").err, "this stored photo is damaged"));
}

TEST_CASE("a photograph that shows nothing, and keys that cannot go with drawn walls, are refused") {
  DrawnFolder folder;
  folder.write_face("face.jpg");
  folder.ok(
      "convert -size 300x300 gradient: sky.png && convert -seed 1 -size 600x600 xc:gray +noise Random -blur 0x3 "
      "-normalize sand.png");
  const auto refusal = [&](const std::string& keys) { return folder.refusal(R"("format": 3, "pages": 1, )" + keys); };
  CHECK(contains(refusal(R"("photo": "sky.png")"), "would not look like anything"));
  CHECK(contains(refusal(R"("photo": "sand.png")"), "would not look like anything"));
  CHECK(contains(refusal(R"("photo": {"file": "face.jpg", "crop": [0.5, 0, 0.6, 1]})"), "not a part of the photo"));
  CHECK(contains(refusal(R"("photo": {"file": "face.jpg", "crop": [0, 0, 0.1, 1]})"), "too small or too narrow"));
  CHECK(contains(refusal(R"("photo": "face.jpg", "shape": "hex")"), "only with the shape flow"));
  CHECK(contains(refusal(R"("photo": "face.jpg", "mask": "owl")"), "not both"));
  CHECK(contains(refusal(R"("shape": "ornament", "mask": "owl")"), "takes no mask"));
  CHECK(contains(refusal(R"("shape": "flow", "kind": "keys")"), "flow"));
  CHECK(contains(refusal(R"("shape": "flow", "size": 8)"), "from 12 to 200"));
  CHECK(contains(folder.refusal(R"("format": 2, "pages": 1, "shape": "flow")"), "format"));
}

TEST_CASE("drawn mazes meet a press's rules, inside and on every design of cover", "[sweep]") {
  DrawnFolder folder;
  const std::string keys =
      R"("format": 3, "title": "Art", "printer": "kdp", "trim": "6x9", "pages": 20, "size": "20x28",
      "mix": [{"shape": "ornament"}, {"shape": "flow", "mask": "frog"}])";
  const Pdf book = folder.build(keys);
  CHECK(book.paint().thinnest_line >= 0.7499);
  CHECK(book.faults("--printer kdp") == "");
  for (const char* design : {"calm", "classic", "fan", "letters", "midnight", "mosaic", "route", "scene"})
    CHECK(folder.cover(keys + fmt::format(R"(, "cover": {{"design": "{}"}})", design)).paint().thinnest_line >= 0.7499);
}

}  // namespace mazebook::testing
