#include "maze/terrain/trailblazer.hpp"

#include <algorithm>

namespace mazebook::maze {
namespace {

// A picture may spread this far past its block, and still clear a path in the next cell.
constexpr double kPictureSpread = 0.12;
// Its feet are this far below the middle of its path.
constexpr double kFeetBelowPath = 0.16;
// On the top row it rises above the paths, by this share of its side.
constexpr double kRiseAtTop = 0.4;
constexpr double kRoomRoundGoal = 0.52;
constexpr double kLureOfBridge = 12;

}  // namespace

Trailblazer::Trailblazer(const Recipe& recipe, std::shared_ptr<const Grid> grid, double bridges, Random random)
    : maze_{std::move(grid)},
      grid_(*maze_.grid),
      land_{recipe.terrain},
      bridges_(bridges),
      random_(random),
      kept_(grid_.cell_count()) {
  maze_.walls.assign(grid_.wall_count(), WallState::closed);
  maze_.cells.assign(grid_.cell_count(), CellKind::solid);
}

int Trailblazer::picture_side() const { return 1 + std::min(grid_.size.columns, grid_.size.rows) / 6; }

int Trailblazer::cell_at(int column, int row) const {
  const auto [columns, rows] = grid_.size;
  return column < 0 || row < 0 || column >= columns || row >= rows ? kNone : row * columns + column;
}

bool Trailblazer::is_free(Site corner, Size size) const {
  for (int i = 0; i < size.columns * size.rows; ++i) {
    const int cell = cell_at(corner.column + i % size.columns, corner.row + i / size.columns);
    if (cell == kNone || !is_free(cell)) return false;
  }
  return true;
}

Rect Trailblazer::keep(Site corner, Size size) {
  for (int i = 0; i < size.columns * size.rows; ++i)
    kept_[cell_at(corner.column + i % size.columns, corner.row + i / size.columns)] = 1;
  const Extent cell{grid_.bounds.width / grid_.size.columns, grid_.bounds.height / grid_.size.rows};
  const Rect block{corner.column * cell.width, corner.row * cell.height, size.columns * cell.width,
                   size.rows * cell.height};
  return block.inset(-kPictureSpread).within(grid_.bounds);
}

std::optional<Stand> Trailblazer::add_stand(Site corner, int side, bool leads_right) {
  const int foot = corner.row + side - 1;
  const Site gate{leads_right ? corner.column + side : corner.column - 1, foot};
  if (!is_free(corner, {side, side}) || !is_free(gate, {1, 1})) return std::nullopt;
  Stand stand{keep(corner, {side, side})};
  keep(gate, {1, 1});
  const int toward_end = leads_right ? -1 : 1;
  for (int behind = side / 2 + 1; behind >= 0; --behind) {
    const int cell = cell_at(gate.column + toward_end * behind, foot);
    if (stand.cells.empty()) {
      maze_.cells[cell] = CellKind::floor;
    } else {
      take(stand.cells.back(), {cell});
    }
    stand.cells.push_back(cell);
  }
  stand.box.height = grid_.centres[stand.cells.front()].y + kFeetBelowPath - stand.box.y;
  if (corner.row == 0) stand.box = stand.box.without_top(-kRiseAtTop * side);
  return stand;
}

std::optional<Stand> Trailblazer::add_door(Site door, int side) {
  const Size size{side | 1, std::min(side, door.row + 1)};
  const Site corner{door.column - size.columns / 2, door.row + 1 - size.rows};
  const Site gate{door.column, door.row + 1};
  if (!is_free(corner, size) || !is_free(gate, {1, 1})) return std::nullopt;
  Stand stand{keep(corner, size), {cell_at(door.column, door.row), cell_at(gate.column, gate.row)}, true};
  keep(gate, {1, 1});
  maze_.cells[stand.cells.front()] = CellKind::floor;
  take(stand.cells.front(), {stand.cells.back()});
  stand.box.height = grid_.centres[stand.cells.front()].y + kFeetBelowPath - stand.box.y;
  if (corner.row == 0) stand.box = stand.box.without_top(-1.0 * side);
  return stand;
}

bool Trailblazer::add_landmark(Site corner, Size size) {
  // The ring round it stays free, so that it cuts nothing off.
  if (!is_free({corner.column - 1, corner.row - 1}, {size.columns + 2, size.rows + 2})) return false;
  land_.landmarks.push_back(keep(corner, size));
  return true;
}

void Trailblazer::keep_clear_of(const Stand& stand) {
  for (int cell = 0; cell < grid_.cell_count(); ++cell) {
    const Point centre = grid_.centres[cell];
    if (is_free(cell) && distance(centre, stand.box.nearest_to(centre)) < kRoomRoundGoal) kept_[cell] = 1;
  }
}

int Trailblazer::free_neighbours(int cell) const {
  return static_cast<int>(std::ranges::count_if(grid_.neighbours(cell), [&](Link link) { return is_free(link.cell); }));
}

/// The path above must run straight across, and no bridge may be next to it.
bool Trailblazer::may_pass_under(int from, int cell) const {
  const std::span<const Link> links = grid_.neighbours(cell);
  if (bridges_ == 0 || maze_.cells[cell] != CellKind::floor || kept_[cell] != 0 || links.size() < 4) return false;
  const int beyond = 2 * cell - from;
  const auto suits = [&](Link link) {
    const bool across = link.cell != from && link.cell != beyond;
    return maze_.cells[link.cell] != CellKind::bridge &&
           maze_.walls[link.wall] == (across ? WallState::open : WallState::closed);
  };
  return std::ranges::all_of(links, suits) && is_free(beyond) && free_neighbours(beyond) > 0;
}

std::vector<Trailblazer::Move> Trailblazer::moves_from(int cell) const {
  std::vector<Move> moves;
  for (const Link link : grid_.neighbours(cell)) {
    if (is_free(link.cell)) {
      moves.push_back({link.cell});
    } else if (may_pass_under(cell, link.cell)) {
      moves.push_back({2 * link.cell - cell, link.cell});
    }
  }
  return moves;
}

Trailblazer::Move Trailblazer::pick(const std::vector<Move>& moves, const std::vector<double>& weights) {
  const auto weight_of = [&](std::size_t i) {
    return weights[i] * (moves[i].under == kNone ? 1 : kLureOfBridge * bridges_);
  };
  double total = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) total += weight_of(i);
  double left = total * random_.fraction();
  for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
    left -= weight_of(i);
    if (left < 0) return moves[i];
  }
  return moves.back();
}

void Trailblazer::take(int from, Move move) {
  maze_.cells[move.cell] = CellKind::floor;
  if (move.under == kNone) {
    maze_.walls[grid_.wall_between(from, move.cell)] = WallState::open;
    return;
  }
  maze_.cells[move.under] = CellKind::bridge;
  for (const int end : {from, move.cell}) maze_.walls[grid_.wall_between(end, move.under)] = WallState::tunnel;
}

std::vector<int> Trailblazer::distances_from(int origin, const std::vector<Move>& wanted) const {
  std::vector<int> distances(maze_.cells.size(), kNone);
  std::vector<int> queue{origin};
  queue.reserve(distances.size());
  distances[origin] = 0;
  auto unknown = wanted.begin();
  for (std::size_t i = 0; i < queue.size() && unknown != wanted.end(); ++i) {
    const int cell = queue[i];
    for (const Link link : grid_.neighbours(cell)) {
      if (distances[link.cell] != kNone) continue;
      const int next = is_free(link.cell) ? link.cell : 2 * link.cell - cell;
      if (next != link.cell && (next < 0 || next >= grid_.cell_count() || distances[next] != kNone || !is_free(next) ||
                                !may_pass_under(cell, link.cell)))
        continue;
      distances[next] = distances[cell] + 1;
      queue.push_back(next);
    }
    while (unknown != wanted.end() && distances[unknown->cell] != kNone) ++unknown;
  }
  return distances;
}

// At each step it measures how far the goal is from every unused cell, and so never shuts itself in. It strays while it
// has cells to spend, keeping clear of itself to leave room for wrong turns, and then heads for the goal.
std::vector<int> Trailblazer::join(const Stand& from, const Stand& to, int length) {
  std::vector<int> route = from.cells;
  const int gate = to.cells.back();
  while (true) {
    const int here = route.back();
    std::vector<Move> moves = moves_from(here);
    const std::vector<int> left = distances_from(gate, moves);
    std::erase_if(moves, [&](Move move) { return left[move.cell] == kNone; });
    const int spare = length - static_cast<int>(route.size() + to.cells.size());
    if (grid_.wall_between(here, gate) != kNone && (spare < 2 || moves.empty())) break;
    if (moves.empty()) return {};

    const int nearest = left[std::ranges::min(moves, {}, [&](Move move) { return left[move.cell]; }).cell];
    if (nearest >= spare) std::erase_if(moves, [&](Move move) { return left[move.cell] > nearest; });
    std::vector<double> weights;
    weights.reserve(moves.size());
    for (const Move move : moves) {
      const double clear = 0.4 + free_neighbours(move.cell);
      const bool at_edge = grid_.neighbours(move.cell).size() < 4;
      weights.push_back(clear * (at_edge ? 1.6 : clear / 2) * (left[move.cell] > nearest ? 1.7 : 1));
    }
    const Move move = pick(moves, weights);
    take(here, move);
    route.push_back(move.cell);
  }
  take(route.back(), {gate});
  route.insert(route.end(), to.cells.rbegin(), to.cells.rend());
  return route;
}

int Trailblazer::extend(int end) {
  const std::vector<Move> moves = moves_from(end);
  if (moves.empty()) return kNone;
  std::vector<double> weights;
  weights.reserve(moves.size());
  for (const Move move : moves) weights.push_back(free_neighbours(move.cell) == 0 ? 0.05 : 1);
  const Move move = pick(moves, weights);
  take(end, move);
  return move.cell;
}

int Trailblazer::branch(int from, int length) {
  const std::vector<WallState> walls = maze_.walls;
  const std::vector<CellKind> cells = maze_.cells;
  int end = from;
  for (int step = 0; step < length && end != kNone; ++step) end = extend(end);
  if (end != kNone) return end;
  maze_.walls = walls;
  maze_.cells = cells;
  return kNone;
}

bool Trailblazer::may_fork(int cell) const {
  return maze_.cells[cell] == CellKind::floor && kept_[cell] == 0 && free_neighbours(cell) > 0 &&
         maze_.passage_count(cell) == 2;
}

int Trailblazer::room_beside(int cell, int most) const {
  std::vector<int> found{cell};
  for (std::size_t i = 0; i < found.size() && std::ssize(found) <= most; ++i) {
    for (const Link link : grid_.neighbours(found[i])) {
      if (is_free(link.cell) && std::ranges::count(found, link.cell) == 0) found.push_back(link.cell);
    }
  }
  return std::min(static_cast<int>(found.size()) - 1, most);
}

double Trailblazer::fill() const {
  int used = 0;
  for (int cell = 0; cell < grid_.cell_count(); ++cell) used += is_free(cell) ? 0 : 1;
  return 1.0 * used / grid_.cell_count();
}

Maze Trailblazer::finish(std::vector<Stand> starts, std::vector<Stand> goals) && {
  maze_.start = {starts.front().cells.front()};
  maze_.finish = {goals.front().cells.front()};
  land_.starts = std::move(starts);
  land_.goals = std::move(goals);
  maze_.land = std::make_shared<const Land>(std::move(land_));
  return std::move(maze_);
}

}  // namespace mazebook::maze
