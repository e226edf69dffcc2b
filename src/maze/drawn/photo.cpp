#include "maze/drawn/photo.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "art/pieces.hpp"
#include "base/colour.hpp"
#include "base/diagnostic.hpp"

namespace mazebook::maze {
namespace {

constexpr int kFewestPhotoPixels = 32;
constexpr int kLongestPhotoShape = 4;
// From across a room a maze shows about so many patches of tone along its longer side.
constexpr int kTonePatches = 24;
// In steps of a byte: between the darkest patches and the lightest, and the mean step from a patch to the next.
constexpr int kLeastToneRange = 20;
constexpr int kLeastEdgeStep = 9;
// Of the variance of its pixels, the share that those patches keep.
constexpr double kLeastBroadShare = 0.25;

/// The mean of `value(x, y)` in each of `columns` by `rows` parts of `block`.
template <typename Value>
std::string shrunk_greys(const Block& block, int columns, int rows, Value value) {
  std::string greys;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Block part{block.width() * column / columns, block.height() * row / rows,
                       block.width() * (column + 1) / columns, block.height() * (row + 1) / rows};
      std::int64_t sum = 0;
      for (int y = part.top; y < part.bottom; ++y) {
        for (int x = part.left; x < part.right; ++x) sum += value(block.left + x, block.top + y);
      }
      greys += static_cast<char>(sum / part.area());
    }
  }
  return greys;
}

double variance_of(const std::string& greys) {
  std::int64_t sum = 0;
  std::int64_t squares = 0;
  for (const char byte : greys) {
    const std::int64_t grey = static_cast<std::uint8_t>(byte);
    sum += grey;
    squares += grey * grey;
  }
  const auto count = static_cast<std::int64_t>(greys.size());
  return static_cast<double>(squares * count - sum * sum) / static_cast<double>(count * count);
}

/// Whether it has both tones and edges at the scale that walls can show. Fog, gravel and a clear sky have not.
bool shows_something(const Photo& photo) {
  const int longer = std::max(photo.width, photo.height);
  const int columns = photo.width * kTonePatches / longer;
  const std::string bytes =
      shrunk_greys({0, 0, photo.width, photo.height}, columns, photo.height * kTonePatches / longer,
                   [&](int x, int y) { return static_cast<std::uint8_t>(photo.greys[y * photo.width + x]); });
  if (variance_of(bytes) < kLeastBroadShare * variance_of(photo.greys)) return false;
  std::vector<int> tones(bytes.size());
  std::ranges::transform(bytes, tones.begin(), [](char byte) { return static_cast<std::uint8_t>(byte); });
  // An even slope of tone is no edge, so these are second differences.
  std::vector<int> steps;
  for (int i = columns; i + columns < std::ssize(tones); ++i) {
    if (i % columns == 0 || (i + 1) % columns == 0) continue;
    steps.push_back(std::max(std::abs(tones[i - 1] + tones[i + 1] - 2 * tones[i]),
                             std::abs(tones[i - columns] + tones[i + columns] - 2 * tones[i])));
  }
  std::ranges::sort(tones);
  std::ranges::sort(steps);
  const std::size_t few = tones.size() / 40;
  return tones[tones.size() - 1 - few] - tones[few] >= kLeastToneRange &&
         steps[steps.size() - 1 - few] >= kLeastEdgeStep;
}

}  // namespace

Photo small_grey_copy(const Pixels& pixels, const Crop& crop, const std::string& name) {
  const auto pixel = [](double share, int count) {
    return static_cast<int>(std::lround(std::min(share, 1.0) * count));
  };
  const Block block{pixel(crop[0], pixels.width), pixel(crop[1], pixels.height), pixel(crop[0] + crop[2], pixels.width),
                    pixel(crop[1] + crop[3], pixels.height)};
  const int shorter = std::min(block.width(), block.height());
  const int longer = std::max(block.width(), block.height());
  if (shorter < kFewestPhotoPixels || longer > kLongestPhotoShape * shorter) {
    throw InputError(phrase("maze.photo_too_small", {{"file", as_file(name)}}),
                     phrase("maze.photo_needs", {{"pixels", kFewestPhotoPixels}, {"times", kLongestPhotoShape}}));
  }
  const int side = std::min(longer, Photo::kLongestSide);
  Photo photo{crop, block.width() * side / longer, block.height() * side / longer, {}};
  photo.greys = shrunk_greys(block, photo.width, photo.height, [&](int x, int y) {
    const std::uint8_t* rgba = pixels.at(x, y);
    return 255 - (255'000 - luma_thousandths(rgba[0], rgba[1], rgba[2])) * rgba[3] / 255'000;
  });
  if (!shows_something(photo))
    throw InputError(phrase("maze.photo_shows_nothing", {{"file", as_file(name)}}), phrase("maze.choose_clear_photo"));
  return photo;
}

}  // namespace mazebook::maze
