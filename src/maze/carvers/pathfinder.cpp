#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

#include "maze/carvers/carving.hpp"

namespace mazebook::maze {
namespace {

enum class Tile : std::uint8_t { undecided, path, wall };

// With loops, a route goes on for this many tiles after it first meets the maze. Following each one all the way to its
// target would take quadratic time.
constexpr int kReachPastContact = 10;

// The first route is the answer. On smooth ground it would be a straight line, and no puzzle.
constexpr double kLeastRoughnessOfAnswer = 0.8;

/// From 0 to 1, and changing smoothly from tile to tile. Unrelated weights alone would give a route that jitters but
/// hardly leaves the straight line; hills make it go round.
double hill_height(const Random& landscape, Site site) {
  constexpr int kHillWidth = 6;
  const auto peak = [&](int across, int down) {
    return landscape.branch(site.column / kHillWidth + across).branch(site.row / kHillWidth + down).fraction();
  };
  const double x = 1.0 * (site.column % kHillWidth) / kHillWidth;
  const double y = 1.0 * (site.row % kHillWidth) / kHillWidth;
  return (peak(0, 0) * (1 - x) + peak(1, 0) * x) * (1 - y) + (peak(0, 1) * (1 - x) + peak(1, 1) * x) * y;
}

class Pathfinder {
 public:
  explicit Pathfinder(Carving& carving)
      : carving_(carving), grid_(carving.grid), settings_(carving.recipe.pathfinder), tiles_(grid_.cell_count()) {
    const Random landscape = carving_.random.branch(0);
    heights_.reserve(tiles_.size());
    for (const Site site : grid_.sites) {
      const double grain = carving_.random.fraction();
      heights_.push_back(0.6 * grain + 0.4 * hill_height(landscape, site));
    }
  }

  void run() {
    Maze& maze = carving_.maze;
    weigh_tiles(std::max(settings_.roughness, kLeastRoughnessOfAnswer));
    const int exit = search(maze.start.cell, maze.finish.cell);
    weigh_tiles(settings_.roughness);
    lay(exit);

    std::vector<int> origins(grid_.cell_count());
    std::iota(origins.begin(), origins.end(), 0);
    carving_.random.shuffle(origins);
    for (const int origin : origins) {
      if (tiles_[origin].kind != Tile::undecided) continue;
      const int target = settings_.target == PathTarget::exit ? maze.finish.cell : carving_.random.pick(path_);
      const int end = search(origin, target);
      if (end == kNone) {
        make_wall(origin);
      } else {
        lay(end);
      }
    }

    maze.tiled = true;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      if (tiles_[cell].kind != Tile::path) maze.cells[cell] = CellKind::solid;
    }
  }

 private:
  struct TileState {
    double weight = 1;
    double cost = 0;  // This and the next four belong to the search numbered `search`.
    int search = 0;
    int parent = kNone;
    int past_contact = 0;
    bool expanded = false;
    Tile kind = Tile::undecided;
    std::uint8_t paths_beside = 0;
  };

  struct Entry {
    double estimate;
    int tile;

    // No two entries tie, so every standard library's heap gives one order.
    bool operator>(const Entry& other) const { return std::tie(estimate, tile) > std::tie(other.estimate, other.tile); }
  };

  /// Rough ground has a few light tiles among very heavy ones, and a route goes far out of its way to keep to them.
  void weigh_tiles(double roughness) {
    const auto weight_at = [&](double height) {
      double weight = 1 + (0.02 + 4 * roughness * roughness) * height;
      for (int squaring = 0; squaring < 4; ++squaring) weight *= weight;
      return weight;
    };
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) tiles_[tile].weight = weight_at(heights_[tile]);
    // The lightest weight would never overestimate, but on rough ground it would not steer either.
    pace_ = weight_at(0.4);
  }

  /// A* from `origin` toward `target`. Returns the route's last tile, or kNone if it is shut in.
  int search(int origin, int target) {
    const auto push = [&](int tile, int parent, double cost, int past_contact) {
      TileState& state = tiles_[tile];
      state.cost = cost;
      state.search = search_;
      state.parent = parent;
      state.past_contact = past_contact;
      state.expanded = false;
      open_.push_back({cost + pace_ * distance(grid_.centres[tile], grid_.centres[target]), tile});
      std::push_heap(open_.begin(), open_.end(), std::greater());
    };

    ++search_;
    open_.clear();
    push(origin, kNone, 0, 0);
    while (!open_.empty()) {
      std::pop_heap(open_.begin(), open_.end(), std::greater());
      const int tile = open_.back().tile;
      open_.pop_back();
      TileState& here = tiles_[tile];
      if (here.expanded) continue;
      here.expanded = true;
      carving_.report(Step::Kind::look, tile);
      if (tile == target || ends_route(here)) return tile;

      const int past_contact = here.past_contact > 0 || here.paths_beside > 0 ? here.past_contact + 1 : 0;
      for (const Link link : grid_.neighbours(tile)) {
        const TileState& next = tiles_[link.cell];
        // A tile beside two path tiles would join them into a loop or an open block.
        if (!settings_.loops && next.paths_beside > 1) continue;
        const double cost = here.cost + next.weight;
        if (next.search != search_ || (!next.expanded && cost < next.cost)) push(link.cell, tile, cost, past_contact);
      }
    }
    return kNone;
  }

  [[nodiscard]] bool ends_route(const TileState& tile) const {
    return settings_.loops ? tile.past_contact >= kReachPastContact && tile.paths_beside > 0 : tile.paths_beside > 0;
  }

  /// Makes path of the route that ends at `end`, and outlines it with walls.
  void lay(int end) {
    const std::size_t first_new = path_.size();
    for (int tile = end; tile != kNone; tile = tiles_[tile].parent) {
      if (tiles_[tile].kind != Tile::path) make_path(tile);
    }
    for (std::size_t i = first_new; i < path_.size(); ++i) {
      for (const Link link : grid_.neighbours(path_[i])) {
        if (tiles_[link.cell].kind == Tile::undecided) make_wall(link.cell);
      }
    }
  }

  void make_path(int tile) {
    tiles_[tile].kind = Tile::path;
    tiles_[tile].weight *= settings_.path_factor;
    path_.push_back(tile);
    carving_.report(Step::Kind::path, tile);
    for (const Link link : grid_.neighbours(tile)) {
      ++tiles_[link.cell].paths_beside;
      if (tiles_[link.cell].kind == Tile::path) carving_.open(link.wall);
    }
  }

  void make_wall(int tile) {
    tiles_[tile].kind = Tile::wall;
    tiles_[tile].weight *= settings_.wall_factor;
    carving_.report(Step::Kind::solid, tile);
  }

  Carving& carving_;
  const Grid& grid_;
  const PathfinderSettings& settings_;
  std::vector<TileState> tiles_;
  std::vector<double> heights_;
  double pace_ = 1;  // The weight that a good route averages, for each tile still to go.
  std::vector<int> path_;
  std::vector<Entry> open_;
  int search_ = 0;
};

}  // namespace

void carve_pathfinder(Carving& carving) { Pathfinder(carving).run(); }

}  // namespace mazebook::maze
