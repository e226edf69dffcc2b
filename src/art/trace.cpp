#include "art/trace.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace mazebook::art {
namespace {

// In pixels, or in steps along the pixels' edges.
constexpr double kTraceTolerance = 0.55;
constexpr int kCornerArm = 7;
constexpr int kShortestStretch = 10;
constexpr int kFittedEvery = 3;

/// The middle of each pixel's edge round one outline.
struct PixelLoop {
  std::vector<Point> points;
  std::vector<std::uint8_t> on_ground;

  [[nodiscard]] int size() const { return static_cast<int>(points.size()); }
  /// `index` may be up to a lap out.
  [[nodiscard]] int wrapped(int index) const {
    return index < 0 ? index + size() : index - (index < size() ? 0 : size());
  }
  [[nodiscard]] Point at(int index) const { return points[wrapped(index)]; }
};

/// Starts along the top of the pixel at `x`, `y`, and marks in `walked` each top that it passes.
PixelLoop walk_round(const Stencil& shape, const Stencil* whole, int x, int y, Stencil& walked) {
  constexpr int kProbeDepth = 3;
  const std::array start{x, y, 1, 0};
  PixelLoop loop;
  // The pixel at x, y is on the right hand, and the way ahead is dx, dy.
  int dx = 1;
  int dy = 0;
  do {
    if (dx == 1) walked.fill(y, x, x + 1);
    loop.points.push_back({x + 0.5 + 0.5 * dy, y + 0.5 - 0.5 * dx});
    loop.on_ground.push_back(whole == nullptr || !whole->inside(x + kProbeDepth * dy, y - kProbeDepth * dx) ? 1 : 0);
    if (!shape.inside(x + dx, y + dy)) {
      dx = -std::exchange(dy, dx);
      continue;
    }
    x += dx;
    y += dy;
    if (!shape.inside(x + dy, y - dx)) continue;
    x += dy;
    y -= dx;
    dy = -std::exchange(dx, dy);
  } while (std::array{x, y, dx, dy} != start);
  return loop;
}

/// Where curves must end: at corners, and where what lies beyond the outline changes.
std::vector<int> joints_of(const PixelLoop& loop) {
  constexpr double kCornerCosine = 0.8;
  std::vector<double> straightness(loop.size());
  for (int i = 0; i < loop.size(); ++i) {
    const Point before = loop.at(i) - loop.at(i - kCornerArm);
    const Point after = loop.at(i + kCornerArm) - loop.at(i);
    straightness[i] = dot(before, after) / std::sqrt(dot(before, before) * dot(after, after));
  }
  const auto is_corner = [&](int i) {
    if (straightness[i] > kCornerCosine) return false;
    for (int step = 1; step <= kCornerArm; ++step) {
      if (straightness[loop.wrapped(i - step)] <= straightness[i] ||
          straightness[loop.wrapped(i + step)] < straightness[i])
        return false;
    }
    return true;
  };
  std::vector<int> joints;
  for (int i = 0; i < loop.size(); ++i) {
    const bool crowded = !joints.empty() && i - joints.back() < kShortestStretch;
    if (is_corner(i)) {
      if (crowded && !is_corner(joints.back())) joints.pop_back();
      joints.push_back(i);
    } else if (!crowded && loop.on_ground[i] != loop.on_ground[loop.wrapped(i - 1)]) {
      joints.push_back(i);
    }
  }
  if (joints.empty()) joints.push_back(0);
  if (joints.size() == 1) joints.push_back(joints.front() + loop.size() / 2);
  return joints;
}

/// A few of the points from `first` to `last`, each the mean of its neighbours, which takes out the pixels' stairs.
std::vector<Point> smoothed_stretch(const PixelLoop& loop, int first, int last) {
  const auto at = [&](int index) { return loop.points[index % loop.size()]; };
  std::vector<Point> points{at(first)};
  for (int i = first + kFittedEvery; i + kFittedEvery <= last; i += kFittedEvery) {
    Point sum;
    for (int step = -3; step <= 3; ++step) sum = sum + at(i + step) * (4 - std::abs(step));
    points.push_back(sum * (1.0 / 16));
  }
  points.push_back(at(last));
  return points;
}

/// By least squares, the curve between the ends of `points` that comes nearest to each at its time.
Curve nearest_curve(std::span<const Point> points, const std::vector<double>& times) {
  Curve curve = Curve::line(points.front(), points.back());
  // A little weight on the straight line settles the handles where there are too few points to.
  double first_first = 1e-3;
  double second_second = 1e-3;
  double first_second = 0;
  Point first_pull;
  Point second_pull;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double t = times[i];
    const double first = 3 * (1 - t) * (1 - t) * t;
    const double second = 3 * (1 - t) * t * t;
    const Point miss = points[i] - (points.front() + (points.back() - points.front()) * t);
    first_first += first * first;
    second_second += second * second;
    first_second += first * second;
    first_pull = first_pull + miss * first;
    second_pull = second_pull + miss * second;
  }
  const double inverse = 1 / (first_first * second_second - first_second * first_second);
  curve.points[1] = curve.points[1] + (first_pull * second_second - second_pull * first_second) * inverse;
  curve.points[2] = curve.points[2] + (second_pull * first_first - first_pull * first_second) * inverse;
  return curve;
}

/// Adds one curve through `points`, or failing that parts them where it misses most.
void fit_curves(std::span<const Point> points, Contour& contour) {
  std::vector<double> times(points.size());
  for (std::size_t i = 1; i < points.size(); ++i) times[i] = times[i - 1] + distance(points[i - 1], points[i]) + 1e-9;
  for (double& time : times) time /= times.back();

  Curve curve = Curve::line(points.front(), points.back());
  std::size_t worst = 0;
  for (int round = 0; round < 5; ++round) {
    if (round > 0) curve = nearest_curve(points, times);
    double most = 0;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      const Point at = curve.at(times[i]);
      const Point velocity = (curve.at(times[i] + 1e-4) - at) * 1e4;
      const double slip = dot(points[i] - at, velocity) / (dot(velocity, velocity) + 1e-9);
      const double time = std::clamp(times[i] + slip, 0.0, 1.0);
      const Point miss = points[i] - at - velocity * (time - times[i]);
      if (round > 0) times[i] = time;
      if (dot(miss, miss) <= most) continue;
      most = dot(miss, miss);
      worst = i;
    }
    if (most <= kTraceTolerance * kTraceTolerance) return contour.push_back(curve);
    if (round > 0 && most > 36) break;
  }
  worst = std::clamp(worst, points.size() / 5, points.size() - 1 - points.size() / 5);
  fit_curves(points.first(worst + 1), contour);
  fit_curves(points.subspan(worst), contour);
}

Contour contour_of(const PixelLoop& loop) {
  const std::vector<int> joints = joints_of(loop);
  Contour contour;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    const int last = i + 1 < joints.size() ? joints[i + 1] : joints.front() + loop.size();
    const std::size_t first_new = contour.size();
    fit_curves(smoothed_stretch(loop, joints[i], last), contour);
    for (Curve& curve : std::span(contour).subspan(first_new))
      curve.on_ground = loop.on_ground[(joints[i] + last) / 2 % loop.size()] != 0;
  }
  return contour;
}

}  // namespace

Curve Curve::line(Point from, Point to) {
  return {{from, from + (to - from) * (1.0 / 3), from + (to - from) * (2.0 / 3), to}};
}

Curve Curve::part(double from, double to) const {
  const auto blossom = [&](double first, double second, double third) {
    const auto mix = [](Point a, Point b, double t) { return a * (1 - t) + b * t; };
    const Point middle = mix(points[1], points[2], first);
    return mix(mix(mix(points[0], points[1], first), middle, second),
               mix(middle, mix(points[2], points[3], first), second), third);
  };
  return {{blossom(from, from, from), blossom(from, from, to), blossom(from, to, to), blossom(to, to, to)}, on_ground};
}

std::vector<Contour> trace_contours(const Stencil& shape, const Stencil* whole) {
  std::vector<Contour> contours;
  Stencil walked(shape.width(), shape.height());
  shape.for_each_top([&](int x, int y) {
    if (walked.inside(x, y)) return;
    const PixelLoop loop = walk_round(shape, whole, x, y, walked);
    if (loop.size() > 2 * kCornerArm + 2) contours.push_back(contour_of(loop));
  });
  return contours;
}

void append_curve(Path& path, const Curve& curve) {
  if (path.empty() || path.verbs.back() == Path::Verb::close || path.points.back() != curve.points[0])
    path.move_to(curve.points[0]);
  path.curve_to(curve.points[1], curve.points[2], curve.points[3]);
}

Path path_of(const std::vector<Contour>& contours) {
  Path path;
  for (const Contour& contour : contours) {
    for (const Curve& curve : contour) append_curve(path, curve);
    path.close();
  }
  return path;
}

}  // namespace mazebook::art
