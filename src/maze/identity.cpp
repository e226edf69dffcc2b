#include "maze/identity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <limits>

#include "base/random.hpp"
#include "base/text.hpp"

namespace mazebook::maze {
namespace {

/// What tells one maze from another, wherever it lies and however it is turned.
struct Landmarks {
  std::vector<Point> points;
  std::vector<std::uint64_t> contents;  // Of the signs, whose points come first.
};

/// The signs, then the middle of every passage. A tunnel's is its bridge cell's centre, so over is told from under.
Landmarks landmarks_of(const Maze& maze) {
  const Grid& grid = *maze.grid;
  Landmarks landmarks;
  landmarks.points.reserve(maze.signs.size() + grid.centres.size());
  for (const Sign& sign : maze.signs) {
    landmarks.points.push_back(sign.cell == kNone ? grid.middle_of(sign.wall) : grid.centres[sign.cell]);
    landmarks.contents.push_back(Random(sign.role, sign.text).next());
  }
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    maze.for_each_passage(cell, [&](int other) {
      if (other > cell) landmarks.points.push_back(midpoint(grid.centres[cell], grid.centres[other]));
    });
  }
  return landmarks;
}

/// The lesser hash of the landmarks seen with `down` downward, and of their mirror image. Neither their order nor their
/// position changes it.
std::uint64_t hash_along(const Landmarks& landmarks, Point down) {
  // Fine enough to part any two passages. Coordinates that are not irrational are multiples of it, so no rounding
  // error can tip one over a half.
  constexpr double kStepsPerCell = 48;
  constexpr double kHalfStep = 0.5 * (1 / kStepsPerCell);
  const Point across = perpendicular(down);
  const std::vector<Point>& points = landmarks.points;
  double left = std::numeric_limits<double>::max();
  double right = -left;
  double top = left;
  for (const Point point : points) {
    left = std::min(left, dot(point, across));
    right = std::max(right, dot(point, across));
    top = std::min(top, dot(point, down));
  }
  const auto steps = [](double length) { return static_cast<std::int64_t>(length * kStepsPerCell); };
  std::uint64_t sum = 0;
  std::uint64_t mirrored_sum = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double x = dot(points[i], across);
    const std::uint64_t rest = steps(dot(points[i], down) - (top - kHalfStep)) + 1 +
                               (i < landmarks.contents.size() ? landmarks.contents[i] : 0);
    sum += scramble((steps(x - (left - kHalfStep)) << 32) + rest);
    mirrored_sum += scramble((steps(right + kHalfStep - x) << 32) + rest);
  }
  return std::min(sum, mirrored_sum);
}

}  // namespace

std::string digest_of(const Maze& maze) {
  const Grid& grid = *maze.grid;
  std::string record = fmt::format("{} {} {} {} {} {}\n", name_of(grid.shape), to_string(grid.size), maze.start.cell,
                                   maze.start.wall, maze.finish.cell, maze.finish.wall);
  if (grid.fitting || grid.terraces || grid.artwork) {
    constexpr double kStepsPerCell = 64;
    for (const Point centre : grid.centres)
      fmt::format_to(std::back_inserter(record), "{} {},", std::lround(centre.x * kStepsPerCell),
                     std::lround(centre.y * kStepsPerCell));
  } else if (grid.cell_count() < cell_count(grid.shape, grid.size)) {
    std::string sites(static_cast<std::size_t>(grid.size.columns) * grid.size.rows, '.');
    for (const Site site : grid.sites) sites[site.row * grid.size.columns + site.column] = '#';
    record += sites;
  }
  for (const WallState wall : maze.walls) record += static_cast<char>('0' + static_cast<int>(wall));
  for (const Sign& sign : maze.signs)
    record += fmt::format("\n{} {} {} {} {}", sign.cell, sign.wall, sign.role, sign.text.size(), sign.text);
  return sha256(record).substr(0, 32);
}

Fingerprint fingerprint_of(const Maze& maze) {
  const Landmarks landmarks = landmarks_of(maze);
  const int rotations = maze.grid->traits().rotations;
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (int rotation = 0; rotation < rotations; ++rotation)
    least = std::min(least, hash_along(landmarks, heading(1.0 * rotation / rotations)));
  return scramble(least + static_cast<int>(maze.grid->shape));
}

std::string to_hex(std::uint64_t number) { return fmt::format("{:016x}", number); }

}  // namespace mazebook::maze
