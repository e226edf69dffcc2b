#include "book/format1/sizing.hpp"

#include "book/format1/sample.hpp"
#include "maze/mask.hpp"

namespace mazebook::book::format1 {
namespace {

// Each rung has twice the cells of the one below.
constexpr double kLowestRung = 15.75;
constexpr double kHighestRung = kLowestRung * 8192;
// 39x52, the largest whose answers fit four to a Letter page. Past it, a harder maze is preferred to a larger one.
constexpr double kComfortableCells = kLowestRung * 128;
constexpr double kSmallCells = 600;
constexpr double kTinyCells = 60;

int sample_size(double cells) {
  if (cells < kSmallCells) return 64;
  return cells < 10'000 ? 32 : 12;
}

}  // namespace

Sizer::Sizer(Recipe recipe, double aspect)
    : recipe_(std::move(recipe)),
      aspect_(recipe_.mask ? 1.0 * recipe_.mask->bitmap.width / recipe_.mask->bitmap.height : aspect) {}

Size Sizer::size_of(double cells) const {
  if (traits_of(recipe_.shape).rings) {
    int rings = 2;
    const auto count = [](int radius) { return static_cast<double>(cell_count(Shape::circle, {radius, radius})); };
    while (count(rings) * count(rings + 1) < cells * cells) ++rings;
    return {rings, rings};
  }
  const double columns = std::sqrt(cells * aspect_ * traits_of(recipe_.shape).row_height);
  const auto whole = [](double count) {
    return static_cast<int>(std::clamp(std::round(count), 2.0, 1.0 * kLongestSide));
  };
  return {whole(columns), whole(cells / columns)};
}

const Sizer::Rung& Sizer::sample_at(Size size) {
  Rung& sample = samples_[size];
  if (sample.cells > 0) return sample;
  recipe_.size = size;
  sample.cells = static_cast<double>(cell_count(recipe_.shape, size));
  const std::vector<Score> scores = sample_scores(recipe_, make_grid(recipe_), sample_size(sample.cells));

  const auto count = static_cast<double>(scores.size());
  for (const Score score : scores) sample.typical += static_cast<double>(score) / count;
  double variance = 0;
  for (const Score score : scores) {
    const double deviation = static_cast<double>(score) - sample.typical;
    variance += deviation * deviation / count;
  }
  sample.high = sample.typical + std::sqrt(variance);
  return sample;
}

void Sizer::climb() {
  const Rung below = rungs_.empty() ? Rung{kLowestRung / 2} : rungs_.back();
  const double cells = below.cells * 2;
  const Rung& sample = sample_at(size_of(cells));
  // Rounding to whole columns and rows changes the number of cells, and scores go roughly with it.
  const double correction = cells / sample.cells;
  rungs_.push_back({cells, std::max(sample.typical * correction, below.typical + 1),
                    std::max(sample.high * correction, below.high + 1)});
}

std::optional<double> Sizer::cells_for(double target, double Rung::*score, double most_cells) {
  for (std::size_t i = 0;; ++i) {
    if (i > 0 && rungs_[i - 1].cells >= most_cells) return std::nullopt;
    if (i == rungs_.size()) climb();
    const Rung& above = rungs_[i];
    if (above.*score < target) continue;
    if (i == 0) return above.cells;
    const Rung& below = rungs_[i - 1];
    return below.cells + (above.cells - below.cells) * (target - below.*score) / (above.*score - below.*score);
  }
}

std::optional<Size> Sizer::size_for(Score target) {
  const auto score = static_cast<double>(target);
  if (std::optional<double> cells = cells_for(score, &Rung::typical, kComfortableCells)) {
    // Tiny mazes and small masks gain their cells in jumps, so a size between two rungs may fall well short.
    const double jumpy = recipe_.mask ? kSmallCells : kTinyCells;
    while (*cells < jumpy && sample_at(size_of(*cells)).high < score) *cells *= 1.05;
    return size_of(*cells);
  }
  if (const auto cells = cells_for(score, &Rung::high, kHighestRung))
    return size_of(std::max(*cells, kComfortableCells));
  return std::nullopt;
}

}  // namespace mazebook::book::format1
