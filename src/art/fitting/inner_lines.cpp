#include "art/fitting/inner_lines.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "art/fitting/posing.hpp"
#include "art/outline.hpp"
#include "base/regions.hpp"

// Patches of much the same colour make one part. The edge of each part is walked in turn, from the largest, and kept
// where the floor on both hands is deep enough for a corridor. Only parts not yet walked count as the other hand, so no
// border is taken twice, and no two lines run closer than a corridor.
namespace mazebook::art {
namespace inner_lines {
namespace {

constexpr double kSlitWidth = 4;
constexpr double kFaintestBorder = 0.1;  // The most that any one channel differs by.
constexpr std::size_t kMostParts = 12;
// In corridors.
constexpr double kDeepEnough = 0.85;
constexpr double kLongestPinch = 1.3;
constexpr double kShortestLine = 1.6;

/// For each large part, the largest first, which patches it has.
std::vector<std::vector<bool>> parts_of(const std::vector<ColourPatch>& patches, double least_area, bool on_ground) {
  const auto is_ground = [&](int patch) { return on_ground && patches[patch].layer == 0; };
  Regions regions(static_cast<int>(patches.size()));
  for (int patch = 0; patch < std::ssize(patches); ++patch) {
    for (const auto& [other, length] : patches[patch].borders) {
      const Colour a = patches[patch].colour;
      const Colour b = patches[other].colour;
      const double step = std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
      if (step < kFaintestBorder && !is_ground(patch) && !is_ground(other)) regions.join(patch, other);
    }
  }
  std::map<int, double> areas;
  for (int patch = 0; patch < std::ssize(patches); ++patch) {
    if (!is_ground(patch)) areas[regions.root(patch)] += patches[patch].area;
  }
  std::vector<std::pair<double, int>> ranked;
  for (const auto& [root, area] : areas) {
    if (area >= least_area) ranked.emplace_back(-area, root);
  }
  std::ranges::sort(ranked);
  ranked.resize(std::min(ranked.size(), kMostParts));
  if (on_ground) ranked.insert(ranked.begin(), {0, -1});

  std::vector<std::vector<bool>> parts(ranked.size(), std::vector<bool>(patches.size()));
  for (std::size_t part = 0; part < ranked.size(); ++part) {
    for (int patch = 0; patch < std::ssize(patches); ++patch)
      parts[part][patch] = (is_ground(patch) ? -1 : regions.root(patch)) == ranked[part].second;
  }
  return parts;
}

std::vector<Point> evenly_along(const Contour& contour) {
  std::vector<Point> points{contour.front().points[0]};
  Point latest = points.front();
  double walked = 0;
  for (const Curve& curve : contour) {
    const auto& [a, b, c, d] = curve.points;
    const int steps = static_cast<int>(2 * (distance(a, b) + distance(b, c) + distance(c, d))) + 1;
    for (int step = 1; step <= steps; ++step) {
      const Point point = curve.at(1.0 * step / steps);
      walked += distance(std::exchange(latest, point), point);
      if (walked < kLinePointPitch) continue;
      walked -= kLinePointPitch;
      points.push_back(point);
    }
  }
  return points;
}

/// Each flag is set if any within `reach` of it was, round a ring.
std::vector<bool> spread(const std::vector<bool>& flags, int reach) {
  const auto count = static_cast<int>(flags.size());
  std::vector<bool> result(flags.size());
  for (int i = 0; i < count; ++i) {
    for (int step = -reach; flags[i] && step <= reach; ++step) result[((i + step) % count + count) % count] = true;
  }
  return result;
}

struct Border {
  const Stencil& own;
  const Stencil& others;
  double corridor;
  bool whole;  // Even where it is not roomy.

  void add_lines(const Contour& contour, std::vector<InnerLine>& lines) const {
    const std::vector<Point> points = evenly_along(contour);
    const auto count = static_cast<int>(points.size());
    if (count < 16) return;
    const auto holds = [](const Stencil& stencil, Point at) {
      return stencil.inside(static_cast<int>(at.x), static_cast<int>(at.y));
    };
    std::vector<bool> shared(count);
    std::vector<bool> roomy(count);
    for (int i = 0; i < count; ++i) {
      const Point along = points[(i + 3) % count] - points[(i + count - 3) % count];
      if (length(along) < 1) continue;
      const Point inward = unit(perpendicular(along));
      const auto reaches = [&](double depth) {
        return holds(own, points[i] + inward * depth) && holds(others, points[i] - inward * depth);
      };
      const double deep = kDeepEnough * corridor;
      shared[i] = reaches(3);
      roomy[i] = shared[i] && reaches(deep / 3) && reaches(2 * deep / 3) && reaches(deep);
    }
    // A line runs on a little, into the outline or the art that it ends at.
    shared = spread(shared, 3);
    const std::vector<bool> near_room =
        whole ? shared : spread(roomy, static_cast<int>(kLongestPinch * corridor / kLinePointPitch));
    const auto is_kept = [&](int i) { return shared[i % count] && near_room[i % count]; };

    int first = 0;
    while (first < count && is_kept(first)) ++first;
    InnerLine line;
    for (int i = first; i <= first + count + 1; ++i) {
      if (i <= first + count && is_kept(i)) {
        line.push_back({points[i % count], roomy[i % count]});
        continue;
      }
      const auto room = static_cast<double>(std::ranges::count(line, true, &LinePoint::roomy)) * kLinePointPitch;
      if (line.size() > 1 && (whole || room >= kShortestLine * corridor)) lines.push_back(line);
      line.clear();
    }
  }
};

}  // namespace
}  // namespace inner_lines

std::vector<InnerLine> inner_lines_of(const Subject& subject, double corridor, bool on_ground) {
  std::vector<bool> apart(subject.drawing.layers.size());
  apart.front() = on_ground;
  const Patchwork patchwork(rasterise(subject.drawing, subject.silhouette.width(), subject.silhouette.height()), apart);
  const auto parts = inner_lines::parts_of(patchwork.patches(), 2 * corridor * corridor, on_ground);
  std::vector<InnerLine> lines;
  Stencil others = floor_of(subject);
  for (std::size_t part = 0; part + 1 < parts.size(); ++part) {
    const Stencil rest = others.without(patchwork.stencil_of(parts[part])).opened(2);
    const Stencil own = others.without(rest).opened(2);
    const inner_lines::Border border{own, rest, corridor, on_ground && part == 0};
    for (const Contour& contour : trace_contours(own)) border.add_lines(contour, lines);
    others = rest;
  }
  return lines;
}

Subject slit_along(const Subject& subject, const Polygons& lines) {
  Drawing cuts;
  for (const std::vector<Point>& line : lines)
    cuts.layers.push_back({Path::polyline(line), {}, false, kBlack, inner_lines::kSlitWidth});
  const Stencil& whole = subject.silhouette;
  Subject result = subject;
  result.floor =
      trace_contours(floor_of(subject).without(ink_of(cuts, whole.width(), whole.height())).opened(2), &whole);
  return result;
}

}  // namespace mazebook::art
