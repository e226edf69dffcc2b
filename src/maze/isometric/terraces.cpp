#include "maze/isometric/terraces.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/regions.hpp"

// A building is laid out as it is seen: a place's column is x - y and its row is x + y, so its neighbours are diagonal.
// The footprint and the front of each terrace are zigzags that move by at most a row from one column to the next.
// Terraces therefore only rise away from the viewer, by one level at a time. Any two neighbours can be joined by a
// walkway or by stairs that face the viewer, and whatever is carved, nothing stands in front of a walkway.
//
// A bridge leaves a terrace's edge for a pier, two places on and raised to match. The place between has no landing.
// Its two other neighbours are joined beneath, so the bridge and the way under it are both ordinary walls of the grid.
namespace mazebook::maze {
namespace terracing {
namespace {

using Place = Terraces::Place;

constexpr double kColumnWidth = projected({1, 0}, 0).x;

struct Proportions {
  double sky;      // Above the finish, in modules.
  double breadth;  // The share of the picture's width that the landings may take.
  double hull;     // In modules, or 0 for a building on the ground.
  int terrace;     // Rows from the front of one to the next.
  int taper;       // Quarters of a row that a terrace falls back by, for each column from the middle.
};

// In the order of `Building`.
constexpr std::array<Proportions, 3> kProportions{{{4.7, 0.94, 0, 5, 0}, {4.7, 0.94, 0, 4, 2}, {6.4, 0.82, 2.3, 5, 2}}};

/// What a size decides.
struct Frame {
  Frame(Building building, Size size)
      : proportions(kProportions[static_cast<int>(building)]),
        module(std::min(1.0 * size.columns, 0.8 * size.rows) / 16),
        figure(1.45 * module + 0.3),
        causeway(1.15 * figure + 0.55),
        half_deck(0.46 * size.columns),
        half_width(static_cast<int>((proportions.breadth * size.columns / 2 - 0.4) / kColumnWidth)) {
    const double shore = causeway / 2 + 0.43 * figure + kWalkwayHeight + (proportions.hull + 0.3) * module;
    const double room = size.rows - proportions.sky * module - shore;
    levels = std::max(static_cast<int>(room / (proportions.terrace / 2.0 + kStorey) - 0.3), 1);
    rows = 2 * std::max(static_cast<int>(room - levels * kStorey), 2);
    origin = {size.columns / 2.0, size.rows - shore - rows / 2.0};
  }

  Proportions proportions;
  double module;
  double figure;
  double causeway;
  double half_deck;
  int half_width;  // In columns.
  int levels = 0;
  int rows = 0;  // The start's. The finish is in row 0.
  Point origin;
};

/// How many rows an edge of the footprint falls short by. It has a point in the middle, and lesser ones to each side.
struct Edge {
  int spacing = 1;
  int setback = 0;
  int deepest = 0;

  [[nodiscard]] int at(int column) const {
    const int away = std::abs(column);
    const int nearest = std::max((away + spacing / 2) / spacing, 1) * spacing;
    return std::min({away, setback + std::abs(away - nearest), deepest});
  }
};

/// The notches beside its middle point leave room for the hero or the goal.
Edge choose_edge(const Frame& frame, Random& random) {
  const int notch = static_cast<int>((frame.causeway + 0.6 * frame.figure) / kColumnWidth) + 1;
  const int spacing = notch + 2 + random.below(notch / 2 + 1);
  const int setback = std::max(2 * notch - spacing, 2) + 2 * random.below(notch / 4 + 2);
  return {spacing, setback + (setback + spacing) % 2, std::max(notch, frame.rows / 3)};
}

/// Row by row from the back, all at level 0.
std::vector<Place> footprint_of(const Frame& frame, Random random) {
  const Edge back = choose_edge(frame, random);
  const Edge front = choose_edge(frame, random);
  const auto span_of = [&](int column) {
    if (frame.proportions.hull == 0) return std::array{back.at(column), frame.rows - front.at(column)};
    const double along = std::min((std::abs(column) * kColumnWidth + 0.5) / frame.half_deck, 1.0);
    const int short_by = static_cast<int>((1 - deck_breadth(along)) * frame.rows / 2);
    // The court and the stairs from the stage each need a point to stand at.
    const int point = std::min(std::abs(column), 2);
    return std::array{std::max(short_by, point), frame.rows - std::max(short_by, point)};
  };
  std::vector<std::array<int, 2>> spans;
  for (int column = 0; column <= frame.half_width && span_of(column)[0] < span_of(column)[1]; ++column)
    spans.push_back(span_of(column));

  const int widest = static_cast<int>(spans.size()) - 1;
  std::vector<Place> places;
  for (int row = 0; row <= frame.rows; ++row) {
    for (int column = -widest; column <= widest; ++column) {
      const auto [first, last] = spans[std::abs(column)];
      if ((row + column) % 2 == 0 && row >= first && row <= last)
        places.push_back({(row + column) / 2, (row - column) / 2});
    }
  }
  return places;
}

/// Each terrace is all that lies behind a few corners, and well behind the front of the one below.
void raise_terraces(std::vector<Place>& places, const Frame& frame, Random random) {
  const int half = frame.half_width;
  std::vector<int> below(2 * half + 1, std::numeric_limits<int>::max());
  for (int level = 1; level <= frame.levels; ++level) {
    const int usual = 3 + (frame.rows - 3) * (frame.levels - level) / frame.levels;
    std::vector<int> front(below.size(), std::numeric_limits<int>::min());
    front[half] = 0;  // The finish is on the top level.
    for (int corner = -half - random.below(5); corner <= half + 4; corner += 5 + random.below(4)) {
      const int row = usual + 1 + random.below(3) - std::abs(corner) * frame.proportions.taper / 4;
      for (int column = -half; column <= half; ++column)
        front[column + half] = std::max({front[column + half], row - std::abs(column - corner), 2 - std::abs(column)});
    }
    for (int column = -half; column <= half; ++column) {
      const int ceiling = level == 1 ? frame.rows - 2 + std::abs(column) : below[column + half] - 2;
      below[column + half] = std::min(front[column + half], ceiling);
    }
    for (Place& place : places) place.level += place.x + place.y <= below[place.x - place.y + half] ? 1 : 0;
  }
}

class Builder {
 public:
  Builder(const Recipe& recipe, std::string_view seed)
      : frame_(recipe.building, recipe.size),
        reach_(frame_.half_width + 3),
        index_(static_cast<std::size_t>(2 * reach_ + 1) * (frame_.rows + 7), kNone),
        grid_{Shape::isometric, recipe.size, {0, 0, 1.0 * recipe.size.columns, 1.0 * recipe.size.rows}} {
    Random random(seed, "building");
    const bool to_right = random.chance(0.5);
    terraces_ = {.building = recipe.building,
                 .origin = frame_.origin,
                 .module = frame_.module,
                 .figure = frame_.figure,
                 .ground = footprint_of(frame_, random.branch(0)),
                 .court = kWalkway + 0.75 * frame_.figure,
                 .causeway = to_right ? Point{frame_.causeway, 0} : Point{0, frame_.causeway},
                 .descent = frame_.proportions.hull * frame_.module,
                 .deck = Rect::around(frame_.origin + Point{0, frame_.rows / 2.0 / 2 + kWalkwayHeight},
                                      {2 * frame_.half_deck, frame_.rows / 2.0 + 0.9}),
                 .style = random.branch(1)};
    raise_terraces(terraces_.ground, frame_, random.branch(2));
    places_ = terraces_.ground;
    for (int place = 0; place < std::ssize(places_); ++place)
      index_[slot_of(places_[place].x, places_[place].y)] = place;
    site_bridges(random.branch(3));
    add_cells();
    add_walkways(to_right);
    add_outer_walls();
    link_neighbours(grid_);
  }

  std::shared_ptr<const Grid> finish() && {
    grid_.terraces = std::make_shared<const Terraces>(std::move(terraces_));
    return std::make_shared<const Grid>(std::move(grid_));
  }

 private:
  struct Bridge {
    int place;
    Side toward;  // On the plan: right or bottom.
  };

  [[nodiscard]] int slot_of(int x, int y) const { return (x + y + 3) * (2 * reach_ + 1) + x - y + reach_; }

  /// The place so many steps `toward` a side from another, and so many across that. kNone if there is none.
  [[nodiscard]] int beside(int place, Side toward, int steps, int across = 0) const {
    const Point way = outward(toward);
    const Point plan = places_[place].plan() + way * steps + Point{way.y, way.x} * across;
    return index_[slot_of(static_cast<int>(plan.x), static_cast<int>(plan.y))];
  }

  /// The eight places round it are its own, and stay joined in a ring but for the one way that its pier shuts.
  [[nodiscard]] bool suits(Bridge bridge, const std::vector<bool>& taken) const {
    const auto at = [&](int steps, int across) { return beside(bridge.place, bridge.toward, steps, across); };
    for (const int steps : {-1, 0, 1}) {
      for (const int across : {-1, 0, 1}) {
        if (at(steps, across) == kNone || taken[at(steps, across)]) return false;
      }
    }
    const auto rise = [&](int place) { return places_[place].level - places_[bridge.place].level; };
    return rise(at(-1, 0)) == 1 && rise(at(0, -1)) == 0 && rise(at(1, 1)) == 0 && at(2, 0) != kNone &&
           rise(at(2, 0)) == 0;
  }

  void site_bridges(Random random) {
    std::vector<Bridge> sites;
    sites.reserve(2 * places_.size());
    for (int place = 0; place < std::ssize(places_); ++place)
      sites.insert(sites.end(), {{place, Side::right}, {place, Side::bottom}});
    random.shuffle(sites);
    std::vector<bool> taken(places_.size());
    taken.front() = taken.back() = true;
    cell_of_.assign(places_.size(), 0);
    for (const Bridge site : sites) {
      if (!suits(site, taken)) continue;
      for (const int steps : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) taken[beside(site.place, site.toward, steps, across)] = true;
      }
      ++places_[beside(site.place, site.toward, 1)].level;
      cell_of_[site.place] = kNone;
      bridges_.push_back(site);
    }
  }

  void add_cells() {
    corner_of_.assign(index_.size(), kNone);
    for (std::size_t place = 0; place < places_.size(); ++place) {
      if (cell_of_[place] == kNone) continue;
      cell_of_[place] = grid_.cell_count();
      terraces_.landings.push_back(places_[place]);
      grid_.centres.push_back(terraces_.seen(places_[place].plan(), places_[place].height()));
    }
  }

  /// On that side of the place `from`. Walls share their corners, which is how `braid` tells a loop from a room.
  int add_wall(int from, Side side, int to) {
    const Place& place = places_[from];
    const auto corner = [&](Point offset) {
      const Point plan = place.plan() + offset * 0.5;
      int& index = corner_of_[slot_of(static_cast<int>(std::floor(plan.x)), static_cast<int>(std::floor(plan.y)))];
      if (index == kNone) {
        index = static_cast<int>(grid_.corners.size());
        grid_.corners.push_back(terraces_.seen(plan, place.height()));
      }
      return index;
    };
    const int first = corner(outward(side) - perpendicular(outward(side)));
    const int second = corner(outward(side) + perpendicular(outward(side)));
    grid_.walls.push_back({cell_of_[from], to == kNone ? kNone : cell_of_[to], first, second});
    return grid_.wall_count() - 1;
  }

  /// The finish has one way to it, on the other hand from the causeway.
  void add_walkways(bool causeway_to_right) {
    for (int place = 0; place < std::ssize(places_); ++place) {
      for (const Side side : {Side::right, Side::bottom}) {
        const int next = beside(place, side, 1);
        if (next == kNone || cell_of_[place] == kNone || cell_of_[next] == kNone) continue;
        const int fall = places_[place].level - places_[next].level;
        if ((fall == 0 || fall == 1) && (place > 0 || causeway_to_right != (side == Side::right)))
          add_wall(place, side, next);
      }
    }
    for (const auto [place, toward] : bridges_) {
      const int over = add_wall(beside(place, toward, -1), toward, beside(place, toward, 1));
      const Side across = toward == Side::right ? Side::bottom : Side::right;
      terraces_.crossings.push_back(
          {places_[place], over, add_wall(beside(place, across, -1), across, beside(place, across, 1))});
    }
  }

  void add_outer_walls() {
    const int start = static_cast<int>(places_.size()) - 1;
    const Side gate = terraces_.causeway.x > 0 ? Side::right : Side::bottom;
    for (int place = 0; place <= start; ++place) {
      for (const Side side : kSides) {
        if (beside(place, side, 1) != kNone) continue;
        const int wall = add_wall(place, side, kNone);
        if (place == start && side == gate) grid_.exposed[static_cast<int>(Side::bottom)] = {wall};
        if (place == 0 && side == Side::top) grid_.exposed[static_cast<int>(Side::top)] = {wall};
      }
    }
  }

  Frame frame_;
  int reach_;               // In columns, with a border that holds no places.
  std::vector<int> index_;  // Of places, by row and column.
  Grid grid_;
  Terraces terraces_;
  std::vector<Place> places_;  // The ground, with piers raised.
  std::vector<int> cell_of_;
  std::vector<int> corner_of_;
  std::vector<Bridge> bridges_;
};

}  // namespace
}  // namespace terracing

std::shared_ptr<const Grid> raise_building(const Recipe& recipe, std::string_view seed) {
  return terracing::Builder(recipe, seed).finish();
}

Size building_size(Building building, double landings, double aspect) {
  aspect = std::clamp(aspect, 0.4, 2.5);
  const auto size_at = [&](int shorter) {
    const int longer =
        std::min(static_cast<int>(std::lround(shorter * std::max(aspect, 1 / aspect))), kMostBuildingSide);
    return aspect < 1 ? Size{shorter, longer} : Size{longer, shorter};
  };
  const auto count_at = [&](int shorter) {
    return static_cast<double>(
        terracing::footprint_of({building, size_at(shorter)}, Random("", "building").branch(0)).size());
  };
  // A landing takes more than a unit of the picture, so no smaller size has enough.
  int shorter = static_cast<int>(std::clamp(std::sqrt(landings * std::min(aspect, 1 / aspect)),
                                            1.0 * kLeastBuildingSide, 1.0 * kMostBuildingSide));
  while (shorter < kMostBuildingSide && count_at(shorter) + count_at(shorter + 1) < 2 * landings) ++shorter;
  return size_at(shorter);
}

// As `weave` does, it builds the maze again: first the crossings, then each carved passage that closes no loop. What
// was one piece before is then one piece again.
void open_crossings(Maze& maze) {
  const Grid& grid = *maze.grid;
  std::vector<int> wanted;
  for (const Terraces::Crossing& crossing : grid.terraces->crossings)
    wanted.insert(wanted.end(), {crossing.over, crossing.under});
  for (int wall = 0; wall < grid.wall_count(); ++wall) {
    if (std::exchange(maze.walls[wall], WallState::closed) == WallState::open) wanted.push_back(wall);
  }
  Regions regions(grid.cell_count());
  for (const int wall : wanted) {
    if (regions.join(grid.walls[wall].a, grid.walls[wall].b)) maze.walls[wall] = WallState::open;
  }
}

}  // namespace mazebook::maze
