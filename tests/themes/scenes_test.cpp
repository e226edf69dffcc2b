// The built-in themes as data, and where their heroes stand.
#include <fmt/format.h>

#include <map>
#include <set>

#include "art/gallery.hpp"
#include "art/line_art.hpp"
#include "art/svg.hpp"
#include "base/text.hpp"
#include "layout/scene/actors.hpp"
#include "layout/scene/scene_page.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace {

/// Later themes are journeys alone, and have no scenes.
std::vector<std::string> themes_of_format_2() {
  return split("christmas dinosaurs fairy-tale farm halloween jungle ocean space sweets vehicles", ' ');
}

}  // namespace

TEST_CASE("each theme has twenty stories, and a scene looks different when it returns") {
  for (const std::string& name : themes_of_format_2()) {
    const Theme theme = built_in_theme(name);
    const int count = static_cast<int>(theme.scenes.size());
    std::set<std::string> stories;
    for (int turn = 0; turn < 3 * count; ++turn) {
      INFO(name << ", turn " << turn);
      const SceneVisit visit = visit_scene(theme, turn);
      const SceneVisit again = visit_scene(theme, turn + count);
      CHECK(stories.insert(visit.scene.story).second == (turn < count));
      CHECK((visit.outline.mask.text != again.outline.mask.text || visit.outline.shape != again.outline.shape));
      CHECK(visit.light.sky != again.light.sky);
    }
    CHECK(stories.size() >= 20);
  }
}

TEST_CASE("no picture is an outline twice in twenty pages, and most outlines are pictures") {
  constexpr int kPages = 120;
  for (const std::string& name : themes_of_format_2()) {
    const Theme theme = built_in_theme(name);
    std::map<std::string, int> last_shown;
    int pictures = 0;
    for (int turn = 0; turn < kPages; ++turn) {
      const Json& mask = visit_scene(theme, turn).outline.mask;
      if (mask.is_null()) continue;
      INFO(name << ", turn " << turn << ": " << mask.text);
      ++pictures;
      if (last_shown.contains(mask.text)) CHECK(turn - last_shown[mask.text] >= 20);
      last_shown[mask.text] = turn;
    }
    CHECK(2 * pictures > kPages);
  }
}

TEST_CASE("up to level 4 every scene's hero is an inch tall and clear of its maze, which has the level asked for") {
  const std::string name = GENERATE(from_range(themes_of_format_2()));
  const ChosenBook chosen(fmt::format(
      R"({{"format": 2, "seed": 1, "theme": "{}", "pages": 40, "difficulty": {{"from": 1, "to": 4}}}})", name));
  const Pagination pagination = paginate(chosen.book, chosen.plan, {}, {});
  for (const PlannedMaze& planned : chosen.plan) {
    INFO(name << ", maze " << planned.number);
    const Maze& maze = chosen.puzzles[planned.index].maze;
    const MazeFit& fit = pagination.puzzles[planned.index]->fit;
    const Scene& scene = visit_scene(*chosen.book.theme, planned.index).scene;
    const Actor hero = place_actor(scene.hero, maze, maze.start, fit, way_out_of(maze, fit));
    const Rect box = hero.box.value_or(Rect{});
    CHECK(box.height >= inches(1));
    CHECK_FALSE(Clearing(*maze.grid, fit).touches(box));
    CHECK(place_actor(scene.goal, maze, maze.finish, fit, hero.footprint()).box.value_or(Rect{}).height >= inches(0.6));
    CHECK(chosen.puzzles[planned.index].level == 1 + planned.index / 10);
  }
}

TEST_CASE("ends that are neighbours both have their pictures") {
  const ChosenBook chosen(
      R"({"format": 2, "seed": 1, "theme": "farm", "pages": 60, "size": "10x11", "weave": 0.3, "openings": "farthest"})");
  const Pagination pagination = paginate(chosen.book, chosen.plan, {}, {});
  for (const PlannedMaze& planned : chosen.plan) {
    INFO("maze " << planned.number);
    const Maze& maze = chosen.puzzles[planned.index].maze;
    const MazeFit& fit = pagination.puzzles[planned.index]->fit;
    const Scene& scene = visit_scene(*chosen.book.theme, planned.index).scene;
    const Actor hero = place_actor(scene.hero, maze, maze.start, fit, way_out_of(maze, fit));
    CHECK(hero.box);
    CHECK(place_actor(scene.goal, maze, maze.finish, fit, hero.footprint()).box);
  }
}

TEST_CASE("scenes run on through sections, unless a section has a seed or a first scene of its own") {
  const ChosenBook chosen(R"({"format": 2, "seed": 1, "theme": "farm", "size": 4, "pages": 3, "sections":
      [{}, {"theme": "none"}, {}, {"seed": "a", "first_scene": 11}, {"seed": "b"}]})");
  const std::vector<Section>& sections = chosen.book.sections;
  const std::vector<Scene>& scenes = chosen.book.theme->scenes;
  CHECK(sections[1].captions.empty());
  CHECK(sections[2].captions.front() == scenes[3].story);
  CHECK(sections[3].captions.front() == scenes[10].story);
  CHECK(sections[4].captions.front() == scenes[0].story);
}

TEST_CASE("line art outlines a dark body, fills its eye, and leaves out its shading") {
  const Drawing drawing = read_svg(R"(<svg><circle r="15" fill="#533566"/><circle cy="8" r="4" fill="#563869"/>
      <circle cy="-5" r="5" fill="#fff"/><circle cy="-5" r="1.5" fill="#222"/></svg>)")
                              .drawing;
  std::string coats;
  for (const Coat& coat : line_art_coats(drawing, 0.5)) {
    coats += fmt::format("{}:{}{} ", coat.layer - drawing.layers.data(), coat.colour == kBlack ? "black" : "white",
                         coat.stroke_width > 0 ? " line" : "");
  }
  CHECK(coats == "0:black line 0:white 2:black line 2:white 3:black ");
}

TEST_CASE("the bounds by which margins are checked hold all of a picture's curves, and no more") {
  for (const GalleryPicture& picture : gallery()) {
    INFO(picture.name);
    const Path& path = drawing_of(picture).layers.front().path;
    Rect drawn = Rect::around(path.points.front(), {});
    for (const std::vector<Point>& part : flattened(path, 50)) {
      for (const Point point : part) drawn = drawn.including(point);
    }
    const Rect bounds = curve_bounds(path);
    const auto holds = [](const Rect& outer, const Rect& inner) {
      return outer.contains(inner.origin()) && outer.contains({inner.right(), inner.bottom()});
    };
    CHECK(holds(bounds.inset(-1e-6), drawn));
    CHECK(holds(drawn.inset(-1e-3 * (drawn.width + drawn.height) - 1e-6), bounds));
  }
}

TEST_CASE("every picture has line art, in pure black and white and no line finer than the pen") {
  for (const GalleryPicture& picture : gallery()) {
    INFO(picture.name);
    const std::vector<Coat> coats = line_art_coats(drawing_of(picture), 0.4);
    CHECK(std::ranges::any_of(coats, [](const Coat& coat) { return coat.colour == kBlack; }));
    CHECK(std::ranges::all_of(coats, [](const Coat& coat) {
      return (coat.colour == kBlack || coat.colour == kWhite) && (coat.stroke_width == 0 || coat.stroke_width >= 0.4);
    }));
  }
}

}  // namespace mazebook::testing
