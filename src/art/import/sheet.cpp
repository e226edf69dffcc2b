#include "art/import/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "base/geometry.hpp"

// Light changes slowly across paper and keeps its hue, whereas a table or a crayon begins at an edge. So on a coarse
// copy, with the pen's lines closed over, the paper is the largest light region with no edge in it. Its convex hull is
// the sheet. Each pixel there is divided by the paper's own shade nearby, which takes out shadows and the lamp's
// colour.
namespace mazebook::art {
namespace {

constexpr int kCoarseSide = 200;
// In coarse pixels: half the boldest line, and the strip along the sheet's edge where it curls or casts a shadow.
constexpr int kLineReach = 3;
constexpr int kSheetRim = 3;
// Paper's lightness changes by less than this from one coarse pixel to the next, and its hue by less across the sheet.
constexpr double kSteepestShadow = 0.11;
constexpr double kHueDrift = 0.14;
constexpr int kDimmestPaper = 110;
constexpr int kPaperGrain = 40;
constexpr Shade kPaperWhite{255, 255, 255, 255};

int brightness_of(Shade shade) { return (shade[0] + shade[1] + shade[2]) / 3; }

Shades coarse_copy(const Shades& photo, int step) {
  Shades coarse{photo.width / step, photo.height / step};
  for (int cell = 0; cell < coarse.width * coarse.height; ++cell) {
    std::array<int, 3> sums{};
    for (int i = 0; i < step * step; ++i) {
      const Shade shade = photo.at(cell % coarse.width * step + i % step, cell / coarse.width * step + i / step);
      for (int channel = 0; channel < 3; ++channel) sums[channel] += shade[channel];
    }
    Shade& mean = coarse.pixels.emplace_back(kPaperWhite);
    for (int channel = 0; channel < 3; ++channel)
      mean[channel] = static_cast<std::uint8_t>(sums[channel] / (step * step));
  }
  return coarse;
}

/// Gives each pixel the shade within reach whose brightness `wins`.
template <typename Compare>
void spread_shades(Shades& picture, Compare wins) {
  for (const int across : {1, 0}) {
    const Shades before = picture;
    for (int pixel = 0; pixel < std::ssize(picture.pixels); ++pixel) {
      for (int off = -kLineReach; off <= kLineReach; ++off) {
        const Shade other = before.at(std::clamp(pixel % picture.width + off * across, 0, picture.width - 1),
                                      std::clamp(pixel / picture.width + off * (1 - across), 0, picture.height - 1));
        if (wins(brightness_of(other), brightness_of(picture.pixels[pixel]))) picture.pixels[pixel] = other;
      }
    }
  }
}

/// Negative for each that is past the picture's edge.
std::array<int, 4> pixels_beside(const Shades& picture, int pixel) {
  const int x = pixel % picture.width;
  const int below = pixel + picture.width;
  return {x > 0 ? pixel - 1 : -1, x + 1 < picture.width ? pixel + 1 : -1, pixel - picture.width,
          below < std::ssize(picture.pixels) ? below : -1};
}

bool has_hue_of(Shade paper, Shade shade) {
  const auto share = [](Shade of, int channel) { return of[channel] / (brightness_of(of) + 1.0); };
  return std::ranges::all_of(std::array{0, 1, 2}, [&](int channel) {
    return std::abs(share(paper, channel) - share(shade, channel)) < kHueDrift;
  });
}

/// Its pixels. None if nothing near the middle is light and nearly grey.
std::vector<int> paper_in(const Shades& light) {
  std::vector<Shade> middle;
  for (int y = light.height / 6; y < light.height * 5 / 6; ++y) {
    for (int x = light.width / 6; x < light.width * 5 / 6; ++x) middle.push_back(light.at(x, y));
  }
  std::ranges::stable_sort(middle, {}, brightness_of);
  const Shade paper = middle[middle.size() * 4 / 5];
  const auto [least, most] = std::minmax({paper[0], paper[1], paper[2]});
  if (brightness_of(paper) < kDimmestPaper || 5 * least < 3 * most) return {};

  const int count = light.width * light.height;
  const auto brightness = [&](int pixel) { return brightness_of(light.pixels[pixel]); };
  std::vector<std::uint8_t> even(count);
  for (int pixel = 0; pixel < count; ++pixel) {
    // A pixel on an edge joins nothing, since along a slanting edge the shades do change slowly.
    const auto is_level = [&](int other) {
      return other < 0 || std::abs(brightness(pixel) - brightness(other)) < kSteepestShadow * brightness(pixel);
    };
    even[pixel] = static_cast<std::uint8_t>(4 * brightness(pixel) > brightness_of(paper) &&
                                            has_hue_of(paper, light.pixels[pixel]) &&
                                            std::ranges::all_of(pixels_beside(light, pixel), is_level));
  }
  const Pieces pieces = pieces_of(even, light.width);
  std::vector<int> lit(pieces.all.size());
  for (int pixel = 0; pixel < count; ++pixel)
    lit[pieces.at[pixel]] += 10 * brightness(pixel) > 9 * brightness_of(paper) ? even[pixel] : 0;
  const auto largest = std::ranges::max_element(lit) - lit.begin();
  std::vector<int> pixels;
  for (int pixel = 0; pixel < count; ++pixel) {
    if (even[pixel] != 0 && pieces.at[pixel] == largest) pixels.push_back(pixel);
  }
  return pixels;
}

/// Andrew's monotone chain, for points in reading order.
std::vector<Point> convex_hull_of(std::vector<Point> points) {
  std::vector<Point> hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Point point : points) {
      while (hull.size() > start + 1 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

double area_within(const std::vector<Point>& corners) {
  double twice = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) twice += cross(corners[i], corners[(i + 1) % corners.size()]);
  return twice / 2;
}

/// Whether little is lost by cutting off its least corners until four are left. An oval loses over a third.
bool has_four_sides(std::vector<Point> hull) {
  const double whole = area_within(hull);
  while (hull.size() > 4) {
    std::vector<double> cuts(hull.size());
    for (std::size_t i = 0; i < hull.size(); ++i)
      cuts[i] = area_within({hull[(i + hull.size() - 1) % hull.size()], hull[i], hull[(i + 1) % hull.size()]});
    hull.erase(hull.begin() + (std::ranges::min_element(cuts) - cuts.begin()));
  }
  return area_within(hull) > 0.85 * whole;
}

/// How far inside the hull a point is. It is negative outside.
double depth_in(const std::vector<Point>& hull, Point point) {
  double depth = kCoarseSide;
  for (std::size_t i = 0; i < hull.size(); ++i)
    depth = std::min(depth, cross(unit(hull[(i + 1) % hull.size()] - hull[i]), point - hull[i]));
  return depth;
}

/// Clip-art has one exact shade for most of its ground, and a photo never does.
bool is_photographed(const Shades& photo, const std::vector<int>& paper, int step) {
  std::map<Shade, std::size_t> counts;
  const int width = photo.width / step;
  return std::ranges::none_of(paper, [&](int pixel) {
    return 2 * ++counts[photo.at(pixel % width * step, pixel / width * step)] > paper.size();
  });
}

/// Gives every other pixel the shade of the nearest paper.
void extend_paper(Shades& light, std::vector<int> reached) {
  std::vector<std::uint8_t> known(light.pixels.size());
  for (const int pixel : reached) known[pixel] = 1;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int pixel = reached[next];
    for (const int other : pixels_beside(light, pixel)) {
      if (other < 0 || known[other] != 0) continue;
      known[other] = 1;
      light.pixels[other] = light.pixels[pixel];
      reached.push_back(other);
    }
  }
}

Shade evenly_lit(Shade shade, Shade paper) {
  for (int channel = 0; channel < 3; ++channel)
    shade[channel] = static_cast<std::uint8_t>(std::min(255, 255 * shade[channel] / std::max<int>(paper[channel], 1)));
  return is_within(kPaperGrain, shade, kPaperWhite) ? kPaperWhite : shade;
}

}  // namespace

std::optional<Scan> scan_of_sheet(const Shades& photo) {
  const int step = (std::max(photo.width, photo.height) + kCoarseSide - 1) / kCoarseSide;
  if (std::min(photo.width, photo.height) < step * kCoarseSide / 4 ||
      std::ranges::any_of(photo.pixels, [](Shade shade) { return shade[3] < 255; }))
    return std::nullopt;
  Shades light = coarse_copy(photo, step);
  spread_shades(light, std::greater());
  spread_shades(light, std::less());
  const std::vector<int> paper = paper_in(light);
  if (paper.size() < light.pixels.size() / 10 || !is_photographed(photo, paper, step)) return std::nullopt;

  const auto place_of = [&](int pixel) {
    const int row = pixel / light.width;
    return Point{1.0 * (pixel % light.width), 1.0 * row};
  };
  std::vector<Point> places(paper.size());
  std::ranges::transform(paper, places.begin(), place_of);
  const std::vector<Point> hull = convex_hull_of(std::move(places));
  std::vector<double> depths(light.pixels.size());
  for (int pixel = 0; pixel < std::ssize(depths); ++pixel) depths[pixel] = depth_in(hull, place_of(pixel));
  const auto is_rim = [](double depth) { return depth >= kSheetRim - 1 && depth < kSheetRim + 1; };
  const auto paper_rim = std::ranges::count_if(paper, [&](int pixel) { return is_rim(depths[pixel]); });
  if (!has_four_sides(hull) || 5 * paper_rim < 4 * std::ranges::count_if(depths, is_rim)) return std::nullopt;

  extend_paper(light, paper);
  light = light.enlarged({0, 0, light.width, light.height}, step, 0, kPaperWhite);
  Scan scan{{photo.width, photo.height, std::vector(photo.pixels.size(), kPaperWhite)}};
  for (int y = 0; y < light.height; ++y) {
    for (int x = 0; x < light.width; ++x) {
      if (depths[y / step * (light.width / step) + x / step] < kSheetRim) continue;
      scan.picture.pixels[y * photo.width + x] = evenly_lit(photo.at(x, y), light.at(x, y));
      scan.sheet.include(x, y);
    }
  }
  scan.fills_picture = area_within(hull) > 0.96 * static_cast<double>(depths.size());
  return scan;
}

}  // namespace mazebook::art
