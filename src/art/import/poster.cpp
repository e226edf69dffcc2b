#include "art/import/poster.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// Only pixels that are no blend of their neighbours choose colours. Patches grow from those, each taking first the
// pixels that are most like it, and so two of them meet half way across a soft edge.
namespace mazebook::art {
namespace {

constexpr int kFlatGap = 16;
constexpr int kLineContrast = 60;
constexpr int kLeastColourGap = 30;
constexpr std::size_t kMostColours = 14;
constexpr int kLeastColourArea = 60;
constexpr int kLeastSeedArea = 14;
// A smaller patch is noise, unless it stands out as a pupil does.
constexpr int kLeastFaintArea = 500;
constexpr int kFaintGap = 75;
constexpr std::uint8_t kUnlabelled = 255;

int lightness_of(Shade shade) { return (2 * shade[0] + 5 * shade[1] + shade[2]) / 8; }

enum class Purity : std::uint8_t { blend, flat, line };

std::vector<Purity> purities_of(const Shades& picture, int blur) {
  std::vector<Purity> purities(picture.pixels.size(), Purity::flat);
  const int margin = 3 * blur;
  for (int y = margin; y < picture.height - margin; ++y) {
    for (int x = margin; x < picture.width - margin; ++x) {
      const int pixel = y * picture.width + x;
      const Shade* const own = &picture.pixels[pixel];
      const std::array<std::ptrdiff_t, 2> steps{blur, std::ptrdiff_t{blur} * picture.width};
      const auto is_level = [&](std::ptrdiff_t step) {
        return is_within(kFlatGap, *own, own[step]) && is_within(kFlatGap, *own, own[-step]);
      };
      if (is_level(steps[0]) && is_level(steps[1])) continue;
      // The middle of a line that is too thin to be flat anywhere.
      const auto is_crest = [&](std::ptrdiff_t step) {
        const auto rise = [&](std::ptrdiff_t to) { return lightness_of(own[to]) - lightness_of(*own); };
        const int way = rise(3 * step) > 0 ? 1 : -1;
        return std::min(way * rise(3 * step), way * rise(-3 * step)) > kLineContrast &&
               std::min(way * rise(step), way * rise(-step)) >= -kFlatGap / 2;
      };
      purities[pixel] = is_crest(steps[0]) || is_crest(steps[1]) ? Purity::line : Purity::blend;
    }
  }
  return purities;
}

/// The commonest shades that differ enough from each other. Lines are uneven, so theirs must differ more.
std::vector<Shade> palette_of(const Shades& picture, const std::vector<Purity>& purities, Shade ground) {
  struct Bin {
    std::array<std::int64_t, 4> sums{};
    std::int64_t count = 0;
  };
  std::vector<Shade> palette{ground};
  for (const Purity purity : {Purity::flat, Purity::line}) {
    const int bits = purity == Purity::flat ? 4 : 3;
    std::vector<Bin> bins(std::size_t{1} << 3 * bits);
    for (std::size_t i = 0; i < purities.size(); ++i) {
      const Shade shade = picture.pixels[i];
      if (purities[i] != purity || shade == ground || shade[3] < 128) continue;
      const int drop = 8 - bits;
      Bin& bin = bins[(shade[0] >> drop) << 2 * bits | (shade[1] >> drop) << bits | shade[2] >> drop];
      for (int channel = 0; channel < 4; ++channel) bin.sums[channel] += shade[channel];
      ++bin.count;
    }
    std::erase_if(bins, [](const Bin& bin) { return bin.count < kLeastColourArea; });
    std::stable_sort(bins.begin(), bins.end(), [](const Bin& a, const Bin& b) { return a.count > b.count; });
    std::vector<Shade> shades(bins.size());
    for (std::size_t i = 0; i < 4 * bins.size(); ++i)
      shades[i / 4][i % 4] = static_cast<std::uint8_t>(bins[i / 4].sums[i % 4] / bins[i / 4].count);
    // Very different colours are taken first, so that shading cannot use up the palette.
    for (const int gap : {4 * kLeastColourGap, 2 * kLeastColourGap, kLeastColourGap}) {
      if (purity == Purity::line && gap < 4 * kLeastColourGap) break;
      for (const Shade shade : shades) {
        const auto is_near = [&](Shade other) { return is_within(gap, shade, other); };
        if (palette.size() < kMostColours && std::ranges::none_of(palette, is_near)) palette.push_back(shade);
      }
    }
  }
  return palette;
}

void grow_patches(const Shades& picture, Poster& poster) {
  constexpr int kLevels = 512;
  std::vector<std::uint8_t>& labels = poster.labels;
  const int count = static_cast<int>(labels.size());
  std::vector<std::vector<std::pair<int, std::uint8_t>>> offers(kLevels);
  int lowest = 0;
  const auto offer_round = [&](int pixel) {
    for (const int other : {pixel - 1, pixel + 1, pixel - poster.width, pixel + poster.width}) {
      if (other < 0 || other >= count || labels[other] != kUnlabelled) continue;
      const auto level = static_cast<int>(std::sqrt(gap_squared(picture.pixels[other], poster.palette[labels[pixel]])));
      offers[level].emplace_back(other, labels[pixel]);
      lowest = std::min(lowest, level);
    }
  };
  for (int pixel = 0; pixel < count; ++pixel) {
    if (labels[pixel] != kUnlabelled) offer_round(pixel);
  }
  while (lowest < kLevels) {
    if (offers[lowest].empty()) {
      ++lowest;
      continue;
    }
    for (const auto& [pixel, label] : std::exchange(offers[lowest], {})) {
      if (labels[pixel] != kUnlabelled) continue;
      labels[pixel] = label;
      offer_round(pixel);
    }
  }
}

/// Takes the labels off each piece that `is_noise`, given its area and the least gap between its colour and a
/// neighbour's.
template <typename Judge>
void unlabel_noise(Poster& poster, Judge is_noise) {
  const Pieces pieces = pieces_of(poster.labels, poster.width);
  std::vector<int> faintest(pieces.all.size(), 1 << 20);
  for (std::size_t pixel = poster.width; pixel < poster.labels.size(); ++pixel) {
    for (const std::size_t other : {pixel - 1, pixel - poster.width}) {
      const std::uint8_t a = poster.labels[pixel];
      const std::uint8_t b = poster.labels[other];
      if (a == b || a == kUnlabelled || b == kUnlabelled) continue;
      for (const int piece : {pieces.at[pixel], pieces.at[other]})
        faintest[piece] = std::min(faintest[piece], gap_squared(poster.palette[a], poster.palette[b]));
    }
  }
  for (std::size_t pixel = 0; pixel < poster.labels.size(); ++pixel) {
    const int piece = pieces.at[pixel];
    if (piece != 0 && is_noise(pieces.all[piece].area, faintest[piece])) poster.labels[pixel] = kUnlabelled;
  }
}

}  // namespace

Poster poster_of(const Shades& picture, Shade ground, int blur) {
  const std::vector<Purity> purities = purities_of(picture, blur);
  Poster poster{picture.width, palette_of(picture, purities, ground), std::vector(purities.size(), kUnlabelled)};
  double subject = 0;
  for (std::size_t i = 0; i < purities.size(); ++i) {
    const Shade shade = picture.pixels[i];
    if (shade == ground || (ground == kClearShade && shade[3] < 128)) {
      if (purities[i] != Purity::blend) poster.labels[i] = 0;
      continue;
    }
    ++subject;
    if (purities[i] == Purity::blend) continue;
    const auto nearest =
        std::ranges::min_element(poster.palette, {}, [&](Shade own) { return gap_squared(own, shade); });
    if (is_within(kFlatGap / 2, *nearest, shade)) ++poster.flat_share;
    poster.labels[i] = static_cast<std::uint8_t>(nearest - poster.palette.begin());
  }
  poster.flat_share /= std::max(subject, 1.0);

  const int least_seed = std::max(kLeastSeedArea, 5 * blur * blur);
  unlabel_noise(poster, [&](int area, int /*gap*/) { return area < least_seed; });
  grow_patches(picture, poster);
  unlabel_noise(poster, [&](int area, int gap) {
    return area < (gap < kFaintGap * kFaintGap ? kLeastFaintArea : 2 * least_seed);
  });
  grow_patches(picture, poster);
  return poster;
}

}  // namespace mazebook::art
