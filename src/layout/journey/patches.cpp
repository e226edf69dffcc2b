#include "layout/journey/patches.hpp"

#include "layout/journey/stickers.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace patches {
namespace {

constexpr Colour kBank = rgb(0xf3e2b3);
constexpr Colour kTimber = rgb(0xfff4dc);

void draw_fence(Pen& pen, const Path& round, double height) {
  Path rails;
  for (const double share : {0.28, 0.7}) rails.append(round.placed({0, -share * height}, 1));
  Path posts;
  const Polygons parts = flattened(round, 6);
  double walked = 0;
  Point before = parts.front().front();
  for (const Point point : parts.front()) {
    walked += distance(std::exchange(before, point), point);
    if (walked < 1.3 * height) continue;
    posts.append(Path::polyline({point, point - Point{0, height}}));
    walked = 0;
  }
  for (const auto& [wood, width] : {std::pair(shared(rails), 0.13 * height), {shared(posts), 0.24 * height}}) {
    pen.line_art({wood, {}, 1, Stroke{pen.black_ink() ? kBlack : kOutlineBrown, width + 1.3}});
    pen.line_art({wood, {}, 1, Stroke{pen.black_ink() ? kWhite : kTimber, width}});
  }
}

/// Short strokes round the middle, which is left for a picture. On water they are little waves.
Path marks_in(const Rect& box, double size, bool waves, Random& random) {
  constexpr int kMarks = 7;
  Path marks;
  const double first = random.fraction();
  for (int i = 0; i < kMarks; ++i) {
    const Point out = heading((i + first) / kMarks) * random_between(random, 0.24, 0.33);
    const Point at = box.centre() + Point{out.x * box.width, out.y * box.height};
    marks.move_to(at - Point{size, 0});
    if (waves) marks.bend_to(at, at + Point{-size / 2, 0.7 * size});
    marks.bend_to(at + Point{size, 0}, at + Point{waves ? size / 2 : 0, 0.7 * size});
  }
  return marks;
}

}  // namespace
}  // namespace patches

Path blob_through(const std::vector<Point>& points) {
  const auto at = [&](std::size_t i) { return points[i % points.size()]; };
  Path path;
  path.move_to(midpoint(at(0), at(1)));
  for (std::size_t i = 1; i <= points.size(); ++i) path.bend_to(midpoint(at(i), at(i + 1)), at(i));
  path.close();
  return path;
}

Path blob_in(const Rect& box, double wobble, Random& random) {
  constexpr int kCorners = 9;
  std::vector<Point> edge(kCorners);
  for (int corner = 0; corner < kCorners; ++corner) {
    const Point out = heading(1.0 * corner / kCorners) * (0.53 * (1 + wobble * (0.4 - random.fraction())));
    edge[corner] = box.centre() + Point{out.x * box.width, out.y * box.height};
  }
  return blob_through(edge);
}

void draw_shape(Pen& pen, Path shape, Colour colour, double edge) {
  const auto path = shared(std::move(shape));
  pen.line_art({path, {}, 1, pen.black_ink() ? kWhite : colour, false});
  pen.line_art({path, {}, 1, Stroke{pen.black_ink() ? kBlack : colour.mixed(kOutlineBrown, 0.55), edge}});
}

void draw_patch(Pen& pen, const Patch& patch, const Path& edge, double unit, Random& random) {
  using namespace patches;
  const Rect box = curve_bounds(edge);
  const auto shrunk = [&](double share) { return edge.placed(box.centre() * (1 - share), share); };
  const double line = std::clamp(0.022 * unit, kSceneryLine, 1.4);
  if (patch.fence) {
    draw_shape(pen, edge, patch.ground, kSceneryLine);
    return draw_fence(pen, edge, std::clamp(0.13 * box.width, 5.0, std::max(0.22 * unit, 5.0)));
  }
  draw_shape(pen, edge, patch.water ? kBank : patch.ground, line);
  if (patch.water) draw_shape(pen, shrunk(0.9), deepened(patch.ground, 0.4), kSceneryLine);
  if (!pen.black_ink())
    pen.line_art({shared(shrunk(0.78)), {}, 1, patch.water ? patch.ground : deepened(patch.ground, 0.3), false});
  const Colour ink = pen.black_ink() ? kBlack : patch.ground.mixed(kWhite, patch.water ? 0.85 : 0.3);
  pen.line_art({shared(marks_in(box, std::min(0.05 * box.width, 5.0), patch.water, random)),
                {},
                1,
                Stroke{ink, pen.black_ink() ? kSceneryLine : line}});
}

}  // namespace mazebook::layout
