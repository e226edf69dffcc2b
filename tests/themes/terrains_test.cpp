// Mazes on terrains, solved from the pixels of their pages.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>

#include "base/text.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace terrain_pages {
namespace {

constexpr int kDots = 100;
constexpr Rgb kHero{0, 255, 0};
constexpr Rgb kGoal{0, 0, 255};

bool is_floor(Rgb pixel) { return pixel[0] > 165 && pixel[1] < 30 && pixel[2] > 200; }
bool is_parapet(Rgb pixel) { return pixel[0] < 60 && pixel[1] > 130 && pixel[2] > 180 && pixel[2] - pixel[1] < 70; }
bool is_arrow(Rgb pixel) { return pixel == Rgb{232, 57, 43}; }

/// A copy of a built-in terrain, with its own scenery, whose floor, parapets, hero and goal have colours of their own.
void write_coded_terrain(const BookFolder& folder, const std::string& name) {
  folder.write("hero.svg", R"(<svg><rect width="30" height="30" fill="#0f0"/></svg>)");
  folder.write("goal.svg", R"(<svg><rect width="30" height="30" fill="#00f"/></svg>)");
  Json terrain = parse_json(name, folder.ok("mazebook terrain " + name));
  std::vector<Json>& strokes = terrain.member("strokes").items;
  std::erase_if(strokes, [](const Json& stroke) { return stroke["width"].number <= 1 && !stroke.has("edges"); });
  strokes.push_back(Json::object({{"colour", "floor"}}));
  for (const auto& [ink, code] : {std::pair("floor", "#f0f"), {"edge", "#000080"}, {"bridge", "#0ff"}})
    terrain.member("colours").set(ink, code);
  terrain.set("heroes", Json::list({"hero.svg"}));
  terrain.set("goals", Json::list({"goal.svg"}));
  folder.write("coded.json", to_text(terrain));
}

/// A pencil that keeps to the floor, and goes straight under a bridge.
class Pencil {
 public:
  Pencil(const Image& page, double passage) : page_(page), reach_(static_cast<int>(2.1 * passage * page.scale)) {}

  /// For each pixel, how far it is from the hero along the floor, or -1.
  std::vector<int> explore() const {
    std::vector<int> steps(page_.bytes.size() / 3, -1);
    std::deque<int> waiting;
    const auto start_at = [&](int pixel) {
      steps[pixel] = 0;
      waiting.push_back(pixel);
    };
    for_floor_beside(kHero, start_at);
    // A hero who waits beside a shaft takes the highest floor on the page.
    for (int pixel = 0; waiting.empty() && pixel < std::ssize(steps); ++pixel) {
      if (floor_at(pixel)) start_at(pixel);
    }
    for (; !waiting.empty(); waiting.pop_front()) {
      for (const int way : {1, -1, page_.width, -page_.width}) {
        const int next = floor_at(waiting.front() + way) ? 1 : under_bridge(waiting.front(), way);
        const int pixel = waiting.front() + next * way;
        if (steps[pixel] >= 0) continue;
        steps[pixel] = steps[waiting.front()] + next;
        waiting.push_back(pixel);
      }
    }
    return steps;
  }

  void for_floor_beside(Rgb colour, const std::function<void(int)>& visit) const {
    for (int pixel = 0; pixel < page_.width * (page_.height - 6); ++pixel) {
      if (at(pixel) != colour) continue;
      for (const int aside : {5, -5, 5 * page_.width}) {
        if (floor_at(pixel + aside)) visit(pixel + aside);
      }
    }
  }

 private:
  [[nodiscard]] Rgb at(int pixel) const { return page_.pixel(pixel % page_.width, pixel / page_.width); }
  [[nodiscard]] bool floor_at(int pixel) const { return is_floor(at(pixel)); }

  /// How far the floor goes on beyond two parapets, or 0.
  [[nodiscard]] int under_bridge(int from, int way) const {
    int parapets = 0;
    bool in_masonry = false;
    for (int step = 1; step <= reach_ && from + step * way >= 0 && from + step * way < page_.width * page_.height;
         ++step) {
      const int pixel = from + step * way;
      parapets += is_parapet(at(pixel)) && !in_masonry ? 1 : 0;
      in_masonry = is_parapet(at(pixel)) || (in_masonry && !floor_at(pixel));
      if (parapets == 0 && step > 6) break;
      if (parapets == 2 && floor_at(pixel)) return step;
    }
    return 0;
  }

  const Image& page_;
  int reach_;
};

/// What is wrong with the page, by its maze's exported cells and passages.
std::string flaw_of(const Image& page, const Json& entry, const Json& maze) {
  const Rect box = rect_of(entry["box"]);
  const std::vector<std::string> size = split(entry["size"].text, 'x');
  const double pitch = std::min(box.width / std::stoi(size[0]), box.height / std::stoi(size[1]));
  const Pencil pencil(page, millimetres(entry["passage_mm"].number));
  const std::vector<int> steps = pencil.explore();
  bool arrives = false;
  pencil.for_floor_beside(kGoal, [&](int pixel) { arrives = arrives || steps[pixel] >= 0; });
  if (!arrives) return "no way through";

  const std::vector<Json>& cells = maze["cells"].items;
  std::vector<std::vector<int>> links(cells.size());
  for (const Json& passage : maze["passages"].items) {
    links[passage.items[0].whole()].push_back(passage.items[1].whole());
    links[passage.items[1].whole()].push_back(passage.items[0].whole());
  }
  // How far each cell is from the start, and from the nearest end, under whose picture it may lie.
  const auto moves_from = [&](std::deque<int> waiting) {
    std::vector<int> moves(cells.size(), -1);
    for (const int cell : waiting) moves[cell] = 0;
    for (; !waiting.empty(); waiting.pop_front()) {
      for (const int next : links[waiting.front()]) {
        if (moves[next] >= 0) continue;
        moves[next] = moves[waiting.front()] + 1;
        waiting.push_back(next);
      }
    }
    return moves;
  };
  const std::vector<int> from_start = moves_from({maze["start"].whole()});
  const std::vector<int> from_finish = moves_from({maze["finish"].whole()});
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const auto is_end = [&](int other) { return links[other].size() == 1; };
    if (links[cell].size() == 1 || from_start[cell] < 4 || from_finish[cell] < 3) continue;
    const Point place = box.origin() + Point{cells[cell].items[0].number, cells[cell].items[1].number} * pitch;
    if (is_arrow(page.at(place)) || (!is_floor(page.at(place)) && std::ranges::any_of(links[cell], is_end))) continue;
    const int walked =
        steps[static_cast<int>(place.y * page.scale) * page.width + static_cast<int>(place.x * page.scale)];
    if (walked < 0) return fmt::format("cell {} is covered or cut off", cell);
    // A pencil cuts corners, but a false join saves it far more.
    if (walked / page.scale < 0.62 * pitch * (from_start[cell] - 3)) return fmt::format("a short cut to cell {}", cell);
  }
  return "";
}

void paint(Image& page, const Rect& area, Rgb colour) {
  for (auto y = static_cast<int>(area.y * page.scale); y < area.bottom() * page.scale; ++y) {
    for (auto x = static_cast<int>(area.x * page.scale); x < area.right() * page.scale; ++x)
      std::ranges::copy(colour, page.bytes.begin() + 3L * (y * page.width + x));
  }
}

constexpr const char* kCodedBook =
    R"("format": 3, "terrain": "coded.json", "front_matter": {"title_page": false}, "solutions": false, )";

TEST_CASE("every terrain's page is solved from its pixels, with no false join and nothing over a path") {
  const std::string name = GENERATE("track", "road", "river", "burrow", "railway", "hedge", "ice", "starway");
  // A pool or a chamber comes nearest to other paths where they are fine.
  const char* age = GENERATE_REF(take(name == "river" || name == "burrow" ? 2 : 1, values({"3-11", "9-11"})));
  BookFolder folder;
  write_coded_terrain(folder, name);
  const Pdf book = folder.build(kCodedBook + fmt::format(R"("pages": 6, "age": "{}")", age));
  folder.ok(fmt::format("mazebook export {}.manifest.json --format json -o cells", book.name));
  const std::vector<Image> pages = book.draw_all(kDots, true);
  const std::vector<Json> mazes = book.mazes();
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    INFO(name << ", maze " << i + 1);
    CHECK(flaw_of(pages[i], mazes[i], parse_json("maze", folder.read(fmt::format("cells/maze-00{}.json", i + 1)))) ==
          "");
  }
}

TEST_CASE("the judge of terrains sees a false join and a blocked path") {
  BookFolder folder;
  write_coded_terrain(folder, "track");
  const Pdf book = folder.build(std::string(kCodedBook) + R"("pages": 1, "age": 8)");
  folder.ok(fmt::format("mazebook export {}.manifest.json --format json -o cells", book.name));
  const Json maze = parse_json("maze", folder.read("cells/maze-001.json"));
  const Json entry = book.mazes().front();
  const Rect box = rect_of(entry["box"]);
  Image joined = book.draw_all(kDots, true).front();
  Image blocked = joined;
  REQUIRE(flaw_of(joined, entry, maze) == "");
  for (const double share : {0.3, 0.5, 0.7}) {
    paint(joined, box.strip(share, share + 0.01), {255, 0, 255});
    paint(joined, {box.x + share * box.width, box.y, 0.01 * box.width, box.height}, {255, 0, 255});
    paint(blocked, box.strip(share, share + 0.01), {0, 0, 0});
  }
  CHECK(flaw_of(joined, entry, maze).starts_with("a short cut"));
  CHECK(flaw_of(blocked, entry, maze) != "");
}

TEST_CASE("a terrain of one's own is stored in the manifest, and its mazes can be reused") {
  BookFolder folder;
  write_coded_terrain(folder, "railway");
  const Pdf book = folder.build(std::string(kCodedBook) + R"("pages": 2, "per_page": 2, "age": 7)");
  folder.ok(fmt::format("rm coded.json hero.svg goal.svg && mazebook verify {0}.manifest.json {0}.pdf", book.name));
  const Pdf again = folder.build(
      fmt::format(R"("format": 3, "sections": [{{"reuse": {{"manifest": "{}.manifest.json"}}}}])", book.name));
  CHECK(digests(again) == digests(book));
}

TEST_CASE("what is new in format 3 is refused in format 2, with the remedy") {
  BookFolder folder;
  for (const char* keys :
       {R"("terrain": "river")", R"("age": 5)", R"("passage": "8mm")", R"("difficulty": "first")", R"("difficulty": 0)",
        R"("kind": "collect")", R"("kind": "tangle")", R"("theme": "pirates")"}) {
    INFO(keys);
    CHECK(contains(folder.refusal(fmt::format(R"("format": 2, "pages": 1, {})", keys)), R"("format": 3)"));
  }
}

}  // namespace
}  // namespace terrain_pages
}  // namespace mazebook::testing
