#include <array>

#include "maze/drawn/design.hpp"

namespace mazebook::maze::drawn {
namespace {

/// One grain all over, whose walls swell and thin by `tone`.
template <typename Tone>
Design shaded_grain(Size size, Grain grain, Tone tone) {
  Design design = Collage(size, {.grain = std::move(grain)}).finish();
  design.tones = Field<float>::over(size);
  for (int dot = 0; dot < design.tones.count(); ++dot)
    design.tones[dot] = static_cast<float>(std::clamp(tone(design.tones.place_of(dot)), 0.0, 0.9));
  return design;
}

/// Swells of the sea, one behind another, under a sun.
Design sea_design(Size size, Random& random) {
  const Rect box = box_of(size);
  const Point sun{between(random, 0.25, 0.75) * box.width, 0.17 * box.height};
  Collage collage(size, {.grain = rays(sun, 12)});
  collage.paint(Path::circle(sun, between(random, 0.09, 0.13) * box.height), {.tone = 0.7});
  const double depth = std::max(between(random, 0.12, 0.17) * box.height, 5.0);
  for (int swell = 0; (swell + 0.4) * depth < 0.7 * box.height; ++swell) {
    const Point origin{random.fraction() * box.width, 0.3 * box.height + swell * depth};
    const double length = between(random, 0.45, 0.8) * box.width;
    const double height = std::min(length / 11, 0.4 * depth);
    std::vector<Point> corners{box.far_corner(), {0, box.bottom()}};
    for (int step = 0; step <= 4 * size.columns; ++step)
      corners.push_back({step / 4.0, origin.y - height * swing((step / 4.0 - origin.x) / length + 0.25)});
    const double tone = swell % 2 == 0 ? between(random, 0.65, 1) : between(random, 0.05, 0.25);
    collage.paint(Path::polygon(corners),
                  {.tone = tone, .grain = waves(origin + Point{0, 0.7}, length, height, 0, tone)});
  }
  return std::move(collage).finish();
}

Design whirl_design(Size size, Random& random) {
  const Grain grain = whirls(box_of(size), random);
  // As if the eddies were ridges, lit from one side.
  const Point light = heading(random.fraction());
  return shaded_grain(size, grain, [&](Point place) { return 0.42 + 0.48 * dot(grain.direction(place), light); });
}

Design wood_design(Size size, Random& random) {
  const Rect box = box_of(size);
  std::vector<Point> knots(3 + random.below(3));
  for (std::size_t i = 0; i < knots.size(); ++i) {
    knots[i].x = between(random, 0.12, 0.88) * box.width;
    knots[i].y = (static_cast<double>(i) + between(random, 0.2, 0.8)) / static_cast<double>(knots.size()) * box.height;
  }
  const double bend = random.fraction();
  const double girth = between(random, 0.07, 0.1) * box.width;
  // Years of growth, counted across the plank. Each knot is a hill in them.
  const auto years = [=](Point place) {
    double count = place.x + 0.03 * box.width * swing(bend + place.y / box.height + 0.4 * place.x / box.width);
    for (std::size_t i = 0; i < knots.size(); ++i) {
      const Point from{(place.x - knots[i].x) / girth, (place.y - knots[i].y) / (1.9 * girth)};
      count += (i % 2 == 0 ? 2.6 : -2.6) * girth / (1 + dot(from, from));
    }
    return count;
  };
  const auto direction = [=](Point place) {
    const Point slope{years(place + Point{0.05, 0}) - years(place), years(place + Point{0, 0.05}) - years(place)};
    return perpendicular(slope) * (1 / (length(slope) + 1e-12));
  };
  const double season = between(random, 7, 11);
  return shaded_grain(size, {{}, 0, direction},
                      [&](Point place) { return 0.35 + 0.45 * swing(years(place) / season); });
}

}  // namespace

Design abstract_design(Size size, Random& random) {
  return random.pick(std::array{sea_design, whirl_design, wood_design})(size, random);
}

}  // namespace mazebook::maze::drawn
