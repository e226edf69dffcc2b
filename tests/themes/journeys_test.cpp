// Books for an age, and themes as journeys.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/journey/episode.hpp"
#include "maze/solve.hpp"
#include "maze/terrain/trails.hpp"
#include "pages/book_folder.hpp"
#include "spec/stories.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace journeys {
namespace {

std::string composition_of(const Json& maze) {
  if (maze["recipe"].has("mask")) return "picture";
  return maze["kind"].text == "classic" ? maze["terrain"].text : maze["kind"].text;
}

/// Walks from the start to the finish that use no passage twice, and take every item and no hazard.
int count_walks(const Maze& maze, int cell, std::set<std::pair<int, int>>& used, std::multiset<int>& visited) {
  const auto is_hazard = [&](const Sign& sign) { return sign.cell == cell && sign.role == role::kHazard; };
  if (std::ranges::any_of(maze.signs, is_hazard)) return 0;
  if (cell == maze.finish.cell) {
    const auto is_missed = [&](const Sign& sign) { return sign.role == role::kItem && !visited.contains(sign.cell); };
    return std::ranges::any_of(maze.signs, is_missed) ? 0 : 1;
  }
  int count = 0;
  const auto here = visited.insert(cell);
  maze.for_each_passage(cell, [&](int next) {
    if (!used.insert(std::minmax(cell, next)).second) return;
    count += count_walks(maze, next, used, visited);
    used.erase(std::minmax(cell, next));
  });
  visited.erase(here);
  return count;
}

int count_walks(const Maze& maze) {
  std::set<std::pair<int, int>> used;
  std::multiset<int> visited;
  return count_walks(maze, maze.start.cell, used, visited);
}

TEST_CASE("each age gets the passages and the forks of its rung, in a book that passes the printer's check") {
  struct Rung {
    const char* age;
    double passage;
    int fewest_forks;
    int most_forks;
  };
  const Rung rung = GENERATE(Rung{"3-5", 12, 0, 4}, Rung{"6-8", 7, 5, 12}, Rung{"9-12", 4, 12, 30});
  BookFolder folder;
  const Pdf book = folder.build(fmt::format(
      R"("format": 3, "pages": 18, "theme": "farm", "age": "{}", "printer": "kdp", "total_pages": 28)", rung.age));
  CHECK(book.faults("--printer kdp") == "");
  for (const Json& maze : book.mazes()) {
    INFO(rung.age << ", maze " << maze["number"].whole());
    CHECK(maze["passage_mm"].number >= rung.passage);
    if (maze["kind"].text != "classic" || maze["terrain"].text == "walls") continue;
    CHECK(maze["forks"].whole() >= rung.fewest_forks);
    CHECK(maze["forks"].whole() <= rung.most_forks);
  }
}

TEST_CASE("an older child's journey rises, climbs a building, and keeps its passages in pictures too") {
  BookFolder folder;
  const std::vector<Json> mazes =
      folder.build(R"("format": 3, "pages": 30, "theme": "fairy-tale", "age": "9-12")").mazes();
  std::map<std::string, double> last;
  for (const Json& maze : mazes)
    CHECK(std::exchange(last[maze["kind"].text], maze["difficulty"].number) <= maze["difficulty"].number);
  CHECK(mazes[2]["shape"].text == "isometric");
  for (const Json& maze : mazes) CHECK(maze["passage_mm"].number >= 4);
}

TEST_CASE("a first course has one path, then one fork, then two") {
  BookFolder folder;
  for (const char* keys : {R"("difficulty": "first")", R"("age": 3, "theme": "ocean")"}) {
    std::vector<int> forks;
    for (const Json& maze : folder.build(fmt::format(R"("format": 3, "pages": 6, {})", keys)).mazes()) {
      forks.push_back(maze["forks"].whole());
      CHECK(maze["level"].whole() == 0);
      CHECK(maze["passage_mm"].number >= 16);
    }
    CHECK(forks == std::vector{0, 0, 1, 1, 2, 2});
  }
}

TEST_CASE("a passage that is asked for is kept in any book, or the book is refused") {
  BookFolder folder;
  const Pdf book = folder.build(R"("format": 3, "pages": 5, "passage": "8mm", "difficulty": 4,
    "mix": [{}, {"shape": "hex"}, {"shape": "circle"}, {"weave": 0.5}, {"terrain": "river"}])");
  for (const Json& maze : book.mazes()) CHECK(maze["passage_mm"].number >= 8);
  for (const Json& maze : folder.build(R"("format": 3, "pages": 3, "age": "senior")").mazes())
    CHECK(maze["passage_mm"].number >= 7);
  CHECK(contains(folder.refusal(R"("format": 3, "pages": 1, "passage": "8mm", "size": "30x40")"), "asks for 8"));
}

TEST_CASE("ages are read as people type them") {
  const auto digests_at = [](const char* age) {
    return ChosenBook(fmt::format(R"({{"format": 3, "seed": 1, "pages": 2, "age": {}}})", age)).digests();
  };
  for (const char* typed : {R"("4–6")", R"(" 4 to 6 ")", R"("4 - 6")"})
    CHECK(digests_at(typed) == digests_at(R"("4-6")"));
  CHECK(digests_at(R"("5")") == digests_at("5"));
  for (const char* typed : {R"("6-4")", "0", R"("young")", "4.5"}) CHECK_THROWS_AS(digests_at(typed), InputError);
}

TEST_CASE("a journey of 100 has a map, no line or title twice, changing pages, small answers and a certificate",
          "[sweep]") {
  BookFolder folder;
  const Pdf book =
      folder.build(R"("format": 3, "pages": 100, "theme": "pirates", "age": "4-8", "hero": {"name": "Mia"})");
  const std::vector<std::string> text = book.text();
  const std::vector<Json> mazes = book.mazes();
  std::set<std::string> stories;
  std::set<int> answer_pages;
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    INFO("maze " << i + 1);
    const std::string& story = mazes[i]["story"].text;
    CHECK(stories.insert(story).second);
    CHECK(contains(text[mazes[i]["page"].whole()], story));
    CHECK(rect_of(mazes[i]["key_box"]).width < rect_of(mazes[i]["box"]).width);
    if (i < 84) answer_pages.insert(mazes[i]["key_page"].whole());
    std::set<std::string> compositions;
    for (std::size_t next = i; next < i + 6 && i + 6 <= mazes.size(); ++next)
      compositions.insert(composition_of(mazes[next]));
    CHECK((compositions.empty() || compositions.size() >= 4));
  }
  CHECK(answer_pages.size() <= 10);
  CHECK(std::ranges::count_if(stories, [](const std::string& story) { return contains(story, "Mia"); }) > 70);
  CHECK(contains(text[2], "Our journey"));
  CHECK(contains(text.back(), "Certificate"));
}

TEST_CASE("every theme tells 100 different stories in five languages, each naming its goal", "[sweep]") {
  for (const std::string& theme : built_in_themes()) {
    for (const char* language : {"en", "es", "de", "fr", "pt"}) {
      Diagnostics diagnostics;
      const std::string spec =
          fmt::format(R"({{"format": 3, "seed": 1, "pages": 100, "theme": "{}", "age": "3-12", "language": "{}"}})",
                      theme, language);
      const Book book = read_book(parse_json("book.json", spec), folder_source(), diagnostics);
      MazePlan plan(100);
      for (int i = 0; i < 100; ++i) {
        plan[i].index = i;
        plan[i].recipe.terrain = book.theme->terrains[i % book.theme->terrains.size()];
        if (i % 3 == 2) plan[i].recipe.kind = i % 6 == 2 ? "collect" : (i % 12 == 5 ? "tangle" : "keys");
      }
      std::set<std::string> lines;
      for (const auto& episode : episodes_of(book, plan)) {
        INFO(theme << " in " << language << ": " << episode->title << " / " << episode->story);
        CHECK(lines.insert(episode->story).second);
        CHECK(lines.insert(episode->title).second);
        std::string noun = Stories::in(language).noun_for(episode->goal.name);
        if (noun.empty()) noun = replaced(episode->goal.name, "-", " ");
        noun = split(split(split(noun, '|').front(), ' ').back(), '\'').back();
        CHECK(contains(episode->story, noun.substr(contains(noun, "’") ? noun.find("’") + 3 : 0)));
      }
    }
  }
}

TEST_CASE("a tale gives its words once, to a page that shows its hero, its goal and what it warns of") {
  const auto episodes_with = [](const char* keys) {
    const ChosenBook chosen(
        fmt::format(R"({{"format": 3, "seed": 1, "pages": 4, "terrain": "burrow", "age": 6{}}})", keys));
    std::vector<std::array<std::string, 4>> told;
    for (const auto& episode : episodes_of(chosen.book, chosen.plan))
      told.push_back({episode->story, episode->hero.name, episode->goal.name, episode->ends.front().picture.name});
    return told;
  };
  const auto told = episodes_with("");
  CHECK(told[0] == std::array<std::string, 4>{"Hop down to the cake. Shh, do not wake the fox!", "little-rabbit",
                                              "party-cake", "sleeping-fox"});
  CHECK(told[3][1] == told[0][1]);
  CHECK(told[3][0] != told[0][0]);
  CHECK(contains(episodes_with(R"(, "hero": {"name": "Mia"})")[0][0], "Mia"));
  CHECK(contains(episodes_with(R"(, "language": "de")")[0][0], "Torte"));
}

TEST_CASE("the table of natures names only pictures that there are") {
  const Json natures = project_json("templates/scenery/natures.json");
  std::vector<Json> lists{natures["plenty"], natures["alive"]};
  for (const Json& stature : natures["statures"].items) lists.push_back(stature["pictures"]);
  for (const Json& list : lists) {
    for (const Json& name : list.items) CHECK((find_picture(name.text) != nullptr ? name.text : "") == name.text);
  }
}

TEST_CASE("the other languages have lines of their own for each terrain") {
  for (const std::string& language : language_codes()) {
    for (const std::string& terrain : built_in_terrains()) {
      const std::string& topic = built_in_terrain(terrain)->told_as;
      INFO(language << " " << terrain);
      const Cast cast{{"hero", "A"}, {"goal", "B"}};
      CHECK((topic.empty() || Stories::in(language).tell("lines", topic, cast).size() >= 3));
    }
  }
}

TEST_CASE("exactly one way collects everything, and others reach the finish") {
  for (const char* keys : {R"("terrain": "track")", R"("terrain": "walls")", R"("shape": "hex")"}) {
    const ChosenBook book(fmt::format(
        R"({{"format": 3, "seed": 7, "pages": 8, "kind": "collect", "collect": {{"count": 4}}, "difficulty": {{"from": 2, "to": 5}}, {}}})",
        keys));
    for (const Puzzle& puzzle : book.puzzles) {
      INFO(keys << " " << puzzle.seed);
      const std::vector<int>& route = puzzle.assessment.route;
      CHECK(count_walks(puzzle.maze) == 1);
      CHECK(std::ranges::count(puzzle.maze.signs, role::kItem, &Sign::role) == 4);
      for (const Sign& sign : puzzle.maze.signs)
        CHECK((std::ranges::count(route, sign.cell) > 0) == (sign.role == role::kItem));
      Maze bare = puzzle.maze;
      bare.signs.clear();
      CHECK(count_walks(bare) > 1);
    }
  }
}

TEST_CASE("in a tangle the lines cross but never fork, and any start may be the right one") {
  const ChosenBook book(
      R"({"format": 3, "seed": 7, "pages": 18, "kind": "tangle", "tangle": {"count": 3}, "difficulty": 3})");
  std::set<int> right_starts;
  for (const Puzzle& puzzle : book.puzzles) {
    Maze maze = puzzle.maze;
    CHECK(maze.has_bridges());
    for (int cell = 0; cell < maze.grid->cell_count(); ++cell) CHECK(maze.passage_count(cell) <= 2);
    REQUIRE(maze.starts.size() == 3);
    for (int i = 0; i < 3; ++i) {
      maze.start = maze.starts[i];
      const bool is_right = maze.start.cell == puzzle.assessment.route.front();
      CHECK(count_walks(maze) == (is_right ? 1 : 0));
      if (is_right) right_starts.insert(i);
    }
  }
  CHECK(right_starts.size() == 3);
}

TEST_CASE("paths that do not meet stay far enough apart for the widest passage, and inside their box") {
  Random random("gaps", "");
  for (int trial = 0; trial < 60; ++trial) {
    const int columns = 3 + random.below(10);
    const Recipe recipe{.size = {columns, 3 + random.below(10)}, .terrain = built_in_terrain("river"), .aspect = 0.95};
    const Maze maze = make_maze(recipe, std::to_string(trial));
    const Trails trails = lay_trails(maze);
    double nearest = 9;
    for (const auto& [cells, way] : trails.ways) {
      const std::vector<int> moves = explore(maze, cells.first).moves();
      for (const auto& [others, other_way] : trails.ways) {
        if (moves[others.first] < 4) continue;
        for (const Point point : other_way) nearest = std::min(nearest, distance(way[1], point));
      }
      for (const Point point : way) REQUIRE(maze.grid->bounds.inset(kWidestPath / 2).contains(point));
    }
    INFO(trial);
    CHECK(nearest > kWidestPath + 0.15);
  }
}

}  // namespace
}  // namespace journeys
}  // namespace mazebook::testing
