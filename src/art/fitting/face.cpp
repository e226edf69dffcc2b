#include "art/fitting/face.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "art/fitting/posing.hpp"
#include "art/outline.hpp"

// A face is found among the pieces of art. From the front it is two like eyes, side by side, with a nose or a mouth
// below and between them, and an oval holds them all. From the side it is one small eye near the picture's edge, and
// an arc behind the eye parts the head from the body.
namespace mazebook::art {
namespace faces {
namespace {

constexpr double kLargestShareOfFloor = 0.36;

struct Feature {
  std::vector<Point> edge;
  Rect box;
  bool is_eye = false;  // Dark in the middle, and not long.
};

std::vector<Feature> features_of(const Subject& subject, double side) {
  std::vector<Feature> features;
  for (std::vector<Point>& edge : flattened(subject.art, 3)) {
    const Rect box = Rect::holding(edge);
    if (std::max(box.width, box.height) > 0.42 * side) continue;
    Colour middle = kWhite;
    for (const Layer& layer : subject.drawing.layers) {
      if (layer.fill && layer.path.bounds().contains(box.centre()) && covers(layer, box.centre())) middle = *layer.fill;
    }
    features.push_back(
        {std::move(edge), box, middle.luma() < 0.35 && box.width < 2.4 * box.height && box.height < 2.4 * box.width});
  }
  return features;
}

Path oval_round(const std::vector<Point>& points, double margin) {
  const Rect box = Rect::holding(points).inset(-margin);
  double swell = 1;
  for (const Point point : points) {
    const Point offset = point - box.centre();
    swell = std::max(
        swell,
        length({(std::abs(offset.x) + margin / 2) / box.width, (std::abs(offset.y) + margin / 2) / box.height}) * 2);
  }
  return Path::ellipse(Rect::around(box.centre(), {box.width * swell, box.height * swell}));
}

Path face_from_front(const std::vector<Feature>& features, double side) {
  Path face;
  double closest = 0.6 * side;
  for (const Feature& left : features) {
    for (const Feature& right : features) {
      const Point apart = right.box.centre() - left.box.centre();
      if (!left.is_eye || !right.is_eye || apart.x < left.box.width || apart.x >= closest ||
          std::abs(apart.y) > 0.1 * apart.x || std::abs(left.box.height - right.box.height) > 0.2 * left.box.height)
        continue;
      const Rect below{left.box.centre().x + 0.3 * apart.x, left.box.centre().y, 0.4 * apart.x, 1.3 * apart.x};
      std::vector<Point> points;
      for (const Feature& other : features) {
        if (below.contains(other.box.centre())) points.insert(points.end(), other.edge.begin(), other.edge.end());
      }
      if (points.empty()) continue;
      for (const Feature* eye : {&left, &right}) points.insert(points.end(), eye->edge.begin(), eye->edge.end());
      face = oval_round(points, 0.025 * side);
      closest = apart.x;
    }
  }
  return face;
}

Path face_from_side(const Subject& subject, std::vector<Feature> features, double side) {
  const auto is_inside = [&](Point point) {
    return subject.silhouette.inside(static_cast<int>(point.x), static_cast<int>(point.y));
  };
  std::erase_if(features, [&](const Feature& feature) {
    const Rect round = feature.box.inset(-0.006 * side);
    return !feature.is_eye || std::max(round.width, round.height) > 0.13 * side || !is_inside(round.origin()) ||
           !is_inside(round.far_corner());
  });
  if (features.size() != 1) return {};
  const Point eye = features.front().box.centre();
  const Point ahead = eye - subject.bounds.centre();
  if (length(ahead) < 0.2 * side) return {};
  const Point way = unit({ahead.x, ahead.y / 3});
  return is_inside(eye + way * (0.24 * side)) ? Path() : Path::circle(eye + way * (0.11 * side), 0.2 * side);
}

}  // namespace
}  // namespace faces

std::optional<Subject> with_whole_face(const Subject& subject) {
  const double side = std::max(subject.bounds.width, subject.bounds.height);
  const std::vector<faces::Feature> features = faces::features_of(subject, side);
  Path face = faces::face_from_front(features, side);
  if (face.empty()) face = faces::face_from_side(subject, features, side);
  if (face.empty()) return std::nullopt;

  const Stencil& whole = subject.silhouette;
  const Stencil before = floor_of(subject);
  const Stencil floor = before.without(ink_of({{{face, kBlack}}}, whole.width(), whole.height())).opened(2);
  if (static_cast<double>(floor.area()) < (1 - faces::kLargestShareOfFloor) * static_cast<double>(before.area()))
    return std::nullopt;
  Subject result = subject;
  result.floor = trace_contours(floor, &whole);
  result.art = path_of(trace_contours(whole.without(floor).opened(2)));
  return result;
}

}  // namespace mazebook::art
