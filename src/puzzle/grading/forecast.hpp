#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "puzzle/grading/moves.hpp"
#include "puzzle/grading/score.hpp"

namespace mazebook::puzzle {

/// Efforts that are wanted of a maze.
struct Goal {
  Efforts<double> aim{};  ///< Zero where any will do.
  Efforts<double> tolerance{};

  /// The steps by which `effort` is out of tolerance.
  [[nodiscard]] double miss(const Efforts<double>& effort) const;
};

/// Tells from one survey what moving a wall would do, so that few moves have to be tried.
class Forecaster {
 public:
  /// `rework` must be as it was surveyed whenever a move is asked for.
  Forecaster(const Rework& rework, const Survey& survey, bool without_dead_ends);

  /// Of some moves drawn at random, the likeliest to meet `goal`. It opens none of the walls `spurned`.
  [[nodiscard]] std::optional<WallMove> best_move(const Goal& goal, const std::vector<int>& spurned,
                                                  Random& random) const;

 private:
  /// A wall that could be opened, between two cells of floor.
  struct Gate {
    int wall = kNone;
    int from = kNone;
    int to = kNone;
  };

  /// Opening a gate makes a loop, which is then broken elsewhere.
  struct Forecast {
    Efforts<double> effort;
    double doubt = 0;   ///< In steps.
    int above = kNone;  ///< The cell that is parted from its parent, or kNone to break the route.
  };

  [[nodiscard]] std::optional<Gate> random_gate(Random& random) const;
  [[nodiscard]] Forecast rerouting(const Gate& gate) const;
  [[nodiscard]] Forecast rehanging(const Gate& gate, int above) const;
  [[nodiscard]] int closable_above(int cell, const Gate& gate) const;
  [[nodiscard]] int break_in_route(const Gate& gate, bool harder, Random& random) const;

  const Rework& rework_;
  const Maze& maze_;
  const Survey& survey_;
  bool without_dead_ends_;
  std::vector<int> depth_;
  std::vector<int> branch_;            // For each cell off the route, the first cell of its wrong turn.
  std::vector<int> beyond_;            // How many cells are reached through each,
  std::vector<Efforts<float>> worth_;  // and the steps that they add.
  double gain_per_cell_ = 0;           // Of a longer route.
};

}  // namespace mazebook::puzzle
