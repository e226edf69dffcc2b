#include <algorithm>

#include "terminal/scene.hpp"

namespace mazebook::terminal {
namespace {

class TilePainter {
 public:
  explicit TilePainter(const Scene& scene)
      : scene_(scene),
        maze_(scene.maze),
        grid_(*maze_.grid),
        canvas_(2 * (static_cast<int>(grid_.bounds.width) + 2), static_cast<int>(grid_.bounds.height) + 2) {}

  Canvas paint() && {
    paint_frame();
    for (int cell = 0; cell < grid_.cell_count(); ++cell) paint_tile(cell);
    const Glyph trodden{scene_.ascii ? U'.' : U'▒', scene_.route_ink};
    for (const int cell : scene_.route) fill(grid_.centres[cell], trodden);
    paint_opening(maze_.start, scene_.route.empty() ? Glyph{} : trodden);
    paint_opening(maze_.finish, scene_.solved() ? trodden : Glyph{});
    return std::move(canvas_);
  }

 private:
  /// The two characters of the tile with this centre, which may be in the frame.
  std::span<Glyph, 2> tile_at(Point centre) {
    const Point place = centre - grid_.bounds.origin() + Point{1, 1};
    return std::span<Glyph, 2>(&canvas_.at(2 * static_cast<int>(place.x), static_cast<int>(place.y)), 2);
  }
  void fill(Point centre, Glyph glyph) { std::ranges::fill(tile_at(centre), glyph); }
  [[nodiscard]] Glyph block(TerminalColour ink) const { return {scene_.ascii ? U'#' : U'█', ink}; }

  /// Path runs right up to the grid's edge, so the outer wall needs tiles of its own.
  void paint_frame() {
    for (int index = 0; index < grid_.wall_count(); ++index) {
      const Wall& wall = grid_.walls[index];
      if (!wall.outer()) continue;
      const Point out = grid_.normal_of(index);
      for (const double aside : {-1, 0, 1}) {
        fill(grid_.centres[wall.a] + out + perpendicular(out) * aside, block(scene_.look_of(wall.a).walls));
      }
    }
  }

  void paint_tile(int cell) {
    const CellLook look = scene_.look_of(cell);
    if (look.reached && maze_.cells[cell] == CellKind::solid) {
      fill(grid_.centres[cell], block(look.walls));
    } else {
      paint_mark(cell);
    }
  }

  void paint_mark(int cell) {
    const std::span<Glyph, 2> tile = tile_at(grid_.centres[cell]);
    tile[0] = scene_.mark_in(cell);
    tile[1] = {U' ', kOwnColour, tile[0].paper};
  }

  void paint_opening(const Opening& opening, Glyph floor) {
    paint_mark(opening.cell);
    if (opening.wall == kNone) return;
    // On a mask's stepped edge the frame is thick, and walls in other path tiles too. A gap must not lay those open.
    const Point out = grid_.normal_of(opening.wall);
    const Point gap = grid_.centres[opening.cell] + out;
    for (int cell = 0; cell < grid_.cell_count(); ++cell) {
      const Point apart = grid_.centres[cell] - gap;
      if (dot(apart, out) >= 0 && std::abs(cross(apart, out)) == 1 && maze_.cells[cell] != CellKind::solid) return;
    }
    const Rect with_frame = grid_.bounds.inset(-1);
    for (Point tile = gap; with_frame.contains(tile) && tile_at(tile)[0].character != U' '; tile = tile + out) {
      fill(tile, floor);
    }
  }

  const Scene& scene_;
  const Maze& maze_;
  const Grid& grid_;
  Canvas canvas_;
};

}  // namespace

Canvas paint_tiles(const Scene& scene) { return TilePainter(scene).paint(); }

}  // namespace mazebook::terminal
