#include "art/line_art.hpp"

#include <algorithm>
#include <cstdint>

namespace mazebook::art {
namespace {

enum class Inking : std::uint8_t { left_out, outlined, black, white };

/// A filled layer, measured by its parts, since one path often holds both eyes.
struct Patch {
  const Layer* layer = nullptr;
  Polygons parts;
  Rect box;
  double largest_area = 0;
  double thickness = 0;  ///< Twice the area over the perimeter: a stripe's width, or a dot's radius.
  Inking inking = Inking::outlined;

  [[nodiscard]] Colour colour() const { return layer->fill.value_or(kWhite); }
  [[nodiscard]] bool holds(Point point) const { return box.contains(point) && encloses(parts, layer->even_odd, point); }
};

Patch measure_patch(const Layer& layer) {
  Patch patch{&layer, flattened(layer.path, 3), layer.path.bounds()};
  double net_area = 0;
  double perimeter = 0;
  for (const std::vector<Point>& part : patch.parts) {
    double area = 0;
    Point from = part.back();
    for (const Point to : part) {
      area += cross(from, to) / 2;
      perimeter += distance(from, to);
      from = to;
    }
    net_area += area;
    patch.largest_area = std::max(patch.largest_area, std::abs(area));
  }
  // Parts that wind opposite ways cancel as a hole does, so a sum near nothing is not believed.
  const double area = std::abs(net_area) < 0.05 * patch.largest_area ? patch.largest_area : std::abs(net_area);
  patch.thickness = perimeter > 0 ? 2 * area / perimeter : 0;
  return patch;
}

/// The patch that most of `patch` lies on, or null if part of it lies on bare paper.
const Patch* patch_beneath(const Patch& patch, const std::vector<Patch>& earlier) {
  constexpr int kSamples = 12;
  const std::vector<Point>& edge =
      *std::ranges::max_element(patch.parts, {}, [](const std::vector<Point>& part) { return part.size(); });
  std::vector<int> votes(earlier.size());
  int bare = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const std::size_t index = sample * edge.size() / kSamples;
    const Point along = edge[(index + 1) % edge.size()] - edge[index];
    if (length(along) == 0) continue;
    const Point step = perpendicular(unit(along)) * (patch.thickness / 3);
    const Point middle = edge[index] + along * 0.5;
    const Point inside = patch.holds(middle + step) ? middle + step : middle - step;
    std::size_t under = earlier.size();
    while (under > 0 && !earlier[under - 1].holds(inside)) --under;
    ++(under == 0 ? bare : votes[under - 1]);
  }
  return bare > 0 || earlier.empty() ? nullptr : &earlier[std::ranges::max_element(votes) - votes.begin()];
}

double colour_gap(Colour a, Colour b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

Inking choose_inking(const Patch& patch, const Patch* under, double side, double pen) {
  const double light = patch.colour().luma();
  const bool small = patch.largest_area < (light < 0.14 ? 0.06 : 0.02) * side * side;
  const bool fine = patch.thickness < 1.25 * pen;
  if (under == nullptr)
    return colour_gap(patch.colour(), kBlack) < 0.45 && (small || fine) ? Inking::black : Inking::outlined;

  const double darker_by = under->colour().luma() - light;
  if (under->inking == Inking::black) return darker_by < -0.2 ? Inking::white : Inking::left_out;
  const double gap = colour_gap(patch.colour(), under->colour());
  if (gap < 0.07 && under->inking != Inking::left_out) return Inking::left_out;
  // Many pictures are a rim with a slightly smaller copy on it, which would give a double line.
  if (gap < 0.3 && patch.largest_area > 0.72 * under->largest_area && under->box.contains(patch.box.origin()))
    return Inking::left_out;
  if (light < 0.26 && darker_by > 0.1 && (small || fine)) return Inking::black;
  if (fine) return darker_by > 0.1 ? Inking::black : (gap > 0.5 ? Inking::outlined : Inking::left_out);
  return Inking::outlined;
}

}  // namespace

std::vector<Coat> colour_coats(const Drawing& drawing) {
  std::vector<Coat> coats;
  for (const Layer& layer : drawing.layers) {
    if (layer.fill) coats.push_back({&layer, *layer.fill});
    if (layer.stroke) coats.push_back({&layer, *layer.stroke, layer.stroke_width});
  }
  return coats;
}

std::vector<Coat> line_art_coats(const Drawing& drawing, double pen) {
  constexpr std::size_t kMostCompared = 300;  // Comparing layers takes time by the square of their number.
  const Rect bounds = drawing.bounds();
  const double side = std::max(bounds.width, bounds.height);
  std::vector<Coat> coats;
  std::vector<Patch> patches;
  std::size_t run = 0;  // Where the fills of the latest outlined layers of one colour begin.
  std::optional<Colour> run_colour;
  for (const Layer& layer : drawing.layers) {
    if (layer.in_line_art != InLineArt::by_rule) {
      if (layer.in_line_art == InLineArt::solid) coats.push_back({&layer, kBlack});
      continue;
    }
    if (layer.stroke) {  // It has lines of its own.
      if (layer.fill) coats.push_back({&layer, layer.fill->luma() < 0.15 ? kBlack : kWhite});
      const bool on_black = !layer.fill && layer.stroke->luma() > 0.9;
      coats.push_back({&layer, on_black ? kWhite : kBlack, std::clamp(layer.stroke_width, pen, 2 * pen)});
      run_colour.reset();
    }
    if (!layer.fill) continue;
    Patch patch = measure_patch(layer);
    const Patch* under = patches.size() < kMostCompared ? patch_beneath(patch, patches) : nullptr;
    if (!layer.stroke) patch.inking = choose_inking(patch, under, side, pen);
    patches.push_back(patch);
    if (layer.stroke || patch.inking == Inking::left_out) continue;

    if (patch.inking == Inking::outlined) {
      // A double stroke behind the fill leaves a line on the outside alone, so pieces of one colour merge.
      if (run_colour != layer.fill) run = coats.size();
      run_colour = layer.fill;
      coats.insert(coats.begin() + static_cast<std::ptrdiff_t>(run++), {&layer, kBlack, 2 * pen});
    } else {
      run_colour.reset();
    }
    coats.push_back({&layer, patch.inking == Inking::black ? kBlack : kWhite});
  }
  return coats;
}

}  // namespace mazebook::art
