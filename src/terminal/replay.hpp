#pragma once

#include <string_view>
#include <vector>

#include "terminal/scene.hpp"

namespace mazebook::terminal {

/// A film of one maze: its carver's own steps, then its solution, then a rest. Times are in seconds at speed 1.
class Replay {
 public:
  Replay(const Recipe& recipe, std::string_view seed, bool ascii, bool colour);

  [[nodiscard]] double length() const;

  /// `time` never goes back.
  Canvas frame_at(double time);

 private:
  struct CellHistory {
    double reached = -1;  // When the carver last changed it; negative if it has not.
    double touched = -1;  // When the carver last changed it or looked at it.
  };

  void apply(Step step, double time);
  [[nodiscard]] CellLook look_of(const CellHistory& history, double time) const;

  std::vector<Step> steps_;
  Maze finished_;
  Maze carved_;  // As the first `applied_` steps left it.
  std::size_t applied_ = 0;
  std::vector<CellHistory> cells_;
  std::vector<int> route_;
  double effort_;  // Of all the steps.
  double effort_spent_ = 0;
  double carving_time_;
  double solving_time_;
  double first_hue_;
  bool ascii_;
  bool colour_;
};

}  // namespace mazebook::terminal
