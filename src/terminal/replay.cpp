#include "terminal/replay.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "maze/solve.hpp"

namespace mazebook::terminal {
namespace {

constexpr double kStepsPerSecond = 40;
// A large window's maze goes faster instead of taking longer than this.
constexpr double kLongestCarving = 24;
constexpr double kLongestSolving = 5;
constexpr double kGlowTime = 0.7;
constexpr double kSparkTime = 0.15;
constexpr double kRestTime = 2.5;
// The share of the colour wheel that one maze's walls pass through, from the first carved to the last.
constexpr double kHueSweep = 0.4;

/// From xterm's cube of six levels of red, green and blue. `hue` is in turns; no channel leaves `low` to `high`.
TerminalColour colour_of(double hue, double low, double high) {
  const auto level = [&](double peak) {
    const double strength = std::clamp(2 - 6 * std::abs(std::remainder(hue - peak, 1.0)), 0.0, 1.0);
    return std::lround(low + strength * (high - low));
  };
  return static_cast<TerminalColour>(16 + 36 * level(0) + 6 * level(1.0 / 3) + level(2.0 / 3));
}

/// In steps. Wilson's algorithm and the pathfinder look at many cells for each one that they change.
double effort_of(Step step) { return step.kind == Step::Kind::look ? 0.25 : 1; }

double effort_of(const std::vector<Step>& steps) {
  double total = 0;
  for (const Step step : steps) total += effort_of(step);
  return total;
}

/// How many of `count` things, spread evenly over `duration`, have happened by `time`.
std::size_t done_by(double time, double duration, std::size_t count) {
  return static_cast<std::size_t>(std::clamp(time / duration, 0.0, 1.0) * static_cast<double>(count));
}

}  // namespace

Replay::Replay(const Recipe& recipe, std::string_view seed, bool ascii, bool colour)
    : finished_(make_maze(recipe, make_grid(recipe), seed, [this](Step step) { steps_.push_back(step); })),
      carved_(finished_),
      cells_(finished_.cells.size()),
      route_(solve(finished_)),
      effort_(effort_of(steps_)),
      carving_time_(std::clamp(effort_ / kStepsPerSecond, 1.0, kLongestCarving)),
      solving_time_(std::clamp(static_cast<double>(route_.size()) / kStepsPerSecond, 1.0, kLongestSolving)),
      first_hue_(Random(seed, "hue").fraction()),
      ascii_(ascii),
      colour_(colour) {
  std::ranges::fill(carved_.walls, WallState::closed);
  std::ranges::fill(carved_.cells, carved_.tiled ? CellKind::solid : CellKind::floor);
  if (recipe.algorithm == Algorithm::recursive_division) {
    for (const Link link : carved_.grid->links) carved_.walls[link.wall] = WallState::open;
    std::ranges::fill(cells_, CellHistory{.reached = 0});
  }
}

double Replay::length() const { return carving_time_ + kGlowTime + solving_time_ + kRestTime; }

void Replay::apply(Step step, double time) {
  switch (step.kind) {
    case Step::Kind::open:
    case Step::Kind::close: {
      carved_.walls[step.index] = step.kind == Step::Kind::open ? WallState::open : WallState::closed;
      const Wall& wall = carved_.grid->walls[step.index];
      cells_[wall.a] = cells_[wall.b] = {time, time};
      break;
    }
    case Step::Kind::path:
    case Step::Kind::solid:
      carved_.cells[step.index] = step.kind == Step::Kind::path ? CellKind::floor : CellKind::solid;
      cells_[step.index] = {time, time};
      break;
    case Step::Kind::look: cells_[step.index].touched = time; break;
  }
}

CellLook Replay::look_of(const CellHistory& history, double time) const {
  const auto hue_at = [&](double moment) { return first_hue_ + kHueSweep * moment / carving_time_; };
  const bool reached = history.reached >= 0;
  CellLook look{reached, reached ? colour_of(hue_at(history.reached), 1, 4) : kFaintGrey};
  const double age = time - history.touched;
  if (history.touched < 0 || age >= kGlowTime) return look;

  const double heat = 1 - age / kGlowTime;
  if (colour_) {
    look.glow = colour_of(hue_at(history.touched), 4 * heat * heat * heat, 1 + 4 * heat);
  } else {
    look.spark = age < kSparkTime;
  }
  return look;
}

Canvas Replay::frame_at(double time) {
  for (; applied_ < steps_.size() && effort_spent_ < effort_ * time / carving_time_; ++applied_) {
    apply(steps_[applied_], carving_time_ * effort_spent_ / effort_);
    effort_spent_ += effort_of(steps_[applied_]);
  }
  std::vector<CellLook> looks;
  looks.reserve(cells_.size());
  for (const CellHistory& history : cells_) looks.push_back(look_of(history, time));

  const std::size_t walked = done_by(time - carving_time_ - kGlowTime, solving_time_, route_.size());
  const TerminalColour unlike_the_walls = colour_of(first_hue_ + kHueSweep / 2 + 0.5, 1, 5);
  // Bridges and loops are no steps of the carver's, so they appear when it is done.
  return paint({time < carving_time_ ? carved_ : finished_, ascii_, {route_.data(), walked}, unlike_the_walls, looks});
}

}  // namespace mazebook::terminal
