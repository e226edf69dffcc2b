#include <algorithm>

#include "base/text.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/lookalikes.hpp"
#include "puzzle/parts/paths.hpp"

// The route and its false trails make a tree that never touches itself, and no other cell beside it shows what comes
// next. So there is one way through, even for a child who steps on any multiple.
namespace mazebook::puzzle::kinds::trail {
namespace {

constexpr int kStepsOnRoute = 5;
constexpr int kStepsAstray = 3;
constexpr int kStepsForFork = 2;
constexpr double kRouteShareOfScore = 0.68;
// Of the cells away from every trail, this share belongs to the sequence, so that the trails do not stand out.
constexpr double kStrayShare = 0.3;

/// What a trail shows at each place, from 0.
class Sequence {
 public:
  explicit Sequence(const KindSettings& settings)
      : step_(settings.count_by),
        letters_(letters_of(settings.only.empty() ? settings.letters : settings.only)),
        decoys_(letters_of(settings.decoys)) {}

  [[nodiscard]] int cycle() const { return static_cast<int>(letters_.size()); }
  [[nodiscard]] std::string at(int place) const {
    return step_ > 0 ? std::to_string(step_ * (place + 1)) : letters_[place % cycle()];
  }
  [[nodiscard]] std::string after(const std::string& text) const {
    if (step_ > 0) return std::to_string(std::stoi(text) + step_);
    return at(static_cast<int>(std::find(letters_.begin(), letters_.end(), text) - letters_.begin()) + 1);
  }

  /// What might be taken for the text at `place`.
  [[nodiscard]] std::vector<std::string> near_misses(int place) const {
    std::vector<std::string> misses = decoys_;
    if (step_ > 0) {
      const int right = step_ * (place + 1);
      for (const int off : {-2, -1, 1, 2, step_ == 1 ? 3 : step_ / 2, step_ < 10 ? 10 : -step_ / 5}) {
        if (right + off > 0 && (step_ == 1 || off % step_ != 0)) misses.push_back(std::to_string(right + off));
      }
    } else if (misses.empty()) {
      misses = lookalikes_of(at(place));
      for (int skipped = 1; skipped < std::min(cycle(), 3); ++skipped) misses.push_back(at(place + skipped));
    }
    return misses;
  }

  [[nodiscard]] Task task(int length) const {
    Task task{.board = Board::tiles};
    const std::string examples = cycle() == 1 ? "" : joined({at(0), at(1), at(2)});
    if (step_ > 0) {
      task.label = "trail_count_task";
      task.fields = {{"step", std::to_string(step_)}, {"examples", examples}};
    } else if (cycle() == 1) {
      task.label = "trail_only_task";
      task.fields = {{"letter", at(0)}};
    } else {
      task.label = length > cycle() ? "trail_again_task" : "trail_letters_task";
      task.fields = {{"examples", in_full_if_unusual(examples)}, {"first", at(0)}, {"last", at(cycle() - 1)}};
    }
    return task;
  }

 private:
  /// Three letters show how an alphabet goes on, but not how a name does.
  [[nodiscard]] std::string in_full_if_unusual(const std::string& examples) const {
    constexpr int kLongestSpeltOut = 16;
    const bool alphabetical = std::adjacent_find(letters_.begin(), letters_.end(), [](const auto& a, const auto& b) {
                                return characters_of(a)[0] + 1 != characters_of(b)[0];
                              }) == letters_.end();
    return alphabetical || cycle() > kLongestSpeltOut ? examples : joined(letters_);
  }

  int step_;
  std::vector<std::string> letters_;
  std::vector<std::string> decoys_;
};

template <typename Test>
int count_neighbours(const Grid& grid, int cell, Test test) {
  const std::span<const Link> links = grid.neighbours(cell);
  return static_cast<int>(std::count_if(links.begin(), links.end(), [&](Link link) { return test(link.cell); }));
}

class Trails {
 public:
  Trails(const Grid& grid, const Cells& route) : grid_(grid), cells_(route), places_(grid.cell_count(), kNone) {
    for (int place = 0; place < std::ssize(route); ++place) places_[route[place]] = place;
    on_route_ = std::ssize(route);
    steps_ = kStepsOnRoute * static_cast<int>(on_route_ - 1);
  }

  /// Adds false trails of a few steps, none past `last_place`, until the score is `aim`.
  void lead_astray(int aim, int last_place, Random& random) {
    for (std::size_t tries = 0; tries < 4 * places_.size() && (forks_ == 0 || steps_ + 1 < aim); ++tries) {
      const int from = random.below(tries < 2 * places_.size() ? on_route_ : cells_.size());
      if (from == on_route_ - 1) continue;
      const int least = from < on_route_ ? 2 : 1;
      const int wanted = std::max(std::min(3 + random.below(3), (aim - steps_) / kStepsAstray), least);
      const int added = extend(cells_[from], std::min(wanted, last_place - places_[cells_[from]]), random);
      if (added >= least) {
        forks_ += least - 1;
        steps_ += kStepsAstray * added + kStepsForFork * (least - 1);
      } else if (added == 1) {
        places_[cells_.back()] = kNone;
        cells_.pop_back();
      }
    }
  }

  /// A sign for every cell, or none if some cell has no safe decoy.
  [[nodiscard]] std::vector<Sign> signs(const Sequence& sequence, Random& random) const {
    // Each other cell takes its cue from the nearest trail.
    std::vector<int> cues = places_;
    Cells queue = cells_;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const Link link : grid_.neighbours(queue[i])) {
        if (cues[link.cell] != kNone) continue;
        cues[link.cell] = cues[queue[i]] + 1;
        queue.push_back(link.cell);
      }
    }
    std::vector<Sign> signs;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      std::vector<std::string> texts{sequence.at(cues[cell])};
      if (places_[cell] == kNone && (trails_beside(cell) > 0 || !random.chance(kStrayShare))) {
        texts = sequence.near_misses(cues[cell]);
        for (const Link link : grid_.neighbours(cell)) {
          if (places_[link.cell] != kNone) std::erase(texts, sequence.at(places_[link.cell] + 1));
        }
      }
      if (texts.empty()) return {};
      signs.push_back({cell, kNone, role::kStep, random.pick(texts)});
    }
    return signs;
  }

  [[nodiscard]] Assessment assessment() const { return {steps_ * kScorePerStep, {}, forks_}; }

 private:
  [[nodiscard]] int trails_beside(int cell) const {
    return count_neighbours(grid_, cell, [&](int other) { return places_[other] != kNone; });
  }

  int extend(int from, int most, Random& random) {
    int added = 0;
    for (Cells choices; added < most; ++added, choices.clear()) {
      for (const Link link : grid_.neighbours(from)) {
        if (places_[link.cell] == kNone && trails_beside(link.cell) == 1) choices.push_back(link.cell);
      }
      if (choices.empty()) break;
      cells_.push_back(random.pick(choices));
      places_[cells_.back()] = places_[from] + 1;
      from = cells_.back();
    }
    return added;
  }

  const Grid& grid_;
  Cells cells_;  // The route's first.
  std::vector<int> places_;
  std::ptrdiff_t on_route_ = 0;
  int steps_ = 0;
  int forks_ = 0;
};

std::optional<Graded> attempt_trail(const Attempt& attempt) {
  constexpr int kTriesToEndOnLastLetter = 8;
  const Grid& grid = *attempt.grid;
  const Sequence sequence(attempt.recipe.settings);
  Maze maze = open_board(attempt);
  Random random = attempt.stream("trail");
  const int aim = aim_of(attempt);

  int length = std::max(static_cast<int>(kRouteShareOfScore * aim) / kStepsOnRoute + 1, 5);
  const int cycle = std::max(sequence.cycle(), 1);
  const int whole = (length + cycle / 2) / cycle * cycle;
  const bool to_last_letter =
      cycle > 1 && 5 * std::abs(whole - length) <= length && attempt.number < kTriesToEndOnLastLetter;
  if (to_last_letter) length = whole;
  const auto apart = [&](int cell, const Flags& on_route) {
    return count_neighbours(grid, cell, [&](int other) { return on_route[other] != 0; }) == 1;
  };
  const Cells route = route_of_length(maze, length, apart, random);
  const int found = static_cast<int>(route.size());
  if (found < 4 || (to_last_letter && found != length)) return std::nullopt;

  Trails trails(grid, route);
  trails.lead_astray(aim, cycle >= found ? cycle - 1 : grid.cell_count(), random);
  maze.signs = trails.signs(sequence, random);
  if (maze.signs.empty() || trails.assessment().decisions == 0) return std::nullopt;
  maze.task = sequence.task(found);
  return Graded{std::move(maze), trails.assessment()};
}

Rules rules_of_trail(const Recipe& recipe, const Maze& maze) {
  return {[&maze, sequence = Sequence(recipe.settings)](State from, std::vector<State>& next) {
    const std::string wanted = sequence.after(maze.signs[from.cell].text);
    maze.for_each_passage(from.cell, [&](int cell) {
      if (maze.signs[cell].text == wanted) next.push_back({cell});
    });
  }};
}

Limits limits_of_trail(const Recipe& recipe) {
  const KindSettings& settings = recipe.settings;
  const std::int64_t places =
      recipe.size == Size{} ? settings.aim / kStepsOnRoute : cell_count(recipe.shape, recipe.size) / 2;
  const auto digits =
      static_cast<double>(std::max<std::size_t>(std::to_string(settings.count_by * places + 10).size(), 2));
  const double width = settings.count_by > 0 ? digits : 1.4;
  return {.highest_level = 9,
          .cell = 10 + 5 * width,
          .answer_cell = 5 + 4.4 * width,
          .least_cells = 16,
          .most_cells = 2000};
}

}  // namespace

Kind kind() {
  return {.name = "trail",
          .summary = "Follow 3, 6, 9, the alphabet, or one letter, across a grid",
          .shapes = {Shape::square, Shape::hex, Shape::triangle, Shape::circle},
          .openings = {Openings::opposite, Openings::corners, Openings::random, Openings::centre},
          .steps_per_cell = 2.2,
          .steers = true,
          .settle =
              [](Recipe& recipe, double /*aspect*/) {
                KindSettings& settings = recipe.settings;
                if (settings.count_by == 0 && settings.letters.empty() && settings.only.empty()) settings.count_by = 2;
              },
          .limits = limits_of_trail,
          .attempt = attempt_trail,
          .remedy = "puzzle.trail_needs",
          .rules = rules_of_trail};
}

}  // namespace mazebook::puzzle::kinds::trail
