// Passages run along the photograph's contours, and walls are heavier where it is darker. Walls can show only a few
// tones, so local contrast is raised and the tones are spread by rank. The darkest spots, such as pupils, are solid.

#include <array>
#include <cmath>

#include "maze/drawn/design.hpp"

namespace mazebook::maze::drawn {
namespace {

struct ToneStop {
  double rank;  // The share of the photograph that is darker.
  double tone;
};
constexpr std::array<ToneStop, 6> kToneStops{
    {{0, 1.15}, {0.06, 1}, {0.14, 0.85}, {0.3, 0.62}, {0.48, 0.27}, {0.64, 0}}};
constexpr double kSolidTone = 0.97;

template <typename Value>
Field<float> field_of(Size size, Value value) {
  Field<float> field = Field<float>::over(size);
  for (int dot = 0; dot < field.count(); ++dot) field[dot] = static_cast<float>(value(dot));
  return field;
}

/// From 0 for black to 1. The photograph covers the box.
Field<float> greys_of(const Photo& photo, Size size) {
  Field<float> pixels{photo.width, photo.height, std::vector<float>(photo.greys.size())};
  for (int i = 0; i < pixels.count(); ++i) pixels[i] = static_cast<std::uint8_t>(photo.greys[i]) / 255.0F;
  const Point middle = Point{1.0 * photo.width, 1.0 * photo.height} * (0.5 / kDots);
  const double scale = scale_to_fit(box_of(size).extent(), {2 * middle.x, 2 * middle.y});
  const Field<float> box = Field<float>::over(size);
  return field_of(size, [&](int dot) {
    return interpolated(pixels, middle + (box.place_of(dot) - box_of(size).centre()) * scale);
  });
}

Field<float> tones_of(const Field<float>& greys, Size size) {
  const Field<float> fine = blurred(greys, 0.25);
  const Field<float> near = blurred(greys, 1.6);
  const Field<float> far = blurred(greys, 6);
  const Field<float> sharp = field_of(
      size, [&](int dot) { return fine[dot] + 0.5 * (fine[dot] - near[dot]) + 0.25 * (fine[dot] - far[dot]); });
  std::vector<float> sorted = sharp.values;
  std::ranges::sort(sorted);
  const auto grey_at = [&](double rank) { return double{sorted[static_cast<int>(rank * (sharp.count() - 1))]}; };
  // By rank alone, a plain wall or sky would be spread over all the tones, and its noise would hide the subject.
  const double darkest = grey_at(0.02);
  const double range = std::max(grey_at(0.97) - darkest, 0.01);
  std::array<double, kToneStops.size()> levels{};
  for (std::size_t i = 0; i < levels.size(); ++i)
    levels[i] = 0.6 * grey_at(kToneStops[i].rank) + 0.4 * (darkest + range * (0.72 - 0.7 * kToneStops[i].tone));
  return field_of(size, [&](int dot) {
    std::size_t above = 1;
    while (above + 1 < levels.size() && sharp[dot] > levels[above]) ++above;
    const double share = std::clamp((sharp[dot] - levels[above - 1]) / (levels[above] - levels[above - 1]), 0.0, 1.0);
    const double tone = kToneStops[above - 1].tone + (kToneStops[above].tone - kToneStops[above - 1].tone) * share;
    // Only what is darker than its surroundings may be solid, or a night sky would leave no room for a maze.
    return std::min(tone, kSolidTone - 0.1 + 1.5 * std::max(far[dot] - fine[dot], 0.0F) / range);
  });
}

/// From the structure tensor, whose two numbers are the gradient's with its angle doubled, so that opposite slopes
/// add up. Strong edges nearby decide, and where there are none, those farther off.
Grain contours_of(const Field<float>& greys, Size size, Field<float>& edges) {
  const Field<float> smooth = blurred(greys, 0.4);
  const auto slope = [&](int dot) {
    const int x = dot % smooth.width;
    const int y = dot / smooth.width;
    return Point{smooth[smooth.dot_at(x + 1, y)] - smooth[smooth.dot_at(x - 1, y)],
                 smooth[smooth.dot_at(x, y + 1)] - smooth[smooth.dot_at(x, y - 1)]};
  };
  const auto gathered = [&](const Field<float>& part) {
    const std::array blurs{blurred(part, 0.8), blurred(part, 2.3), blurred(part, 7)};
    return field_of(size, [&](int dot) { return blurs[0][dot] + 1.2 * blurs[1][dot] + 0.3 * blurs[2][dot]; });
  };
  edges = blurred(field_of(size, [&](int dot) { return length(slope(dot)); }), 0.3);
  const Field<float> cosines = gathered(
      field_of(size, [&](int dot) { return slope(dot).x * slope(dot).x - slope(dot).y * slope(dot).y - 1e-7; }));
  const Field<float> sines = gathered(field_of(size, [&](int dot) { return 2 * slope(dot).x * slope(dot).y; }));
  const auto evened = [&](const Field<float>& part) {
    const auto share = [&](int dot) { return part[dot] / (length({cosines[dot], sines[dot]}) + 1e-20); };
    return blurred(field_of(size, share), 0.5);
  };
  const auto direction = [x = evened(cosines), y = evened(sines)](Point place) {
    const Point doubled{interpolated(x, place), interpolated(y, place)};
    const double cosine = std::clamp(doubled.x / (length(doubled) + 1e-20), -1.0, 1.0);
    return perpendicular({std::sqrt((1 + cosine) / 2), std::copysign(std::sqrt((1 - cosine) / 2), doubled.y)});
  };
  return {{}, 0, direction};
}

/// Above 0 where an artist would put solid ink: on the dark side of the strongest edges, and in small dark masses.
Field<float> inkiness_of(const Field<float>& greys, const Field<float>& tones, Size size) {
  constexpr double kLineShare = 0.085;
  const Field<float> fine = blurred(greys, 0.2);
  const Field<float> near = blurred(greys, 0.75);
  const Field<float> shade = blurred(tones, 0.3);
  const Field<float> lines =
      field_of(size, [&](int dot) { return (near[dot] - fine[dot]) * (0.6 + 0.6 * shade[dot]); });
  std::vector<float> sorted = lines.values;
  std::ranges::sort(sorted);
  const double strong = std::max<double>(sorted[static_cast<int>((1 - kLineShare) * lines.count())], 0.012);
  return field_of(size, [&](int dot) { return std::max(lines[dot] / strong - 1, 8 * (shade[dot] - kSolidTone)); });
}

/// Part 1 where it is solid, and part 0 elsewhere. A passage fits between the solid and the frame.
RunRows solid_spots(const Field<float>& ink, Size size) {
  const Rect inner = box_of(size).inset(1.4);
  RunRows rows(static_cast<std::size_t>(size.rows) * kPixels);
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < size.columns * kPixels; ++x) {
      const Point place = Point{x + 0.5, y + 0.5} * (1.0 / kPixels);
      const double near_frame =
          std::max({inner.x - place.x, inner.y - place.y, place.x - inner.right(), place.y - inner.bottom(), -1.0}) + 1;
      const int part = ink.at(place) > -1 && interpolated(ink, place) > 4 * near_frame * near_frame ? 1 : 0;
      if (rows[y].empty() || rows[y].back().label != part) rows[y].push_back({x, part});
      ++rows[y].back().end;
    }
  }
  // Specks would only break the lanes.
  const std::vector<Piece> pieces = number_pieces(rows);
  for_each_run(rows, [&](int /*y*/, int /*left*/, Run& run) {
    const Piece& piece = pieces[run.label];
    run.label = piece.label == 1 ? (piece.area > kPixels * kPixels ? 1 : 0) : 0;
  });
  return rows;
}

}  // namespace

Design photo_design(const Photo& photo, Size size) {
  const Field<float> greys = greys_of(photo, size);
  Design design{size, {}, {{.tone = 1}, {.role = Role::solid}}, tones_of(greys, size), {}};
  design.parts.front().grain = contours_of(greys, size, design.edges);
  design.rows = solid_spots(inkiness_of(greys, design.tones, size), size);
  return design;
}

}  // namespace mazebook::maze::drawn
