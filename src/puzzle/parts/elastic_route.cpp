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
void ElasticRoute::pull(const Ring& ring, const std::vector<int>& worth, double heat, Random& random) {
  int held = 0;
  int forward = 0;
  int backward = 0;
  for (int i = 0; i < Size; ++i) {
    const int next = next_[ring.cells[i]];
    held += static_cast<int>(next != kNone);
    forward += static_cast<int>(next == ring.cells[(i + 1) % Size]);
    backward += static_cast<int>(next == ring.cells[(i + Size - 1) % Size]);
  }
  // The route must touch the ring in one stretch. It then goes round the other way.
  if (held < 2 || std::max(forward, backward) != held - 1) return;
  std::array<int, Size> cells{};
  for (int i = 0; i < Size; ++i) cells[i] = ring.cells[backward > 0 ? Size - 1 - i : i];
  int first = 0;
  const auto at = [&](int i) { return cells[(first + i) % Size]; };
  while (next_[at(0)] != at(1) || next_[at(Size - 1)] == at(0)) ++first;

  int gain = 0;
  for (int i = 1; i < Size; ++i) gain += i < held - 1 ? -worth[at(i)] : (i >= held ? worth[at(i)] : 0);
  if (gain <= 0 && !random.chance(std::min(heat / (1 - gain), 0.5))) return;
  for (int i = 1; i < held - 1; ++i) next_[at(i)] = kNone;
  for (int i = Size; i >= held; --i) next_[at(i)] = at(i - 1);
}

void ElasticRoute::anneal(const std::vector<int>& worth, int heat, int sweeps, Random& random) {
  constexpr int kColdSweeps = 4;
  std::vector<Ring> live;
  for (const Ring& ring : rings_) {
    const auto matters = [&](int cell) { return worth[cell] > 0 || holds(cell); };
    if (std::any_of(ring.cells.begin(), ring.cells.begin() + ring.size, matters)) live.push_back(ring);
  }
  random.shuffle(live);
  for (int left = sweeps; left > -kColdSweeps; --left) {
    const double warmth = 1.0 * heat * std::max(left, 0) / sweeps;
    for (const Ring& ring : live)
      ring.size == 4 ? pull<4>(ring, worth, warmth, random) : pull<3>(ring, worth, warmth, random);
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
