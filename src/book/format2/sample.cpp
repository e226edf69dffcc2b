#include "book/format2/sample.hpp"

#include <algorithm>

#include "base/diagnostic.hpp"
#include "base/platform/parallel.hpp"
#include "base/random.hpp"
#include "book/format1/score.hpp"
#include "maze/drawn/drawn.hpp"
#include "maze/identity.hpp"
#include "puzzle/grading/levels.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// A search has several times as many tries, so it will match the best of these.
constexpr int kProbes = 3;
constexpr double kSpareReach = 1.05;

std::string sample_seed(std::size_t number) { return to_hex(Random("sample", "").branch(number).next()); }

}  // namespace

Sample sample_of(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, int count) {
  struct Drawn {
    Efforts<double> effort{};
    bool dud = false;
  };
  std::vector<Drawn> drawn(count);
  parallel_for(drawn.size(), [&](std::size_t i) {
    if (!is_steered(recipe)) {
      drawn[i].effort[0] = in_steps(make_graded(recipe, grid, sample_seed(i), assess_effort).assessment.score);
      return;
    }
    const Maze maze = make_maze(maze::drawn::stand_in_recipe(recipe), grid, sample_seed(i));
    const Survey survey = survey_of(maze);
    drawn[i] = {survey.effort, format1::is_dud(maze, survey.route)};
  });
  const auto is_dud = [](const Drawn& one) { return one.dud; };
  if (std::count_if(drawn.begin(), drawn.end(), is_dud) * 4 < count * 3L) std::erase_if(drawn, is_dud);

  Sample sample;
  for (const Drawn& one : drawn) {
    sample.scores.push_back(whole_steps(one.effort[0]));
    for (std::size_t i = 0; i < one.effort.size(); ++i) sample.balance[i] += one.effort[i];
  }
  std::sort(sample.scores.begin(), sample.scores.end());
  const double total = sample.balance[0];
  sample.typical = total / static_cast<double>(drawn.size());
  for (double& part : sample.balance) part /= total;
  return sample;
}

Score reach_up_to(Score wanted, const Recipe& recipe, const std::shared_ptr<const Grid>& grid) {
  const Score aim = whole_steps(in_steps(wanted) * kSpareReach);
  const Recipe plain = drawn::stand_in_recipe(recipe);
  Score most = 0;
  for (int probe = 0; probe < kProbes && most < aim; ++probe)
    most = std::max(most, steer(plain, grid, sample_seed(probe), {aim, aim + aim / 16}).assessment.score);
  return most >= aim ? wanted : whole_steps(in_steps(most) / kSpareReach);
}

Score reach_down_to(Score wanted, const Recipe& recipe, const std::shared_ptr<const Grid>& grid) {
  const Score aim = whole_steps(in_steps(wanted) / kSpareReach);
  const Recipe plain = drawn::stand_in_recipe(recipe);
  Score least = INT64_MAX;
  for (int probe = 0; probe < kProbes && least > aim; ++probe) {
    const Band band{aim - aim / 16, aim + kScorePerStep};
    least = std::min(least, steer(plain, grid, sample_seed(probe), band).assessment.score);
  }
  return least <= aim ? wanted : whole_steps(in_steps(least) * kSpareReach);
}

Score high_score_of_kind(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, Score aim) {
  std::vector<Score> scores(kind_of(recipe).samples);
  parallel_for(scores.size(), [&](std::size_t i) {
    try {
      scores[i] = make_graded(recipe, grid, aimed_seed(sample_seed(i), aim), assess_effort).assessment.score;
    } catch (const InputError&) {
      scores[i] = 0;  // That seed gives no puzzle.
    }
  });
  std::sort(scores.begin(), scores.end());
  return scores[scores.size() - 2];
}

Balance balance_between(const Balance& from, const Balance& to, double share) {
  Balance balance{};
  for (std::size_t i = 0; i < balance.size(); ++i) balance[i] = from[i] + (to[i] - from[i]) * share;
  return balance;
}

}  // namespace mazebook::book::format2
