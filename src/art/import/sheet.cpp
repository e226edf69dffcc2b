#include "art/import/sheet.hpp"

#include <algorithm>
#include <array>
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

/// The broad regions, with no edge in them, that have the paper's hue.
struct PaperRegions {
  std::vector<int> lit;
  std::vector<std::vector<int>> darker;  ///< Each is a hard shadow, or a grey table.
};

/// None if nothing near the middle is light and nearly grey.
PaperRegions paper_in(const Shades& light) {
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
  std::map<int, std::vector<int>> broad;
  for (int pixel = 0; pixel < count; ++pixel) {
    if (even[pixel] != 0 && pieces.all[pieces.at[pixel]].area > count / 100) broad[pieces.at[pixel]].push_back(pixel);
  }
  PaperRegions regions;
  for (auto& [piece, pixels] : broad)
    (piece == largest ? regions.lit : regions.darker.emplace_back()) = std::move(pixels);
  return regions;
}

/// Whether a pen has been there: it has some lines, but is not all grain.
bool is_drawn_on(const std::vector<int>& region, const Shades& coarse, const Shades& light) {
  const auto lines = std::ranges::count_if(region, [&](int pixel) {
    return 5 * brightness_of(coarse.pixels[pixel]) < 4 * brightness_of(light.pixels[pixel]);
  });
  return lines > kCoarseSide / 10 && 5 * lines < std::ssize(region);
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

/// For each pixel, how far inside the paper's hull it is. Nothing unless that is a sheet, with paper along its sides.
std::optional<std::vector<double>> depths_in_sheet(std::vector<int> paper, const Shades& light) {
  const auto place_of = [&](int pixel) {
    const int row = pixel / light.width;
    return Point{1.0 * (pixel % light.width), 1.0 * row};
  };
  std::ranges::sort(paper);
  std::vector<Point> places(paper.size());
  std::ranges::transform(paper, places.begin(), place_of);
  const std::vector<Point> hull = convex_hull_of(std::move(places));
  std::vector<double> depths(light.pixels.size());
  for (int pixel = 0; pixel < std::ssize(depths); ++pixel) depths[pixel] = depth_in(hull, place_of(pixel));
  const auto is_rim = [](double depth) { return depth >= kSheetRim - 1 && depth < kSheetRim + 1; };
  const auto paper_rim = std::ranges::count_if(paper, [&](int pixel) { return is_rim(depths[pixel]); });
  if (!has_four_sides(hull) || 5 * paper_rim < 4 * std::ranges::count_if(depths, is_rim)) return std::nullopt;
  return depths;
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

/// On a white table, a sheet shows only by faint lines of shadow, which lie along an oblong near the picture's edge.
void erase_outline_of_sheet(Scan& scan) {
  Shades& picture = scan.picture;
  const auto depth_within = [&](const Block& block, int pixel) {
    const int x = pixel % picture.width - block.left;
    const int y = pixel / picture.width - block.top;
    return std::min(1.0 * std::min(x, block.width() - x) / block.width(),
                    1.0 * std::min(y, block.height() - y) / block.height());
  };
  std::vector<std::uint8_t> ink(picture.pixels.size());
  std::ranges::transform(picture.pixels, ink.begin(), [](Shade shade) { return shade != kPaperWhite; });
  const Pieces pieces = pieces_of(ink, picture.width);
  std::vector<std::uint8_t> is_inner(pieces.all.size());
  for (int pixel = 0; pixel < std::ssize(ink); ++pixel) {
    if (ink[pixel] == 0 || depth_within(scan.sheet, pixel) > 0.22) is_inner[pieces.at[pixel]] = 1;
  }
  std::vector<int> outer;
  Block outline;
  for (int pixel = 0; pixel < std::ssize(ink); ++pixel) {
    if (is_inner[pieces.at[pixel]] != 0) continue;
    outer.push_back(pixel);
    outline.include(pixel % picture.width, pixel / picture.width);
  }
  const auto astray = std::ranges::count_if(outer, [&](int pixel) { return depth_within(outline, pixel) > 0.1; });
  const auto bold = std::ranges::count_if(outer, [&](int pixel) { return brightness_of(picture.pixels[pixel]) < 120; });
  if (2 * outline.area() < scan.sheet.area() || 10 * std::max(astray, bold) > std::ssize(outer)) return;
  for (const int pixel : outer) picture.pixels[pixel] = kPaperWhite;
  scan.sheet = outline;
}

}  // namespace

std::optional<Scan> scan_of_sheet(const Shades& photo) {
  const int step = (std::max(photo.width, photo.height) + kCoarseSide - 1) / kCoarseSide;
  if (std::min(photo.width, photo.height) < step * kCoarseSide / 4 ||
      std::ranges::any_of(photo.pixels, [](Shade shade) { return shade[3] < 255; }))
    return std::nullopt;
  const Shades coarse = coarse_copy(photo, step);
  Shades light = coarse;
  spread_shades(light, std::greater());
  spread_shades(light, std::less());
  PaperRegions regions = paper_in(light);
  if (regions.lit.size() < light.pixels.size() / 10 || !is_photographed(photo, regions.lit, step)) return std::nullopt;

  // With no line or colour beside it, a grey patch is the subject.
  const Shade white = light.pixels[regions.lit[regions.lit.size() / 2]];
  const auto coloured = std::ranges::count_if(light.pixels, [&](Shade shade) { return !has_hue_of(white, shade); });
  if (!is_drawn_on(regions.lit, coarse, light) && 50 * coloured < std::ssize(light.pixels)) regions.darker.clear();

  // A darker region is paper if it is drawn on, or if there is no sheet without it.
  std::vector<int> paper = regions.lit;
  std::optional<std::vector<double>> depths;
  for (const bool drawn_on : {true, false}) {
    if (depths) break;
    for (const std::vector<int>& region : regions.darker) {
      if (is_drawn_on(region, coarse, light) == drawn_on) paper.insert(paper.end(), region.begin(), region.end());
    }
    depths = depths_in_sheet(paper, light);
  }
  if (!depths) return std::nullopt;

  extend_paper(light, paper);
  if (paper.size() > regions.lit.size()) spread_shades(light, std::less());  // Or a shadow's edge would be a line.
  light = light.enlarged({0, 0, light.width, light.height}, step, 0, kPaperWhite);
  Scan scan{{photo.width, photo.height, std::vector(photo.pixels.size(), kPaperWhite)}};
  for (int y = 0; y < light.height; ++y) {
    for (int x = 0; x < light.width; ++x) {
      if ((*depths)[y / step * (light.width / step) + x / step] < kSheetRim) continue;
      scan.picture.pixels[y * photo.width + x] = evenly_lit(photo.at(x, y), light.at(x, y));
      scan.sheet.include(x, y);
    }
  }
  scan.fills_picture =
      50 * std::ranges::count_if(*depths, [](double depth) { return depth < 0; }) < std::ssize(*depths);
  if (scan.fills_picture) erase_outline_of_sheet(scan);
  return scan;
}

}  // namespace mazebook::art
