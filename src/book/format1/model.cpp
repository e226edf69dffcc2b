#include "book/format1/model.hpp"

#include <algorithm>

#include "book/format1/choose.hpp"
#include "book/format1/plan.hpp"

namespace mazebook::book::format1 {
namespace {

class Format1 : public Model {
 public:
  [[nodiscard]] Scorer scorer() const override { return assess; }
  [[nodiscard]] LevelScale scale() const override { return {kAbsoluteLevels}; }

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
    const std::vector<std::optional<Target>> targets = find_targets(book, plan);
    for (const int i : wanted) {
      if (tick) tick();
      const std::vector<int>& rerolls = book.sections[plan[i].section].rerolls;
      const auto times = static_cast<int>(std::count(rerolls.begin(), rerolls.end(), plan[i].index + 1));
      auto puzzle =
          Candidates(book, book.volume, plan[i], targets[i], times).first_in(targets[i].value_or(Target{}).band, {});
      if (!puzzle) return std::nullopt;
      some[i] = std::move(*puzzle);
    }
    return some;
  }
};

}  // namespace

const Model& model() {
  static const Format1 model;
  return model;
}

}  // namespace mazebook::book::format1
