#include "layout/journey/room.hpp"

#include <algorithm>
#include <cmath>

namespace mazebook::layout {

Room::Room(const Rect& area, double grain)
    : origin_(area.origin()),
      grain_(grain),
      taken_(static_cast<int>(area.width / grain) + 1, static_cast<int>(area.height / grain) + 1) {}

int Room::column_of(double x) const { return static_cast<int>(std::floor((x - origin_.x) / grain_)); }
int Room::row_of(double y) const { return static_cast<int>(std::floor((y - origin_.y) / grain_)); }

void Room::take(const Rect& box) {
  const int left = std::max(column_of(box.x), 0);
  const int right = std::min(column_of(box.right()) + 1, taken_.width());
  for (int row = std::max(row_of(box.y), 0); left < right && row <= std::min(row_of(box.bottom()), taken_.height() - 1);
       ++row)
    taken_.fill(row, left, right);
}

void Room::take_disc(Point centre, double radius) {
  for (int row = row_of(centre.y - radius); row <= row_of(centre.y + radius); ++row) {
    const double y = origin_.y + (row + 0.5) * grain_;
    const double half = std::sqrt(std::max(radius * radius - (y - centre.y) * (y - centre.y), 0.0));
    take({centre.x - half, y, 2 * half, 0});
  }
}

bool Room::is_free(const Rect& box) const {
  return !taken_.any_inside(column_of(box.x), row_of(box.y), column_of(box.right()) + 1, row_of(box.bottom()) + 1);
}

double Room::reach(Point from, Point along, double most) const {
  int steps = 0;
  while (steps * grain_ < most && is_free(Rect::around(from + along * (steps * grain_), {}))) ++steps;
  return std::min(steps * grain_, most);
}

std::optional<Point> Room::find_patch(double radius, const Rect& within, Point wish) const {
  const Rect centres = within.inset(radius);
  const double step = std::max(radius / 5, grain_);
  std::optional<Point> best;
  for (int row = 0; row * step <= centres.height; ++row) {
    for (int column = 0; column * step <= centres.width; ++column) {
      const Point centre = centres.origin() + Point{column * step, row * step};
      if (best && distance(centre, wish) >= distance(*best, wish)) continue;
      const auto clear = [&](double across, double down) {
        return is_free(Rect::around(centre, {across * radius, down * radius}));
      };
      if (clear(1.5, 1.5) && clear(2, 0.7) && clear(0.7, 2)) best = centre;
    }
  }
  return best;
}

}  // namespace mazebook::layout
