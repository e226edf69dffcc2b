#include "puzzle/grading/steering.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "puzzle/grading/forecast.hpp"

namespace mazebook::puzzle {
namespace {

// It bounds the length of a seed.
constexpr int kMostMoves = 300;
// Large moves come first, until the score and both solvers' efforts are within this share of their aims. It is small
// because Prim's mazes of one size differ little, so a slack one would hide their order.
constexpr double kRoughTolerance = 0.02;
// How many moves in a row may fail in that, and then in coming to the score itself.
constexpr int kRoughPatience = 4;
constexpr int kFinePatience = 12;

class Helm {
 public:
  Helm(const Recipe& recipe, std::shared_ptr<const Grid> grid, const std::string& seed)
      : rework_(make_maze(recipe, std::move(grid), seed), recipe.openings, seed),
        survey_(survey_of(rework_.maze())),
        random_(seed, "steering"),
        without_dead_ends_(recipe.braid >= 1) {}

  void approach(const Goal& goal, int patience) {
    while (moves_ < kMostMoves && goal.miss(survey_.effort) > 0) {
      std::optional<Survey> nearer = move_toward(goal, patience);
      if (!nearer) return;
      survey_ = std::move(*nearer);
      ++moves_;
    }
  }

  Steered result(const Goal& balanced) && {
    Assessment assessment = survey_.assessment();
    for (std::size_t solver = 1; solver < balanced.aim.size() && balanced.aim[solver] > 0; ++solver) {
      const double ratio = survey_.effort[solver] / balanced.aim[solver];
      assessment.imbalance = std::max({assessment.imbalance, ratio - 1, 1 / ratio - 1});
    }
    std::string seed = rework_.seed();
    return {std::move(seed), std::move(rework_).take_maze(), std::move(assessment), surveys_};
  }

 private:
  std::optional<Survey> move_toward(const Goal& goal, int patience) {
    const Forecaster forecaster(rework_, survey_, without_dead_ends_);
    std::vector<int> spurned;
    for (int failures = 0; failures < patience; ++failures) {
      const std::optional<WallMove> move = forecaster.best_move(goal, spurned, random_);
      if (!move) continue;
      rework_.add(*move);
      Survey after = survey_of(rework_.maze());
      ++surveys_;
      const bool in_one_piece = after.tree.order.size() == survey_.tree.order.size();
      if (in_one_piece && goal.miss(after.effort) < goal.miss(survey_.effort)) return after;
      rework_.undo();
      spurned.push_back(move->opened);
    }
    return std::nullopt;
  }

  Rework rework_;
  Survey survey_;
  Random random_;
  bool without_dead_ends_;
  int moves_ = 0;
  int surveys_ = 1;
};

}  // namespace

Steered steer(const Recipe& recipe, std::shared_ptr<const Grid> grid, const std::string& seed, Band band,
              Balance balance) {
  // Scores are rounded, so a band of one step reaches half a step to either side of it.
  const double aim = in_steps(band.middle()) - 0.5;
  const double half_width = in_steps(band.high - band.low) / 2 - 0.01;
  Goal rough;
  for (std::size_t i = 0; i < balance.size(); ++i) {
    rough.aim[i] = i == 0 ? aim : aim * balance[i];
    rough.tolerance[i] = rough.aim[i] * (i == 0 ? kRoughTolerance / 2 : kRoughTolerance);
  }

  Helm helm(recipe, std::move(grid), seed);
  helm.approach(rough, kRoughPatience);
  helm.approach({{aim}, {half_width}}, kFinePatience);
  return std::move(helm).result(rough);
}

}  // namespace mazebook::puzzle
