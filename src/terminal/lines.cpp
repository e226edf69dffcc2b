#include "terminal/scene.hpp"

namespace mazebook::terminal {
namespace {

/// A cell's corner, its centre, or the middle of a wall. These fall on every row, and on every second column.
struct Spot {
  int column = 0;
  int row = 0;
};

// The lines that leave a spot.
constexpr int kUp = 1;
constexpr int kRight = 2;
constexpr int kDown = 4;
constexpr int kLeft = 8;

struct Pen {
  std::u32string_view joints;  // For each sum of the four above.
  char32_t between;            // For the column between two spots.
};

constexpr Pen kWallPen{U" ╵╶╰╷│╭├╴╯─┴╮┤┬┼", U'─'};
constexpr Pen kRoutePen{U" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", U'━'};
constexpr Pen kAsciiWallPen{U" ++++|++++-+++++", U'-'};
constexpr Pen kAsciiRoutePen{U" ***************", U' '};

class LinePainter {
 public:
  explicit LinePainter(const Scene& scene)
      : scene_(scene),
        maze_(scene.maze),
        grid_(*maze_.grid),
        canvas_(4 * static_cast<int>(grid_.bounds.width) + 1, 2 * static_cast<int>(grid_.bounds.height) + 1),
        arms_(static_cast<std::size_t>(canvas_.columns()) * canvas_.rows()) {}

  Canvas paint() && {
    for (int wall = 0; wall < grid_.wall_count(); ++wall) paint_wall(wall);
    for (int cell = 0; cell < grid_.cell_count(); ++cell) paint_floor(cell);
    paint_route();
    for (const int cell : {maze_.start.cell, maze_.finish.cell}) at(centre_of(cell)) = scene_.mark_in(cell);
    for (int wall = 0; wall < grid_.wall_count(); ++wall) {
      if (maze_.walls[wall] == WallState::tunnel) paint_parapet(wall);
    }
    return std::move(canvas_);
  }

 private:
  [[nodiscard]] Spot spot_at(Point point) const {
    return {static_cast<int>(4 * (point.x - grid_.bounds.x)), static_cast<int>(2 * (point.y - grid_.bounds.y))};
  }
  [[nodiscard]] Spot centre_of(int cell) const { return spot_at(grid_.centres[cell]); }
  [[nodiscard]] Spot middle_of(int wall) const { return spot_at(grid_.middle_of(wall)); }
  Glyph& at(Spot spot) { return canvas_.at(spot.column, spot.row); }

  /// The characters of a wall between its corners: three if it lies flat, and one if it stands upright.
  std::span<Glyph> span_of(int wall) {
    Glyph& middle = at(middle_of(wall));
    return middle_of(wall).row % 2 == 0 ? std::span(&middle - 1, 3) : std::span(&middle, 1);
  }

  /// Joins two spots that are next to each other.
  void join(Spot a, Spot b, const Pen& pen, TerminalColour ink) {
    const auto add_arm = [&](Spot spot, int arm) {
      std::uint8_t& arms = arms_[spot.row * canvas_.columns() + spot.column];
      arms |= arm;
      at(spot) = {pen.joints[arms], ink};
    };
    if (a.column > b.column || a.row > b.row) std::swap(a, b);
    const bool flat = a.row == b.row;
    add_arm(a, flat ? kRight : kDown);
    add_arm(b, flat ? kLeft : kUp);
    if (flat) at({a.column + 1, a.row}) = {pen.between, ink};
  }

  void paint_wall(int index) {
    const Wall& wall = grid_.walls[index];
    const CellLook a = scene_.look_of(wall.a);
    const CellLook b = wall.outer() ? a : scene_.look_of(wall.b);
    if (maze_.walls[index] == WallState::open || maze_.is_opening(index)) {
      if (a.glow == kOwnColour || b.glow == kOwnColour) return;
      for (Glyph& glyph : span_of(index)) glyph.paper = a.glow;
    } else if (a.reached || b.reached || wall.outer()) {
      for (const int corner : {wall.from, wall.to}) {
        join(middle_of(index), spot_at(grid_.corners[corner]), scene_.ascii ? kAsciiWallPen : kWallPen,
             a.reached ? a.walls : b.walls);
        // A plus at every corner is how people expect to read, and programs to parse, a maze in ASCII.
        if (scene_.ascii) at(spot_at(grid_.corners[corner])).character = U'+';
      }
    }
  }

  void paint_floor(int cell) {
    const Spot centre = centre_of(cell);
    at(centre) = scene_.mark_in(cell);
    for (const int aside : {-1, 1}) at({centre.column + aside, centre.row}).paper = at(centre).paper;
  }

  void paint_route() {
    const auto walk_out = [&](int cell, Spot door) {
      join(centre_of(cell), door, scene_.ascii ? kAsciiRoutePen : kRoutePen, scene_.route_ink);
    };
    // Half a cell from each end of a move. In a tunnel the halves do not meet, so the bridge hides the route.
    const auto walk_toward = [&](int cell, int other) {
      walk_out(cell, spot_at(grid_.centres[cell] + unit(grid_.centres[other] - grid_.centres[cell]) * 0.5));
    };
    const std::span<const int> route = scene_.route;
    if (!route.empty()) walk_out(maze_.start.cell, middle_of(maze_.start.wall));
    for (std::size_t i = 1; i < route.size(); ++i) {
      if (!maze_.stairs.empty() && maze_.stairs[route[i]] == route[i - 1]) continue;
      walk_toward(route[i - 1], route[i]);
      walk_toward(route[i], route[i - 1]);
    }
    if (scene_.solved() && maze_.finish.wall != kNone) walk_out(maze_.finish.cell, middle_of(maze_.finish.wall));
  }

  void paint_parapet(int wall) {
    const std::span<Glyph> glyphs = span_of(wall);
    const std::u32string_view upright_and_flat = scene_.ascii ? U"H=" : U"║═";
    for (Glyph& glyph : glyphs) {
      glyph = {upright_and_flat[glyphs.size() == 1 ? 0 : 1], scene_.look_of(grid_.walls[wall].a).walls};
    }
  }

  const Scene& scene_;
  const Maze& maze_;
  const Grid& grid_;
  Canvas canvas_;
  std::vector<std::uint8_t> arms_;
};

}  // namespace

Canvas paint_lines(const Scene& scene) { return LinePainter(scene).paint(); }

}  // namespace mazebook::terminal
