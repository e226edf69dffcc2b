#include "puzzle/parts/elastic_route.hpp"

#include <algorithm>
#include <limits>

#include "puzzle/parts/paths.hpp"

namespace mazebook::puzzle {

ElasticRoute::ElasticRoute(const Grid& grid, const std::vector<int>& cells)
    : grid_(grid), first_(cells.front()), next_(grid.cell_count(), kNone), rings_(grid.corners.size()) {
  for (std::size_t i = 0; i < cells.size(); ++i) next_[cells[i]] = cells[std::min(i + 1, cells.size() - 1)];

  // A wall runs clockwise about its cell a, so round its first corner a comes before b, and round its last, after.
  std::vector<std::array<std::pair<int, int>, 4>> steps(rings_.size());
  for (const Wall& wall : grid.walls) {
    steps[wall.from][rings_[wall.from].size++] = {wall.a, wall.b};
    steps[wall.to][rings_[wall.to].size++] = {wall.b, wall.a};
  }
  for (std::size_t corner = 0; corner < rings_.size(); ++corner) {
    Ring& ring = rings_[corner];
    int cell = steps[corner][0].first;
    for (int i = 0; i < ring.size; ++i) {
      if (cell == kNone) ring.size = 0;
      ring.cells[i] = cell;
      cell = std::find_if(steps[corner].begin(), steps[corner].end(), [&](auto step) {
               return step.first == cell;
             })->second;
    }
  }
}

template <int Size>
ElasticRoute::Pull ElasticRoute::pull_over(const Ring& ring, const std::vector<int>& worth) const {
  Pull pull;
  int forward = 0;
  int backward = 0;
  for (int i = 0; i < Size; ++i) {
    const int next = next_[ring.cells[i]];
    pull.held += static_cast<int>(next != kNone);
    forward += static_cast<int>(next == ring.cells[(i + 1) % Size]);
    backward += static_cast<int>(next == ring.cells[(i + Size - 1) % Size]);
  }
  // The route must touch the ring in one stretch. It then goes round the other way.
  if (pull.held < 2 || std::max(forward, backward) != pull.held - 1) return {};
  const auto at = [&](int i) { return ring.cells[backward > 0 ? Size - 1 - i % Size : i % Size]; };
  int first = 0;
  while (next_[at(first)] != at(first + 1) || next_[at(first + Size - 1)] == at(first)) ++first;
  for (int i = 0; i < Size; ++i) pull.cells[i] = at(first + i);
  for (int i = 1; i < Size; ++i)
    pull.gain += i < pull.held - 1 ? -worth[pull.cells[i]] : (i >= pull.held ? worth[pull.cells[i]] : 0);
  return pull;
}

// Few rings change between one sweep and the next, so each keeps its pull until one of its cells is touched.
void ElasticRoute::anneal(const std::vector<int>& worth, int heat, int sweeps, Random& random) {
  constexpr int kColdSweeps = 4;
  constexpr int kMostCorners = 6;
  std::vector<Ring> live;
  for (const Ring& ring : rings_) {
    const auto matters = [&](int cell) { return worth[cell] > 0 || holds(cell); };
    if (std::any_of(ring.cells.begin(), ring.cells.begin() + ring.size, matters)) live.push_back(ring);
  }
  random.shuffle(live);
  std::vector<std::array<int, kMostCorners>> rings_at(next_.size());
  std::vector<std::uint8_t> ring_count(next_.size());
  for (int i = 0; i < std::ssize(live); ++i) {
    for (const int cell : std::span(live[i].cells).first(live[i].size)) rings_at[cell][ring_count[cell]++] = i;
  }
  enum Slack : std::uint8_t { stuck, loose, stale };
  std::vector<Slack> states(live.size(), stale);
  std::vector<Pull> pulls(live.size());
  const auto lead = [&](int cell, int next) {
    next_[cell] = next;
    for (int i = 0; i < ring_count[cell]; ++i) states[rings_at[cell][i]] = stale;
  };
  for (int left = sweeps; left > -kColdSweeps; --left) {
    const double warmth = 1.0 * heat * std::max(left, 0) / sweeps;
    for (std::size_t i = 0; i < live.size(); ++i) {
      if (states[i] == stuck) continue;
      Pull& pull = pulls[i];
      const int size = live[i].size;
      if (states[i] == stale) {
        pull = size == 4 ? pull_over<4>(live[i], worth) : pull_over<3>(live[i], worth);
        states[i] = pull.held == 0 ? stuck : loose;
      }
      if (pull.held == 0 || (pull.gain <= 0 && !random.chance(std::min(warmth / (1 - pull.gain), 0.5)))) continue;
      for (int at = 1; at < pull.held - 1; ++at) lead(pull.cells[at], kNone);
      for (int at = size; at >= pull.held; --at) lead(pull.cells[at % size], pull.cells[at - 1]);
    }
  }
}

std::span<const int> ElasticRoute::best_ring(int cell, int other, const std::vector<int>& worth) const {
  const Wall& wall = grid_.walls[grid_.wall_between(cell, other)];
  std::span<const int> best;
  int most = std::numeric_limits<int>::min();
  for (const int corner : {wall.from, wall.to}) {
    const std::span<const int> ring = std::span(rings_[corner].cells).first(rings_[corner].size);
    int lacking = 0;
    for (const int member : ring) lacking += std::min(worth[member], 0);
    if (ring.empty() || lacking <= most) continue;
    most = lacking;
    best = ring;
  }
  return best;
}

std::vector<int> ElasticRoute::cells() const {
  std::vector<int> route{first_};
  while (next_[route.back()] != route.back()) route.push_back(next_[route.back()]);
  return route;
}

}  // namespace mazebook::puzzle
