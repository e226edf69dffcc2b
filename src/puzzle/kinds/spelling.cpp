#include <algorithm>

#include "base/text.hpp"
#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// The route is cut into a stretch for each word. The word stands just past its stretch's last fork, and every wrong
// turn of the stretch starts with a misspelling of it. A stretch with no fork is given one: a branch that passes by is
// cut from its stem and joined to the route there, which leaves one way through, and the same one.

namespace mazebook::puzzle::kinds::spelling {
namespace {

constexpr int kStepsToCompare = 4;
// Each letter, with its share of the cell's edges, in type of about 11 points and of 7.
constexpr double kRoomForLetter = 6.3;
constexpr double kLeastRoomForLetter = 4.4;

class Forks {
 public:
  Forks(Maze& maze, const Cells& route) : maze_(maze), route_(route), on_route_(maze.cells.size()) {
    for (const int cell : route) on_route_[cell] = 1;
  }

  /// The first cell of each wrong turn at that place on the route.
  [[nodiscard]] Cells turns_at(int place) const {
    Cells turns;
    maze_.for_each_passage(route_[place], [&](int cell) {
      if (on_route_[cell] == 0) turns.push_back(cell);
    });
    return turns;
  }

  /// The place of the last fork from `from` up to `end`, which is made if need be. kNone if none can be.
  int last_between(int from, int end) {
    for (int place = end - 1; place >= from; --place) {
      if (!turns_at(place).empty()) return place;
    }
    const Exploration tree = explore(maze_, maze_.start.cell);
    for (int place = end - 1; place >= from; --place) {
      for (const Link link : maze_.grid->neighbours(route_[place])) {
        const int stem = tree.parent[link.cell];
        if (stem == kNone || on_route_[stem] != 0) continue;
        for (const Link back : maze_.grid->neighbours(link.cell)) {
          if (back.cell == stem) maze_.walls[back.wall] = WallState::closed;
        }
        maze_.walls[link.wall] = WallState::open;
        return place;
      }
    }
    return kNone;
  }

 private:
  Maze& maze_;
  const Cells& route_;
  Flags on_route_;
};

std::optional<Graded> attempt_spelling(const Attempt& attempt) {
  Maze maze = make_maze(attempt.recipe, attempt.grid, attempt.seed);
  const Cells route = mazebook::maze::solve(maze);
  const std::vector<std::string> entries = split(attempt.recipe.settings.spellings, ',');
  const int count = static_cast<int>(entries.size());
  const int room = static_cast<int>(route.size()) - 2;
  const int least_room = attempt.number < 100 ? std::max(2 * count, attempt.grid->cell_count() / 3) : 3 * count / 2;
  if (count == 0 || room < least_room) return std::nullopt;

  Forks forks(maze, route);
  std::vector<int> places(count);
  for (int i = 0; i < count; ++i) {
    places[i] = forks.last_between(i * room / count, (i + 1) * room / count);
    if (places[i] == kNone) return std::nullopt;
  }
  Assessment assessment = attempt.score_walls(maze);

  std::vector<int> order(count);
  for (int i = 0; i < count; ++i) order[i] = i;
  attempt.stream("words").shuffle(order);
  for (int i = 0, place = 0; i < count; ++i) {
    const std::vector<std::string> spellings = split(entries[order[i]], '/');
    if (spellings.size() < 2) return std::nullopt;
    maze.signs.push_back({route[places[i] + 1], kNone, role::kSpelling, spellings.front()});
    // The likeliest misspelling stands next to the word.
    const int end = i + 1 < count ? places[i] + 1 : room + 1;
    Cells turns = forks.turns_at(places[i]);
    for (; place < end; ++place) {
      if (place == places[i]) continue;
      for (const int cell : forks.turns_at(place)) turns.push_back(cell);
    }
    for (std::size_t turn = 0; turn < turns.size(); ++turn)
      maze.signs.push_back({turns[turn], kNone, role::kSpelling, spellings[1 + turn % (spellings.size() - 1)]});
  }
  // Neither a file nor a PDF's text should give the right ones away.
  std::ranges::sort(maze.signs, {}, &Sign::cell);
  maze.task.label = "spelling_task";
  assessment.score += count * kStepsToCompare * kScorePerStep;
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_spelling(const Recipe& recipe) {
  const std::string& spellings = recipe.settings.spellings;
  double longest = 5;
  for (const std::string& word : split(replaced(spellings, ",", "/"), '/')) {
    const double letter = word == plain_lowercase(word) || word != capitals(word) ? 1 : 1.2;
    longest = std::max(longest, letter * static_cast<double>(letters_of(word).size()));
  }
  return {.highest_level = 8,
          .cell = kRoomForLetter * longest + 4,
          .answer_cell = kLeastRoomForLetter * longest + 2,
          .least_cells = 3 * static_cast<int>(std::ranges::count(spellings, ',')) + 12};
}

}  // namespace

Kind kind() {
  return {.name = "spelling",
          .summary = "The route passes the right spellings of a list of words",
          .needs = &FormatRules::spelling_mazes,
          .shapes = {Shape::square},
          .outlines = false,
          .carved = true,
          .steps_per_cell = 2,
          .limits = limits_of_spelling,
          .attempt = attempt_spelling,
          .remedy = "puzzle.spelling_needs",
          .example = [](Recipe& recipe) {
            recipe.size = {4, 3};
            recipe.settings.spellings = "pizza/piza/pitsa";
          }};
}

}  // namespace mazebook::puzzle::kinds::spelling
