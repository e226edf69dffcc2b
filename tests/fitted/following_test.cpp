#include "maze/fitted/following.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/segment.hpp"
#include "book/masks.hpp"
#include "fitted/judge.hpp"
#include "maze/fitted/fitting.hpp"
#include "maze/fitted/name_mask.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace followed {
namespace {

Recipe pictured(const std::string& picture, Size size, std::string_view fitting = kUpright) {
  return {.size = size, .mask = std::make_shared<const Mask>(built_in_mask(picture)), .fitting = fitting};
}

std::vector<Segment> segments_of(const Path& path) {
  std::vector<Segment> segments;
  for (const std::vector<Point>& part : flattened(path, 4)) {
    for (std::size_t i = 1; i < part.size(); ++i) segments.push_back({part[i - 1], part[i]});
  }
  return segments;
}

/// Twice the least room beside the middle of any passage, between walls as bold as they may be.
double narrowest_in(const Drawn& drawn) {
  double least = 1;
  const std::vector<Segment> ways = segments_of(drawn.passages);
  for (const auto& [path, width] : {std::pair{&drawn.walls, 0.12}, {&drawn.outline, 0.15}}) {
    for (const Segment& wall : segments_of(*path)) {
      const Rect near = Rect::between(wall.from, wall.to).inset(-0.6);
      for (const Segment& way : ways) {
        if (near.overlaps(Rect::between(way.from, way.to)))
          least = std::min(least, 2 * std::sqrt(wall.squared_distance(way)) - width);
      }
    }
  }
  return least;
}

/// Whether any of the maze's own walls has a corner in a part of its bounds, given in shares.
bool has_walls_in(const Maze& maze, const Rect& part) {
  const Rect& all = maze.grid->bounds;
  const Rect box{part.x * all.width, part.y * all.height, part.width * all.width, part.height * all.height};
  return std::ranges::any_of(maze.grid->fitting->lines,
                             [&](const Fitting::Line& line) { return box.contains(maze.grid->corners[line.from]); });
}

TEST_CASE("a maze that follows its picture is sound, and on square cells keeps 0.65 of a cell clear") {
  for (const Recipe& recipe : {pictured("lion", {16, 16}), pictured("honeybee", {20, 20}),
                               pictured("turtle", {12, 20}, kTurned), pictured("whale", {18, 23}, kFilled)}) {
    CAPTURE(recipe.mask->source);
    const Maze maze = make_maze(recipe, "1");
    const Drawn drawn = drawn_of(maze);
    CHECK(judge_fitted(maze, drawn).empty());
    CHECK(clear_share(recipe) == Approx(0.65));
    CHECK(narrowest_in(drawn) > 0.64);
  }
  CHECK(narrowest_in(drawn_of(make_maze(pictured("lion", {16, 16}, "cut-tiles"), "1"))) < 0.55);
}

TEST_CASE("no wall crosses a face, and lines take the place of a grey tint") {
  constexpr Rect kBetweenEyes{0.44, 0.42, 0.12, 0.1};
  CHECK(has_walls_in(make_maze(pictured("lion", {20, 20}, "cut-tiles"), "1"), kBetweenEyes));
  CHECK_FALSE(has_walls_in(make_maze(pictured("lion", {20, 20}), "1"), kBetweenEyes));

  const Recipe bee = pictured("honeybee", {24, 24});
  const std::shared_ptr<const Subject> lined = make_grid(bee)->fitting->subject;
  CHECK(bee.mask->subject->shaded_below > 0);
  CHECK(lined->shaded_below == 0);
  const auto edge_of = [](const Subject& subject) {
    double sum = 0;
    for (const Segment& line : segments_of(path_of(subject.floor))) sum += line.length();
    return sum;
  };
  CHECK(edge_of(*lined) > 1.5 * edge_of(*bee.mask->subject));
}

TEST_CASE("in format 3 a wide picture is turned, and at hard levels the maze fills the page round a picture") {
  const auto fitting_of = [](const std::string& keys) {
    return std::string(ChosenBook(fmt::format(R"({{"seed": 1, "pages": 1, {}}})", keys)).plan.front().recipe.fitting);
  };
  CHECK(fitting_of(R"("format": 3, "mask": "turtle", "difficulty": 3)") == "turned");
  CHECK(fitting_of(R"("format": 3, "mask": "turtle", "difficulty": 3, "fitting": "upright")") == "upright");
  CHECK(fitting_of(R"("format": 3, "mask": "turtle", "size": "16x12")") == "upright");
  CHECK(fitting_of(R"("format": 3, "mask": "owl", "difficulty": 7)") == "filled");
  CHECK(fitting_of(R"("format": 2, "mask": "turtle", "difficulty": 3)") == "cut-tiles");
}

TEST_CASE("a formal plaque holds a sound maze, whatever its text and size") {
  for (const auto& [text, size] : {std::pair{"Zoë & Tom\n14.6.2027", Size{20, 26}}, {"50", Size{7, 9}}}) {
    const auto mask = std::make_shared<const Mask>(name_mask(text, TextStyle::formal));
    CHECK(style_of(*mask) == TextStyle::formal);
    CHECK(judge_fitted(make_maze({.size = size, .mask = mask}, "1")).empty());
  }
}

}  // namespace
}  // namespace followed
}  // namespace mazebook::testing
