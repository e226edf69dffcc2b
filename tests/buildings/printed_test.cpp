#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "buildings/walker.hpp"
#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr int kFineDots = 200;
constexpr double kLeastClear = millimetres(1.8);
const std::string kIsometric = R"("format": 3, "shape": "isometric", "front_matter": {"title_page": false}, )";

/// A maze of a book, and what its JSON says of it.
struct Printed {
  Printed(const BookFolder& folder, const Pdf& book, int index) : entry(book.mazes()[index]) {
    folder.ok(fmt::format("mazebook maze --spec-format 3 --keys '{}' -o maze.json", to_compact_text(entry["recipe"])));
    maze = parse_json("maze.json", folder.read("maze.json"));
    for (const Json& ends : maze["passages"].items) passages.emplace(ends.items[0].whole(), ends.items[1].whole());
  }

  [[nodiscard]] double pitch(const char* box = "box") const {
    return rect_of(entry[box]).width / std::stoi(entry["size"].text);
  }

  [[nodiscard]] std::vector<Point> landings(const char* box = "box") const {
    std::vector<Point> points;
    points.reserve(maze["cells"].items.size());
    for (const Json& cell : maze["cells"].items)
      points.push_back(rect_of(entry[box]).origin() + Point{cell.items[0].number, cell.items[1].number} * pitch(box));
    return points;
  }

  [[nodiscard]] Joins walked(const Pdf& book, double wide = kLeastClear) const {
    return walk_building(book.draw(entry["page"].whole(), kFineDots, Viewer::mupdf), landings(), pitch(), wide);
  }

  Json entry;
  Json maze;
  Joins passages;
};

/// Prunes dead ends until only the route is left.
std::set<int> route_through(Joins joins, int start, int finish) {
  for (std::size_t pruned = 1; pruned > 0;) {
    std::multiset<int> ends{start, finish};
    for (const auto& [a, b] : joins) ends.insert({a, b});
    pruned = std::erase_if(
        joins, [&](const auto& join) { return ends.count(join.first) == 1 || ends.count(join.second) == 1; });
  }
  std::set<int> route;
  for (const auto& [a, b] : joins) route.insert({a, b});
  return route;
}

TEST_CASE("a printed building joins just the landings that its maze does, and its answer is the way that pixels show") {
  BookFolder folder;
  const Pdf book =
      folder.build(kIsometric + R"("pages": 3, "difficulty": {"from": 3, "to": 7}, "solutions": {"per_page": 1})");
  for (int index = 0; index < 3; ++index) {
    const Printed printed(folder, book, index);
    CAPTURE(to_compact_text(printed.entry["recipe"]));
    const Joins walked = printed.walked(book);
    CHECK(walked == printed.passages);

    const Image key = book.draw(printed.entry["key_page"].whole(), 100, Viewer::mupdf);
    const std::vector<Point> landings = printed.landings("key_box");
    std::set<int> inked;
    for (int landing = 0; landing < std::ssize(landings); ++landing) {
      if (key.at(landings[landing])[1] < 128) inked.insert(landing);
    }
    CHECK(inked == route_through(walked, printed.maze["start"].whole(), printed.maze["finish"].whole()));
    CHECK(contains(book.text()[printed.entry["page"].whole()], " Start "));
    CHECK(contains(book.text()[printed.entry["page"].whole()], " Finish "));
  }
}

TEST_CASE("the walker notices a blocked walkway, a gap in a kerb, and walkways that are too narrow") {
  BookFolder folder;
  const Pdf book = folder.build(kIsometric + R"("pages": 1, "size": "12x15", "trim": "6x9")");
  const Printed printed(folder, book, 0);
  const Point middle = printed.landings()[printed.landings().size() / 2];
  CHECK(printed.walked(book) == printed.passages);
  CHECK(printed.walked(folder.patched(book, 1, Rect::around(middle, {3, 3}), 0)) != printed.passages);
  CHECK(printed.walked(folder.patched(book, 1, Rect::around(middle, {80, 80}), 1)) != printed.passages);
  CHECK(printed.walked(book, 0.42 * printed.pitch()) != printed.passages);
}

TEST_CASE("in black ink and at the smallest cell, a building keeps 1.8 mm clear and meets the printer's rules") {
  BookFolder folder;
  const Pdf book = folder.build(
      kIsometric + R"("printer": "kdp", "trim": "6x9", "pages": 12, "size": "18x24", "solutions": {"per_page": 1})");
  CHECK(book.faults("--printer kdp").empty());
  const Printed printed(folder, book, 2);
  REQUIRE(0.42 * printed.pitch() < millimetres(2.75));
  // With no yellow to tell a bridge by, the walker stops at each, so each hides one passage: that of two pitches.
  const Joins walked = printed.walked(book);
  Joins missed;
  std::ranges::set_symmetric_difference(printed.passages, walked, std::inserter(missed, missed.end()));
  const std::vector<Point> landings = printed.landings();
  const auto is_long = [&](const auto& join) {
    return distance(landings[join.first], landings[join.second]) > 1.9 * printed.pitch();
  };
  CHECK(
      std::ranges::all_of(missed, [&](const auto& join) { return printed.passages.contains(join) && is_long(join); }));
  CHECK(2 * std::ssize(missed) <= std::ranges::count_if(printed.passages, is_long));
}

TEST_CASE("buildings take turns, go on a cover, and refuse what they cannot be") {
  BookFolder folder;
  std::string buildings;
  for (const Json& maze : folder.build(kIsometric + R"("pages": 4, "size": 9)").mazes())
    buildings += maze["recipe"]["building"].text + ' ';
  CHECK(buildings == "castle temple ship castle ");
  for (const char* design : {"fan", "midnight"}) {
    const std::string keys =
        fmt::format(R"("printer": "kdp", "pages": 22, "size": 9, "cover": {{"design": "{}"}})", design);
    CHECK(folder.cover(kIsometric + keys).draw(1, 20).has_colour());
  }

  CHECK(contains(folder.refusal(R"("format": 2, "pages": 1, "shape": "isometric")"), "\"format\": 3"));
  for (const std::string key : {R"("mask": "owl")", R"("weave": 0.5)", R"("openings": "centre")", R"("kind": "keys")"})
    CHECK(contains(folder.refusal(fmt::format(R"({}"pages": 1, {})", kIsometric, key)),
                   "cannot go with " + key.substr(0, key.find(':'))));
  CHECK(contains(folder.refusal(kIsometric + R"("pages": 1, "size": "7x9")"), "from 8 to 200"));
}

}  // namespace
}  // namespace mazebook::testing
