#include "fitted/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "maze/fitted/fitting.hpp"
#include "maze/solve.hpp"

namespace mazebook::testing {
namespace {

// In corridor widths: half of the narrowest passage, and half of the thickest ink that may stand beside it.
constexpr double kHalfPassage = 0.45 / 2;
constexpr double kHalfWall = 0.12 / 2;
constexpr double kHalfOutline = 0.15 / 2;
// Curves are cut into lines, both here and in fitting.
constexpr double kSlack = 0.008;
// The art's own edge is traced apart from the floor's, to within a pixel of 1024.
constexpr double kArtSlackPixels = 2;

using Line = std::pair<Point, Point>;

std::vector<Line> lines_of(const Path& path, double longest, int steps = 16) {
  std::vector<Line> lines;
  for (const std::vector<Point>& part : flattened(path, steps)) {
    for (std::size_t i = 1; i < part.size(); ++i) {
      const int count = static_cast<int>(distance(part[i - 1], part[i]) / longest) + 1;
      const Point stride = (part[i] - part[i - 1]) * (1.0 / count);
      for (int n = 0; n < count; ++n) lines.emplace_back(part[i - 1] + stride * n, part[i - 1] + stride * (n + 1));
    }
  }
  return lines;
}

/// A point of `middles` that is nearer than `least` to a line of `ink`.
std::optional<Point> pinch_between(const Path& middles, const Path& ink, double least) {
  constexpr double kLongest = 0.3;
  std::vector<Line> lines = lines_of(ink, kLongest);
  std::sort(lines.begin(), lines.end(), [](const Line& a, const Line& b) { return a.first.x < b.first.x; });
  const double reach = least + kLongest;
  for (const Line& step : lines_of(middles, least / 4, 8)) {
    const Point point = step.first;
    auto line = std::partition_point(lines.begin(), lines.end(),
                                     [&](const Line& one) { return one.first.x < point.x - reach; });
    for (; line != lines.end() && line->first.x < point.x + reach; ++line) {
      if (std::abs(line->first.y - point.y) > reach) continue;
      const Point along = line->second - line->first;
      const double share = std::clamp(dot(point - line->first, along) / (dot(along, along) + 1e-18), 0.0, 1.0);
      if (distance(point, line->first + along * share) < least) return point;
    }
  }
  return std::nullopt;
}

/// The page as a pencil of no width meets it.
class Sheet {
 public:
  Sheet(const Rect& bounds, double step)
      : per_unit_(14 / step),
        width_(static_cast<int>((bounds.width + 2 * kBorder) * per_unit_)),
        areas_(static_cast<std::size_t>(width_) * static_cast<int>((bounds.height + 2 * kBorder) * per_unit_)) {}

  void draw(const Path& path) {
    for (const Line& line : lines_of(path, 0.7 / per_unit_, 8))
      areas_[index_of(line.first)] = areas_[index_of(line.second)] = kInk;
  }

  /// The number of the area round `point`, which is flooded when first asked for.
  int area_at(Point point) {
    if (areas_[index_of(point)] != 0) return areas_[index_of(point)];
    areas_[index_of(point)] = ++count_;
    for (std::vector<int> wet{index_of(point)}; !wet.empty();) {
      const int here = wet.back();
      wet.pop_back();
      for (const int next : {here - 1, here + 1, here - width_, here + width_}) {
        if (next < 0 || next >= std::ssize(areas_) || areas_[next] != 0) continue;
        areas_[next] = count_;
        wet.push_back(next);
      }
    }
    return count_;
  }

  int outside() { return area_at({-kBorder / 2, -kBorder / 2}); }

 private:
  static constexpr double kBorder = 0.6;
  static constexpr int kInk = -1;

  [[nodiscard]] int index_of(Point point) const {
    return static_cast<int>((point.y + kBorder) * per_unit_) * width_ +
           static_cast<int>((point.x + kBorder) * per_unit_);
  }

  double per_unit_;
  int width_;
  std::vector<int> areas_;
  int count_ = 0;
};

std::string judge_widths(const Maze& maze, const Drawn& drawn) {
  const double step = maze.grid->step();
  const auto where = [](const char* what, Point point) {
    return fmt::format("{} at {:.2f}, {:.2f}", what, point.x, point.y);
  };
  for (const Path* middles : {&drawn.passages, &drawn.answer}) {
    if (const auto at = pinch_between(*middles, drawn.walls, (kHalfPassage + kHalfWall - kSlack) * step))
      return where("a wall pinches a passage", *at);
    if (const auto at = pinch_between(*middles, drawn.outline, (kHalfPassage + kHalfOutline - kSlack) * step))
      return where("the outline pinches a passage", *at);
  }
  const double art_slack = kArtSlackPixels * maze.grid->fitting->scale;
  if (const auto at =
          pinch_between(drawn.passages, drawn.art, (kHalfPassage + kHalfOutline - kSlack) * step - art_slack))
    return where("art covers a passage", *at);
  // The passages are all joined and cross no edge of the art, so one point settles it for all.
  return encloses(flattened(drawn.art), true, drawn.passages.points.front()) ? "the maze lies on the art" : "";
}

Path across(const Grid& grid, int wall) {
  return Path::polyline({grid.corners[grid.walls[wall].from], grid.corners[grid.walls[wall].to]});
}

/// With both openings shut, the passages must be cut off from the page. With a bar across each open door too, every
/// cell must be cut off from every other, or there would be a way round.
std::string judge_walls(const Maze& maze, const Drawn& drawn) {
  const Grid& grid = *maze.grid;
  Sheet shut(grid.bounds, grid.step());
  shut.draw(drawn.walls);
  shut.draw(drawn.outline);
  shut.draw(drawn.art);
  std::vector<int> openings{maze.start.wall};
  if (maze.finish.wall != kNone) openings.push_back(maze.finish.wall);
  for (const int wall : openings) shut.draw(across(grid, wall));
  Sheet barred = shut;
  for (const int wall : openings) {
    const Point doorstep = grid.middle_of(wall) + grid.normal_of(wall) * (0.3 * grid.step());
    if (shut.area_at(doorstep) != shut.outside()) return "an opening is not on the outside";
  }
  const std::vector<Line> answer = lines_of(drawn.answer, 0.1);
  if (shut.area_at(answer[answer.size() / 2].first) == shut.outside()) return "the outline has a third gap";
  if (grid.shape == Shape::organic) return "";  // Its walls have moved from the doors' ends.

  for (const Fitting::Line& line : grid.fitting->lines) {
    if (line.door != kNone && maze.walls[line.door] == WallState::open)
      barred.draw(Path::polyline({grid.corners[line.from], grid.corners[line.to]}));
  }
  // A stub that is left out of the drawing still counts where a bar ends on it.
  for (const Fitting::Line& line : grid.fitting->lines) {
    if (distance(grid.corners[line.from], grid.corners[line.to]) < 0.3 * grid.step())
      barred.draw(Path::polyline({grid.corners[line.from], grid.corners[line.to]}));
  }
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (barred.area_at(grid.centres[cell]) != cell + 1) return fmt::format("cell {} looks open to another", cell);
  }
  return "";
}

}  // namespace

Drawn drawn_of(const Maze& maze) {
  const Grid& grid = *maze.grid;
  Template look;
  const MazeArt lines = trace_maze(maze, solve(maze), look);
  Drawn drawn{*lines.lines,
              *lines.outline,
              grid.fitting->subject->art.placed(grid.fitting->from_subject({}), grid.fitting->scale),
              {},
              *lines.answer};
  drawn.outline.append(*lines.art_edges);
  if (grid.shape == Shape::organic) {
    look.walls.style = built_in_wall_style("tubes");
    drawn.passages = *trace_maze(maze, {}, look).lines;
    return drawn;
  }
  for (int door = 0; door < grid.fitting->door_count; ++door) {
    if (maze.walls[door] != WallState::open) continue;
    std::vector<Point> way{grid.centres[grid.walls[door].a]};
    way.insert(way.end(), grid.fitting->ways[door].begin(), grid.fitting->ways[door].end());
    way.push_back(grid.centres[grid.walls[door].b]);
    drawn.passages.append(Path::polyline(way));
  }
  return drawn;
}

std::string judge_fitted(const Maze& maze, const Drawn& drawn) {
  const int cells = maze.grid->cell_count();
  if (std::ssize(explore(maze, maze.start.cell).order) != cells) return "a cell cannot be reached";
  if (std::count(maze.walls.begin(), maze.walls.end(), WallState::open) != cells - 1) return "it has a loop";
  if (maze.start.cell == maze.finish.cell) return "it starts at its finish";
  const std::string flaw = judge_widths(maze, drawn);
  return flaw.empty() ? judge_walls(maze, drawn) : flaw;
}

}  // namespace mazebook::testing
