// Each patch of colour becomes a part. Shading joins the patch that it shades; eyes and other small things stay as art;
// and the rest is floor, with heavier walls the darker it is.

#include <map>
#include <numbers>
#include <optional>

#include "art/raster.hpp"
#include "maze/drawn/design.hpp"

namespace mazebook::maze::drawn {
namespace {

// Differences of colour, as the largest in any channel.
constexpr double kSameColour = 0.05;
constexpr double kShadingColour = 0.17;
constexpr double kDarkLuma = 0.36;
constexpr double kWhiteLuma = 0.88;
// Shares of the whole picture's area, under which a dark patch is solid, and any patch is art.
constexpr double kLargestSolid = 0.055;
constexpr double kLargestDetail = 0.012;

struct Patch {
  std::optional<Colour> colour;  // None for the ground.
  Bulk bulk;
  Point middle;
  std::map<int, int> borders;

  [[nodiscard]] double luma() const { return colour ? colour->luma() : 1; }
};

double colour_gap(Colour a, Colour b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// Relabels `rows`, whose labels are indices of `colours`, with the patches that it returns.
std::vector<Patch> patches_of(RunRows& rows, const std::vector<std::optional<Colour>>& colours) {
  const std::vector<Piece> pieces = number_pieces(rows);
  const std::vector<Bulk> bulks = bulks_of(rows, pieces);
  std::vector<Patch> patches(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i) patches[i] = {colours[pieces[i].label], bulks[i], {}, {}};
  for_each_run(rows, [&](int y, int left, Run run) {
    const double share = 1.0 * (run.end - left) / pieces[run.label].area / kPixels;
    patches[run.label].middle = patches[run.label].middle + Point{(left + run.end) / 2.0, y + 0.5} * share;
  });
  for_each_contact(rows, [&](int one, int other, int length) {
    if (one == other || length == 0) return;
    patches[one].borders[other] += length;
    patches[other].borders[one] += length;
  });
  return patches;
}

/// The larger patch that this one only shades, or else itself.
int host_of(const std::vector<Patch>& patches, int index) {
  const Patch& patch = patches[index];
  const bool is_speck = patch.bulk.area < 0.08 || patch.bulk.thickness < 0.07;
  const double tolerance = patch.bulk.holds_passage() ? kSameColour : kShadingColour;
  int host = index;
  int longest = 0;
  for (const auto& [neighbour, length] : patch.borders) {
    const Patch& other = patches[neighbour];
    const bool alike = patch.colour && other.colour && colour_gap(*patch.colour, *other.colour) <= tolerance;
    if ((!alike && !is_speck) || other.bulk.area <= patch.bulk.area || length <= longest) continue;
    host = neighbour;
    longest = length;
  }
  return host;
}

std::vector<Patch> main_patches(Painting& painting) {
  std::vector<std::optional<Colour>> colours;
  std::vector<int> first_alike;
  for (const Painting::Paint& paint : painting.paints) {
    colours.push_back(paint.layer < 0 ? std::nullopt : std::optional(paint.colour));
    first_alike.push_back(static_cast<int>(std::ranges::find(colours, colours.back()) - colours.begin()));
  }
  for_each_run(painting.rows, [&](int /*y*/, int /*left*/, Run& run) { run.label = first_alike[run.label]; });
  const std::vector<Patch> patches = patches_of(painting.rows, colours);
  std::vector<int> hosts(patches.size());
  colours.resize(patches.size());
  for (int i = 0; i < std::ssize(patches); ++i) {
    hosts[i] = host_of(patches, i);
    colours[i] = patches[i].colour;
  }
  for_each_run(painting.rows, [&](int /*y*/, int /*left*/, Run& run) {
    while (hosts[run.label] != run.label) run.label = hosts[run.label];
  });
  return patches_of(painting.rows, colours);
}

Role role_in_picture(const std::vector<Patch>& patches, const Patch& patch, double whole) {
  const double share = patch.bulk.area / whole;
  const auto is_pupil = [&](const auto& border) {
    const Patch& other = patches[border.first];
    return other.luma() < kDarkLuma && other.bulk.area / whole < kLargestSolid;
  };
  const bool is_small =
      share < kLargestDetail || !patch.bulk.holds_passage() || (share < 0.03 && patch.bulk.thickness < 1.7);
  const auto longest = std::ranges::max_element(patch.borders, {}, [](const auto& border) { return border.second; });
  const double around = longest == patch.borders.end() ? 1 : patches[longest->first].luma();
  if (is_small && patch.luma() < std::min(around - 0.12, 0.6)) return Role::solid;
  if (patch.luma() < kDarkLuma) return is_small || share < kLargestSolid ? Role::solid : Role::floor;
  const bool by_pupil = std::ranges::any_of(patch.borders, is_pupil);
  if (patch.luma() > kWhiteLuma && (is_small || (by_pupil && share < 0.02))) return Role::white;
  return is_small ? Role::hatched : Role::floor;
}

/// A round, solid patch with nothing in it is an eye, and a spot of light brings it to life.
void add_catchlights(Design& design, const std::vector<Patch>& patches) {
  for (int i = 0; i < std::ssize(patches); ++i) {
    const Patch& patch = patches[i];
    const double radius = std::sqrt(patch.bulk.area / std::numbers::pi);
    const bool is_round = patch.bulk.thickness > 0.735 * radius;
    if (design.parts[i].role != Role::solid || !is_round || radius < 0.9 || patch.borders.size() > 1) continue;
    if (patch.middle.y > 0.62 * design.size.rows) continue;  // So low, it is a spot or a seed.
    const Point centre = (patch.middle - Point{0.25, 0.35} * radius) * kPixels;
    const Polygons spot = flattened(Path::circle(centre, (0.2 * radius + 0.14) * kPixels));
    const int white = static_cast<int>(design.parts.size());
    design.parts.push_back({.role = Role::white});
    for_each_span(spot, true, design.size.columns * kPixels, design.size.rows * kPixels,
                  [&](int y, int left, int right) {
                    std::vector<Run>& row = design.rows[y];
                    const auto run = std::ranges::upper_bound(row, right, {}, &Run::end);
                    if (run != row.begin() && run != row.end() && run->label == i && (run - 1)->end < left)
                      row.insert(run, {{left, i}, {right, white}});
                  });
  }
}

}  // namespace

Design picture_design(const Drawing& drawing, Size size, double margin, Random& random) {
  const Rect box = box_of(size);
  const Drawing placed = drawing.fitted(box.inset(margin)).placed({}, kPixels);
  Painting painting = rasterise(placed, size.columns * kPixels, size.rows * kPixels);
  const std::vector<Patch> patches = main_patches(painting);
  Design design{size, std::move(painting.rows), std::vector<Part>(patches.size()), {}, {}};

  double whole = 0;
  double mean_luma = 0;
  for (const Patch& patch : patches) whole += patch.colour ? patch.bulk.area : 0;
  for (const Patch& patch : patches) mean_luma += patch.colour ? patch.luma() * patch.bulk.area / whole : 0;
  const Grain ground = backdrop(box, random);
  for (int i = 0; i < std::ssize(patches); ++i) {
    const Patch& patch = patches[i];
    Part& part = design.parts[i];
    if (!patch.colour) {
      part = {patch.bulk.holds_passage() ? Role::floor : Role::white, 0, ground, true};
      continue;
    }
    // Even a pale subject must stand out from the ground.
    const double usual = std::clamp(1.35 - mean_luma, 0.5, 0.75);
    part = {role_in_picture(patches, patch, whole), std::clamp(usual + 2.4 * (mean_luma - patch.luma()), 0.1, 1.0), {}};
    if (patch.bulk.area < 0.12 * whole) continue;
    const auto& row = design.rows[static_cast<int>(patch.middle.y * kPixels)];
    const int within = std::ranges::upper_bound(row, static_cast<int>(patch.middle.x * kPixels), {}, &Run::end)->label;
    const bool is_central = std::abs(patch.middle.x - box.centre().x) < 1;
    // A mane, or the petals round a flower's heart.
    if (is_central && within != i && patch.bulk.thickness > 3 && patch.luma() < mean_luma)
      part.grain = rays(patch.middle, 14, 0.6);
  }
  add_catchlights(design, patches);
  return design;
}

}  // namespace mazebook::maze::drawn
