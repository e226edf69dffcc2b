#include "book/format2/model.hpp"

#include <algorithm>

#include "book/format2/choose.hpp"
#include "book/format2/plan.hpp"
#include "book/format2/search.hpp"
#include "puzzle/grading/levels.hpp"
#include "puzzle/grading/moves.hpp"
#include "puzzle/grading/score.hpp"

namespace mazebook::book::format2 {
namespace {

class Format2 : public Model {
 public:
  [[nodiscard]] Scorer scorer() const override { return assess_effort; }
  [[nodiscard]] LevelScale scale() const override { return {kLevelEdges}; }

  MazePlan plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const override {
    return plan_mazes(book, masks, diagnostics, tick);
  }

  std::vector<Puzzle> choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                             const Tick& tick) const override {
    return choose_puzzles(book, plan, volume, taken, tick);
  }

  [[nodiscard]] std::optional<std::vector<Puzzle>> sketch(const Book& book, const MazePlan& plan,
                                                          const std::vector<int>& wanted,
                                                          const Tick& tick) const override {
    std::vector<Puzzle> some(plan.size());
    for (const int i : wanted) {
      if (tick) tick();
      const std::vector<int>& rerolls = book.sections[plan[i].section].rerolls;
      const auto times = static_cast<int>(std::count(rerolls.begin(), rerolls.end(), plan[i].index + 1));
      auto puzzle = Search(book, book.volume, plan[i], times).find(plan[i].target.value_or(Target{}).band, {});
      if (!puzzle) return std::nullopt;
      some[i] = std::move(*puzzle);
    }
    return some;
  }

  [[nodiscard]] Puzzle make(const PlannedMaze& planned, std::string seed) const override {
    if (!is_steered(planned.recipe)) return Model::make(planned, std::move(seed));
    Maze maze = remake_maze(planned.recipe, planned.grid, seed);
    Assessment assessment = assess_effort(maze);
    return completed({std::move(seed), std::move(maze), std::move(assessment)}, planned, scale());
  }
};

}  // namespace

const Model& model() {
  static const Format2 model;
  return model;
}

}  // namespace mazebook::book::format2
