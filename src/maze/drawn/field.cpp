#include "maze/drawn/field.hpp"

#include <cmath>

namespace mazebook::maze::drawn {
namespace {

/// The mean of each dot's neighbours in its row, with rows and columns then exchanged.
Field<float> smeared_and_turned(const Field<float>& field, int radius) {
  Field<float> turned{field.height, field.width, std::vector<float>(field.values.size())};
  const double share = 1.0 / (2 * radius + 1);
  for (int y = 0; y < field.height; ++y) {
    const auto at = [&](int x) { return double{field[y * field.width + std::clamp(x, 0, field.width - 1)]}; };
    double sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += at(x);
    for (int x = 0; x < field.width; ++x) {
      turned[x * field.height + y] = static_cast<float>(sum * share);
      sum += at(x + radius + 1) - at(x - radius);
    }
  }
  return turned;
}

}  // namespace

double interpolated(const Field<float>& field, Point place) {
  const double x = std::clamp(place.x * kDots - 0.5, 0.0, field.width - 1.001);
  const double y = std::clamp(place.y * kDots - 0.5, 0.0, field.height - 1.001);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto along = [&](int dot) { return field[dot] + (field[dot + 1] - field[dot]) * (x - left); };
  const double upper = along(top * field.width + left);
  return upper + (along((top + 1) * field.width + left) - upper) * (y - top);
}

Field<float> blurred(Field<float> field, double reach) {
  // Three passes of radius r have a variance of r (r + 1).
  const int radius = static_cast<int>(std::sqrt(reach * kDots * reach * kDots + 0.25));
  for (int pass = 0; pass < 6; ++pass) field = smeared_and_turned(field, radius);
  return field;
}

Field<int> nearest_of(std::span<const Point> points, const Field<int>& zones) {
  const int width = zones.width;
  Field<int> nearest{width, zones.height, std::vector<int>(zones.values.size(), -1)};
  std::vector<double> squared(zones.values.size(), 1e18);
  std::vector<int> queue;
  queue.reserve(2 * zones.values.size());
  const auto offer = [&](int x, int y, int point) {
    const int index = y * width + x;
    const Point offset = Point{x + 0.5, y + 0.5} - points[point] * kDots;
    if (dot(offset, offset) >= squared[index]) return;
    squared[index] = dot(offset, offset);
    nearest[index] = point;
    queue.push_back(index);
  };
  for (int point = 0; point < std::ssize(points); ++point) {
    const int index = zones.dot_at(points[point]);
    offer(index % width, index / width, point);
  }
  std::size_t done = 0;
  while (done < queue.size()) {
    const int from = queue[done++];
    const int column = from % width;
    const int row = from / width;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, zones.height - 1); ++y) {
      for (int x = std::max(column - 1, 0); x <= std::min(column + 1, width - 1); ++x) {
        if (nearest[y * width + x] != nearest[from] && zones[y * width + x] == zones[from]) offer(x, y, nearest[from]);
      }
    }
  }
  return nearest;
}

std::vector<Point> evenly_along(std::span<const Point> line, double step) {
  double whole = 0;
  for (std::size_t i = 1; i < line.size(); ++i) whole += distance(line[i - 1], line[i]);
  const int steps = static_cast<int>(whole / step) + 1;
  std::vector<Point> points{line.front()};
  points.reserve(steps + 1);
  double walked = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double piece = distance(line[i - 1], line[i]);
    while (std::ssize(points) < steps) {
      const double wanted = whole * static_cast<double>(points.size()) / steps - walked;
      if (wanted >= piece) break;
      points.push_back(line[i - 1] + (line[i] - line[i - 1]) * (wanted / piece));
    }
    walked += piece;
  }
  points.push_back(line.back());
  return points;
}

}  // namespace mazebook::maze::drawn
