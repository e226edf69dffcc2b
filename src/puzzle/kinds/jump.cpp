#include <algorithm>
#include <array>
#include <cmath>

#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// Starts from random numbers and changes one at a time, keeping each change that leaves the puzzle no worse.
namespace mazebook::puzzle::kinds::jump {
namespace {

constexpr int kLongestJump = 9;
constexpr int kStepsForJump = 6;
// For each cell that is fewer jumps from the start than the finish is, which a careful solver must rule out.
constexpr int kStepsForCellTried = 9;
constexpr int kChangesForEachCell = 60;

template <typename Visit>
void for_each_landing(Size size, int cell, int distance, Visit visit) {
  const int column = cell % size.columns;
  const int row = cell / size.columns;
  if (row >= distance) visit(cell - distance * size.columns);
  if (column + distance < size.columns) visit(cell + distance);
  if (row + distance < size.rows) visit(cell + distance * size.columns);
  if (column >= distance) visit(cell - distance);
}

class JumpSearch {
 public:
  JumpSearch(const Maze& maze, int aim, Random random)
      : size_(maze.grid->size),
        start_(maze.start.cell),
        finish_(maze.finish.cell),
        aim_(aim),
        least_jumps_(std::clamp(aim / 24, 4, 3 + static_cast<int>(std::sqrt(maze.grid->cell_count())))),
        random_(random),
        numbers_(maze.cells.size()),
        visits_(maze.cells.size()) {
    for (int cell = 0; cell < std::ssize(numbers_); ++cell) numbers_[cell] = random_number(cell);
  }

  /// The assessment of the best puzzle found, if it meets every condition.
  std::optional<Assessment> run() {
    Verdict best = judge();
    const int near_enough = std::max(aim_ / 150, 1);
    for (std::size_t change = 0; change < kChangesForEachCell * numbers_.size() && best.cost > near_enough; ++change) {
      const int cell = random_.below(numbers_.size());
      const int before = std::exchange(numbers_[cell], random_number(cell));
      if (numbers_[cell] == before) continue;
      if (const Verdict verdict = judge(); verdict.cost <= best.cost) {
        best = verdict;
      } else {
        numbers_[cell] = before;
      }
    }
    if (best.faults > 0) return std::nullopt;
    judge();
    return Assessment{best.steps * kScorePerStep, {}, best.choices};
  }

  [[nodiscard]] int number_at(int cell) const { return numbers_[cell]; }
  [[nodiscard]] int jumps() const { return visits_[finish_].jumps; }

 private:
  struct Visit {
    int jumps = kNone;
    int from = kNone;
    bool tied = false;  // More than one shortest way leads here.
  };
  struct Verdict {
    int faults = 0;
    int steps = 0;
    int choices = 0;
    int cost = 0;
  };

  /// One that lands on the board.
  int random_number(int cell) {
    const int column = cell % size_.columns;
    const int row = cell / size_.columns;
    const int farthest = std::max({column, size_.columns - 1 - column, row, size_.rows - 1 - row});
    return 1 + random_.below(std::min(farthest, kLongestJump));
  }

  /// Returns how many cells are nearer than the finish.
  int search() {
    std::fill(visits_.begin(), visits_.end(), Visit{});
    visits_[start_].jumps = 0;
    queue_.assign(1, start_);
    std::size_t tried = 0;
    for (; tried < queue_.size() && visits_[queue_[tried]].jumps != jumps(); ++tried) {
      const int cell = queue_[tried];
      const Visit onward{visits_[cell].jumps + 1, cell, visits_[cell].tied};
      for_each_landing(size_, cell, numbers_[cell], [&](int landing) {
        Visit& visit = visits_[landing];
        if (visit.jumps == onward.jumps) visit.tied = true;
        if (visit.jumps != kNone) return;
        visit = onward;
        queue_.push_back(landing);
      });
    }
    return static_cast<int>(tried);
  }

  /// With only one, a solver could work backward with no choice to make.
  [[nodiscard]] int ways_onto_finish() const {
    int ways = 0;
    for (int distance = 1; distance <= kLongestJump; ++distance)
      for_each_landing(size_, finish_, distance, [&](int cell) { ways += numbers_[cell] == distance ? 1 : 0; });
    return ways;
  }

  Verdict judge() {
    Verdict verdict{.steps = kStepsForCellTried * search()};
    if (jumps() == kNone) return {.faults = 1, .cost = 1000 * aim_};
    for (int cell = visits_[finish_].from; cell != kNone; cell = visits_[cell].from) {
      int ways_on = 0;
      for_each_landing(size_, cell, numbers_[cell],
                       [&](int landing) { ways_on += landing != visits_[cell].from ? 1 : 0; });
      verdict.choices += ways_on > 1 ? 1 : 0;
      verdict.steps += kStepsForJump + numbers_[cell];
    }
    verdict.faults = (visits_[finish_].tied ? 1 : 0) + std::max(least_jumps_ - jumps(), 0) +
                     std::max((2 * jumps() + 2) / 3 - verdict.choices, 0) + (ways_onto_finish() < 2 ? 1 : 0);
    verdict.cost = verdict.faults * (30 + aim_ / 20) + std::abs(verdict.steps - aim_);
    return verdict;
  }

  Size size_;
  int start_;
  int finish_;
  int aim_;
  int least_jumps_;
  Random random_;
  std::vector<int> numbers_;
  std::vector<Visit> visits_;
  Cells queue_;
};

std::optional<Graded> attempt_jump(const Attempt& attempt) {
  Maze maze = open_board(attempt);
  JumpSearch search(maze, aim_of(attempt), attempt.stream("numbers"));
  std::optional<Assessment> assessment = search.run();
  if (!assessment) return std::nullopt;
  for (int cell = 0; cell < maze.grid->cell_count(); ++cell) {
    if (cell != maze.finish.cell)
      maze.signs.push_back({cell, kNone, role::kJump, std::to_string(search.number_at(cell))});
  }
  maze.task = {.label = "jump_task", .board = Board::tiles, .marking = Marking::landings, .count = search.jumps()};
  return Graded{std::move(maze), std::move(*assessment)};
}

Rules rules_of_jump(const Recipe& /*recipe*/, const Maze& maze) {
  return {[size = maze.grid->size, signs = signs_by_cell(maze, role::kJump)](State from, std::vector<State>& next) {
    if (signs[from.cell] == nullptr) return;
    for_each_landing(size, from.cell, std::stoi(signs[from.cell]->text), [&](int cell) { next.push_back({cell}); });
  }};
}

}  // namespace

Kind kind() {
  return {.name = "jump",
          .summary = "Move exactly the number in your cell",
          .shapes = {Shape::square},
          .openings = {Openings::opposite, Openings::corners, Openings::random, Openings::centre},
          .outlines = false,
          .steps_per_cell = 8.5,
          .steers = true,
          .limits =
              [](const Recipe& /*recipe*/) {
                return Limits{.lowest_level = 3,
                              .highest_level = 10,
                              .cell = millimetres(9),
                              .answer_cell = 23,
                              .least_cells = 16,
                              .most_cells = 400};
              },
          .attempt = attempt_jump,
          .remedy = "puzzle.jump_needs",
          .rules = rules_of_jump,
          .example =
              [](Recipe& recipe) {
                recipe.size = {4, 4};
              }};
}

}  // namespace mazebook::puzzle::kinds::jump
