#include "puzzle/grading/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace mazebook::puzzle {
namespace {

constexpr int kMostGatesWeighed = 400;
// A forecast is out by about this many steps for each cell whose part in the maze it changes.
constexpr double kDoubtPerCell = 0.25;
// Of those who enter a wrong turn, about this share reach any one cell of it, where too few do now to tell.
constexpr Efforts<double> kShareKept{0.8, 1, 0.8, 0.8};
constexpr double kLeastTellingLure = 0.4;
constexpr Efforts<double> kWeights{1, 0.6, 0.8, 0.8};

}  // namespace

double Goal::miss(const Efforts<double>& effort) const {
  double sum = 0;
  for (std::size_t i = 0; i < aim.size(); ++i)
    sum += kWeights[i] * (aim[i] == 0 ? 0 : std::max(std::abs(effort[i] - aim[i]) - tolerance[i], 0.0));
  return sum;
}

Forecaster::Forecaster(const Rework& rework, const Survey& survey, bool without_dead_ends)
    : rework_(rework),
      maze_(rework.maze()),
      survey_(survey),
      without_dead_ends_(without_dead_ends),
      depth_(maze_.cells.size(), kNone),
      branch_(maze_.cells.size(), kNone),
      beyond_(maze_.cells.size()),
      worth_(maze_.cells.size()) {
  const Exploration& tree = survey.tree;
  for (const int cell : tree.order) {
    const int parent = tree.parent[cell];
    depth_[cell] = depth_[parent] + 1;
    branch_[cell] = survey.on_route(parent) ? cell : branch_[parent];
  }
  for (std::size_t i = tree.order.size(); i-- > 1;) {
    const int cell = tree.order[i];
    const int parent = tree.parent[cell];
    beyond_[parent] += beyond_[cell] + 1;
    for (std::size_t part = 0; part < kWeights.size(); ++part)
      worth_[parent][part] += worth_[cell][part] + survey.lure[parent][part];
  }
  const auto length = static_cast<double>(survey.route.size());
  const double others = std::max(static_cast<double>(tree.order.size()) - length, 1.0);
  gain_per_cell_ = survey.route_steps / length - (survey.effort[0] - survey.route_steps) / others / 2;
}

std::optional<WallMove> Forecaster::best_move(const Goal& goal, const std::vector<int>& spurned, Random& random) const {
  const double present_miss = goal.miss(survey_.effort);
  // After each move that failed, smaller and surer ones count for more.
  const double caution = 1 + static_cast<double>(spurned.size());
  std::optional<WallMove> best;
  double least_risk = std::numeric_limits<double>::max();
  const auto weigh = [&](const Gate& gate, const Forecast& forecast) {
    const double miss = goal.miss(forecast.effort);
    const double risk = miss + caution * forecast.doubt;
    if (miss >= present_miss || risk >= least_risk) return;
    if (std::find(spurned.begin(), spurned.end(), gate.wall) != spurned.end()) return;
    const int closed = forecast.above == kNone ? break_in_route(gate, forecast.effort[0] > survey_.effort[0], random)
                                               : closable_above(forecast.above, gate);
    if (closed == kNone) return;
    best = {gate.wall, closed};
    least_risk = risk;
  };

  const int count = std::min(kMostGatesWeighed, 3 * maze_.grid->cell_count());
  for (int i = 0; i < count && least_risk > 0; ++i) {
    const std::optional<Gate> gate = random_gate(random);
    if (!gate) continue;
    if (survey_.fork[gate->from] != survey_.fork[gate->to]) weigh(*gate, rerouting(*gate));
    if (survey_.on_route(gate->from)) continue;
    const bool apart = branch_[gate->from] != branch_[gate->to];
    if (apart) weigh(*gate, rehanging(*gate, branch_[gate->from]));
    // A cell cannot hang from one that hangs from it, and that one would have fewer beyond it.
    if (apart || beyond_[gate->to] >= beyond_[gate->from]) weigh(*gate, rehanging(*gate, gate->from));
  }
  return best;
}

std::optional<Forecaster::Gate> Forecaster::random_gate(Random& random) const {
  const int cell = random.below(maze_.cells.size());
  const auto links = maze_.grid->neighbours(cell);
  const Link link = random.pick(links);
  if (!maze_.tiled) {
    if (maze_.walls[link.wall] != WallState::closed) return std::nullopt;
    return Gate{link.wall, cell, link.cell};
  }
  const auto is_floor = [&](Link way) { return maze_.cells[way.cell] == CellKind::floor; };
  if (maze_.cells[cell] != CellKind::solid || !is_floor(link) ||
      std::count_if(links.begin(), links.end(), is_floor) != 2)
    return std::nullopt;
  const auto other =
      std::find_if(links.begin(), links.end(), [&](Link way) { return is_floor(way) && way.cell != link.cell; });
  return Gate{cell, link.cell, other->cell};
}

Forecaster::Forecast Forecaster::rerouting(const Gate& gate) const {
  const int first = survey_.fork[gate.from];
  const int second = survey_.fork[gate.to];
  const int added = depth_[gate.from] - first + depth_[gate.to] - second + (maze_.tiled ? 2 : 1);
  const int dropped = std::abs(first - second);
  Efforts<double> effort = survey_.effort;
  effort[0] += (added - dropped) * gain_per_cell_;
  for (const int hopeful : {2, 3}) effort[hopeful] += (added - dropped) / 2.0;
  return {effort, kDoubtPerCell * (added + dropped)};
}

// All that lies beyond `above` is now entered by the gate. For a dead end this is exact, and closes a gap's last step.
Forecaster::Forecast Forecaster::rehanging(const Gate& gate, int above) const {
  const Efforts<float>& before = survey_.lure[survey_.tree.parent[above]];
  const Efforts<float>& after = survey_.lure[gate.to];
  const bool from_route = survey_.on_route(gate.to);
  const Efforts<float> each = from_route ? Efforts<float>{0.6F, 1, 0.6F, 0.6F} : after;
  const double cells = beyond_[above];
  Efforts<double> effort = survey_.effort;
  effort[0] += after[0] - before[0];
  for (std::size_t i = 0; cells > 0 && i < effort.size(); ++i) {
    const double lure = survey_.lure[above][i];
    const double kept = lure >= kLeastTellingLure ? worth_[above][i] / (cells * lure) : kShareKept[i];
    effort[i] += cells * kept * each[i] - worth_[above][i];
  }
  return {effort, (from_route ? 2 : 0.6) * kDoubtPerCell * cells, above};
}

/// What parts `cell` from its parent, or kNone if that may not be closed once `gate` is open.
int Forecaster::closable_above(int cell, const Gate& gate) const {
  const int parent = survey_.tree.parent[cell];
  const auto passages = [&](int at) { return maze_.passage_count(at) + (at == gate.from || at == gate.to ? 1 : 0); };
  if (maze_.tiled) {
    const bool corridor = passages(parent) == 2 && parent != gate.from && parent != gate.to;
    return corridor && !rework_.is_anchor(parent) && can_close(maze_, parent) ? parent : kNone;
  }
  if (without_dead_ends_ && (passages(cell) < 3 || passages(parent) < 3)) return kNone;
  for (const Link link : maze_.grid->neighbours(cell)) {
    if (link.cell == parent && can_close(maze_, link.wall)) return link.wall;
  }
  return kNone;
}

/// The piece of route that is given up becomes a wrong turn. Broken late, most of it lies open to the start.
int Forecaster::break_in_route(const Gate& gate, bool harder, Random& random) const {
  const int first = std::min(survey_.fork[gate.from], survey_.fork[gate.to]);
  const int span = std::abs(survey_.fork[gate.from] - survey_.fork[gate.to]);
  const int offset = random.below(span / 3 + 1);
  for (int i = 0; i < span; ++i) {
    const int along = (offset + i) % span;
    const int closed = closable_above(survey_.route[harder ? first + span - along : first + 1 + along], gate);
    if (closed != kNone) return closed;
  }
  return kNone;
}

}  // namespace mazebook::puzzle
