#include "layout/figure/building/masonry.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "layout/figure/building/walkways.hpp"

// The plan is cut into tiles: a place, the strip between two, or the square between four. A tile's coordinates are
// twice the plan's. Each is a block, whose top is a walkway, stairs or the floor, and of which only the two near sides
// can be seen, down to the tile in front. They are painted in rows from the back, and since the tiles of a row never
// overlap, a row needs one shape for each colour.
namespace mazebook::layout::building {
namespace {

// Neighbours overlap by this, so that a viewer shows no hair of paper between them.
constexpr double kSeam = 0.012;

struct Tile {
  double floor = 0;
  bool built = false;
  double top = 0;  // Of stairs, at their foot.
  int level = 0;
  int wall = kNone;  // Of the flight that it carries.
};

/// The row and then the column, so that a map of them is in the order of painting.
using TileKey = std::pair<int, int>;
TileKey key_of(int x, int y) { return {x + y, x - y}; }

std::map<TileKey, Tile> tiles_of(const Maze& maze) {
  const Grid& grid = *maze.grid;
  const Terraces& terraces = *grid.terraces;
  std::map<TileKey, int> levels;
  for (const Terraces::Place& place : terraces.ground) levels[key_of(place.x, place.y)] = place.level;
  const auto has = [&](int x, int y) { return levels.contains(key_of(x, y)); };

  std::map<TileKey, Tile> tiles;
  for (const Terraces::Place& place : terraces.ground) {
    for (const auto& [across, down] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
      if (!has(place.x + across, place.y) || !has(place.x, place.y + down) || !has(place.x + across, place.y + down))
        continue;
      const int level = levels[key_of(place.x + across, place.y + down)];
      const double floor = level * kStorey - kWalkwayHeight;
      tiles[key_of(2 * place.x + across, 2 * place.y + down)] = {floor, false, floor, level};
    }
  }
  const auto build = [&](int x, int y, int level, double top, int wall) {
    Tile& tile = tiles.at(key_of(x, y));
    tile = {tile.floor, true, top, level, wall};
  };
  for (const Terraces::Place& landing : terraces.landings)
    build(2 * landing.x, 2 * landing.y, landing.level, landing.height(), kNone);
  std::vector<bool> is_bridge(grid.wall_count());
  for (const Terraces::Crossing& crossing : terraces.crossings) is_bridge[crossing.over] = true;
  for (int wall = 0; wall < grid.wall_count(); ++wall) {
    if (maze.walls[wall] != WallState::open || is_bridge[wall]) continue;
    const Terraces::Place& back = terraces.landings[grid.walls[wall].a];
    const Terraces::Place& front = terraces.landings[grid.walls[wall].b];
    const int steps = 2 * (front.x - back.x + front.y - back.y);
    for (int step = 1; step < steps; ++step) {
      build(2 * back.x + (front.x > back.x ? step : 0), 2 * back.y + (front.y > back.y ? step : 0), back.level,
            front.height(), wall);
    }
  }
  return tiles;
}

class Mason {
 public:
  Mason(const Easel& easel, const Maze& maze)
      : easel_(easel), finish_(easel.finish), terraces_(easel.terraces), grid_(*maze.grid), tiles_(tiles_of(maze)) {}

  void paint() {
    paint_platform(court_of(terraces_), finish_.wall(1), -kWalkwayHeight);
    int row = 0;
    for (const auto& [key, tile] : tiles_) {
      if (std::exchange(row, key.first) != key.first) paint_row();
      add_tile((key.first + key.second) / 2, (key.first - key.second) / 2, tile);
    }
    paint_row();
    paint_causeway();
  }

 private:
  using Coats = std::vector<std::pair<Colour, Path>>;

  static void add(Coats& coats, Colour colour, const Path& path) {
    const auto coat = std::ranges::find(coats, colour, &Coats::value_type::first);
    (coat == coats.end() ? coats.emplace_back(colour, Path()) : *coat).second.append(path);
  }

  void paint_row() {
    for (Coats* coats : {&faces_, &piercings_}) {
      for (const auto& [colour, path] : std::exchange(*coats, {})) easel_.fill(path, colour);
    }
    easel_.stroke(std::exchange(edges_, {}), finish_.ink, 0.7);
  }

  [[nodiscard]] Tile tile_at(int x, int y) const {
    const auto found = tiles_.find(key_of(x, y));
    return found == tiles_.end() ? Tile{-kWalkwayHeight, false, -kWalkwayHeight} : found->second;
  }

  void add_tile(int x, int y, const Tile& tile) {
    const auto half_of = [](int at) { return (at % 2 == 0 ? kWalkway : 1 - kWalkway) / 2; };
    const Point centre{x / 2.0, y / 2.0};
    const Point half{half_of(x), half_of(y)};
    if (!tile.built) {
      const auto at = [&](double across, double down) {
        return terraces_.seen(centre + Point{across * (half.x + kSeam), down * (half.y + kSeam)}, tile.floor);
      };
      add(faces_, finish_.floor, Path::polygon({at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)}));
    }
    const Colour lit = tile.built ? finish_.wall(1.0 * tile.level / std::max(terraces_.landings.front().level, 1))
                                  : finish_.floor.mixed(kWhite, finish_.line_art ? 0.3 : 0.25);
    add_side(tile, tile_at(x, y + 1), centre + Point{0, half.y}, {half.x, 0}, lit);
    add_side(tile, tile_at(x + 1, y), centre + Point{half.x, 0}, {0, half.y}, finish_.shaded(lit));
  }

  /// `middle` is on the plan, and `along` reaches from there to the side's nearer end.
  void add_side(const Tile& tile, const Tile& in_front, Point middle, Point along, Colour colour) {
    if (in_front.built) return;
    std::vector<Point> outline{terraces_.seen(middle - along, tile.top), terraces_.seen(middle + along, tile.top)};
    const Flight flight = tile.wall == kNone ? Flight() : flight_of(grid_, tile.wall);
    const bool stairs = flight.top > flight.bottom;
    if (stairs) {
      outline = flight.profile(terraces_);
      for (Point& point : outline) point = point + flight.aside();
    }
    const double height = tile.top - in_front.floor;
    if (height < 1e-6) return;
    const Point back = terraces_.seen(middle - along, in_front.floor);
    const Point front = terraces_.seen(middle + along, in_front.floor);
    const Point behind = projected(unit(along) * -kSeam, 0);
    outline.insert(outline.end(), {front + Point{0, kSeam}, back + behind + Point{0, kSeam}, outline.front() + behind});
    add(faces_, colour, Path::polygon(outline));
    if (!tile.built) return;
    if (finish_.line_art) edges_.append(Path::polyline({back, front}));
    if (!stairs) pierce(terraces_.seen(middle, tile.top), projected(along, 0), height, finish_.hollow(colour));
  }

  /// A wall that hangs `height` from `top`, and reaches `along` to either side.
  void pierce(Point top, Point along, double height, Colour colour) {
    const bool is_pier = length(along) < 0.25;
    const auto down = [&](double by) { return top + Point{0, by}; };
    const double drop = std::min(height, kWalkwayHeight + kStorey);
    if (finish_.piercing == Piercing::portholes) {
      const Path hole = Path::ellipse(Rect::around(down(0.23), {0.15, 0.18}));
      if (!is_pier) add(piercings_, colour, hole);
    } else if (is_pier) {
      if (finish_.piercing == Piercing::arches) add(piercings_, colour, arch(down(0.33), along * 0.24, 0.19));
    } else if (finish_.piercing == Piercing::arches) {
      add(piercings_, colour, arch(down(drop), along * 0.66, drop - 0.13));
    } else {
      for (const double offset : {-0.62, 0.0, 0.62}) {
        const Point head = down(0.12) + along * offset;
        const Point foot = down(drop - 0.04) + along * offset;
        const Point half = along * 0.17;
        add(piercings_, colour, Path::polygon({head - half, head + half, foot + half, foot - half}));
      }
    }
  }

  void paint_platform(const Platform& platform, Colour lit, double base) const {
    const std::vector<Point> top = platform.corners(terraces_);
    const Point down{0, platform.height - base};
    easel_.outlined(Path::polygon({top[3], top[2], top[2] + down, top[3] + down}), lit);
    easel_.outlined(Path::polygon({top[2], top[1], top[1] + down, top[2] + down}), finish_.shaded(lit));
  }

  /// A ship's is a gangway, with no wall under it.
  void paint_causeway() const {
    const Flight causeway = causeway_of(terraces_);
    const Point down{0, terraces_.descent > 0 ? 0.22 : kWalkwayHeight};
    std::vector<Point> side = causeway.profile(terraces_);
    side.insert(side.end(), {side.back() + down, side.front() + down});
    easel_.outlined(Path::polygon(side).placed(causeway.aside(), 1),
                    terraces_.causeway.x > 0 ? finish_.low : finish_.shaded(finish_.low));
    paint_platform(stage_of(terraces_), finish_.low, causeway.bottom - down.y);
  }

  const Easel& easel_;
  const Finish& finish_;
  const Terraces& terraces_;
  const Grid& grid_;
  std::map<TileKey, Tile> tiles_;
  Coats faces_;  // These three are of the row in hand.
  Coats piercings_;
  Path edges_;
};

}  // namespace

void draw_masonry(const Easel& easel, const Maze& maze) { Mason(easel, maze).paint(); }

}  // namespace mazebook::layout::building
