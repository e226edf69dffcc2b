#include <numeric>

#include "art/lettering/name_art.hpp"
#include "art/lettering/setting.hpp"
#include "art/outline.hpp"
#include "base/text.hpp"

namespace mazebook::art {
namespace {

// In the alphabet's units.
constexpr Hand kBubbleHand{23, 7.5, 1.1, 1.95, true};
constexpr double kLetterEdge = 3;
constexpr Point kLetterShadow{2.4, 3.2};
constexpr double kWidestToColour = 440;
constexpr double kCloudMargin = 21;
constexpr double kCloudPuff = 5;

// In corridors: what is left between the cloud and a scallop's cusp. In a fine maze it is a share of the width.
constexpr double kLeastWayPast = 0.74;
constexpr double kWayPastShare = 0.055;
constexpr double kCloudHeightShare = 0.55;
constexpr double kLeastCloudShare = 0.3;
// The share of the plaque that the cloud's box may take: less as the cells grow finer, since hard levels need them all.
constexpr double kCoarseCloudArea = 0.5;
constexpr double kFineCloudArea = 0.22;
constexpr double kCoarseCells = 450;
constexpr double kFineCells = 1500;
// A side has about this many scallops, each a whole number of cells long, and this share of its length deep.
constexpr double kScallops = 8;
constexpr double kScallopDepth = 0.17;

// Dark enough to be solid in line art.
constexpr Colour kLetterInk{0.14, 0.11, 0.27};
constexpr Colour kStarGold{1, 0.8, 0.16};
constexpr std::array<Colour, 5> kRayColours{
    {{0.74, 0.89, 1}, {1, 0.91, 0.62}, {0.76, 0.94, 0.8}, {0.88, 0.82, 1}, {1, 0.82, 0.86}}};

double scallop_length(Extent box) { return std::max(std::round(std::min(box.width, box.height) / kScallops), 1.0); }

/// Each scallop of the plaque's edge is the end of a ray from its middle.
std::vector<Layer> rays_of(Extent box, Colour colour) {
  const double cells = scallop_length(box);
  const double depth = kScallopDepth * cells;
  const Rect whole{0, 0, box.width, box.height};
  const std::array<Point, 4> corners{{{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}}};
  std::vector<Point> cusps;
  std::vector<Point> outs;
  for (int side = 0; side < 4; ++side) {
    const Point way = corners[(side + 1) % 4] - corners[side];
    const Point out = perpendicular(unit(way)) * -1;
    const int count = std::max(static_cast<int>(std::round(length(way) / cells)), 2);
    for (int i = 1; i < count; ++i) {
      cusps.push_back(corners[side] + way * (1.0 * i / count) - out * depth);
      outs.push_back(out);
    }
  }
  std::vector<Layer> rays;
  for (std::size_t i = 0; i < cusps.size(); ++i) {
    const std::size_t next = (i + 1) % cusps.size();
    const Point from = cusps[i];
    const Point to = cusps[next];
    Path path = Path::polyline({whole.centre(), from});
    if (outs[i] == outs[next]) {
      const Point lift = outs[i] * (depth * 4 / 3);
      append_curve(path, {{from, from + (to - from) * 0.22 + lift, to - (to - from) * 0.22 + lift, to}});
    } else {
      // Round a corner, one scallop swells out to both sides.
      const Point first = outs[next] * dot(to - from, outs[next]);
      const Point second = to - from - first;
      const Point tip = from + first * 0.92 + second * 0.08 + (outs[i] + outs[next]) * (0.2 * depth);
      const Point along = (to - from) * 0.26;
      append_curve(path, {{from, from + first * 0.25 + outs[i] * (1.2 * depth), tip - along, tip}});
      append_curve(path, {{tip, tip + along, to - second * 0.25 + outs[next] * (1.2 * depth), to}});
    }
    path.close();
    rays.push_back({std::move(path), colour.mixed(kWhite, i % 2 == 0 ? 0 : 0.6)});
  }
  return rays;
}

/// A puff behind each letter, and bands that make them one.
Path cloud_behind(const SetText& text) {
  Drawing puffs;
  const auto add = [&](Point from, Point to, double radius) {
    puffs.layers.push_back({Path::polyline({from, to + Point{0, 0.1}}), {}, false, kBlack, 2 * radius});
  };
  std::optional<Point> latest;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Rect box = bounds_of(text[i].glyph);
    const double reach = std::max(box.width / 2, 16.0) + kCloudPuff;
    const double inset = std::min(std::sqrt(reach * reach - box.width * box.width / 4), box.height / 2);
    add({box.centre().x, box.y + inset}, {box.centre().x, box.bottom() - inset}, reach + kCloudMargin);
    const Point middle{box.centre().x, text[i].baseline - 0.35 * kBaseline};
    if (latest && text[i].line == text[i - 1].line) add(*latest, middle, 0.35 * kBaseline + kCloudMargin);
    if (latest && text[i].line != text[i - 1].line) {
      // The band is as wide as the narrower line, so that no cleft is left between the two.
      const double half = std::min(bounds_of(text[i - 1].glyph).right(), -box.x);
      puffs.layers.push_back({Path::rectangle(Rect::between({-half, latest->y}, {half, middle.y})), kBlack});
    }
    latest = middle;
  }
  return outline_of(puffs, 1000, false);
}

/// A gleam near the top of a letter's first stroke.
Path gleam_on(const Glyph& glyph) {
  constexpr double kGleam = 13;
  const std::vector<Point>& points = glyph.front().points;
  const auto higher = [](Point a, Point b) { return 2 * a.y + a.x < 2 * b.y + b.x; };
  auto at = std::min_element(points.begin(), points.end(), higher) - points.begin();
  const bool backward = at + 1 == std::ssize(points) || (at > 0 && points[at - 1].y > points[at + 1].y);
  std::vector<Point> gleam{points[at]};
  for (double left = kGleam; left > 0 && (backward ? at > 0 : at + 1 < std::ssize(points));) {
    at += backward ? -1 : 1;
    const double step = distance(gleam.back(), points[at]);
    if (step > 0) gleam.push_back(gleam.back() + (points[at] - gleam.back()) * std::min(left / step, 1.0));
    left -= step;
  }
  return Path::polyline(gleam).placed({-2.6, -2.2}, 1);
}

Drawing name_on_cloud(const SetText& text, std::size_t first_colour) {
  Drawing drawing{{{cloud_behind(text), kWhite, false, kLetterInk, 0.1}}};
  // Outlines of small letters would run together in black ink.
  const bool is_long = bounds_of(text).width > kWidestToColour;
  std::vector<Path> shapes;
  for (const SetLetter& letter : text) {
    shapes.push_back(inked(letter.glyph, kBubbleHand.pen));
    drawing.layers.push_back({shapes.back().placed(kLetterShadow, 1), kLetterInk, false, kLetterInk, kLetterEdge,
                              is_long ? InLineArt::left_out : InLineArt::by_rule});
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Colour colour = kLetterColours[(first_colour + i) % kLetterColours.size()];
    drawing.layers.push_back({std::move(shapes[i]), colour, false, kLetterInk, kLetterEdge,
                              is_long ? InLineArt::solid : InLineArt::by_rule});
    if (text[i].glyph.front().is_mark) continue;
    drawing.layers.push_back({gleam_on(text[i].glyph), {}, false, kWhite, 4.4, InLineArt::left_out});
  }
  return drawing;
}

Drawing in_middle_of(Extent box, Extent room, double step, const Drawing& name) {
  const double area = box.width * box.height;
  const double fineness = std::clamp((area / (step * step) - kCoarseCells) / (kFineCells - kCoarseCells), 0.0, 1.0);
  const double most = area * (kCoarseCloudArea + (kFineCloudArea - kCoarseCloudArea) * fineness);
  const Rect own = name.bounds();
  const double scale = std::min(scale_to_fit(own.extent(), room), std::sqrt(most / (own.width * own.height)));
  return name.placed(Point{box.width / 2, box.height / 2} - own.centre() * scale, scale);
}

/// Stars stand where square cells meet, and so in a coarse maze they shut no door.
std::vector<Layer> stars_round(const Layer& cloud, Extent box, double step) {
  constexpr std::array<Point, 6> kPlaces{
      {{0.16, 0.13}, {0.58, 0.22}, {0.85, 0.11}, {0.84, 0.87}, {0.42, 0.78}, {0.15, 0.89}}};
  const double side = std::min(box.width, box.height);
  std::vector<Layer> stars;
  for (std::size_t i = 0; i < kPlaces.size(); ++i) {
    const auto corner_at = [&](double share, double length) {
      const double from_edge = side > 9 ? 2 : 1;
      return std::max(std::min(std::round(share * length), std::round(length) - from_edge), from_edge);
    };
    const Point centre{corner_at(kPlaces[i].x, box.width), corner_at(kPlaces[i].y, box.height)};
    const double to_edge = std::min({centre.x, centre.y, box.width - centre.x, box.height - centre.y});
    const double radius =
        std::min(side * (i % 3 == 1 ? 0.04 : 0.05), to_edge - kScallopDepth * scallop_length(box) - 0.57 * step);
    const Rect room = Rect::around(centre, {}).inset(-radius - 0.6 * step);
    const auto in_room = [&](Point point) { return room.contains(point); };
    if (covers(cloud, centre) || std::ranges::any_of(flattened(cloud.path).front(), in_room) || radius < 0.02 * side)
      continue;
    std::vector<Point> corners;
    for (int corner = 0; corner < 10; ++corner) {
      const double turns = 1 + corner / 10.0 + (i % 2 == 0 ? -0.03 : 0.03);
      corners.push_back(centre + heading(turns) * (radius * (corner % 2 == 0 ? 0.8 : 0.42)));
    }
    const Drawing plump{{{Path::polygon(corners), kStarGold, false, kStarGold, 0.4 * radius}}};
    stars.push_back({outline_of(plump, 240), kStarGold});
  }
  return stars;
}

}  // namespace

Subject plaque_of(std::string_view text, Extent box, double step) {
  const double way_past = kScallopDepth * scallop_length(box) +
                          std::max(kLeastWayPast * step, kWayPastShare * std::min(box.width, box.height));
  const Extent room{std::max(box.width - 2 * way_past, kLeastCloudShare * box.width),
                    std::clamp(box.height - 4 * step, kLeastCloudShare * box.height, kCloudHeightShare * box.height)};
  const SetText letters = set_text(text, kBubbleHand, room);
  // Each name has colours of its own, so that a class's pages differ.
  const std::u32string characters = characters_of(plain_lowercase(trimmed(text)));
  const std::size_t hue = std::accumulate(characters.begin(), characters.end(), std::size_t{0});

  const Drawing name = in_middle_of(box, room, step, name_on_cloud(letters, hue));
  Drawing plaque{rays_of(box, kRayColours[hue % kRayColours.size()])};
  std::vector<bool> floor(plaque.layers.size(), true);
  for (Layer& star : stars_round(name.layers.front(), box, step)) plaque.layers.push_back(std::move(star));
  plaque.layers.insert(plaque.layers.end(), name.layers.begin(), name.layers.end());
  floor.resize(plaque.layers.size(), false);
  const SubjectCutter cutter(plaque, std::move(floor));
  return cutter.cut(cutter.floor_patches(0));
}

}  // namespace mazebook::art
