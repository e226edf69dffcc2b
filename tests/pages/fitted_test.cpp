// Fitted and organic mazes, solved from their pixels.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr double kSurround = 20;

/// A printed maze and the paper round it, in cells of `cell` points. Whatever is dark stops a pencil, be it wall or
/// art.
class FittedPrint {
 public:
  FittedPrint(const Image& page, const Rect& box, double cell) : pixels_to_cell_(cell * page.scale) {
    const Rect area = box.inset(-kSurround);
    width_ = static_cast<int>(area.width * page.scale);
    const int height = static_cast<int>(area.height * page.scale);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width_; ++x) {
        const Point at = area.origin() + Point{x + 0.5, y + 0.5} * (1 / page.scale);
        const auto [red, green, blue] = page.at(at);
        const bool mark = green > 200 && red < 40 && blue < 40;
        if (mark) marks_.push_back(y * width_ + x);
        dark_.push_back(!mark && 0.3 * red + 0.59 * green + 0.11 * blue < 125 ? 1 : 0);
      }
    }
    // The first and the last pixel of the marks are in different arrows, which are far apart.
    const auto farther = [&](int a, int b) { return apart(a, marks_.front()) < apart(b, marks_.front()); };
    ends_ = {middle_of_mark(marks_.front()), middle_of_mark(*std::max_element(marks_.begin(), marks_.end(), farther))};
    std::vector<std::uint8_t> sealed = dark_;
    for (const int end : ends_) stamp(sealed, end, 0.8 + 12 / cell);
    outside_ = flood(sealed, 0);
  }

  /// Whether a pencil this many cells wide can go from arrow to arrow, without going round the outside.
  [[nodiscard]] bool has_route(double pencil) const {
    std::vector<std::uint8_t> blocked = outside_;
    for (int pixel = width_; pixel + width_ < std::ssize(dark_); ++pixel) {
      const bool inner = dark_[pixel - 1] + dark_[pixel + 1] + dark_[pixel - width_] + dark_[pixel + width_] == 4;
      if (dark_[pixel] != 0) stamp(blocked, pixel, inner ? 0 : pencil / 2);
    }
    for (const int end : ends_) blocked[end] = 0;
    return flood(blocked, ends_[0])[ends_[1]] != 0;
  }

  /// The places at which the key shows its answer, as this print's pixels.
  [[nodiscard]] std::vector<Point> answer_from(const Image& key, const Rect& key_box, const Rect& box,
                                               double scale) const {
    std::vector<Point> answer;
    for (int pixel = 0; pixel < std::ssize(dark_); ++pixel) {
      const Point at = point_of(pixel);
      const Point in_box = at * (1 / scale) - Point{kSurround, kSurround};
      const auto [red, green, blue] = key.at(key_box.origin() + in_box * (key_box.width / box.width));
      if (red > 245 && green < 25 && blue < 25) answer.push_back(at);
    }
    return answer;
  }

  [[nodiscard]] bool is_dark(Point at) const {
    return dark_[static_cast<int>(at.y) * width_ + static_cast<int>(at.x)] != 0;
  }

  /// Whether the answer, with a little at each end, joins the arrows.
  [[nodiscard]] bool is_solved_by(const std::vector<Point>& answer, double end_reach) const {
    std::vector<std::uint8_t> blocked(dark_.size(), 1);
    for (const Point at : answer) blocked[static_cast<int>(at.y) * width_ + static_cast<int>(at.x)] = 0;
    for (const int end : ends_) stamp(blocked, end, end_reach, 0);
    return flood(blocked, ends_[0])[ends_[1]] != 0;
  }

  /// Whether some ink is joined to nothing that the outside touches, so that a route can pass it on either hand. An eye
  /// that lies within one cell is too small to count, and no route can reach a letter inside its cloud.
  [[nodiscard]] bool has_island() const {
    const std::vector<std::uint8_t> reached = flood(dark_, ends_[0]);
    std::vector<std::uint8_t> done(dark_.size(), 1);
    for (int pixel = 0; pixel < std::ssize(dark_); ++pixel) {
      if (dark_[pixel] != 0) stamp(done, pixel, 1.1 / pixels_to_cell_, 0);
    }
    for (int pixel = 0; pixel < std::ssize(dark_); ++pixel) {
      if (done[pixel] != 0) continue;
      const std::vector<std::uint8_t> piece = flood(done, pixel);
      bool ashore = false;
      bool is_reached = false;
      Rect extent = Rect::around(point_of(pixel), {});
      for (int other = pixel; other < std::ssize(piece); ++other) {
        if (piece[other] == 0) continue;
        done[other] = 1;
        ashore = ashore || outside_[other] != 0;
        is_reached = is_reached || reached[other] != 0;
        extent = extent.including(point_of(other));
      }
      if (is_reached && !ashore && std::max(extent.width, extent.height) > 1.6 * pixels_to_cell_) return true;
    }
    return false;
  }

 private:
  [[nodiscard]] Point point_of(int pixel) const {
    return {pixel % width_ + 0.5, std::floor(1.0 * pixel / width_) + 0.5};
  }
  [[nodiscard]] double apart(int a, int b) const { return distance(point_of(a), point_of(b)); }

  [[nodiscard]] int middle_of_mark(int pixel) const {
    Point sum;
    double count = 0;
    for (const int other : marks_) {
      if (apart(other, pixel) > 30) continue;
      sum = sum + point_of(other);
      ++count;
    }
    return static_cast<int>(sum.y / count) * width_ + static_cast<int>(sum.x / count);
  }

  void stamp(std::vector<std::uint8_t>& pixels, int centre, double cells, std::uint8_t value = 1) const {
    const double radius = cells * pixels_to_cell_;
    for (int down = -static_cast<int>(radius); down <= radius; ++down) {
      const int half = static_cast<int>(std::sqrt(radius * radius - down * down));
      const int row = centre / width_ + down;
      if (row < 0 || row * width_ >= std::ssize(pixels)) continue;
      const auto first = pixels.begin() + std::ptrdiff_t{row} * width_;
      std::fill(first + std::max(centre % width_ - half, 0), first + std::min(centre % width_ + half + 1, width_),
                value);
    }
  }

  [[nodiscard]] std::vector<std::uint8_t> flood(const std::vector<std::uint8_t>& blocked, int from) const {
    std::vector<std::uint8_t> wet(blocked.size());
    for (std::vector<int> edge{from}; !edge.empty();) {
      const int pixel = edge.back();
      edge.pop_back();
      for (const int next : {pixel - 1, pixel + 1, pixel - width_, pixel + width_}) {
        if (next < 0 || next >= std::ssize(wet) || blocked[next] != 0 || wet[next] != 0) continue;
        wet[next] = 1;
        edge.push_back(next);
      }
    }
    return wet;
  }

  double pixels_to_cell_;
  int width_ = 0;
  std::vector<std::uint8_t> dark_;
  std::vector<std::uint8_t> outside_;
  std::vector<int> marks_;
  std::array<int, 2> ends_{};
};

/// The width of a corridor, in points, from a maze's size and the box that it fills one way or the other.
double corridor_of(const Json& maze) {
  const std::string& size = maze["recipe"]["size"].text;
  const std::string& shape = maze["recipe"]["shape"].text;
  const double columns = std::stod(size) * (shape == "triangle" ? 0.5 : 1);
  const double rows = std::stod(size.substr(size.find('x') + 1)) * (shape == "hex" || shape == "triangle" ? 0.866 : 1);
  const Rect box = rect_of(maze["box"]);
  return std::max(box.width / columns, box.height / rows) * (shape == "triangle" ? 0.577 : 1);
}

/// "" if the page has one route, wide enough all the way, and the key shows it. Among tubes art stands free, so
/// there a second route cannot be told by an island.
std::string judge_fitted_page(const Json& maze, const Image& page, const Image& key, bool art_joins_walls = true) {
  const Rect box = rect_of(maze["box"]);
  const double cell = corridor_of(maze);
  const FittedPrint print(page, box, cell);
  // Each side of the pencil may lose up to a pixel.
  if (!print.has_route(0.45 - 2 / (cell * page.scale))) return "no route is wide enough";
  const std::vector<Point> answer = print.answer_from(key, rect_of(maze["key_box"]), box, page.scale);
  if (std::any_of(answer.begin(), answer.end(), [&](Point at) { return print.is_dark(at); }))
    return "the answer meets ink";
  if (!print.is_solved_by(answer, 0.35 + 16 / cell)) return "the answer does not join the arrows";
  return art_joins_walls && print.has_island() ? "there is a way round the answer" : "";
}

/// Words beside the arrows would stop the pencil too.
std::string recoloured_without_words(const std::string& name) {
  Json look = parse_json(name, recoloured(name));
  look.member("marks").set("words", false);
  return to_text(look);
}

const char* const kFittedKeys = R"("format": 2, "template": "look.json", "paper": "colour", "per_page": 4, "pages": 1,
    "front_matter": {"title_page": false}, "solutions": {"per_page": 4}, )";

}  // namespace

TEST_CASE("fitted and organic pages have one route, 0.45 of a cell wide, and their keys show it") {
  const std::string look = GENERATE("classic", "kids", "tubes");
  BookFolder folder;
  folder.write("look.json", recoloured_without_words(look));
  const Pdf book = folder.build(kFittedKeys + std::string(R"("sections": [
      {"size": 12, "mix": [{"mask": "t-rex"}, {"mask": "spouting-whale", "shape": "hex"},
          {"mask": "jack-o-lantern", "shape": "triangle", "size": "19x11"}, {"mask": "classic/star"}]},
      {"shape": "organic", "size": 11, "mix": [{"mask": "sauropod"}, {"mask": "elephant"}, {"size": "9x11"}, {"size": "5x6"}]}])"));
  const std::vector<Image> pages = book.draw_all(130, true);
  REQUIRE(book.mazes().size() == 8);
  for (const Json& maze : book.mazes()) {
    INFO(look << ": " << to_compact_text(maze["recipe"]));
    CHECK(judge_fitted_page(maze, pages.at(maze["page"].whole() - 1), pages.at(maze["key_page"].whole() - 1),
                            look != "tubes") == "");
  }
}

TEST_CASE("pages of names and of the user's own art have one route, and their keys show it") {
  BookFolder folder;
  folder.write("look.json", recoloured_without_words("classic"));
  folder.write("face.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      <circle cx="50" cy="50" r="46" fill="#ffcc4d"/><circle cx="35" cy="40" r="6"/><circle cx="65" cy="40" r="6"/></svg>)");
  folder.ok("convert -size 200x200 xc:black -fill white -draw 'polygon 100,10 190,190 10,190' white.png");
  const Pdf book = folder.build(kFittedKeys + std::string(R"("sections": [
      {"size": "11x13", "mix": [{"mask": {"text": "EMMA"}}, {"mask": {"text": "Charlotte"}},
          {"mask": {"text": "Mary-Kate"}, "shape": "hex"}, {"mask": {"text": "Leo"}, "shape": "organic"}]},
      {"size": 12, "mix": [{"mask": "face.svg"}, {"mask": "white.png"},
          {"mask": "face.svg", "shape": "organic"}, {"mask": "white.png", "shape": "hex"}]}])"));
  const std::vector<Image> pages = book.draw_all(130, true);
  REQUIRE(book.mazes().size() == 8);
  for (const Json& maze : book.mazes()) {
    INFO(to_compact_text(maze["recipe"]));
    CHECK(judge_fitted_page(maze, pages.at(maze["page"].whole() - 1), pages.at(maze["key_page"].whole() - 1)) == "");
  }
}

TEST_CASE("the judge of fitted pages finds a blocked route and a gap in the walls") {
  BookFolder folder;
  folder.write("look.json", recoloured_without_words("classic"));
  const Pdf book = folder.build(kFittedKeys + std::string(R"("mask": "red-apple", "size": 11)"));
  const Json maze = book.mazes().front();
  const Rect box = rect_of(maze["box"]);
  const int page = maze["page"].whole();
  const Image key = book.draw(maze["key_page"].whole(), 130);
  const auto verdict = [&](const Rect& area, double grey) {
    return judge_fitted_page(maze, folder.patched(book, page, area, grey).draw(page, 130), key);
  };
  CHECK(verdict({box.x, box.centre().y, box.width, 2}, 0) == "no route is wide enough");
  CHECK(verdict(Rect::around(box.centre() + Point{0, 7}, {0.75 * box.width, 4}), 1) ==
        "there is a way round the answer");
}

TEST_CASE("in black ink a fitted maze is line art, on the black plate alone") {
  BookFolder folder;
  const Pdf book = folder.build(R"("format": 2, "template": "kids", "printer": "kdp", "pages": 22, "difficulty": 2,
      "mask": ["t-rex", "owl", "rocket", "automobile"], "front_matter": {"title_page": false})");
  CHECK_FALSE(book.uses_coloured_plates());
  CHECK(book.paint().thinnest_line >= 0.5);
  const std::vector<Json> mazes = book.mazes();
  for (const Json& maze : std::span(mazes).first(4)) {
    const Image page = book.draw(maze["page"].whole(), 60);
    const Rect box = rect_of(maze["box"]);
    int smudged = 0;
    // A flat middle grey, unlike the soft edge of a line, is the same a little way off in every direction.
    for (int i = 0; i < 2500; ++i) {
      const Point at = box.origin() + Point{i % 50 * box.width / 50, std::floor(i / 50.0) * box.height / 50};
      const auto is_grey = [&](Point offset) { return page.at(at + offset)[0] > 90 && page.at(at + offset)[0] < 205; };
      if (is_grey({}) && is_grey({4, 0}) && is_grey({0, 4}) && is_grey({4, 4})) ++smudged;
    }
    CHECK(smudged < 5);
  }
}

}  // namespace mazebook::testing
