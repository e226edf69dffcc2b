#include "art/subject.hpp"

#include <algorithm>
#include <array>

namespace mazebook::art {
namespace {

// The longer side. On a Letter page a pixel is a sixth of a millimetre, well within the thinnest wall.
constexpr double kSubjectPixels = 1024;
constexpr double kSubjectMargin = 8;
// Shapes that are meant to meet often leave a crack, or let what is under them show.
constexpr int kCrackReach = 2;
constexpr double kHairline = 5;

Drawing on_subject_raster(const Drawing& drawing) {
  const Rect own = drawing.bounds();
  const double scale = kSubjectPixels / std::max({own.width, own.height, 1e-9});
  return drawing.placed(Point{kSubjectMargin, kSubjectMargin} - own.origin() * scale, scale);
}

int pixels_to(double edge) { return static_cast<int>(edge + kSubjectMargin); }

/// From 0 for one colour to 1 for black and white. Lightness counts for more than hue.
double contrast_between(Colour a, Colour b) {
  const Colour gap{a.red - b.red, a.green - b.green, a.blue - b.blue};
  const double lightness = a.luma() - b.luma();
  return std::sqrt((gap.red * gap.red + gap.green * gap.green + gap.blue * gap.blue) / 6 + lightness * lightness / 2);
}

/// What joins the floor that it touches. Shares are of the whole picture's area.
struct FloorRule {
  double large;       // Any patch of this share,
  double bold_large;  // or of this, if it stands out as a mouth or a wheel does.
  double faint;       // Shading, of less contrast than this.
  double rim;         // Stripes along the edge up to this many pixels thick, which would shut the floor in.
  double least;       // The share that the floor must reach, by taking whatever is largest.
};

constexpr std::array<FloorRule, SubjectCutter::kWays - 1> kFloorRules{{
    {0.07, 0.24, 0.11, 0, 0.5},
    {0.04, 0.2, 0.2, 45, 0.62},
    {0.015, 0.1, 0.33, 70, 0.8},
}};

/// How much a patch stands out from those that it lies among: its neighbours, with the larger counting for more.
double contrast_of(const ColourPatch& patch, const std::vector<ColourPatch>& patches) {
  double sum = 0;
  double weights = 1e-9;
  for (const auto& [index, length] : patch.borders) {
    const double weight = length * std::min(patches[index].area / patch.area, 2.0);
    sum += weight * contrast_between(patch.colour, patches[index].colour);
    weights += weight;
  }
  return sum / weights;
}

/// Grows the floor outward from the roomiest patch.
class FloorGrower {
 public:
  FloorGrower(const std::vector<ColourPatch>& patches, const FloorRule& rule)
      : patches_(patches), rule_(rule), floor_(patches.size()), contact_(patches.size()) {
    for (const ColourPatch& patch : patches) {
      whole_area_ += patch.area;
      contrast_.push_back(contrast_of(patch, patches));
    }
  }

  std::vector<bool> grow() && {
    take(best([&](int patch) { return patches_[patch].area * std::min(patches_[patch].thickness(), 120.0); }));
    // A picture of countless specks must not take quadratic time.
    for (int round = 0; round < 64 && floor_area_ < rule_.least * whole_area_; ++round) {
      const int next = best([&](int patch) { return contact_[patch] > 0 ? gain_from(patch) : 0; });
      if (next < 0) break;
      take(next);
      take_twins_of(patches_[next]);
    }
    take_stray_shading();
    return std::move(floor_);
  }

 private:
  template <typename Merit>
  [[nodiscard]] int best(Merit merit) const {
    int chosen = -1;
    double most = 0;
    for (int patch = 0; patch < std::ssize(patches_); ++patch) {
      if (floor_[patch] || merit(patch) <= most) continue;
      most = merit(patch);
      chosen = patch;
    }
    return chosen;
  }

  /// Whether it is a feature such as an eye, a window or a wheel. A stripe from edge to edge is not.
  [[nodiscard]] bool is_bold(int index) const {
    const ColourPatch& patch = patches_[index];
    const bool enclosed = patch.ground_border < 0.05 * patch.perimeter;
    const bool dark = patch.colour.luma() < 0.3;
    return (dark && contrast_[index] > 0.25) || (enclosed && contrast_[index] > 0.38);
  }

  /// Its own area, and some of what it would open the way to.
  [[nodiscard]] double gain_from(int index) const {
    double gain = patches_[index].area * (is_bold(index) ? 0.2 : 1);
    for (const auto& [other, length] : patches_[index].borders) {
      if (!floor_[other] && contact_[other] == 0 && !is_bold(other)) gain += patches_[other].area / 2;
    }
    return gain;
  }

  [[nodiscard]] bool belongs(int index) const {
    const ColourPatch& patch = patches_[index];
    if (patch.thickness() < kHairline) return true;
    if (contact_[index] < std::min(60.0, patch.perimeter / 4)) return false;
    if (patch.area >= (is_bold(index) ? rule_.bold_large : rule_.large) * whole_area_) return true;
    if (contrast_[index] < rule_.faint && contact_[index] > 0.35 * patch.perimeter) return true;
    return patch.thickness() < rule_.rim && patch.perimeter > 14 * patch.thickness() && patch.ground_border > 0;
  }

  /// One wing as floor and the other as art would look lopsided.
  void take_twins_of(const ColourPatch& patch) {
    for (int index = 0; index < std::ssize(patches_); ++index) {
      const ColourPatch& other = patches_[index];
      if (!floor_[index] && contact_[index] > 0 && other.colour == patch.colour &&
          std::abs(other.area - patch.area) < 0.15 * patch.area)
        take(index);
    }
  }

  /// A shadow that is floor on one side would be a dark sliver if it were left as art on the other.
  void take_stray_shading() {
    constexpr double kDeepestShade = 0.2;
    std::vector<Colour> colours;
    for (int index = 0; index < std::ssize(patches_); ++index) {
      const ColourPatch& patch = patches_[index];
      if (floor_[index] && patch.area >= rule_.large * whole_area_) colours.push_back(patch.colour);
    }
    for (int index = 0; index < std::ssize(patches_); ++index) {
      const ColourPatch& patch = patches_[index];
      if (!floor_[index] && contrast_[index] < kDeepestShade && contact_[index] > 0.35 * patch.perimeter &&
          std::ranges::find(colours, patch.colour) != colours.end())
        take(index);
    }
  }

  /// Makes floor of a patch, and of all that then belongs with it.
  void take(int first) {
    floor_[first] = true;
    for (std::vector<int> taken{first}; !taken.empty();) {
      const ColourPatch& patch = patches_[taken.back()];
      taken.pop_back();
      floor_area_ += patch.area;
      for (const auto& [other, length] : patch.borders) {
        contact_[other] += length;
        if (floor_[other] || !belongs(other)) continue;
        floor_[other] = true;
        taken.push_back(other);
      }
    }
  }

  const std::vector<ColourPatch>& patches_;
  FloorRule rule_;
  std::vector<bool> floor_;
  std::vector<double> contact_;  // The length of each patch's border with the floor.
  std::vector<double> contrast_;
  double whole_area_ = 0;
  double floor_area_ = 0;
};

std::optional<Colour> colour_under_lines(const std::vector<ColourPatch>& patches, const std::vector<bool>& floor) {
  constexpr double kBoldestDrawnLine = 45;
  const ColourPatch* largest = nullptr;
  bool has_lines = false;
  for (std::size_t i = 0; i < patches.size(); ++i) {
    if (!floor[i]) continue;
    const ColourPatch& patch = patches[i];
    if (patch.colour.luma() < kLineLuma) {
      if (patch.thickness() > kBoldestDrawnLine) return std::nullopt;
      has_lines = true;
    } else if (largest == nullptr || patch.area > largest->area) {
      largest = &patch;
    }
  }
  return has_lines && largest != nullptr ? std::optional(largest->colour) : std::nullopt;
}

/// Otsu's threshold: that which leaves the two groups of colours farthest apart, for their areas.
double shade_threshold(const std::vector<ColourPatch>& patches, const std::vector<bool>& floor) {
  constexpr double kLeastStep = 0.15;
  constexpr double kMostShaded = 0.6;  // More would be a grey picture, not a marking on a white one.
  std::vector<std::pair<double, double>> tones;
  double area = 0;
  double light = 0;
  for (std::size_t i = 0; i < patches.size(); ++i) {
    if (!floor[i]) continue;
    tones.emplace_back(patches[i].colour.luma(), patches[i].area);
    area += patches[i].area;
    light += patches[i].area * patches[i].colour.luma();
  }
  std::sort(tones.begin(), tones.end());
  double threshold = 0;
  double most = 0.05 * kLeastStep * kLeastStep * area * area;
  double dark_area = 0;
  double dark_light = 0;
  for (std::size_t i = 0; i + 1 < tones.size(); ++i) {
    dark_area += tones[i].second;
    dark_light += tones[i].second * tones[i].first;
    const double step = (light - dark_light) / (area - dark_area) - dark_light / dark_area;
    const double spread = dark_area * (area - dark_area) * step * step;
    if (dark_area > kMostShaded * area) break;
    if (step < kLeastStep || spread <= most || tones[i].first == tones[i + 1].first) continue;
    most = spread;
    threshold = (tones[i].first + tones[i + 1].first) / 2;
  }
  return threshold;
}

}  // namespace

SubjectCutter::SubjectCutter(const Drawing& drawing, std::vector<bool> floor_layers)
    : floor_layers_(std::move(floor_layers)),
      drawing_(on_subject_raster(drawing)),
      bounds_(drawing_.bounds()),
      patchwork_(rasterise(drawing_, pixels_to(bounds_.right()), pixels_to(bounds_.bottom())), floor_layers_),
      silhouette_(patchwork_.stencil_of(std::vector(patchwork_.patches().size(), true)).closed(kCrackReach)) {}

std::vector<bool> SubjectCutter::floor_patches(int way) const {
  const std::vector<ColourPatch>& patches = patchwork_.patches();
  if (floor_layers_.empty() && way < std::ssize(kFloorRules)) return FloorGrower(patches, kFloorRules[way]).grow();
  std::vector<bool> floor;
  floor.reserve(patches.size());
  for (const ColourPatch& patch : patches) floor.push_back(floor_layers_.empty() || floor_layers_[patch.layer]);
  return floor;
}

Subject SubjectCutter::cut(const std::vector<bool>& floor) const {
  const Stencil pixels = patchwork_.stencil_of(floor).closed(kCrackReach).opened(kCrackReach);
  return {drawing_,
          bounds_,
          silhouette_,
          trace_contours(pixels, &silhouette_),
          path_of(trace_contours(silhouette_.without(pixels).opened(kCrackReach))),
          colour_under_lines(patchwork_.patches(), floor),
          shade_threshold(patchwork_.patches(), floor)};
}

}  // namespace mazebook::art
