#include "art/lettering/formal_plaque.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "art/lettering/setting.hpp"

namespace mazebook::art {
namespace formal {
namespace {

// In the alphabet's units.
constexpr Hand kHand{13, 11, 1.2, 1.45, false};
constexpr double kSlant = 0.2;
constexpr Point kNib{0.84, -0.54};  // The unit vector along its edge.
constexpr double kNibThinness = 3.8;
constexpr Extent kPanelMargin{46, 44};

constexpr Colour kInk{0.12, 0.14, 0.24};
constexpr Colour kGilt{0.74, 0.59, 0.28};
constexpr Colour kIvory{0.96, 0.91, 0.79};

/// A broad nib is a round one in a plane that is stretched across its edge.
Path written(Glyph glyph, double baseline) {
  const Point across = perpendicular(kNib);
  const auto stretched = [&](Point point, double by) { return point + across * (dot(point, across) * (by - 1)); };
  for (PenStroke& stroke : glyph) {
    // A dot is pressed, and not drawn.
    if (stroke.points.size() == 2 && distance(stroke.points[0], stroke.points[1]) < 2)
      stroke.points = {stroke.points[0] - across * 3, stroke.points[0] + across * 3};
    for (Point& point : stroke.points)
      point = stretched({point.x + kSlant * (baseline - point.y), point.y}, kNibThinness);
  }
  Path path = inked(glyph, 1.25 * kHand.pen);
  for (Point& point : path.points) point = stretched(point, 1 / kNibThinness);
  return path;
}

/// A rectangle with a quarter circle out of each corner.
Path notched(const Rect& box, double radius) {
  const std::array<Point, 4> corners{{box.origin(), {box.right(), box.y}, box.far_corner(), {box.x, box.bottom()}}};
  Path path;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point onward = unit(corners[(i + 1) % corners.size()] - corners[i]) * radius;
    i == 0 ? path.move_to(corners[i] + perpendicular(onward)) : path.line_to(corners[i] + perpendicular(onward));
    path.arc_to(corners[i] + onward, corners[i]);
  }
  path.close();
  return path;
}

}  // namespace
}  // namespace formal

// The panel's edges lie along those of square cells, so that it leaves them whole.
Subject formal_plaque_of(std::string_view text, Extent box, double step) {
  using namespace formal;
  const auto whole = [](double cells) { return 1.0 * static_cast<int>(cells); };
  const double way_past = std::min(whole(std::max(step + 0.5, 0.13 * box.width)), 0.3 * box.width);
  const Extent room{box.width - 2 * way_past, std::max(0.36 * box.height, std::min(box.height - 4 * step, 3.0))};
  Drawing name;
  for (const SetLetter& letter : set_text(text, kHand, room))
    name.layers.push_back({written(letter.glyph, letter.baseline), kInk, false, {}, 0, InLineArt::solid});
  const Rect own = name.bounds().inset(-kPanelMargin.width, -kPanelMargin.height);
  const double scale = scale_to_fit(own.extent(), room);
  const Rect frame{0, 0, box.width, box.height};
  const Rect panel = frame.inset(std::max(whole((box.width - own.width * scale) / 2), way_past),
                                 std::max(whole((box.height - own.height * scale) / 2), std::min(1.0, box.height / 4)));

  Drawing plaque{{{Path::rectangle(frame, 0.02), kIvory},
                  {Path::rectangle(panel), kWhite},
                  {notched(panel.inset(13 * scale), 15 * scale), kWhite, false, kGilt, 2.4 * scale}}};
  for (Layer& letter : name.placed(frame.centre() - own.centre() * scale, scale).layers)
    plaque.layers.push_back(std::move(letter));
  std::vector<bool> floor(plaque.layers.size());
  floor.front() = true;
  const SubjectCutter cutter(plaque, std::move(floor));
  return cutter.cut(cutter.floor_patches(0));
}

}  // namespace mazebook::art
